"""Random training crops."""

import cv2
import numpy as np

from models.geometry import Pixels, Polygon
from pipeline.datasets.sample import Sample

WORD_SHARE = 0.75  # The rest fall anywhere, and teach what is not text.
MAX_DEGREES = 10


def random_crop(pixels: Pixels, sample: Sample, size: int, rng: np.random.Generator) -> tuple[Pixels, list[Polygon]]:
    """A square cut, scaled and turned in one warp, so its cost does not depend on the picture's size."""
    words = [polygon for polygon, ignored in zip(sample.polygons, sample.ignored, strict=True) if not ignored]
    scale = np.exp(rng.uniform(np.log(0.7), np.log(3.0 if rng.random() < 0.15 else 1.6)))
    extent = np.array(pixels.shape[1::-1], float)
    reach = size / scale / 2
    if words and rng.random() < WORD_SHARE:
        centre = words[rng.integers(len(words))].mean(axis=0) + rng.uniform(-0.8, 0.8, 2) * reach
    else:
        centre = rng.uniform(0, extent)
    margin = np.minimum(0.9 * reach, extent / 2)
    centre = np.clip(centre, margin, extent - margin)

    angle = np.radians(rng.uniform(-MAX_DEGREES, MAX_DEGREES)) if rng.random() < 0.7 else 0.0
    stretch = np.exp(rng.uniform(-0.15, 0.15))
    rotation = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    linear = rotation * (scale * stretch, scale / stretch)
    shift = size / 2 - linear @ centre
    # OpenCV puts whole coordinates on pixel centres; polygons put them on pixel corners.
    warp = np.column_stack([linear, shift + linear.sum(axis=1) / 2 - 0.5])
    crop = cv2.warpAffine(pixels, warp, (size, size), borderValue=rng.integers(0, 256, 3).tolist())
    return _recolour(np.asarray(crop), rng), [(p @ linear.T + shift).astype(np.float32) for p in sample.polygons]


def _recolour(pixels: Pixels, rng: np.random.Generator) -> Pixels:
    saturation = rng.uniform(0.5, 1.3)
    gains = rng.uniform(0.7, 1.3) * rng.uniform(0.92, 1.08, (3, 1))
    mix = gains * (saturation * np.eye(3) + (1 - saturation) / 3)
    return np.asarray(cv2.transform(pixels, np.column_stack([mix, np.full(3, rng.uniform(-25, 25))])))
