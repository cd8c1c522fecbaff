"""Polygons to the four maps that the DB loss reads."""

from collections.abc import Sequence

import cv2
import numpy as np

from models.geometry import Maps, Polygon, depth_inside, perimeter, signed_area

CORE, VALID, THRESHOLD, BAND = range(4)
MIN_SIDE = 5  # A thinner word's core is under two pixels wide.


def shrink_distance(polygon: Polygon, shrink_ratio: float) -> float:
    return abs(signed_area(polygon)) * (1 - shrink_ratio**2) / max(perimeter(polygon), 1e-6)


def draw_targets(
    polygons: Sequence[Polygon], ignored: Sequence[bool], size: tuple[int, int], shrink_ratio: float
) -> Maps:
    """(4, height, width): shrunk words, pixels that count, the threshold map, and where that counts.

    Offsets by D with round joins are level sets of the distance to the outline, so one distance map
    gives all four, exact to the pixel centre. A word cut by the frame keeps the D of its whole outline.
    """
    maps = np.zeros((4, *size), np.float32)
    maps[VALID] = 1
    for polygon, is_ignored in zip(polygons, ignored, strict=True):
        distance = shrink_distance(polygon, shrink_ratio)
        left, top = np.maximum(polygon.min(axis=0) - distance, 0).astype(int)
        right, bottom = np.minimum(np.ceil(polygon.max(axis=0) + distance), size[::-1]).astype(int)
        if left >= right or top >= bottom:
            continue
        rows, columns = slice(top, bottom), slice(left, right)
        depth = depth_inside(polygon, rows, columns)
        window = maps[:, rows, columns]
        if is_ignored or min(cv2.minAreaRect(polygon)[1]) < MIN_SIDE or distance <= 0:
            window[VALID][depth >= 0] = 0
            continue
        window[CORE][depth >= distance] = 1
        window[BAND][depth >= -distance] = 1
        np.maximum(window[THRESHOLD], 1 - np.abs(depth) / distance, out=window[THRESHOLD])
    maps[THRESHOLD] = 0.3 + 0.4 * maps[THRESHOLD]
    return maps
