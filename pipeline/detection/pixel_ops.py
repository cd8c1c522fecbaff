"""What a search does to pixels. OpenCV does it here, and `on_device` adds the same for tensors."""

from functools import singledispatch
from typing import Any

import cv2
import numpy as np

from textsweep.models.geometry import Pixels

type Size = tuple[int, int]
GREY = 116  # What the network's own padding looks like to it. Long streaks of repeated pixels can pass for letters.


@singledispatch
def halved(pixels: Any) -> Pixels:
    """OpenCV is many times faster at this one factor."""
    return np.asarray(cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))


@singledispatch
def doubled(pixels: Any) -> Pixels:
    return np.asarray(cv2.resize(pixels, None, fx=2, fy=2, interpolation=cv2.INTER_CUBIC))


@singledispatch
def resized(pixels: Any, width: int, height: int) -> Pixels:
    method = cv2.INTER_AREA if height < pixels.shape[0] else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(pixels, (width, height), interpolation=method))


@singledispatch
def padded(pixels: Any, repeated: Size, size: Size) -> Pixels:
    """The last row and column are repeated up to the first height and width, and grey fills up to the second."""
    larger = np.empty((*size, 3), np.uint8)
    fill(larger, pixels, repeated)
    return larger


def fill(larger: Any, pixels: Any, repeated: Size) -> None:
    (rows, columns), (height, width) = pixels.shape[:2], repeated
    larger[:rows, :columns] = pixels
    if height > rows:
        larger[rows:height, :columns] = pixels[-1:]
    if width > columns:
        larger[:rows, columns:width] = pixels[:, -1:]
        larger[rows:height, columns:width] = pixels[-1, -1]
    larger[height:] = GREY
    larger[:height, width:] = GREY
