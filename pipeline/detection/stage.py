"""Detection as a step of your own Ray Data pipeline."""

import itertools
from collections.abc import Iterator, Mapping
from typing import Any

import pyarrow as pa

from textsweep.pipeline.common.errors import unknown_name
from textsweep.pipeline.common.threads import map_ahead
from textsweep.pipeline.detection.detector import Detector, Picture, read_pages
from textsweep.pipeline.detection.setup import Location
from textsweep.pipeline.images import Page
from textsweep.pipeline.model_store.folder import Device
from textsweep.pipeline.storage import Entry
from textsweep.pipeline.table.rows import to_row, to_table

PREFIX = "textsweep_"


class DetectStage:
    """For `Dataset.map_batches`. `column` holds paths, files' bytes, Hugging Face's `{bytes, path}` or RGB arrays.

    Each page gives one row, with the input's columns and the result table's. The other arguments are `Detector`'s.
    """

    def __init__(
        self,
        column: str = "bytes",
        model: Location = "default",
        device: Device = "auto",
        threads: int = 1,
        threshold: float | None = None,
        read: bool = False,
        reader: Location | None = None,
    ) -> None:
        self._column = column
        self._detector = Detector(model, threshold, read, reader=reader, device=device, threads=threads)

    def __call__(self, batch: Any) -> pa.Table:
        from ray.data.block import BlockAccessor  # It knows how Ray keeps arrays of any shape in a column.

        given = BlockAccessor.for_block(BlockAccessor.batch_to_block(batch)).to_arrow()
        if len(given) and self._column not in given.column_names:
            raise unknown_name("column", self._column, given.column_names)
        pictures = BlockAccessor.for_block(given).to_numpy(self._column) if len(given) else []
        files = enumerate(map_ahead(self._start_reading, map(_picture, pictures), threads=4))
        pages = (((index, number), page) for index, pages in files for number, page in enumerate(pages))
        rows, origins = [], []
        for (index, number), result in self._detector.stream(pages):
            origins.append(index)
            rows.append(to_row(Entry(""), number, result))

        found = to_table(rows, self._detector.card.identity, self._detector.setup.reader is not None)
        table = given if len(rows) == len(given) else self._repeated(given, origins, found["page"])
        for name in found.drop_columns(["uri", "size", "version", "checksum"]).column_names:
            free = name
            while free in table.column_names:
                free = PREFIX + free
            table = table.append_column(free, found[name]) if table.num_columns else found.select([name])
        return table

    def _start_reading(self, picture: Picture) -> Iterator[Page]:
        """Fetches the file and decodes its first page now, and any others on demand."""
        pages = read_pages(picture, self._detector.decode_for_rows)
        return itertools.chain([next(pages)], pages)

    def _repeated(self, given: pa.Table, origins: list[int], pages: pa.ChunkedArray) -> pa.Table:
        """A document's bytes stay on its first page alone: on every page, they would fill memory."""
        from ray.data.block import BlockAccessor

        files, position = given[self._column], given.column_names.index(self._column)
        is_path = pa.types.is_string(files.type) or pa.types.is_large_string(files.type)
        kept = pa.array(origins, mask=None if is_path else pages.to_numpy() > 0)
        others = given.set_column(position, self._column, pa.nulls(len(given)))
        return BlockAccessor.for_block(others).take(origins).set_column(position, self._column, files.take(kept))


def _picture(value: Any) -> Picture:
    if isinstance(value, Mapping):
        value = value.get("bytes") or value.get("path")
    return b"" if value is None or (isinstance(value, str) and not value) else value
