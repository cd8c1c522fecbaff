"""Rows of format 1, which had no `text_share` or `checksum`, and spelt the stray bytes of a name as `\\xNN`."""

import os
import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from textsweep.models.geometry import union_area
from textsweep.pipeline import storage
from textsweep.pipeline.sources.uris import to_uri

SHARE_NEEDS = ["width", "height", "detections"]
URI_NEEDS = ["uri", "size", "version"]
_STRAY_BYTE = r"\\x([89a-f][0-9a-f])"


def with_text_share(rows: pa.Table) -> pa.Table:
    shares = [share for batch in rows.select(SHARE_NEEDS).to_batches(4096) for share in _shares(batch)]
    return rows.append_column("text_share", pa.array(shares, pa.float32()))


def _shares(rows: pa.RecordBatch) -> list[float | None]:
    outlines = rows["detections"].flatten().field("polygon")
    vertices = np.stack([axis.to_numpy() for axis in outlines.flatten().flatten()], axis=1)
    polygons = iter(np.split(vertices, np.cumsum(outlines.value_lengths().to_numpy())))
    columns = rows["width"], rows["height"], rows["detections"].value_lengths()
    return [
        union_area([next(polygons) for _ in range(count)]) / (width * height) if width else None
        for width, height, count in zip(*(column.to_pylist() for column in columns), strict=True)
    ]


def with_exact_uris(rows: pa.Table) -> pa.Table:
    if not pc.any(pc.match_substring_regex(rows["uri"], f"^/.*{_STRAY_BYTE}")).as_py():
        return rows
    uris = pa.array(map(_exact, *(rows[name].to_pylist() for name in URI_NEEDS), strict=True), pa.string())
    return rows.set_column(rows.schema.get_field_index("uri"), "uri", uris)


def _exact(uri: str, size: int | None, version: str | None) -> str:
    """Only the disk can say which of the two names was meant."""
    path = re.sub(_STRAY_BYTE, lambda match: chr(0xDC00 + int(match[1], 16)), uri)
    if path == uri or not os.path.exists(path):
        return uri
    return to_uri(path) if not os.path.exists(uri) or storage.stat(path)[1:] == (size, version) else uri
