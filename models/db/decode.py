"""A probability map to polygons, without torch."""

import math
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from models.geometry import Detection, Maps, Polygon, clockwise

MIN_CORE_PIXELS = 6
STRAIGHT_FILL = 0.8
NECK_DEPTH, MIN_PART_SHARE = 0.2, 0.04


def decode_cores(
    probability: NDArray[np.float32],
    pixel_threshold: float,
    score_threshold: float,
    shrink_ratio: float,
    curved: bool,
    split_necks: bool,
) -> list[Detection]:
    """One polygon for each core. Each costs its own area, and their number has no cap."""
    is_core = (probability > pixel_threshold).view(np.uint8)
    contours, hierarchy = cv2.findContours(is_core, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    cores = [contour for index, contour in enumerate(contours) if hierarchy[0, index, 3] < 0]  # The rest are holes.
    if split_necks:
        cores = [part for core in cores for part in _split(probability, core, pixel_threshold + NECK_DEPTH)]
    detections = []
    for contour in cores:
        score, area = mean_inside(probability, contour)
        if area >= MIN_CORE_PIXELS and score >= score_threshold:
            points = np.asarray(contour, np.float32)
            polygon = (_outline if curved and _is_bent(points, area) else _rectangle)(points, area, shrink_ratio)
            detections.append(Detection(clockwise(polygon + np.float32(0.5)), score))
    return detections


def mean_inside(probability: NDArray[np.float32], outline: NDArray[Any]) -> tuple[float, int]:
    """The mean over the pixels that an outline of whole coordinates holds, and their number."""
    window, inside, _ = _cut_out(probability, outline)
    return cv2.mean(window, inside)[0], cv2.countNonZero(inside)


def _cut_out(
    probability: NDArray[np.float32], outline: NDArray[Any]
) -> tuple[Maps, NDArray[np.uint8], tuple[int, int]]:
    """The outline's box of the map, the mask of its inside, and the box's corner."""
    left, top, columns, rows = cv2.boundingRect(outline)
    window = probability[max(top, 0) : top + rows, max(left, 0) : left + columns].astype(np.float32)
    inside = np.zeros(window.shape, np.uint8)
    cv2.fillPoly(inside, [outline], 1, offset=(-max(left, 0), -max(top, 0)))
    return window, inside, (max(left, 0), max(top, 0))


def _split(probability: NDArray[np.float32], core: NDArray[Any], level: float) -> list[NDArray[Any]]:
    """Close words share a core with a faint neck. Each part above `level` gets the pixels nearest to it."""
    window, inside, corner = _cut_out(probability, core)
    count, labels, statistics, _ = cv2.connectedComponentsWithStats(inside & (window > level))
    if count <= 2:
        return [core]
    areas = statistics[:, cv2.CC_STAT_AREA] * (np.arange(count) > 0)
    is_seed = areas >= max(MIN_CORE_PIXELS, MIN_PART_SHARE * areas.sum())
    if is_seed.sum() < 2:
        return [core]
    _, nearest = cv2.distanceTransformWithLabels((~is_seed[np.asarray(labels, int)]).view(np.uint8), cv2.DIST_L2, 3)
    masks = (inside & (nearest == seed) for seed in range(1, is_seed.sum() + 1))
    pieces = (cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE, offset=corner)[0] for mask in masks)
    return [max(found, key=cv2.contourArea) for found in pieces]


def _is_bent(contour: Polygon, pixels: int) -> bool:
    """Whether a rectangle around the core would be mostly something else."""
    width, height = cv2.minAreaRect(contour)[1]
    return pixels < STRAIGHT_FILL * width * height


def _rim(pixels: int, area: float, perimeter: float) -> float:
    """A contour joins pixel centres, which stop half a pixel short of an upright edge and touch a slanted one."""
    return min(max((pixels - area) / (perimeter + 2), 0), 0.5)


def _rectangle(contour: Polygon, pixels: int, shrink_ratio: float) -> Polygon:
    centre, (width, height), angle = cv2.minAreaRect(contour)
    rim = _rim(pixels, width * height, 2 * (width + height))
    width, height = width + 2 * rim, height + 2 * rim
    growth = 2 * expand_distance(width * height, 2 * (width + height), shrink_ratio)
    return np.asarray(cv2.boxPoints((centre, (width + growth, height + growth), angle)), np.float32)


def _outline(contour: Polygon, pixels: int, shrink_ratio: float) -> Polygon:
    import shapely

    points = cv2.approxPolyDP(contour, max(1.0, 0.005 * cv2.arcLength(contour, True)), True)[:, 0]
    if len(points) < 4 or not (core := shapely.Polygon(points)).is_valid:
        return _rectangle(contour, pixels, shrink_ratio)
    rim = _rim(pixels, core.area, core.length)
    distance = rim + expand_distance(pixels, core.length + 8 * rim, shrink_ratio)
    # Shrinking keeps corners sharp, so growing must too.
    grown = core.buffer(distance, join_style="mitre", mitre_limit=1.5)
    return np.array(max(shapely.get_parts(grown), key=shapely.area).exterior.coords[:-1], np.float32)


def expand_distance(area: float, perimeter: float, shrink_ratio: float) -> float:
    """The D that a core was shrunk by, exact for rectangles of any length.

    It solves D = k * (area + perimeter * D + 4 * D^2) / (perimeter + 8 * D), with k = 1 - r^2.
    DBNet's 1.5 * area / perimeter is right for squares, but cuts a quarter off a word four times as long as tall.
    """
    k = 1 - shrink_ratio**2
    a, b = 8 - 4 * k, (1 - k) * perimeter
    return (math.sqrt(b * b + 4 * a * k * area) - b) / (2 * a)
