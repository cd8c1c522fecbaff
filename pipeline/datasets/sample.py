"""The one sample type that every label format is read into."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from textsweep.models.geometry import Pixels, Polygon

type Size = tuple[int, int]
"""A width and a height."""


class Header(NamedTuple):
    """What an image file says of its shape."""

    stored: Size
    upright: Size
    orientation: int
    """EXIF's number for the turn from one to the other."""

    def size(self, is_upright: bool) -> Size:
        return self.upright if is_upright else self.stored


@dataclass(frozen=True, eq=False)
class Sample:
    name: str
    """The image's file name without its extension."""
    polygons: list[Polygon]
    ignored: list[bool]
    """True for a don't-care region, which counts neither for nor against a detector."""
    load: Callable[[], Pixels]
    """Reads the pixels that the polygons refer to."""
    path: str = ""
    """Of the image, or else of its labels. It tells apart images of the same name."""
    is_upright: bool = True
    """False when the polygons refer to the stored pixels, before any EXIF rotation."""
    read_image: Callable[[], bytes] | None = None
    """The image file, if the data set holds it."""
    texts: Sequence[str | None] = ()
    """The transcription of each polygon, or None where it has none. Empty unless it was read from labels."""
    size: Size | None = None
    """Of the pixels that the polygons refer to, where the labels say."""
    read_header: Callable[[], Header] | None = None
