"""A phrase's pixels, as a recogniser takes them."""

import math
from bisect import bisect_left

import cv2
import numpy as np

from textsweep.models.geometry import Pixels
from textsweep.pipeline.recognition.strips import Strip

WIDTHS = (32, 48, 64, 80, 96, 112, 128, 160, 192, 224, 256, 304, 352, 416, 496, 592, 704, 832, 992, 1184, 1408)
"""A crop is stretched to one of a few widths, since each new one costs as much as reading a line."""
CLOSE_WIDTHS = (64, 96, 144, 208, 304, 448, 656, 992)
WIDEST = 4096
LEAST_STRETCH, PAGE_STRETCH, SIGN_STRETCH, MOST_STRETCH = 36, 40, 46, 52
"""A crop's width for each height of the phrase's length. Signs are narrowed by perspective."""
QUICK_LETTER, CLOSE_LETTER = 20, 24
"""The width of a letter in a crop. The recogniser answers once in 8 pixels, with a blank between double letters."""
END_MARGIN = 0.3
PAPER, FAINTEST_INK = 200, 16
"""The least brightness of white paper, and the least that print is darker."""


def with_margins(strip: Strip) -> Strip:
    """Outlines often leave out the marks at a word's ends."""
    return strip.padded(END_MARGIN, 0)


def quick_crop(pixels: Pixels, strip: Strip, height: int, stretch: float = PAGE_STRETCH) -> Pixels:
    strip = with_margins(strip)
    return _darkened(strip.cut(pixels, _width(stretch * strip.aspect, WIDTHS), height))


def stretch_for(letters_per_height: float) -> float:
    """Wide type is squeezed, which saves time, and narrow type is widened, which saves letters."""
    return min(max(QUICK_LETTER * letters_per_height, LEAST_STRETCH), MOST_STRETCH)


def close_crop(pixels: Pixels, strip: Strip, height: int, letters: int) -> Pixels:
    """For a second reading, when it is known about how many letters there are."""
    return _darkened(with_margins(strip).cut(pixels, close_width(letters), height))


def close_width(letters: int) -> int:
    return _width(CLOSE_LETTER * (letters + 1), CLOSE_WIDTHS)


def _width(wanted: float, widths: tuple[int, ...]) -> int:
    if (at := bisect_left(widths, 0.92 * wanted)) < len(widths):
        return widths[at]
    return min(1024 * math.ceil(wanted / 1024), WIDEST)


def _darkened(crop: Pixels) -> Pixels:
    """Faded print gets its contrast back. In a dim photo that would only raise the noise."""
    if (lightest := crop.max()) < PAPER or lightest - crop.min() < FAINTEST_INK:
        return crop
    return np.asarray(cv2.normalize(crop, np.empty_like(crop), 0, 255, cv2.NORM_MINMAX), np.uint8)
