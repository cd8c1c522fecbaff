"""A probability map to polygons, without torch."""

import math
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from models.geometry import Detection, Polygon, clockwise

MIN_CORE_PIXELS = 6
STRAIGHT_FILL = 0.75


def decode_cores(
    probability: NDArray[np.float32], pixel_threshold: float, score_threshold: float, shrink_ratio: float, curved: bool
) -> list[Detection]:
    """One polygon for each core. Each costs its own area, and their number has no cap."""
    is_core = (probability > pixel_threshold).view(np.uint8)
    contours, hierarchy = cv2.findContours(is_core, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    detections = []
    for index, contour in enumerate(contours):
        if hierarchy[0, index, 3] >= 0:  # The edge of a hole.
            continue
        score, area = mean_inside(probability, contour)
        if area >= MIN_CORE_PIXELS and score >= score_threshold:
            points = np.asarray(contour, np.float32)
            polygon = (_outline if curved and _is_bent(points, area) else _rectangle)(points, area, shrink_ratio)
            detections.append(Detection(clockwise(polygon + np.float32(0.5)), score))
    return detections


def mean_inside(probability: NDArray[np.float32], outline: NDArray[Any]) -> tuple[float, int]:
    """The mean over the pixels that an outline of whole coordinates holds, and their number."""
    left, top, columns, rows = cv2.boundingRect(outline)
    window = probability[max(top, 0) : top + rows, max(left, 0) : left + columns].astype(np.float32)
    inside = np.zeros(window.shape, np.uint8)
    cv2.fillPoly(inside, [outline], 1, offset=(-max(left, 0), -max(top, 0)))
    return cv2.mean(window, inside)[0], cv2.countNonZero(inside)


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
