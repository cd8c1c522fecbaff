"""Label Studio's JSON and JSON-MIN exports. Coordinates are percentages of the picture's width and height."""

import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import parse_qs, unquote, urlsplit

import numpy as np

from textsweep.pipeline.datasets.files import Files
from textsweep.pipeline.datasets.formats.base import (
    LabelFormat,
    Labels,
    MalformedError,
    Word,
    with_keys,
)
from textsweep.pipeline.datasets.formats.documents import each, read_json
from textsweep.pipeline.datasets.formats.shapes import (
    declared_size,
    outline,
    sized_box,
    turned,
)
from textsweep.pipeline.datasets.formats.words import described_word, is_set
from textsweep.pipeline.datasets.sample import Size
from textsweep.pipeline.images.formats import EXTENSIONS, extension

type Record = dict[str, Any]
_GEOMETRY = ("x", "y", "width", "height", "rotation", "points")
_UPLOAD_PREFIX = re.compile(r"(?<![^/])[\da-f]{8}-(?=[^/]+$)")


def _image_paths(data: Record) -> tuple[str, ...]:
    """An upload's name gains a random prefix, which the user's own copy lacks."""
    for value in data.values():
        if isinstance(value, str):
            url = urlsplit(value.strip())
            path = parse_qs(url.query).get("d", [unquote(url.path)])[0]  # A local file is `/data/local-files/?d=PATH`.
            if extension(path) in EXTENSIONS:
                is_upload = "upload/" in path
                return (_UPLOAD_PREFIX.sub("", path), path) if is_upload else (path, _UPLOAD_PREFIX.sub("", path))
    raise MalformedError("its data names no single image")


def _regions(results: list[Record]) -> list[Record]:
    """A region's shape, classes and text are separate results with one id."""
    regions: dict[str, Record] = {}
    for result in results:
        fields = result | result.get("value", {})
        key = result.get("id") or repr([fields.get(name) for name in _GEOMETRY])
        regions.setdefault(str(key), {}).update(fields)
    return [region for region in regions.values() if region.keys() & {"x", "points", "rle"}]


def _size(region: Record) -> Size:
    if (size := declared_size(region["original_width"], region["original_height"])) is None:
        raise MalformedError("the picture's size is 0")
    return size


def _word(region: Record) -> Word:
    scale = outline(_size(region)) / np.float32(100)
    if "points" in region:
        polygon = outline(region["points"]) * scale
    elif "height" in region:
        polygon = sized_box(region["x"], region["y"], region["width"], region["height"]) * scale
        polygon = turned(polygon, region.get("rotation"), polygon[0])
    else:
        raise MalformedError("only a rectangle or a polygon can outline text")
    classes = [name for key in region if key.endswith(("labels", "choices")) for name in region[key] or []]
    text = region.get("text") or (region.get("meta") or {}).get("text")
    return described_word(polygon, {}, *classes, text=" ".join(map(str, text)) if isinstance(text, list) else text)


def _full_regions(task: Record) -> list[Record] | None:
    """Of the annotation that is marked as ground truth, or else the latest. None if nobody labelled the task."""
    done = task.get("annotations") or task.get("completions") or []
    done = [item for item in done if not is_set("was_cancelled", item.get("was_cancelled"))]
    done.sort(key=lambda item: (is_set("ground_truth", item.get("ground_truth")), str(item.get("updated_at") or "")))
    return _regions(done[-1]["result"]) if done else None


def _minimal_regions(task: Record) -> list[Record]:
    """JSON-MIN has no ids, and lists the transcriptions apart."""
    lists = [value for value in task.values() if isinstance(value, list)]
    regions = _regions([item for items in lists for item in items if isinstance(item, dict)])
    texts = task.get("transcription") or []
    texts = [texts] if isinstance(texts, str) else texts
    if len(texts) == len(regions):
        return [region | {"text": text} for region, text in zip(regions, texts, strict=True)]
    if any("###" in text for text in texts):
        raise MalformedError("JSON-MIN does not say which region is `###` when some have no text; export as JSON")
    return regions


def _labels(task: Record) -> Labels | None:
    regions = _full_regions(task) if "data" in task else _minimal_regions(task)
    if regions is None:
        return None
    size = _size(regions[0]) if regions else None
    return Labels(list(map(_word, regions)), _image_paths(task.get("data", task)), size)


def _read(files: Files, path: str) -> Iterator[Labels]:
    tasks = read_json(files, path)
    yield from filter(None, each(f"{path}, task", tasks if isinstance(tasks, list) else [tasks], _labels))


def _matches(text: str) -> bool:
    is_full = with_keys("data", "result", "annotations|completions")
    return is_full(text) or (text.startswith("[") and with_keys("original_width")(text))


LABEL_STUDIO = LabelFormat(extensions=("json",), matches=_matches, read=_read, labels_many=True, is_upright=True)
