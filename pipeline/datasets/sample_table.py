"""A data set's labels in flat Arrow columns. Images stay where they are until a sample is loaded.

Millions of polygons as Python objects would fill gigabytes, once more in each forked loader.
"""

import functools
import hashlib
import itertools
import os
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from textsweep.models.geometry import Pixels, Polygon
from textsweep.pipeline.common.errors import TextsweepError
from textsweep.pipeline.datasets.archives import Archives
from textsweep.pipeline.datasets.image_file import ImageFile
from textsweep.pipeline.datasets.sample import Sample, Size

CHUNK = 4096
# A file's name need not be UTF-8, so names are kept as bytes.
SCHEMA = pa.schema(
    {
        "name": pa.large_binary(),
        "path": pa.large_binary(),
        "has_image": pa.bool_(),
        "zip_uri": pa.large_binary(),
        "is_embedded": pa.bool_(),
        "file_size": pa.int64(),
        "size": pa.list_(pa.int32()),
        "is_upright": pa.bool_(),
        "polygons": pa.large_list(pa.large_list(pa.float32())),
        "ignored": pa.large_list(pa.bool_()),
        "texts": pa.large_list(pa.large_string()),
    }
)


class Record(NamedTuple):
    name: str
    path: str
    """Of the image if there is one, and else of its labels."""
    image: ImageFile | None
    file_size: int
    size: Size | None
    is_upright: bool
    polygons: list[Polygon]
    ignored: list[bool]
    texts: list[str | None]


class SampleTable(Sequence[Sample]):
    def __init__(self, table: pa.Table, archives: Archives) -> None:
        self._table, self._archives = table, archives

    @classmethod
    def from_records(cls, records: Iterable[Record], archives: Archives) -> SampleTable:
        chunks = itertools.batched(map(_to_row, records), CHUNK, strict=False)
        batches = [pa.RecordBatch.from_pylist(chunk, SCHEMA) for chunk in chunks]
        return cls(pa.Table.from_batches(batches, SCHEMA).combine_chunks(), archives)

    def __len__(self) -> int:
        return len(self._table)

    def __getitem__(self, index: int) -> Sample:  # type: ignore[override]
        (row,) = self._table.slice(range(len(self))[index], 1).to_pylist()
        path, zip_uri = os.fsdecode(row["path"]), row["zip_uri"] and os.fsdecode(row["zip_uri"])
        image = ImageFile(self._archives, path, zip_uri, row["is_embedded"]) if row["has_image"] else None
        size = row["size"] and tuple(row["size"])
        return Sample(
            name=os.fsdecode(row["name"]),
            polygons=[np.array(flat, np.float32).reshape(-1, 2) for flat in row["polygons"]],
            ignored=row["ignored"],
            load=functools.partial(_load, image, path, row["is_upright"], size),
            path=path,
            is_upright=row["is_upright"],
            read_image=image.read if image else None,
            texts=row["texts"],
            size=size,
            read_header=image.header if image else None,
        )

    def names(self) -> list[bytes]:
        return list(self._table["name"].to_pylist())

    def digest(self) -> bytes:
        """Of what training uses, but for the pixels. It does not depend on where the set lies."""
        digest = hashlib.sha256()
        for batch in self._table.to_batches(CHUNK):
            polygons = batch["polygons"].flatten()
            shapes = polygons.flatten(), polygons.value_lengths(), batch["polygons"].value_lengths()
            digest.update(b"/".join(batch["name"].to_pylist()))
            for values in (*shapes, batch["ignored"].flatten(), batch["file_size"]):
                digest.update(values.to_numpy(zero_copy_only=False).tobytes())
        return digest.digest()

    def take(self, indices: Sequence[int]) -> SampleTable:
        return SampleTable(self._table.take(pa.array(indices, pa.int64())), self._archives)

    def ignoring(self, is_unwanted: Callable[[Polygon], bool]) -> SampleTable:
        """With these polygons as don't-care regions too."""
        flags = [[was or is_unwanted(shape) for shape, was in zip(s.polygons, s.ignored, strict=True)] for s in self]
        column = SCHEMA.field("ignored")
        table = self._table.set_column(SCHEMA.get_field_index(column.name), column, pa.array(flags, column.type))
        return SampleTable(table, self._archives)

    def polygon_counts(self) -> NDArray[np.int64]:
        return np.asarray(pc.list_value_length(self._table["ignored"]))

    def counted_polygons(self) -> int:
        return int(pc.sum(pc.invert(pc.list_flatten(self._table["ignored"])), min_count=0).as_py())

    def has_texts(self) -> bool:
        return bool(pc.count(pc.list_flatten(self._table["texts"])).as_py())


def _to_row(record: Record) -> dict[str, Any]:
    image = record.image
    return record._asdict() | {
        "name": os.fsencode(record.name),
        "path": os.fsencode(record.path),
        "has_image": image is not None,
        "zip_uri": os.fsencode(image.zip_uri) if image and image.zip_uri else None,
        "is_embedded": image is not None and image.is_embedded,
        "polygons": [polygon.ravel() for polygon in record.polygons],
        "texts": [text and _as_utf8(text) for text in record.texts],
    }


def _as_utf8(text: str) -> bytes:
    """Accents are joined to their letters. JSON can spell half a character, which Arrow would refuse."""
    return unicodedata.normalize("NFC", text).encode(errors="replace")


def _load(image: ImageFile | None, path: str, is_upright: bool, size: Size | None) -> Pixels:
    if image is None:
        raise TextsweepError(f"no image was found for {path}; give their folder with --images")
    return image.load(is_upright, size)
