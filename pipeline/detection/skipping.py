"""What a CPU need not search: the parts of a page with no sign of text, and a level with no sign of large words."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from textsweep.models.geometry import Pixels, Polygon
from textsweep.pipeline.detection.framing import differs
from textsweep.pipeline.detection.paper import INK, Colour
from textsweep.pipeline.detection.tracing import Level
from textsweep.pipeline.detection.windows import Window, windows_around

LEAST_PIXELS = 400_000
"""In a smaller picture, windows save less than they cost."""
SIGN = 0.0015
"""The probability that counts as a sign of text in a photo at half its size."""
LEAST_INK = 4
"""On paper, a sign is a mark this many pixels long."""
CELL, MARGIN = 32, 16
MOST_AREA = 0.85
WINDOW_COST = 8000
"""Of one more call to the network, in pixels."""
LARGE_SIGN, LARGE_CORE, FAR_SIGN = 0.1, 16, 0.03
"""A large word shows as a core this sure and this thick in the finest level, or as any mark in a far one."""


def photo_windows(glance: Level, shape: tuple[int, ...]) -> list[Window]:
    """`glance` is the photo at half its size."""
    return _windows([2 * box for box in _boxes(glance.maps[0] > SIGN)], shape)


def ink_windows(pixels: Pixels, paper: Colour) -> list[Window]:
    return _windows(_boxes(differs(pixels, paper, INK), LEAST_INK), pixels.shape)


def may_hold_large_words(near: list[Level], far: list[Level], finest_zoom: float) -> bool:
    for level in near:
        step = round(4 * finest_zoom / level.zoom[0])
        marks = (level.maps[0, ::step, ::step] > LARGE_SIGN).view(np.uint8)
        if cv2.erode(marks, np.ones((LARGE_CORE // 4,) * 2, np.uint8)).any():
            return True
    return any(level.maps[0].max() > FAR_SIGN for level in far)


def _boxes(marks: NDArray[Any], least: int = 1) -> list[Polygon]:
    """Their top left and bottom right corners."""
    outlines = cv2.findContours(marks.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    boxes = np.array(list(map(cv2.boundingRect, outlines)), np.float32).reshape(-1, 2, 2)
    return list(boxes[boxes[:, 1].max(axis=1) >= least].cumsum(axis=1))


def _windows(boxes: list[Polygon], shape: tuple[int, ...]) -> list[Window]:
    height, width = shape[:2]
    windows = windows_around(boxes, width, height, CELL, MARGIN)
    area = sum((min(r.stop, height) - r.start) * (min(c.stop, width) - c.start) + WINDOW_COST for r, c in windows)
    return windows if area <= MOST_AREA * height * width else [(slice(0, height), slice(0, width))]
