"""A probability map to polygons, without torch."""

import itertools
import math
from collections.abc import Mapping
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from textsweep.models.geometry import Detection, Polygon, clockwise, grow, outlines_above

MIN_CORE_PIXELS = 6
STRAIGHT_FILL = 0.8
NECK_DEPTH, MIN_PART_SHARE = 0.2, 0.04
FAINT_LEVELS = (0.25, 0.1, 0.03)


class Patch(NamedTuple):
    """An outline of whole coordinates, its box of the map, the mask of its inside, and the box's corner."""

    outline: NDArray[Any]
    window: NDArray[np.float32]
    inside: NDArray[np.uint8]
    corner: tuple[int, int]

    def mean(self) -> float:
        return cv2.mean(self.window, self.inside)[0]


def decode_cores(
    probability: NDArray[np.float32],
    thresholds: Mapping[str, float],
    shrink_ratio: float,
    curved: bool,
    split_necks: bool,
) -> list[Detection]:
    """One polygon for each core. Each costs its own area, and their number has no cap."""
    level, score_threshold = thresholds["pixel"], thresholds["score"]
    cores = _cores(probability, level)
    if split_necks:
        cores = [part for core in cores for part in _split(probability, core, level + NECK_DEPTH)]
    if "own" in thresholds:  # A user's threshold. No core scores under its level, so fainter ones are added.
        for upper, lower in itertools.pairwise([level, *(faint for faint in FAINT_LEVELS if faint < level)]):
            for core in _cores(probability, lower) if score_threshold < upper else ():
                if np.count_nonzero(core.inside & (core.window > upper)) < MIN_CORE_PIXELS:
                    cores.append(core)
    detections = []
    for core in cores:
        if (area := cv2.countNonZero(core.inside)) >= MIN_CORE_PIXELS and (score := core.mean()) >= score_threshold:
            points = np.asarray(core.outline, np.float32)
            box = cv2.minAreaRect(points)
            # A core is bent if a rectangle around it would be mostly something else.
            is_bent = curved and area < STRAIGHT_FILL * math.prod(box[1])
            polygon = _outline(points, area, shrink_ratio) if is_bent else _rectangle(box, area, shrink_ratio)
            detections.append(Detection(clockwise(polygon + np.float32(0.5)), score))
    return detections


def _cores(probability: NDArray[np.float32], level: float) -> list[Patch]:
    return [cut_out(probability, outline) for outline in outlines_above(probability, level)]


def cut_out(probability: NDArray[np.float32], outline: NDArray[Any]) -> Patch:
    left, top, columns, rows = cv2.boundingRect(outline)
    x, y = max(left, 0), max(top, 0)
    window = np.asarray(probability[y : top + rows, x : left + columns], np.float32)
    if probability.dtype == np.uint8:
        window /= 255
    inside = np.zeros(window.shape, np.uint8)
    cv2.fillPoly(inside, [outline], 1, offset=(-x, -y))
    return Patch(outline, window, inside, (x, y))


def _split(probability: NDArray[np.float32], core: Patch, level: float) -> list[Patch]:
    """Close words share a core with a faint neck. Each part above `level` gets the pixels nearest to it."""
    _, window, inside, corner = core
    is_sure = inside & (window > level)
    if len(cv2.findContours(is_sure, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]) < 2:  # Cheaper than labelling.
        return [core]
    count, labels, statistics, _ = cv2.connectedComponentsWithStats(is_sure)
    areas = statistics[:, cv2.CC_STAT_AREA] * (np.arange(count) > 0)
    is_seed = areas >= max(MIN_CORE_PIXELS, MIN_PART_SHARE * areas.sum())
    if is_seed.sum() < 2:
        return [core]
    _, nearest = cv2.distanceTransformWithLabels((~is_seed[np.asarray(labels, int)]).view(np.uint8), cv2.DIST_L2, 3)
    masks = (inside & (nearest == seed) for seed in range(1, is_seed.sum() + 1))
    pieces = (cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE, offset=corner)[0] for mask in masks)
    return [cut_out(probability, max(found, key=cv2.contourArea)) for found in pieces]


def _rim(pixels: int, area: float, perimeter: float) -> float:
    """A contour joins pixel centres, which stop half a pixel short of an upright edge and touch a slanted one."""
    return min(max((pixels - area) / (perimeter + 2), 0), 0.5)


def _rectangle(box: Any, pixels: int, shrink_ratio: float) -> Polygon:
    centre, (width, height), angle = box
    rim = _rim(pixels, width * height, 2 * (width + height))
    width, height = width + 2 * rim, height + 2 * rim
    growth = 2 * expand_distance(width * height, 2 * (width + height), shrink_ratio)
    return np.asarray(cv2.boxPoints((centre, (width + growth, height + growth), angle)), np.float32)


def _outline(contour: Polygon, pixels: int, shrink_ratio: float) -> Polygon:
    import shapely

    points = cv2.approxPolyDP(contour, max(1.0, 0.005 * cv2.arcLength(contour, True)), True)[:, 0]
    if len(points) < 4 or not (core := shapely.Polygon(points)).is_valid:
        return _rectangle(cv2.minAreaRect(contour), pixels, shrink_ratio)
    rim = _rim(pixels, core.area, core.length)
    distance = rim + expand_distance(pixels, core.length + 8 * rim, shrink_ratio)
    return grow(np.asarray(points, np.float32), distance)


def expand_distance(area: float, perimeter: float, shrink_ratio: float) -> float:
    """The D that a core was shrunk by, exact for rectangles of any length.

    It solves D = k * (area + perimeter * D + 4 * D^2) / (perimeter + 8 * D), with k = 1 - r^2.
    DBNet's 1.5 * area / perimeter is right for squares, but cuts a quarter off a word four times as long as tall.
    """
    k = 1 - shrink_ratio**2
    a, b = 8 - 4 * k, (1 - k) * perimeter
    return (math.sqrt(b * b + 4 * a * k * area) - b) / (2 * a)
