"""Files to one stream of pages. A decoder that hangs ends the worker, whose shard is then run again more carefully."""

import faulthandler
import itertools
import threading
import time
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from textsweep.pipeline.common.errors import FETCH_FAULTS, Fault, FileError
from textsweep.pipeline.common.threads import map_ahead, read_ahead
from textsweep.pipeline.images import Decode, Page, decode_pages
from textsweep.pipeline.images.isolated import page_seconds
from textsweep.pipeline.images.rescaled import pixels_to_search
from textsweep.pipeline.sweep.fetching import File

AHEAD_BYTES = 176 << 20  # Two batches of a GPU.
LEAST_PAGE_BYTES = 1 << 18
STANDARD_ERROR = 2
WATCH_SECONDS = 0.25
NO_PIXELS = FileError(Fault.NOT_AN_IMAGE, "stands for a file that has no row, to keep its place in the stream")


class Place(NamedTuple):
    """Where a page belongs."""

    number: int
    file: File
    """Without its bytes."""
    checksum: int | None
    page: int | None
    """None for a file that has no row."""
    follows_others: bool = False
    """Whether this shard holds earlier pages of the file."""


def pages_of(number: int, file: File, decode: Decode, resumed_at: int | None) -> Iterator[tuple[Place, Page]]:
    """`resumed_at` is the page at which an earlier attempt at this shard stopped."""
    data, held = file.data, file.held
    place = Place(number, replace(file, data=None), None if data is None else zlib.crc32(data), None)
    # Results that the table holds are worth more than the news that their file is out of reach.
    keeps_results = file.error and file.error.fault in FETCH_FAULTS and held and held.retry_from != 0
    if (data is None and file.error is None) or (keeps_results and resumed_at is None):
        yield place, NO_PIXELS
        return
    start = resumed_at or 0
    if resumed_at is None and held and held.retry_from and held.is_of(file.entry):
        # The page before exists for sure. That one does not, if the decoder crashed after the last.
        start = held.retry_from - (data is not None)
    pages = decode(data, start=start) if data is not None else [file.error or NO_PIXELS]
    for page, pixels in enumerate(pages, start):
        yield place._replace(page=page, follows_others=page > start or resumed_at is not None), pixels


def in_threads(files: Iterable[Iterator[tuple[Place, Page]]], threads: int) -> Iterator[tuple[Place, Page]]:
    """With several threads, files are decoded side by side, and beside whoever takes the pages."""
    if threads == 1:
        return itertools.chain.from_iterable(files)
    begun = map_ahead(lambda pages: itertools.chain(list(itertools.islice(pages, 2)), pages), files, threads)
    pages = itertools.chain.from_iterable(begun)
    return read_ahead(pages, lambda pair: _bytes_of(pair[1]), AHEAD_BYTES)


def _bytes_of(page: Page) -> int:
    return max(0 if isinstance(page, FileError) else max(page.nbytes, pixels_to_search(page).nbytes), LEAST_PAGE_BYTES)


class _Watchdog:
    """faulthandler's timer fires even when the stuck code holds the GIL.

    A process has only one, and setting it starts a thread. So it is set a few times a second, and not for each page.
    """

    def __init__(self) -> None:
        self._lock, self._is_set = threading.Lock(), False
        self._deadlines: dict[int, float] = {}

    def __enter__(self) -> None:
        with self._lock:
            self._deadlines[threading.get_ident()] = time.monotonic() + page_seconds()
            if not self._is_set:
                self._set()

    def __exit__(self, *_: object) -> None:
        with self._lock:
            del self._deadlines[threading.get_ident()]

    def _set(self) -> None:
        self._is_set = bool(self._deadlines)
        if not self._is_set:
            faulthandler.cancel_dump_traceback_later()
        elif (left := min(self._deadlines.values()) - time.monotonic()) > 0:
            faulthandler.dump_traceback_later(left + WATCH_SECONDS, file=STANDARD_ERROR, exit=True)
        if self._is_set:
            (timer := threading.Timer(WATCH_SECONDS, self._set_again)).daemon = True
            timer.start()

    def _set_again(self) -> None:
        with self._lock:
            self._set()


_watchdog = _Watchdog()


def watched_pages(data: bytes, *, start: int = 0, decode: Decode = decode_pages) -> Iterator[Page]:
    pages = decode(data, start=start)
    while True:
        with _watchdog:
            page = next(pages, None)
        if page is None:
            return
        yield page
