"""Text of any size: a page's pyramid is searched, and then twice as closely wherever it shows signs of small text."""

import math
from collections.abc import Generator, Iterator, Sequence

import cv2
import numpy as np

from textsweep.models.card import ModelCard
from textsweep.models.family import Search
from textsweep.models.geometry import Pixels, Polygon, outlines_above
from textsweep.pipeline.detection import skipping
from textsweep.pipeline.detection.framing import SMALL_PIXELS, Frame, frame
from textsweep.pipeline.detection.pixel_ops import doubled, halved
from textsweep.pipeline.detection.runtimes import Runtime
from textsweep.pipeline.detection.tiling import predict_maps
from textsweep.pipeline.detection.tracing import Level, decode_level
from textsweep.pipeline.detection.views import Pyramid, View, framed_view, pyramid
from textsweep.pipeline.detection.windows import windows_around

type Looks = Generator[list[View], list[Level], list[Level]]
"""One page's search. It asks for views and is sent their levels, so that many pages can share each call."""

SMALL, SMALL_ON_PAPER = 24, 16
"""A word under this height, in a large picture's own pixels, is looked at again at full size."""
FAINT = {"pixel": 0.08, "score": 0.12}
"""The thresholds for a sign of such a word."""
TINY_LEVEL = 0.3
"""A thin mark of the map above this level is a sign of print that needs enlarging."""
TINY, TINY_IF_CHEAP = 3, 5
"""How many pixels thick such a mark is at most: in any picture, and in a small one. A word is over twice as tall."""
ENLARGED = 28
"""An enlarged window answers for words up to this tall, in its own pixels."""
TINY_LENGTH = 400
"""Unless the picture is small, the signs must be this long together. Any street has a few, which nobody can read."""


def search(
    runtime: Runtime, pages: Sequence[Pixels], card: ModelCard, *, everywhere: bool = False
) -> list[list[Level]]:
    """Each page's levels, from fine to coarse. A GPU searches `everywhere`, as whole pages fill its batches."""
    may_skip = not (everywhere or runtime.batch_pixels)
    looks = [_looks(page, card, may_skip) for page in runtime.load(pages)]
    asked, found = dict(enumerate(map(next, looks))), {}
    while asked:
        maps = iter(predict_maps(runtime, [view.pixels for views in asked.values() for view in views], card))
        for number, views in list(asked.items()):
            levels = [Level(own, *view[1:]) for view in views if (own := next(maps)) is not None]
            try:
                asked[number] = looks[number].send(levels)
            except StopIteration as end:
                found[number] = end.value
                del asked[number]
    return [found[number] for number in range(len(looks))]


def _looks(page: Pixels, card: ModelCard, may_skip: bool) -> Looks:
    plan = card.search(page.shape[1], page.shape[0])
    first = pyramid(page, plan)
    levels = yield from _skipping_looks(first) if plan.skip_empty and may_skip else _all_of(first.views)
    finest = [level for level in levels if level.zoom == first.views[0].zoom]
    closer = yield list(_closer_views(page, plan, finest, card, SMALL_ON_PAPER if first.paper else SMALL))
    return closer + levels


def _all_of(views: list[View]) -> Looks:
    return (yield views)


def _skipping_looks(first: Pyramid) -> Looks:
    whole, *coarse = first.views
    if math.prod(whole.pixels.shape[:2]) < skipping.LEAST_PIXELS or len(coarse) < 2:
        return (yield first.views)
    glance, parts = [], [whole]
    if first.paper:
        parts = [whole.part(*window) for window in skipping.ink_windows(whole.pixels, first.paper)]
    elif whole.zoom == (1, 1) and (glance := (yield [View(halved(whole.pixels), (2, 2))])):
        parts = [whole.part(*window) for window in skipping.photo_windows(glance[0], whole.pixels.shape)]
    fine, far = (yield parts), (yield coarse[1:])
    middle = yield coarse[:1] * skipping.may_hold_large_words(glance + fine, far, whole.zoom[0])
    return fine + middle + far


def _closer_views(page: Pixels, plan: Search, levels: list[Level], card: ModelCard, small: int) -> Iterator[View]:
    """Taller words may be cut by a window, and the first look shows them well."""
    height, width = page.shape[:2]
    if levels and plan.halve_large and levels[0].zoom == (2, 2):
        for_small = (level._replace(heights=(0, small / 2)) for level in levels)
        signs = [item.polygon for level in for_small for item in decode_level(level, card.config, FAINT)]
        for rows, columns in windows_around(signs, width, height):
            bounds = _bounds(rows, columns, width, height)
            yield View(page[rows, columns], (1, 1), (columns.start, rows.start), (0, 1.5 * small), bounds)
    elif levels and plan.enlarge_tiny and levels[0].zoom == (1, 1):
        is_small = height * width <= SMALL_PIXELS
        boxes = [box for level in levels for box in _thin_marks(level, TINY_IF_CHEAP if is_small else TINY)]
        if is_small or sum(np.ptp(box, axis=0).max() for box in boxes) >= TINY_LENGTH:
            for rows, columns in windows_around(boxes, width, height):
                larger = doubled(page[rows, columns])
                ground = frame(larger).ground if larger.shape[:2] == (2 * height, 2 * width) else None
                view = framed_view(Frame(larger, (columns.start, rows.start), ground), 0.5, (0, ENLARGED))
                yield view._replace(bounds=_bounds(rows, columns, width, height))


def _bounds(rows: slice, columns: slice, width: int, height: int) -> tuple[float, ...]:
    """A window's edges, but for those that are the page's own."""
    starts = [span.start + 1 if span.start else -math.inf for span in (columns, rows)]
    return *starts, *(
        span.stop - 1 if span.stop < side else math.inf for span, side in ((columns, width), (rows, height))
    )


def _thin_marks(level: Level, thickness: int) -> list[Polygon]:
    """Their top left and bottom right corners. Far cheaper than tracing a dense page twice."""
    return [
        np.array([[x, y], [x + width, y + height]], np.float32) + np.array(level.origin, np.float32)
        for x, y, width, height in map(cv2.boundingRect, outlines_above(level.maps[0], TINY_LEVEL))
        if min(width, height) <= thickness and max(width, height) >= 10
    ]
