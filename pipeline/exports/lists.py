"""Lists of files, with the user's own columns, in the forms that `detect` reads."""

import csv
import io
import itertools
import json
from collections.abc import Callable, Iterator
from functools import partial
from typing import IO, Any

import pyarrow as pa
import pyarrow.parquet as pq

from textsweep.pipeline.common.errors import TextsweepError

type Batches = Iterator[pa.Table]


def fits_a_line(uri: str) -> bool:
    return uri.strip().splitlines() == [uri]


def _write_text(batches: Batches, file: IO[bytes]) -> None:
    for row in _rows(batches):
        if not fits_a_line(row["uri"]):
            raise TextsweepError(f"{row['uri']!r} cannot stand on a line of text; write a .jsonl list")
        file.write(f"{row['uri']}\n".encode())


def _write_delimited(batches: Batches, file: IO[bytes], delimiter: str) -> None:
    for number, row in enumerate(_rows(batches)):
        cells = (_to_json(value) if isinstance(value, list | dict) else value for value in row.values())
        lines = io.StringIO()
        csv.writer(lines, delimiter=delimiter).writerows([row.keys()] * (number == 0) + [cells])
        file.write(lines.getvalue().encode())


def _write_json_lines(batches: Batches, file: IO[bytes]) -> None:
    file.writelines(f"{_to_json(row)}\n".encode() for row in _rows(batches))


def _write_parquet(batches: Batches, file: IO[bytes]) -> None:
    if (first := next(batches, None)) is not None:
        with pq.ParquetWriter(file, first.schema.remove_metadata(), compression="zstd") as writer:
            for batch in itertools.chain([first], batches):
                writer.write_table(batch)


def _rows(batches: Batches) -> Iterator[dict[str, Any]]:
    return (row for table in batches for batch in table.to_batches(1024) for row in batch.to_pylist())


def _to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


LISTS: dict[str, Callable[[Batches, IO[bytes]], None]] = {
    "txt": _write_text,
    "csv": partial(_write_delimited, delimiter=","),
    "tsv": partial(_write_delimited, delimiter="\t"),
    "jsonl": _write_json_lines,
    "parquet": _write_parquet,
}
