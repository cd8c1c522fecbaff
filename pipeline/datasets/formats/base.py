"""What a label format is, and what its reader returns."""

import re
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from textsweep.models.geometry import Polygon
from textsweep.pipeline.common.errors import TextsweepError
from textsweep.pipeline.datasets.files import Files
from textsweep.pipeline.datasets.sample import Size

type Test = Callable[[str], bool]


class Word(NamedTuple):
    polygon: Polygon
    ignored: bool = False
    text: str | None = None
    is_repaired: bool = False


@dataclass(frozen=True)
class Labels:
    """Of one image."""

    words: list[Word]
    images: tuple[str, ...] = ()
    """Paths that the image may have, the likeliest first. Empty when the label file is named after the image."""
    size: Size | None = None
    """Of the picture that was labelled, where the labels say."""
    split: str | None = None
    holds_image: bool = False


@dataclass(frozen=True, kw_only=True)
class LabelFormat:
    extensions: tuple[str, ...]
    file_name: str = ".*"
    matches: Test
    """Whether a file's text shows that it is of this format."""
    may_match: Test | None = None
    """Where a file of this format need not show it."""
    misreads: tuple[str, ...] = ()
    """The formats whose files this one would read wrongly, with no error."""
    read: Callable[[Files, str], Iterator[Labels]]
    protocol: str = "iou"
    labels_lines: bool = False
    """Whole lines instead of words."""
    labels_many: bool = False
    """One file labels many images."""
    names_splits: bool = False
    """One file may hold several splits."""
    is_upright: bool = False
    """Labelling tools show a photo upright. Benchmarks label its stored pixels, whatever its EXIF says."""
    is_relative: bool = False
    """Coordinates are shares of the image's width and height."""
    is_size_ordered: bool = True
    """False where files give the width and the height in either order."""


class MalformedError(Exception):
    """Says what is wrong with a record. `located` adds where it is."""


@contextmanager
def located(place: str) -> Generator[None]:
    """Turns whatever a malformed record raises into an error that says where it is."""
    try:
        yield
    except MalformedError as error:
        raise TextsweepError(f"{place}: {error}") from error
    except KeyError as error:
        raise TextsweepError(f"{place}: {error} is missing") from error
    except (ValueError, TypeError, IndexError, AttributeError, OverflowError) as error:
        raise TextsweepError(f"{place}: a value is not of the kind that this format has there") from error


def containing(*patterns: str) -> Test:
    return lambda text: all(re.search(pattern, text) for pattern in patterns)


def with_keys(*keys: str) -> Test:
    """Of JSON text, which may be too large to parse twice."""
    return containing(*(rf'"(?:{key})"\s*:' for key in keys))
