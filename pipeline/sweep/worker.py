"""One shard to one file: fetch, decode and detect, overlapped. It is the same with Ray and without."""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from pipeline import storage
from pipeline.detection.detector import Detector
from pipeline.errors import PASSING_FAULTS, Fault, FileError
from pipeline.images import Page, formats
from pipeline.images.isolated import IsolatedDecoder
from pipeline.storage import Entry
from pipeline.sweep.manifest import Item, Shard
from pipeline.sweep.tally import Outcome
from pipeline.sweep.watchdog import watched_pages
from pipeline.table.folder import TableFolder
from pipeline.table.lease import check_lease
from pipeline.table.ledger import RETRY, stamp
from pipeline.table.revisions import stage_revision
from pipeline.table.rows import NO_PAGE, Row, found_row, to_table
from pipeline.threads import map_ahead

FETCHES_PER_LANE = 6


class Fetched(NamedTuple):
    entry: Entry
    data: bytes | None = None
    error: FileError | None = None
    is_unchanged: bool = False


class Worker:
    """`lanes` files are decoded and detected at once: one for a CPU core, several to feed a GPU."""

    def __init__(self, folder: TableFolder, detector: Detector, lanes: int = 1) -> None:
        self._folder, self._detector, self._lanes = folder, detector, lanes

    def run(
        self,
        shard: Shard,
        *,
        isolated: IsolatedDecoder | None = None,
        killers: Collection[int] = (),
        on_file: Callable[[int], None] = lambda index: None,
    ) -> Outcome:
        """`on_file` is told each file's index before its turn. `killers` are indices that have brought workers down."""
        lanes = 1 if isolated else self._lanes
        decode = isolated.decode_pages if isolated else watched_pages

        def process(numbered: tuple[int, Fetched]) -> tuple[list[Row], Outcome]:
            index, fetched = numbered
            on_file(index)
            if index in killers:
                fetched = Fetched(fetched.entry, error=FileError(Fault.CRASHED, "the worker died on it repeatedly"))
            return self._rows(shard.items[index], fetched, decode)

        files = enumerate(map_ahead(_fetch, shard.items, FETCHES_PER_LANE * lanes))
        rows: list[Row] = []
        total = Outcome()
        for new_rows, outcome in map(process, files) if lanes == 1 else map_ahead(process, files, lanes):
            rows += new_rows
            total.add(outcome)
        if rows:
            self._write(shard, rows)
        return total

    def _rows(self, item: Item, file: Fetched, decode: Callable[[bytes], Iterator[Page]]) -> tuple[list[Row], Outcome]:
        if file.is_unchanged:
            return [], Outcome(files=1, fetched=1, unchanged=1)
        if file.error is not None:
            pages: Iterator[Page] = iter([file.error])
        elif file.data is not None:
            pages = decode(file.data)
        else:
            return [Row(file.entry, NO_PAGE)] * (item.held_in is not None), Outcome(files=1, fetched=1, not_images=1)

        is_passing = file.error is not None and file.error.fault in PASSING_FAULTS
        rows, outcome = [], Outcome(files=1, fetched=int(not is_passing))
        for number, page in enumerate(pages):
            if isinstance(page, FileError):
                rows.append(Row(file.entry, number, error=FileError(page.fault, page.cause)))  # Drops its traceback.
                outcome.faults[page.fault] += 1
                outcome.first_error = outcome.first_error or f"{file.entry.uri}: {page.cause}"
                continue
            result = self._detector.detect_pixels(page)
            rows.append(found_row(file.entry, number, result.width, result.height, result.detections))
            outcome.rows_with_text += bool(result.detections)
            outcome.detections += len(result.detections)
        if is_passing and item.held_stamp not in (None, RETRY):
            rows = []  # Results that the table holds are worth more than the news that their file is out of reach.
        outcome.rows = len(rows)
        return rows, outcome

    def _write(self, shard: Shard, rows: list[Row]) -> None:
        table = to_table(rows, self._detector.card.identity)
        check_lease(self._folder, shard.run)
        if (part := shard.items[0].held_in) is not None:
            stage_revision(self._folder, part, shard.name, table)
        else:
            self._folder.write_part(f"part-{shard.name}.parquet", table)


def _fetch(item: Item) -> Fetched:
    entry = item.entry
    try:
        if entry.version is None and item.held_stamp:
            entry = storage.stat(entry.uri)
            if stamp(entry.size, entry.version) == item.held_stamp:
                return Fetched(entry, is_unchanged=True)
        is_unnamed = not formats.extension(entry.uri)
        if is_unnamed and not formats.starts_like_an_image(storage.read_start(entry.uri, formats.SIGNATURE_BYTES)):
            return Fetched(entry)
        data, entry = storage.fetch(entry.uri, formats.MAX_BYTES)
        return Fetched(entry, data)
    except FileError as error:
        if error.fault == Fault.NOT_AN_IMAGE and not formats.extension(entry.uri):
            return Fetched(entry)
        return Fetched(entry, error=error)
