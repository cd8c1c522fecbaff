"""Choosing the part of a data set to train on or to score."""

import re
from collections.abc import Iterable
from typing import Literal

from textsweep.pipeline import storage
from textsweep.pipeline.common.errors import TextsweepError
from textsweep.pipeline.datasets.files import Files
from textsweep.pipeline.datasets.formats.base import LabelFormat
from textsweep.pipeline.datasets.formats.rows import split_row
from textsweep.pipeline.datasets.names import image_name, split_of, stem
from textsweep.pipeline.images.formats import EXTENSIONS, extension

type Purpose = Literal["training", "scoring"]
SPLITS: dict[Purpose, tuple[str | None, ...]] = {"training": ("train", None), "scoring": ("test", "val", None, "train")}
_LIST_NAME = re.compile(r"(?i)(train|val|valid|trainval|test)(_list)?\.txt")


def choose_split[T](
    items: Iterable[tuple[str | None, T]], purpose: Purpose, location: str
) -> tuple[str | None, list[T]]:
    splits: dict[str | None, list[T]] = {}
    for split, item in items:
        splits.setdefault(split, []).append(item)
    for split in SPLITS[purpose]:
        if split in splits:
            return split, splits[split]
    if not splits:
        raise TextsweepError(f"{location} has no labels of that format")
    raise TextsweepError(f"{location} has only a {' and a '.join(map(str, splits))} split, and none to train on")


def splits_of_files(files: Files, paths: list[str], label_format: LabelFormat) -> list[str | None]:
    """By their folders; or else by their own names if each labels many images, and by lists if each labels one."""
    parts = [path[len(files.location) :].rpartition("/") for path in paths]
    if label_format.labels_many:
        return [split_of(name) or split_of(folders) for folders, _, name in parts]
    splits = [split_of(folders) for folders, _, _ in parts]
    if any(splits):
        return splits
    listed = _listed_splits(files)
    return [listed.get(image_name(path)) for path in paths]


def is_split_list(files: Files, path: str) -> bool:
    """VOC and YOLO name each split's images in a file such as `train.txt`."""
    if not _LIST_NAME.fullmatch(storage.base_name(path)):
        return False
    lines = [line for _, line in files.lines(path)[:20]]
    return not any(len(split_row(line).fields) >= 4 or line.startswith("x:") for line in lines)


def _listed_splits(files: Files) -> dict[str, str]:
    lists = [path for path in files.with_extension("txt") if is_split_list(files, path)]
    listed = {}
    # A later list outweighs an earlier: `trainval`, `train`, `val`, `test`.
    for path in sorted(lists, key=lambda path: (None, "train", "val", "test").index(split_of(stem(path)))):
        for _, line in files.lines(path):
            name = line.replace("\\", "/")
            listed[stem(name) if extension(name) in EXTENSIONS else name] = split_of(stem(path)) or "train"
    return listed
