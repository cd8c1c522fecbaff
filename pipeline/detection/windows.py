"""Boxes around the parts of a picture that deserve a look."""

import math
from collections.abc import Sequence

import cv2
import numpy as np

from textsweep.models.geometry import Polygon

Window = tuple[slice, slice]
"""Rows and columns."""


def windows_around(
    polygons: Sequence[Polygon], width: int, height: int, cell: int = 128, margin: int = 48
) -> list[Window]:
    """They hold every polygon with a margin, do not touch, and are whole cells, so that the network sees few shapes."""
    cells = np.zeros((math.ceil(height / cell), math.ceil(width / cell)), np.uint8)
    if len(polygons):
        corners, starts = np.concatenate(polygons), np.cumsum([0, *map(len, polygons[:-1])])
        spans = np.hstack(
            [np.minimum.reduceat(corners, starts) - margin, np.maximum.reduceat(corners, starts) + margin]
        )
        for left, top, right, bottom in (np.maximum(spans, 0).astype(int) // cell).tolist():
            cells[top : bottom + 1, left : right + 1] = 1
    while True:
        boxes = cv2.connectedComponentsWithStats(cells)[2][1:].tolist()
        if all(columns * rows == area for _, _, columns, rows, area in boxes):
            return [(slice(y * cell, (y + h) * cell), slice(x * cell, (x + w) * cell)) for x, y, w, h, _ in boxes]
        for left, top, columns, rows, _ in boxes:
            cells[top : top + rows, left : left + columns] = 1
