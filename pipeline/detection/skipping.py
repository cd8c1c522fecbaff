"""What a CPU need not search: the parts of a page with no sign of text, and a level with no sign of large words."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from textsweep.models.geometry import Pixels, above
from textsweep.pipeline.detection.framing import differs
from textsweep.pipeline.detection.paper import INK, Colour
from textsweep.pipeline.detection.tracing import Level
from textsweep.pipeline.detection.windows import Window, windows_over

LEAST_PIXELS = 400_000
"""In a smaller picture, windows save less than they cost."""
SIGN = 0.0015
"""The probability that counts as a sign of text in a photo at half its size."""
BLOCK, LEAST_INK = 8, 4
"""On paper, a sign is this many pixels of ink in a block of this side."""
CELL, MARGIN = 32, 16
MOST_AREA = 0.85
WINDOW_COST = 8000
"""Of one more call to the network, in pixels."""
LARGE_SIGN, LARGE_CORE, FAR_SIGN = 0.3, 20, 0.1
"""A large word shows as a core this sure and this thick in the finest level, or as any mark in a far one."""


def photo_windows(glance: Level, shape: tuple[int, ...]) -> list[Window]:
    """`glance` is the photo at half its size."""
    return _windows(_counts(above(glance.maps[0], SIGN), BLOCK // 2) > 0, shape)


def ink_windows(pixels: Pixels, paper: Colour) -> list[Window]:
    return _windows(_counts(differs(pixels, paper, INK) & 1, BLOCK) >= LEAST_INK, pixels.shape)


def may_hold_large_words(near: list[Level], far: list[Level], finest_zoom: float) -> bool:
    for level in near:
        step = round(4 * finest_zoom / level.zoom[0])
        marks = (level.maps[0, ::step, ::step] > LARGE_SIGN).view(np.uint8)
        if cv2.erode(marks, np.ones((LARGE_CORE // 4,) * 2, np.uint8), borderValue=0).any():
            return True
    return any(level.maps[0].max() > FAR_SIGN for level in far)


def _counts(marks: NDArray[Any], side: int) -> NDArray[Any]:
    """Of the marks in each square of this side."""
    rows, columns = (np.append(np.arange(0, length, side), length) for length in marks.shape)
    return np.diff(np.diff(cv2.integral(marks)[np.ix_(rows, columns)], axis=0), axis=1)


def _windows(blocks: NDArray[np.bool_], shape: tuple[int, ...]) -> list[Window]:
    height, width = shape[:2]
    near = cv2.dilate(blocks.view(np.uint8), np.ones((2 * MARGIN // BLOCK + 1,) * 2, np.uint8))
    windows = windows_over((_counts(near, CELL // BLOCK) > 0).view(np.uint8), CELL)
    area = sum((min(r.stop, height) - r.start) * (min(c.stop, width) - c.start) + WINDOW_COST for r, c in windows)
    return windows if area <= MOST_AREA * height * width else [(slice(0, height), slice(0, width))]
