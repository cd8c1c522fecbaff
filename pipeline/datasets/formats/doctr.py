"""docTR: `labels.json`, with each image's polygons in a list, or in a list for each class."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import shapely

from textsweep.models.geometry import Polygon
from textsweep.pipeline.datasets.files import Files
from textsweep.pipeline.datasets.formats.base import (
    LabelFormat,
    Labels,
    located,
    with_keys,
)
from textsweep.pipeline.datasets.formats.documents import each, read_json
from textsweep.pipeline.datasets.formats.shapes import (
    box_around,
    declared_size,
    outline,
)
from textsweep.pipeline.datasets.formats.words import described_word


def _outline(points: Any) -> Polygon:
    """docTR takes a box's points in any order."""
    polygon = outline(points)
    if len(polygon) == 2:
        return box_around(polygon)
    if len(polygon) == 4 and not shapely.LinearRing(polygon).is_simple:
        offsets = polygon - polygon.mean(axis=0)
        polygon = polygon[np.argsort(np.arctan2(offsets[:, 1], offsets[:, 0]))]
    return polygon


def _image(entry: tuple[str, dict[str, Any]]) -> Labels:
    name, image = entry
    classes = image["polygons"] if isinstance(image["polygons"], dict) else {"text": image["polygons"]}
    words = [described_word(_outline(points), {}, kind) for kind, polygons in classes.items() for points in polygons]
    height, width, *_ = image.get("img_dimensions") or (0, 0)
    return Labels(words, (name,), declared_size(width, height))


def _read(files: Files, path: str) -> Iterator[Labels]:
    with located(path):
        yield from each(f"{path}, image", read_json(files, path).items(), _image)


DOCTR = LabelFormat(
    extensions=("json",),
    matches=with_keys("polygons"),
    read=_read,
    labels_many=True,
    is_upright=True,
    is_size_ordered=False,
)
