"""From a data set as downloaded to its samples."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from textsweep.pipeline import storage
from textsweep.pipeline.common.errors import TextsweepError
from textsweep.pipeline.common.threads import map_ahead
from textsweep.pipeline.datasets.files import Files
from textsweep.pipeline.datasets.formats import FORMATS
from textsweep.pipeline.datasets.formats.base import Labels
from textsweep.pipeline.datasets.guessing import MAX_SAMPLED, confirm_guess, guess_format, label_files
from textsweep.pipeline.datasets.plausibility import find_nonsense
from textsweep.pipeline.datasets.records import Pair, RecordMaker
from textsweep.pipeline.datasets.sample_table import SampleTable
from textsweep.pipeline.datasets.splits import Purpose, choose_split, splits_of_files


@dataclass(frozen=True)
class LabelledSet:
    name: str
    format: str
    split: str | None
    samples: SampleTable
    faults: Counter[str]

    @property
    def protocol(self) -> str:
        return FORMATS[self.format].protocol

    def describe(self) -> str:
        words = self.samples.counted_polygons()
        kind = self.format + (f", {self.split} split" if self.split else "")
        faults = "".join(f"; {count:,} {fault}" for fault, count in self.faults.items())
        return f"{self.name} ({kind}): {len(self.samples):,} images, {words:,} polygons that count{faults}"


def read_set(location: str, purpose: Purpose, format_name: str | None = None, images: str | None = None) -> LabelledSet:
    """Training takes the train split and never a test split. Scoring prefers the test split."""
    files, is_guess = Files(location), not format_name
    format_name = format_name or guess_format(files, may_be_empty=purpose == "training")
    split, labelled = _read_labels(files, format_name, purpose, is_guess)
    maker = RecordMaker(files, FORMATS[format_name], images, split)
    pairs = _checked((maker.pair(path, labels) for path, labels in labelled), purpose, files.location)
    measured = _map(lambda item: maker.measure(*item), enumerate(pairs), images or files.location)
    samples = SampleTable.from_records(map(maker.record, measured), files.archives)
    if not samples:
        raise TextsweepError(f"{files.location}, read as {format_name}, labels no image")
    if cause := find_nonsense(samples, maker.faults, is_guess=is_guess):
        advice = "check the order and units of the coordinates" + ", or name the format with --format" * is_guess
        raise TextsweepError(f"{files.location}, read as {format_name}: {cause}; {advice}")
    return LabelledSet(storage.base_name(files.location.removesuffix("/")), format_name, split, samples, maker.faults)


def _read_labels(
    files: Files, format_name: str, purpose: Purpose, is_guess: bool
) -> tuple[str | None, Iterable[tuple[str, Labels]]]:
    """The chosen split, and each of its images' labels with the file that they are in."""
    label_format, paths = FORMATS[format_name], label_files(files, format_name)
    splits = list(zip(splits_of_files(files, paths, label_format), paths, strict=True))
    if label_format.names_splits and not any(split for split, _ in splits):
        named = ((labels.split, (path, labels)) for path in paths for labels in label_format.read(files, path))
        return choose_split(named, purpose, files.location)
    split, chosen = choose_split(splits, purpose, files.location)
    if label_format.labels_many:  # One large file is parsed as it is used.
        return split, ((path, labels) for path in chosen for labels in label_format.read(files, path))

    def read(path: str) -> tuple[str, Labels]:
        if is_guess and len(paths) >= MAX_SAMPLED:
            confirm_guess(files, path, format_name)
        (labels,) = label_format.read(files, path)
        return path, labels

    return split, _map(read, chosen, files.location)


def _map[T, R](function: Callable[[T], R], items: Iterable[T], location: str) -> Iterator[R]:
    """Remote objects are fetched side by side."""
    return map_ahead(function, items, threads=16) if storage.is_remote(location) else map(function, items)


def _checked(pairs: Iterable[Pair], purpose: Purpose, location: str) -> Iterator[Pair]:
    seen = set()
    for pair in pairs:
        if pair.path in seen:
            raise TextsweepError(f"{pair.label_path}: {pair.path} is labelled twice; keep one set of labels")
        if purpose == "training" and pair.image is None:
            wanted = (*pair.labels.images, pair.name)[0]
            raise TextsweepError(f"{pair.label_path}: its image {wanted} is not in {location}")
        seen.add(pair.path)
        yield pair
