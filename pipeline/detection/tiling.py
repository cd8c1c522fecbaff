"""A network's maps for a picture of any size, in bounded working memory.

Maps are joined, not polygons, so a word that crosses a seam is decoded once and whole.
"""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from textsweep.models.card import ModelCard
from textsweep.models.geometry import Maps, Pixels
from textsweep.pipeline.detection.pixel_ops import Size, padded
from textsweep.pipeline.detection.runtimes import Runtime, in_batches

MAX_TILE_PIXELS = 2048 * 1536
MAX_FLOAT32_VALUES = 16_000_000  # float16 halves the memory of larger maps, but numpy is slow at it.
TILE_SIDE = 1344
CONTEXT = 96  # Pixels around a tile that the network sees, so that its answer at a seam does not change.
SPARE_PIXELS = 32_000  # A CPU builds kernels for each new shape, which takes as long as 100,000 pixels do.
BLANK_RANGE = 6  # Grey levels. Below this a tile can hold no text.


class Tile(NamedTuple):
    picture: int
    rows: slice
    columns: slice
    """The part that it answers for. The network sees its context too."""

    @property
    def corner(self) -> tuple[int, int]:
        return max(self.rows.start - CONTEXT, 0), max(self.columns.start - CONTEXT, 0)


def predict_maps(runtime: Runtime, pictures: Sequence[Pixels], card: ModelCard) -> list[Maps | None]:
    """None for a picture that is all blank."""
    joined: list[NDArray[Any] | None] = [None] * len(pictures)
    for batch in in_batches(_tiles(pictures, card, runtime), runtime):
        for (tile, shown), maps in zip(batch, runtime([shown for _, shown in batch]), strict=True):
            stride, size = shown.shape[0] // maps.shape[1], pictures[tile.picture].shape[:2]
            shape = len(maps), *(math.ceil(side / stride) for side in size)
            if (tile.rows.stop, tile.columns.stop, *tile.corner) == (*size, 0, 0):
                joined[tile.picture] = maps[:, : shape[1], : shape[2]]
                continue
            if (whole := joined[tile.picture]) is None:
                is_bulky = maps.itemsize > 2 and math.prod(shape) > MAX_FLOAT32_VALUES
                whole = np.zeros(shape, np.float16 if is_bulky else maps.dtype)
            _paste(whole, maps, tile, stride)
            joined[tile.picture] = whole
    return joined


def _paste(whole: NDArray[Any], maps: Maps, tile: Tile, stride: int) -> None:
    (_, rows, columns), (top, left) = tile, tile.corner
    target = whole[:, rows.start // stride : rows.stop // stride, columns.start // stride : columns.stop // stride]
    inner = maps[:, (rows.start - top) // stride :, (columns.start - left) // stride :]
    target[:] = inner[:, : target.shape[1], : target.shape[2]]


def _tiles(pictures: Sequence[Pixels], card: ModelCard, runtime: Runtime) -> Iterator[tuple[Tile, Pixels]]:
    """Those that are not blank, padded to the network's grid."""
    multiple, plan = card.config.size_multiple, card.search(1, 1)
    spare = 0 if plan.size else math.inf if runtime.batch_pixels else SPARE_PIXELS * plan.skip_empty
    for number, picture in enumerate(pictures):
        height, width = picture.shape[:2]
        is_whole = max(height, multiple) * max(width, multiple) <= MAX_TILE_PIXELS
        spans = ([slice(0, side)] if is_whole else _spans(side, multiple) for side in (height, width))
        for rows, columns in itertools.product(*spans):
            top, left = (tile := Tile(number, rows, columns)).corner
            pixels = picture[top : rows.stop + CONTEXT, left : columns.stop + CONTEXT]
            if not (isinstance(pixels, np.ndarray) and _is_blank(pixels[::16, ::16]) and _is_blank(pixels)):
                yield tile, padded(pixels, *padded_sizes(pixels.shape[0], pixels.shape[1], multiple, spare))


def padded_sizes(height: int, width: int, multiple: int, spare: float) -> tuple[Size, Size]:
    """The least that the network's grid allows, and one of a few common sizes if that is within `spare` pixels of it.

    They depend on the picture alone, so that a result does not depend on its neighbours in a batch.
    """

    def common_side(side: int) -> int:
        return side + -side % math.lcm(multiple, 64 if side <= 384 else 128 if side <= 1024 else 256)

    least, common = (height + -height % multiple, width + -width % multiple), (common_side(height), common_side(width))
    return least, common if math.prod(common) - math.prod(least) <= spare else least


def _spans(length: int, multiple: int) -> list[slice]:
    """Even spans that start on the network's grid. The last may run past the end."""
    step = multiple * math.ceil(length / math.ceil(length / TILE_SIDE) / multiple)
    return [slice(start, start + step) for start in range(0, length, step)]


def _is_blank(pixels: Pixels) -> bool:
    return all(np.ptp(channel) < BLANK_RANGE for channel in cv2.split(pixels))
