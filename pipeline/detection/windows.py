"""Boxes around the parts of a picture that deserve a look."""

import math
from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from textsweep.models.geometry import Polygon

type Window = tuple[slice, slice]
"""Rows and columns."""
CELL = 128  # Windows are made of whole cells, so that the network sees few shapes.
MARGIN = 48


def windows_around(polygons: Sequence[Polygon], width: int, height: int) -> list[Window]:
    """They hold every polygon with a margin."""
    cells = np.zeros((math.ceil(height / CELL), math.ceil(width / CELL)), np.uint8)
    for polygon in polygons:
        left, top = np.maximum(polygon.min(axis=0) - MARGIN, 0).astype(int) // CELL
        right, bottom = np.maximum(polygon.max(axis=0) + MARGIN, 0).astype(int) // CELL + 1
        cells[top:bottom, left:right] = 1
    return windows_over(cells, CELL)


def windows_over(cells: NDArray[np.uint8], side: int) -> list[Window]:
    """They hold every marked cell of this side, and do not touch one another."""
    while True:
        boxes = cv2.connectedComponentsWithStats(cells)[2][1:].tolist()
        if all(columns * rows == area for _, _, columns, rows, area in boxes):
            return [(slice(y * side, (y + h) * side), slice(x * side, (x + w) * side)) for x, y, w, h, _ in boxes]
        for left, top, columns, rows, _ in boxes:
            cells[top : top + rows, left : left + columns] = 1
