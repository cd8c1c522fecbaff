"""One shard: fetch, decode and detect, overlapped. It is the same with Ray and without."""

import itertools
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import replace
from functools import partial

from textsweep.pipeline.common.errors import Fault, FileError, TextsweepError
from textsweep.pipeline.detection.detector import Detector
from textsweep.pipeline.images import Page
from textsweep.pipeline.images.isolated import IsolatedDecoder
from textsweep.pipeline.sources.container import NO_COLUMNS, Columns
from textsweep.pipeline.sweep.decoding import Place, in_threads, pages_of, watched_pages
from textsweep.pipeline.sweep.fetching import File, fetch_files
from textsweep.pipeline.sweep.manifest import Shard
from textsweep.pipeline.sweep.output import ShardOutput
from textsweep.pipeline.sweep.summary import Outcome
from textsweep.pipeline.table.folder import TableFolder
from textsweep.pipeline.table.layout import layout_of

KILLED_WORKERS = FileError(Fault.CRASHED, "the worker died on it repeatedly")


class _BusyClock:
    def __init__(self, earlier_seconds: float) -> None:
        self._offset = earlier_seconds

    def start(self) -> None:
        self._offset -= time.monotonic()

    def stopped_for(self, files: Iterator[tuple[int, File]]) -> Iterator[tuple[int, File]]:
        asked = time.monotonic()
        for file in files:
            self._offset -= time.monotonic() - asked
            yield file
            asked = time.monotonic()

    def seconds(self) -> float:
        return max(self._offset + time.monotonic(), 0)


class Worker:
    """`threads` decode: one for a CPU core, several to feed a GPU. `kept` are the columns to take from containers."""

    def __init__(self, folder: TableFolder, detector: Detector, threads: int = 1, kept: Columns = NO_COLUMNS) -> None:
        self._folder, self._detector, self._threads, self._kept = folder, detector, threads, kept
        self.layout = layout_of(folder)

    def run(
        self,
        shard: Shard,
        *,
        is_retry: bool = False,
        isolated: IsolatedDecoder | None = None,
        blamed: Collection[int] = (),
        on_file: Callable[[int], None] = lambda number: None,
        on_progress: Callable[[Outcome], None] = lambda outcome: None,
        turn: AbstractContextManager[object] | None = None,
    ) -> Outcome:
        """`on_file` is told each file's number before its work. `blamed` are numbers that have brought workers down.

        `turn` is held from the arrival of the first file to the last detection, and not for the last write.
        """
        output = ShardOutput(self._folder, self.layout, shard, is_retry)
        decode = isolated.decode_pages if isolated else partial(watched_pages, decode=self._detector.decode_for_rows)

        def pages(number: int, file: File) -> Iterator[tuple[Place, Page]]:
            on_file(number)
            if number in blamed and file.data is not None:
                file = replace(file, data=None, error=KILLED_WORKERS)
            return pages_of(number, file, decode, output.first_page if number == output.first_file else None)

        fetched = fetch_files(shard.items, output.first_file, self._threads, self.layout.image_column, self._kept)
        first, clock = list(itertools.islice(fetched, 1)), _BusyClock(output.outcome.busy_seconds)
        if (members := shard.items[0].members) and members.only:  # The whole job would use what a sample skips.
            fetched = clock.stopped_for(fetched)
        files = itertools.starmap(pages, itertools.chain(first, fetched))
        # In a retry no batch spans two files, so that a death can be pinned on one.
        streams = files if is_retry else [in_threads(files, 1 if isolated else self._threads)]
        try:
            with turn or nullcontext():
                clock.start()
                for place, result in itertools.chain.from_iterable(map(self._detector.stream, streams)):
                    output.add(place, result)
                    output.outcome.busy_seconds = clock.seconds()
                    on_progress(output.outcome)
        except BaseException:
            with suppress(TextsweepError):
                output.save_draft()
            raise
        output.finish()
        return output.outcome
