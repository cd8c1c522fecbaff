"""A probability map to polygons, in NumPy and OpenCV."""

import math

import cv2
import numpy as np
from numpy.typing import NDArray

from models.geometry import Detection, clockwise

MIN_CORE_PIXELS = 6


def decode_quadrilaterals(
    probability: NDArray[np.float32], pixel_threshold: float, score_threshold: float, shrink_ratio: float
) -> list[Detection]:
    """One rotated rectangle for each core. Each costs its own area, and their number has no cap."""
    is_core = (probability > pixel_threshold).view(np.uint8)
    contours, hierarchy = cv2.findContours(is_core, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    detections = []
    for index, contour in enumerate(contours):
        if hierarchy[0, index, 3] >= 0:  # The edge of a hole.
            continue
        left, top, columns, rows = cv2.boundingRect(contour)
        inside = np.zeros((rows, columns), np.uint8)
        cv2.fillPoly(inside, [contour], 1, offset=(-left, -top))
        area = cv2.countNonZero(inside)
        score = cv2.mean(probability[top : top + rows, left : left + columns].astype(np.float32), inside)[0]
        if area < MIN_CORE_PIXELS or score < score_threshold:
            continue
        (x, y), (width, height), angle = cv2.minAreaRect(contour)
        # The contour joins pixel centres. They stop half a pixel short of an upright edge and touch a slanted one.
        rim = min(max((area - width * height) / (width + height + 1), 0), 1)
        width, height = width + rim, height + rim
        growth = 2 * expand_distance(width * height, 2 * (width + height), shrink_ratio)
        corners = cv2.boxPoints(((x + 0.5, y + 0.5), (width + growth, height + growth), angle))
        detections.append(Detection(clockwise(np.asarray(corners, np.float32)), score))
    return detections


def expand_distance(area: float, perimeter: float, shrink_ratio: float) -> float:
    """The D that a core was shrunk by, exact for rectangles of any length.

    It solves D = k * (area + perimeter * D + 4 * D^2) / (perimeter + 8 * D), with k = 1 - r^2.
    DBNet's 1.5 * area / perimeter is right for squares, but cuts a quarter off a word four times as long as tall.
    """
    k = 1 - shrink_ratio**2
    a, b = 8 - 4 * k, (1 - k) * perimeter
    return (math.sqrt(b * b + 4 * a * k * area) - b) / (2 * a)
