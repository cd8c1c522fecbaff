"""Text of any size: the picture is searched as it is, and again at a quarter, a sixteenth, ..."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import cv2
import numpy as np

from models.card import ModelCard
from models.db.ppocr import PPOCRConfig
from models.families import Family
from models.geometry import Detection, Maps, Pixels, clockwise, signed_area
from pipeline.detection.runtimes import Runtime
from pipeline.detection.tiling import predict_maps

STEP = 4
TALL = 80
"""A word this tall, in pixels of one level, is beyond that level and is left to the next."""
FRAGMENT = 0.2
"""A detection inside a taller word is a piece of it, unless it is under this share of the word's height."""


class Level(NamedTuple):
    maps: Maps
    shrink: int
    zoom: tuple[float, float]
    """From this level's x and y to the picture's."""


def predict_levels(runtime: Runtime, pixels: Pixels, card: ModelCard) -> Iterator[Level]:
    """A model that has a test size, as the papers' do, gets that one level."""
    height, width = pixels.shape[:2]
    if only_size := card.input_size(width, height):
        pixels = np.asarray(
            cv2.resize(pixels, only_size, interpolation=cv2.INTER_AREA if only_size[1] < height else cv2.INTER_LINEAR)
        )
    shrink = 1
    while True:
        if (maps := predict_maps(runtime, pixels, card.config.size_multiple)) is not None:
            yield Level(maps, shrink, (width / pixels.shape[1], height / pixels.shape[0]))
        if only_size or min(pixels.shape[:2]) <= TALL:
            return
        shrink *= STEP
        size = math.ceil(width / shrink), math.ceil(height / shrink)
        pixels = np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA))


def decode_levels(
    levels: Iterator[Level] | Sequence[Level],
    family: Family | PPOCRConfig,
    thresholds: Mapping[str, float],
    size: tuple[int, int],
) -> list[Detection]:
    """Detections inside a picture of this width and height, from the top down."""
    found: list[Detection] = []
    for maps, shrink, zoom in levels:
        decoded = family.decode(maps, thresholds)
        decoded = [item for item in decoded if shrink == 1 or _height(item) * STEP >= TALL]
        found = _merge(found, [Detection(item.polygon * np.array(zoom, np.float32), item.score) for item in decoded])
    clipped = (Detection(np.clip(item.polygon, 0, np.array(size, np.float32)), item.score) for item in found)
    kept = [Detection(clockwise(item.polygon), item.score) for item in clipped if abs(signed_area(item.polygon)) >= 1]
    return sorted(kept, key=lambda item: item.polygon[0, ::-1].tolist())


def _height(detection: Detection) -> float:
    return float(min(cv2.minAreaRect(detection.polygon)[1]))


def _merge(fine: list[Detection], coarse: list[Detection]) -> list[Detection]:
    """Where the levels see the same text, one of them must give way."""
    if not fine or not coarse:
        return fine + coarse
    import shapely

    shapes = shapely.make_valid([shapely.Polygon(item.polygon) for item in fine])
    tree, replaced, added = shapely.STRtree(shapes), set(), []
    for word in coarse:
        outline = shapely.make_valid(shapely.Polygon(word.polygon))
        near = tree.query(outline)
        shared = shapely.area(shapely.intersection(shapes[near], outline))
        is_same = shared > 0.5 * np.minimum(shapely.area(shapes[near]), outline.area)
        pieces = [index for index in near[is_same] if _height(fine[index]) >= FRAGMENT * _height(word)]
        covered = shared[is_same].sum() / max(outline.area, 1)
        # Finer words that fill the outline and are surer than it are lines that the coarse level ran together.
        if covered > 0.5 and np.average([fine[i].score for i in near[is_same]], weights=shared[is_same]) >= word.score:
            continue
        replaced.update(pieces)
        added.append(word)
    return [item for index, item in enumerate(fine) if index not in replaced] + added
