"""Exports that decode every picture."""

import itertools
from abc import abstractmethod
from collections.abc import Iterator
from contextlib import closing
from typing import Any, ClassVar, NamedTuple

from PIL import Image

from textsweep.models.geometry import Pixels, Polygon
from textsweep.pipeline import storage
from textsweep.pipeline.common.errors import Fault, FileError, last_line
from textsweep.pipeline.common.threads import map_ahead
from textsweep.pipeline.detection.columns import detections_of
from textsweep.pipeline.detection.result import Result
from textsweep.pipeline.exports.base import WRITTEN, Outcome
from textsweep.pipeline.exports.destination import write_new
from textsweep.pipeline.exports.names import Names, flat_name, page_name
from textsweep.pipeline.exports.resumable import THREADS, ResumableExport
from textsweep.pipeline.exports.tasks import Item
from textsweep.pipeline.images import encode
from textsweep.pipeline.images.isolated import IsolatedDecoder
from textsweep.pipeline.images.raster import stored_orientation
from textsweep.pipeline.table.reading import TableRow, by_file, fetch_file, pages_of

type File = tuple[str, bytes]
"""A name in the destination, and its content."""


class PictureExport(ResumableExport):
    """Decodes in a child process, so a file that crashes or hangs its decoder costs only itself."""

    cost_per_megapixel: ClassVar[float] = 0.25
    _decoder: IsolatedDecoder | None = None

    @abstractmethod
    def convert(self, item: Item, data: bytes, pages: Iterator[Pixels | FileError], outcome: Outcome) -> Iterator[File]:
        """What one source file becomes. `pages` has the pixels of each of the item's rows."""

    def item(self, name: str, rows: list[TableRow]) -> Item:
        megapixels = sum(max(row["width"] * row["height"] / 1e6, 0.25) for row in rows)
        return Item(rows[0]["uri"], name, rows, self.cost_per_megapixel * megapixels)

    def work(self, items: list[Item]) -> list[Outcome]:
        outcomes = [Outcome() for _ in items]
        fetched = map_ahead(lambda item: fetch_file(item.rows[0], self.image_column), items, THREADS)
        files = itertools.chain.from_iterable(map(self._files, items, fetched, outcomes, strict=True))
        for _ in map_ahead(lambda file: write_new(storage.join(self.request.dest, file[0]), file[1]), files, THREADS):
            pass
        return outcomes

    def close(self) -> None:
        if self._decoder:
            self._decoder.close()

    def _files(self, item: Item, data: bytes | FileError, outcome: Outcome) -> Iterator[File]:
        try:
            if isinstance(data, FileError):
                raise data
            self._decoder = self._decoder or IsolatedDecoder()
            yield from self.convert(item, data, pages_of(item.rows, data, self._decoder.decode_pages), outcome)
        except Exception as error:  # Encoders and OpenCV raise many kinds, and none should stop the other files.
            if not isinstance(error, FileError):
                error = FileError(Fault.FAILED, f"{type(error).__name__}: {last_line(error)}")
            outcome.leave_out(item.uri, error, len(item.rows) - sum(outcome.counts.values()))


class Picture(NamedTuple):
    name: str
    """Safe as a file's name, and unique in the export."""
    row: TableRow
    data: bytes
    result: Result

    def image_file(self) -> File:
        """A plain JPEG as it is, and anything else as the upright pixels, so that every tool sees the same picture."""
        if self.data.startswith(b"\xff\xd8") and stored_orientation(self.data) == 1:
            return f"{self.name}.jpg", self.data
        return f"{self.name}.png", encode(Image.fromarray(self.result.pixels), "PNG")


class PageExport(PictureExport):
    """Each page stands alone, under a plain name in one folder."""

    @abstractmethod
    def page(self, picture: Picture) -> tuple[list[File], Any]:
        """Its files, and its entry for `finish`."""

    def plan(self) -> Iterator[Item]:
        with closing(Names()) as names:
            for pages in by_file(self.rows()):
                name = flat_name(pages[0]["uri"])
                rows = [row | {"name": names.take_flat(page_name(name, row["page"]))} for row in pages]
                yield self.item(rows[0]["name"], rows)

    def convert(self, item: Item, data: bytes, pages: Iterator[Pixels | FileError], outcome: Outcome) -> Iterator[File]:
        for row, pixels in zip(item.rows, pages, strict=True):
            if isinstance(pixels, FileError):
                outcome.leave_out(item.uri, pixels)
                continue
            files, entry = self.page(Picture(row["name"], row, data, Result(pixels, detections_of(row))))
            yield from files
            outcome.count(WRITTEN)
            outcome.entries.append(entry)


def rounded(values: Polygon) -> Any:
    return values.astype(float).round(2).tolist()
