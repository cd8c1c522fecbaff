"""Which pages go to a GPU whole. Those that may need framing stay on the host, and only their views are sent."""

from collections.abc import Iterator
from typing import cast

from textsweep.models.geometry import Pixels
from textsweep.pipeline.detection.framing import SMALL_PIXELS, has_plain_edge
from textsweep.pipeline.detection.paper import paper_colour
from textsweep.pipeline.images import Page, decode_pages
from textsweep.pipeline.images.undecoded import UndecodedJpeg, undecoded_jpeg

MOST_PIXELS = 50_000_000
PAPER_SHARE = 0.5  # Print smears in a preview, so less of the paper shows.


def decode_for_gpu(data: bytes, *, start: int = 0) -> Iterator[Page]:
    """As `decode_pages`, but an ordinary JPEG photo is left undecoded."""
    jpeg = None if start else undecoded_jpeg(data, SMALL_PIXELS, MOST_PIXELS)
    if jpeg and _is_photo(jpeg.preview):
        yield cast(Pixels, jpeg)
    else:
        yield from decode_pages(data, start=start)


def goes_whole(page: Pixels | UndecodedJpeg) -> bool:
    return isinstance(page, UndecodedJpeg) or (SMALL_PIXELS < page.size / 3 <= MOST_PIXELS and _is_photo(page))


def _is_photo(pixels: Pixels) -> bool:
    return not has_plain_edge(pixels) and not paper_colour(pixels, PAPER_SHARE)
