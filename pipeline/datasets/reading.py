"""From a data set as downloaded to its samples."""

import functools
import posixpath
from collections import Counter
from dataclasses import dataclass
from typing import Literal

from models.geometry import Pixels
from pipeline import storage
from pipeline.datasets.files import Files
from pipeline.datasets.formats import FORMATS
from pipeline.datasets.formats.base import Labels
from pipeline.datasets.names import NameIndex, closest, image_name, split_of, stem
from pipeline.datasets.recognising import label_files, recognise
from pipeline.datasets.repair import repair
from pipeline.datasets.sample import Sample
from pipeline.errors import TextsweepError
from pipeline.images import decode_image
from pipeline.threads import map_ahead

Purpose = Literal["training", "scoring"]
SPLITS: dict[Purpose, tuple[str | None, ...]] = {"training": ("train", None), "scoring": ("test", "val", None, "train")}


@dataclass(frozen=True)
class LabelledSet:
    name: str
    format: str
    split: str | None
    samples: list[Sample]
    faults: Counter[str]

    @property
    def protocol(self) -> str:
        return FORMATS[self.format].protocol

    def describe(self) -> str:
        words = sum(sample.ignored.count(False) for sample in self.samples)
        kind = self.format + (f", {self.split} split" if self.split else "")
        faults = "".join(f"; {count:,} {fault}" for fault, count in self.faults.items())
        return f"{self.name} ({kind}): {len(self.samples):,} images, {words:,} polygons that count{faults}"


def read_set(location: str, purpose: Purpose, format_name: str | None = None, images: str | None = None) -> LabelledSet:
    """Training takes the train split and never a test split. Scoring prefers the test split."""
    files = Files(location)
    format_name = format_name or recognise(files)
    split, paths = _choose_split(files, label_files(files, format_name), purpose)
    label_format = FORMATS[format_name]
    index = NameIndex((stem(path), path) for path in files.images(images))

    samples: dict[str, Sample] = {}
    faults: Counter[str] = Counter()
    parsed = map_ahead(lambda path: list(label_format.read(files, path)), paths, 16 if storage.is_s3(location) else 1)
    for path, found in zip(paths, parsed, strict=True):
        for labels in found:
            sample = _sample(files, path, labels, index, label_format.is_upright, faults)
            if samples.setdefault(sample.path, sample) is not sample:
                raise TextsweepError(f"{path}: {sample.path} is labelled twice; keep one set of labels")
            if purpose == "training" and sample.read_image is None:
                raise TextsweepError(f"{path}: its image {labels.image or sample.name} is not in {files.location}")
    name = storage.base_name(files.location.removesuffix("/"))
    return LabelledSet(name, format_name, split, list(samples.values()), faults)


def _choose_split(files: Files, paths: list[str], purpose: Purpose) -> tuple[str | None, list[str]]:
    if not paths:
        raise TextsweepError(f"{files.location} has no label files of that format")
    splits: dict[str | None, list[str]] = {}
    for path in paths:
        folders, _, name = path[len(files.location) :].rpartition("/")
        # A few files each label a whole split. Among many, `gt_test_3.txt` names an image.
        splits.setdefault(split_of(folders) or (split_of(name) if len(paths) <= 3 else None), []).append(path)
    for split in SPLITS[purpose]:
        if split in splits:
            return split, splits[split]
    raise TextsweepError(f"{files.location} has only a {' and a '.join(map(str, splits))} split, and none to train on")


def _sample(
    files: Files, path: str, labels: Labels, index: NameIndex, is_upright: bool, faults: Counter[str]
) -> Sample:
    if labels.image is None:
        name, like = image_name(path), path
    else:
        like = posixpath.join(posixpath.dirname(path), labels.image.replace("\\", "/"))
        name = stem(like)
    # Splits reuse names, so another split's image is no stand-in for a missing one.
    split = _folder_split(like)
    candidates = index.candidates(name) or index.candidates(stem(like))
    image = closest([found for found in candidates if not split or _folder_split(found) in (None, split)], like)

    words = [(polygon, ignored) for raw, ignored in labels.words if (polygon := repair(raw, faults)) is not None]
    polygons, flags = [polygon for polygon, _ in words], [ignored for _, ignored in words]
    load = functools.partial(_load, files, image, like, is_upright)
    read_image = None if image is None else functools.partial(files.read, image)
    return Sample(stem(image) if image else name, polygons, flags, load, image or like, is_upright, read_image)


def _folder_split(path: str) -> str | None:
    return split_of(storage.base_name(posixpath.dirname(path)))


def _load(files: Files, image: str | None, labels: str, is_upright: bool) -> Pixels:
    if image is None:
        raise TextsweepError(f"no image was found for {labels}; give their folder with --images")
    return decode_image(files.read(image), image, upright=is_upright)
