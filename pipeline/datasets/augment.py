"""Random training views. Each is one warp, so its cost does not depend on the picture's size."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from textsweep.models.geometry import Pixels, Polygon, perimeter, signed_area
from textsweep.pipeline.datasets.degrade import degrade
from textsweep.pipeline.datasets.sample import Sample

type View = tuple[Pixels, list[Polygon], list[bool]]
type Vector = NDArray[np.floating[Any]]

WORD_SHARE = 0.75  # The rest fall anywhere, and teach what is not text.
LEGIBLE_HEIGHT = 9


def word_crop(pixels: Pixels, sample: Sample, size: Sequence[int], rng: np.random.Generator) -> View:
    """A small, recoloured cut, mostly around a word: the most learning for a CPU's time."""
    words = [polygon for polygon, ignored in zip(sample.polygons, sample.ignored, strict=True) if not ignored]
    scale = np.exp(rng.uniform(np.log(0.7), np.log(3.0 if rng.random() < 0.15 else 1.6)))
    word = words[rng.integers(len(words))] if words and rng.random() < WORD_SHARE else None
    middle = np.array(size) / 2
    centre = _centre(pixels, word, middle / scale, rng)
    rotation = _rotation(rng.uniform(-10, 10) if rng.random() < 0.7 else 0)
    stretch = np.exp(rng.uniform(-0.15, 0.15))
    linear = rotation * (scale * stretch, scale / stretch)
    crop, polygons = _warp(pixels, sample.polygons, linear, middle - linear @ centre, size, rng.integers(0, 256, 3))
    return _recolour(crop, rng), polygons, sample.ignored


def varied_crop(pixels: Pixels, sample: Sample, size: Sequence[int], rng: np.random.Generator) -> View:
    """A word crop at any angle, size, colour and quality, for long runs and for models that must see anything."""
    words = [polygon for polygon, ignored in zip(sample.polygons, sample.ignored, strict=True) if not ignored]
    word = words[rng.integers(len(words))] if words and rng.random() < WORD_SHARE else None
    low, high = (0.7, 1.6) if rng.random() < 0.7 else (0.35, 3.5)
    if word is not None:
        thickness = 3 * abs(signed_area(word)) / max(perimeter(word), 1)
        # Whatever its size in the picture, the word must be legible in the crop and leave room around it.
        high = np.clip(0.4 * min(size) / max(thickness, 1), low / 8, high)
        low = min(max(low, LEGIBLE_HEIGHT / max(thickness, 1)), high / 1.5)
    scale, middle = np.exp(rng.uniform(np.log(low), np.log(high))), np.array(size) / 2
    centre = _centre(pixels, word, middle / scale, rng)

    degrees = (0, 10, 30, 100)[rng.choice(4, p=(0.3, 0.48, 0.12, 0.1))] * rng.uniform(-1, 1)
    stretch, mirror = np.exp(rng.uniform(-0.2, 0.2)), -1 if rng.random() < 0.15 else 1
    linear = _rotation(degrees) @ [[mirror * scale * stretch, scale * rng.normal(0, 0.08)], [0, scale / stretch]]
    fine = min(math.ceil(0.7 / scale), 3)  # Drawn larger and then averaged, or thin strokes would alias.
    shift, larger = fine * (middle - linear @ centre), [fine * side for side in size]
    crop, polygons = _warp(pixels, sample.polygons, fine * linear, shift, larger, rng.integers(0, 256, 3))
    crop = np.asarray(cv2.resize(crop, size, interpolation=cv2.INTER_AREA))

    crop = _recolour(_swap_colours(crop, rng), rng)
    return degrade(crop, rng, probability=0.12), [polygon / fine for polygon in polygons], sample.ignored


def fdta_view(pixels: Pixels, sample: Sample, size: Sequence[int], rng: np.random.Generator) -> View:
    """The whole picture stretched to the size, flipped either way and turned by up to 5 degrees."""
    extent = np.array(pixels.shape[1::-1], float)
    linear = _rotation(rng.uniform(-5, 5)) * (rng.choice([-1, 1], 2) * size / extent)
    return *_warp(pixels, sample.polygons, linear, (size - linear @ extent) / 2, size), sample.ignored


def dbnet_view(pixels: Pixels, sample: Sample, size: Sequence[int], rng: np.random.Generator) -> View:
    """Mirrored, turned by up to 10 degrees, cut where no word is, and fitted into the size from its top left."""
    linear = _rotation(rng.uniform(-10, 10)) * np.array([rng.choice([-1, 1]), 1])
    height, width = pixels.shape[:2]
    frame = np.array([[0, 0], [width, 0], [width, height], [0, height]]) @ linear.T
    turned = [polygon @ linear.T for polygon in sample.polygons]
    words = [polygon for polygon, ignored in zip(turned, sample.ignored, strict=True) if not ignored]
    start, end = _cut_between_words(words, frame.min(axis=0), frame.max(axis=0), rng)

    scale = (size / (end - start)).min()
    filled = np.clip(((end - start) * scale).round().astype(int), 1, size)
    crop, polygons = _warp(pixels, sample.polygons, linear * scale, -start * scale, filled.tolist())
    padded = np.zeros((size[1], size[0], 3), np.uint8)
    padded[: filled[1], : filled[0]] = crop
    shown = [index for index, polygon in enumerate(polygons) if (polygon.min(axis=0) < filled - 1).all()]
    return padded, [polygons[index] for index in shown], [sample.ignored[index] for index in shown]


AUGMENTATIONS: dict[str, Callable[[Pixels, Sample, Sequence[int], np.random.Generator], View]] = {
    "words": word_crop,
    "varied": varied_crop,
    "fdta": fdta_view,
    "dbnet": dbnet_view,
}


def _centre(pixels: Pixels, word: Polygon | None, reach: Vector, rng: np.random.Generator) -> Vector:
    """For a crop that reaches this far each way: near the word, or else anywhere, and mostly inside the picture."""
    extent = np.array(pixels.shape[1::-1], float)
    centre = rng.uniform(0, extent) if word is None else word.mean(axis=0) + rng.uniform(-0.8, 0.8, 2) * reach
    margin = np.minimum(0.9 * reach, extent / 2)
    return np.asarray(np.clip(centre, margin, extent - margin))


def _cut_between_words(
    words: list[Vector], low: Vector, high: Vector, rng: np.random.Generator
) -> tuple[Vector, Vector]:
    """Corners of a box that holds a word, cuts none and spans a tenth of each side. After ten tries, everything."""
    if not words:
        return low, high
    starts, ends = np.array([word.min(axis=0) for word in words]), np.array([word.max(axis=0) for word in words])
    places = np.linspace(low, high, 1000)
    is_free = ((places[:, None] > starts) & (places[:, None] < ends)).sum(axis=1) == 0
    for _ in range(10 if is_free.any(axis=0).all() else 0):
        start, end = np.sort([rng.choice(places[is_free[:, axis], axis], 2) for axis in (0, 1)]).T
        if (end - start >= 0.1 * (high - low)).all() and ((starts >= start) & (ends <= end)).all(axis=1).any():
            return start, end
    return low, high


def _rotation(degrees: float) -> Vector:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.array([[cos, -sin], [sin, cos]])


def _warp(
    pixels: Pixels, polygons: list[Polygon], linear: Vector, shift: Vector, size: Sequence[int], fill: Any = (0, 0, 0)
) -> tuple[Pixels, list[Polygon]]:
    # OpenCV puts whole coordinates on pixel centres; polygons put them on pixel corners.
    matrix = np.column_stack([linear, shift + linear.sum(axis=1) / 2 - 0.5])
    warped = cv2.warpAffine(pixels, matrix, size, borderValue=[int(value) for value in fill])
    return np.asarray(warped), [(polygon @ linear.T + shift).astype(np.float32) for polygon in polygons]


def _swap_colours(pixels: Pixels, rng: np.random.Generator) -> Pixels:
    if rng.random() < 0.25:
        pixels = np.asarray(cv2.transform(pixels, np.eye(3)[rng.permutation(3)]))
    return ~pixels if rng.random() < 0.07 else pixels


def _recolour(pixels: Pixels, rng: np.random.Generator) -> Pixels:
    saturation = rng.uniform(0.5, 1.3)
    gains = rng.uniform(0.7, 1.3) * rng.uniform(0.92, 1.08, (3, 1))
    mix = gains * (saturation * np.eye(3) + (1 - saturation) / 3)
    return np.asarray(cv2.transform(pixels, np.column_stack([mix, np.full(3, rng.uniform(-25, 25))])))
