"""A level PNG for each word, and `crops.parquet`, which says where each came from."""

import itertools
from collections.abc import Iterator
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from textsweep.pipeline.detection.columns import READ_DETECTION
from textsweep.pipeline.exports.destination import Destination
from textsweep.pipeline.exports.pictures import File, PageExport, Picture
from textsweep.pipeline.exports.resumable import Entries
from textsweep.pipeline.images import encode
from textsweep.pipeline.table.reading import TableRow

SCHEMA = pa.schema(
    [("file", pa.string()), ("uri", pa.string()), ("page", pa.int64()), ("index", pa.int64()), *READ_DETECTION]
)
ROW_GROUP = 16_384


class Crops(PageExport):
    def rows(self) -> Iterator[TableRow]:
        return (row for row in super().rows() if row["detections"])

    def page(self, picture: Picture) -> tuple[list[File], Any]:
        row, crops = picture.row, picture.result.crops()
        files = [(f"{picture.name}/{index:04d}.png", encode(crop, "PNG")) for index, crop in enumerate(crops)]
        return files, [
            {"file": files[index][0], "uri": row["uri"], "page": row["page"], "index": index} | word
            for index, word in enumerate(row["detections"])
        ]

    def finish(self, destination: Destination, entries: Entries) -> None:
        words = itertools.chain.from_iterable(entries())
        with destination.index("crops.parquet") as file, pq.ParquetWriter(file, SCHEMA, compression="zstd") as writer:
            for group in itertools.batched(words, ROW_GROUP, strict=False):
                writer.write_table(pa.Table.from_pylist(group, SCHEMA))
