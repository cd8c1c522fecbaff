"""A page on a plain ground, as the network is shown it: no blank margins, no ink at the edge, and no pale print."""

from typing import Any, NamedTuple

import cv2
import numpy as np

from textsweep.models.geometry import Pixels
from textsweep.pipeline.detection.tiling import BLANK_RANGE

MARGIN = 16
"""The network misses a word that has no ground around it."""
SMALL_PIXELS = 250_000
"""A picture this small may be one tightly cropped word, and a margin costs it little."""
PLAIN_SHARE, INK_CONTRAST = 0.6, 40
PALE, PALE_GAIN = 32, 3
GRID = 64
"""Blank margins are cut in such steps, so that the network sees few shapes."""
MOST_KEPT = 0.85
"""A smaller cut saves less than a shape that recurs does."""


class Frame(NamedTuple):
    pixels: Pixels
    origin: tuple[int, int] = (0, 0)
    ground: tuple[int, ...] | None = None
    """The colour of the margin that it needs, if it needs one."""


def frame(page: Pixels) -> Frame:
    if not isinstance(page, np.ndarray):  # Only photos are on a GPU at this point.
        return Frame(page)
    is_small = page.shape[0] * page.shape[1] <= SMALL_PIXELS
    if not (is_small or has_plain_edge(page)):
        return Frame(page)
    colour, contrast = _edge(page)
    margin = colour if is_small or contrast.max() >= INK_CONTRAST else None
    rows, columns = _inked(page, colour)
    if not (inked := page[rows, columns]).size:
        return Frame(page, ground=margin)
    part = (
        Frame(page, ground=margin)
        if inked.size > MOST_KEPT * page.size
        else Frame(inked, (columns.start, rows.start), margin)
    )
    return part._replace(pixels=_deepened(part.pixels, colour))


def has_plain_edge(page: Pixels) -> bool:
    return bool(np.mean(_edge(page)[1] < BLANK_RANGE) >= PLAIN_SHARE)


def _edge(page: Pixels) -> tuple[tuple[int, ...], Any]:
    """Its usual colour, and how far each of its pixels is from that."""
    planes = np.concatenate([page[0], page[-1], page[:, 0], page[:, -1]]).T.astype(np.int16, order="C")
    ground = np.median(planes[:, :: planes.shape[1] // 256 + 1], axis=1).astype(np.int16)
    return tuple(ground.tolist()), np.abs(planes - ground[:, None]).max(axis=0)


def _deepened(pixels: Pixels, ground: tuple[int, ...]) -> Pixels:
    """Where all the ink is pale, it is made to stand further from the ground."""
    for looked_at in (pixels[::8, ::8], pixels):  # The first look settles most pages.
        if cv2.countNonZero(differs(looked_at, ground, PALE)):
            return pixels
    table = np.clip(ground + PALE_GAIN * (np.arange(256)[:, None] - ground), 0, 255)
    return np.asarray(cv2.LUT(pixels, table[:, None].astype(np.uint8)))


def differs(pixels: Pixels, ground: tuple[int, ...], levels: int) -> Any:
    low, high = (tuple(value + step for value in ground) for step in (1 - levels, levels - 1))
    return cv2.bitwise_not(cv2.inRange(pixels, low, high))


def with_margin(pixels: Pixels, ground: tuple[int, ...]) -> Pixels:
    return np.asarray(cv2.copyMakeBorder(pixels, MARGIN, MARGIN, MARGIN, MARGIN, cv2.BORDER_CONSTANT, value=ground))


def _inked(page: Pixels, ground: tuple[int, ...]) -> tuple[slice, slice]:
    """Rows and columns that hold all that differs from the ground, and some ground around it."""
    left, top, width, height = cv2.boundingRect(differs(page, ground, BLANK_RANGE))
    around = max(MARGIN, min(width, height) // 8)  # Enough for a huge word, which is sought at a smaller size.
    rows, columns = (
        slice(max(start - around, 0) // GRID * GRID, -(-(start + length + around) // GRID) * GRID)
        for start, length in ((top, height), (left, width))
    )
    return rows, columns
