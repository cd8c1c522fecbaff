"""The first views of a page: as it is or at half its size, and again at a quarter of that, a sixteenth, ..."""

import math
from typing import NamedTuple

import numpy as np

from textsweep.models.family import Search
from textsweep.models.geometry import Pixels
from textsweep.pipeline.detection.framing import MARGIN, SMALL_PIXELS, Frame, frame, with_margin
from textsweep.pipeline.detection.paper import Colour, has_large_print, paper_colour
from textsweep.pipeline.detection.pixel_ops import halved, resized
from textsweep.pipeline.detection.tiling import MAX_TILE_PIXELS

TALL = 80
"""A word this tall, in pixels of one level, is beyond that level and is left to the next."""
LARGE_PIXELS, LARGE_SIDE = 4_000_000, 1400
"""A picture is large with this many pixels, if its shorter side has this many."""


class View(NamedTuple):
    """What the network is shown of a page. The rest is as in `Level`."""

    pixels: Pixels
    zoom: tuple[float, float] = (1, 1)
    origin: tuple[float, float] = (0, 0)
    heights: tuple[float, float] = (0, math.inf)
    bounds: tuple[float, ...] = (-math.inf, -math.inf, math.inf, math.inf)

    def part(self, rows: slice, columns: slice) -> View:
        x, y = np.multiply((columns.start, rows.start), self.zoom) + self.origin
        return self._replace(pixels=self.pixels[rows, columns], origin=(float(x), float(y)))


class Pyramid(NamedTuple):
    views: list[View]
    """From fine to coarse."""
    paper: Colour | None = None


def pyramid(page: Pixels, plan: Search) -> Pyramid:
    height, width = page.shape[:2]
    if size := plan.size:
        return Pyramid([View(resized(page, *size), (width / size[0], height / size[1]))])
    is_large = plan.halve_large and height * width >= LARGE_PIXELS and min(height, width) >= LARGE_SIDE
    zoom, pixels = (2.0, halved(page)) if is_large else (1.0, page)
    if (larger := min(plan.enlarge, math.sqrt(MAX_TILE_PIXELS / (height + 1) / (width + 1)))) > 1:
        zoom, pixels = 1 / larger, resized(page, round(larger * width), round(larger * height))
    part = frame(pixels) if plan.fit_margins else Frame(pixels)
    part = part._replace(origin=(round(zoom * part.origin[0]), round(zoom * part.origin[1])))
    is_asked = plan.skip_empty and isinstance(page, np.ndarray) and height * width > SMALL_PIXELS
    paper = paper_colour(part.pixels) if is_asked else None
    if paper and not is_large and min(part.pixels.shape[:2]) > TALL and has_large_print(part.pixels, paper):
        zoom, part = 2, part._replace(pixels=halved(part.pixels))
    views = [framed_view(part, zoom)]
    while min(part.pixels.shape[:2]) > TALL:
        zoom, part = 4 * zoom, part._replace(pixels=halved(halved(part.pixels)))
        views.append(framed_view(part, zoom, (TALL / 4, math.inf)))
    return Pyramid(views, paper)


def framed_view(part: Frame, zoom: float, heights: tuple[float, float] = (0, math.inf)) -> View:
    (x, y), ground = part.origin, part.ground
    if ground is None:
        return View(part.pixels, (zoom, zoom), (x, y), heights)
    return View(with_margin(part.pixels, ground), (zoom, zoom), (x - MARGIN * zoom, y - MARGIN * zoom), heights)
