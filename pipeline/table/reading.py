"""A table's rows, together with the pictures that they describe."""

import itertools
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from textsweep.models.geometry import Pixels
from textsweep.pipeline import sources, storage
from textsweep.pipeline.common.errors import Fault, FileError
from textsweep.pipeline.common.threads import map_ahead
from textsweep.pipeline.images import Page, decode_pages, formats
from textsweep.pipeline.storage import Entry
from textsweep.pipeline.table.folder import TableFolder

type TableRow = dict[str, Any]
type Decoder = Callable[[bytes], Iterator[Page]]

PICTURE_COLUMNS = ["uri", "page", "width", "height", "detections", "error", "size", "version", "checksum"]
FETCH_THREADS = 8
_COMPRESSED = (b"\xff\xd8\xff", b"\x89PNG", b"RIFF", b"GIF8", b"%PDF-")


class ChangedError(FileError):
    """The picture that a row describes is gone, and another has its name."""

    def __init__(self, fault: Fault = Fault.MISSING, cause: str = "changed since its sweep", uri: str | None = None):
        super().__init__(fault, cause, uri)


def read_rows(folder: TableFolder, columns: list[str] | None = None) -> Iterator[TableRow]:
    """A file's pages come together and in order."""
    for table in folder.read_parts(folder.readable_parts(), columns):
        for batch in table.to_batches(1024):
            yield from batch.to_pylist()


def by_file(rows: Iterable[TableRow]) -> Iterator[list[TableRow]]:
    return (list(pages) for _, pages in itertools.groupby(rows, key=lambda row: row["uri"]))


def unfinished_note(folder: TableFolder) -> str | None:
    """What to tell the reader of a table whose sweep has not ended."""
    if folder.is_finished():
        return None
    return f"{folder.uri} is unfinished, so images may be missing; run its detect job again to finish it"


def is_same_file(row: TableRow, data: bytes, entry: Entry) -> bool:
    """Whether these are the bytes that the row was made from. Copying a file changes its version, not its bytes."""
    if len(data) != row["size"]:
        return False
    if row.get("checksum") is not None:
        return bool(zlib.crc32(data) == row["checksum"])
    # Rows of format 1 have no checksum. An ETag follows the bytes, but a modification time does not; there the exact
    # length has to do, if it depends on what the picture shows.
    return entry.version == row["version"] or (not storage.is_remote(entry.uri) and data.startswith(_COMPRESSED))


def fetch_file(row: TableRow, column: str | None = None) -> bytes | FileError:
    """The bytes that a row was made from, or why they cannot be had. `column` is the table's `image_column`."""
    try:
        data, entry = sources.fetch(row["uri"], formats.MAX_BYTES, column)
    except FileError as error:
        return error
    return data if is_same_file(row, data, entry) else ChangedError(uri=row["uri"])


def pages_of(rows: Sequence[TableRow], data: bytes, decode: Decoder = decode_pages) -> Iterator[Pixels | FileError]:
    """The pixels of each of one file's rows."""
    number, page, decoded = -1, None, decode(data)
    for row in rows:
        while number < row["page"] and (following := next(decoded, None)) is not None:
            number, page = number + 1, following
        if isinstance(page, FileError):  # After a decoder's crash, the last error stands for the rest of the file.
            yield FileError(page.fault, page.cause, row["uri"])
        elif page is None or number != row["page"] or page.shape[:2] != (row["height"], row["width"]):
            yield ChangedError(uri=row["uri"])
        else:
            yield page


def with_pixels(
    rows: Iterable[TableRow], column: str | None = None
) -> Iterator[tuple[TableRow, bytes, Pixels | FileError]]:
    """Each row with its file's bytes and its page's pixels, or the error in their place.

    Only the fault `missing` says that the picture is gone or, as a `ChangedError`, replaced.
    """
    for pages, data in map_ahead(lambda pages: (pages, fetch_file(pages[0], column)), by_file(rows), FETCH_THREADS):
        if isinstance(data, FileError):
            yield from ((row, b"", data) for row in pages)
        else:
            yield from zip(pages, itertools.repeat(data), pages_of(pages, data))
