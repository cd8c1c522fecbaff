"""Copying the samples that pass out of one tar, zip or Parquet file, into a new file of the same form."""

import copy
import io
import itertools
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Generator
from contextlib import ExitStack, contextmanager
from typing import Any, BinaryIO, NamedTuple

import pyarrow as pa
import pyarrow.parquet as pq

from textsweep.pipeline import sources, storage
from textsweep.pipeline.common.errors import Fault, FileError
from textsweep.pipeline.exports.base import CHANGED, ERROR_ROWS, GONE, WRITTEN
from textsweep.pipeline.exports.destination import exists
from textsweep.pipeline.images import formats
from textsweep.pipeline.sources import parquet
from textsweep.pipeline.sources.container import Container, Member, member_version

OUT_OF_RANGE = "left out for their share of text"
WITH_SAMPLE = "left out with another image of their sample"
WHOLE_SHARD = ""
"""Stands for the member in the error row of a shard that could not be read to its end."""
TAR_COMPRESSION = {"gz": "gz", "tgz": "gz", "bz2": "bz2", "xz": "xz"}
BATCH_ROWS, ROW_GROUP_BYTES = 64, 64 << 20


class Verdict(NamedTuple):
    """On one picture of a shard."""

    member: str
    fate: str
    """`WRITTEN`, or why not."""
    version: str
    checksum: int | None


class Samples:
    """Which members belong together. As in WebDataset, `a.jpg`, `a.json` and `a.left.png` are the sample `a`."""

    def __init__(self, fates: dict[str, str], stems: set[str]) -> None:
        self._stems = stems
        self._passes: dict[str, bool] = {}
        self._passes_by_name: dict[str, bool] = {}
        for member, fate in fates.items():
            sample = self._sample(member)
            for passes, key in ((self._passes, sample), (self._passes_by_name, storage.base_name(sample))):
                passes[key] = passes.get(key, True) and fate == WRITTEN

    def passes(self, member: str) -> bool | None:
        """None if it belongs to no picture. A caption may lie in another folder than its picture."""
        if (own := self._passes.get(self._sample(member))) is not None:
            return own
        return self._passes_by_name.get(storage.base_name(_stems(member)[-1]))

    def _sample(self, member: str) -> str:
        return next((stem for stem in _stems(member) if stem in self._stems), member)


def _stems(member: str) -> list[str]:
    """The name up to each dot of its last part, shortest first."""
    return [member[: dot.start()] for dot in re.finditer(r"(?<=[^/])\.(?=[^/]*$)", member)] or [member]


def copy_passing(file: str, column: str | None, verdicts: list[Verdict], target: str) -> dict[str, str]:
    """Returns each picture's fate. A shard in which nothing passes is not written."""
    entry, kind = storage.stat(file), sources.container_kind(file)
    fates = {verdict.member: verdict.fate for verdict in verdicts}
    version = member_version(entry)
    doubted = {each.member: each.checksum for each in verdicts if each.fate == WRITTEN and each.version != version}
    stems, names, cut = {_stems(member)[0] for member in fates}, None, {}
    # Pictures that differ only after a dot may be one sample or, like `2024.01.jpg`, several. The other names tell.
    is_ambiguous = len(stems) < len(fates)
    if is_ambiguous or doubted or WHOLE_SHARD in fates:
        with sources.open_container(entry, column) as container:
            names, is_cut = _survey(container, doubted, fates)
        stems = {_stems(name)[-1] for name in names} if is_ambiguous else stems
        cut = dict.fromkeys(names[-1:] * is_cut, ERROR_ROWS)  # The last sample may have lost its caption.
    samples = Samples(fates | cut, stems)
    fates |= {member: WITH_SAMPLE for member, fate in fates.items() if fate == WRITTEN and not samples.passes(member)}
    if WRITTEN in fates.values() and not exists(target):
        with sources.open_container(entry, column) as container, storage.open_writer(target) as out:
            if isinstance(container, parquet.Reader):
                _copy_rows(container.file, fates, out)
                return fates
            with _zip_writer(out) if kind == "zip" else _tar_writer(out, formats.extension(file)) as add:
                for member in itertools.islice(container.members(), len(names) if names else None):
                    # A zip's README stays. In a tar it would be a sample with no picture, which stops a loader.
                    if (data := _content(member, fates, samples, keeps_others=kind == "zip")) is not None:
                        add(member.info, data)
    return fates


def _survey(container: Container, doubted: dict[str, int | None], fates: dict[str, str]) -> tuple[list[str], bool]:
    """Every member's name, and whether damage cut them short. Fails the doubted pictures that have changed."""
    names, is_cut = [], False
    try:
        for member in container.members():
            names.append(member.name)
            if member.name in doubted:
                fates[member.name] = WRITTEN if doubted[member.name] == zlib.crc32(member.read()) else CHANGED
                del doubted[member.name]
    except FileError as error:
        if error.fault != Fault.CORRUPT or WHOLE_SHARD not in fates:
            raise
        is_cut = True
    fates.update(dict.fromkeys(doubted, GONE))
    return names, is_cut


def _content(member: Member, fates: dict[str, str], samples: Samples, *, keeps_others: bool) -> bytes | None:
    """None if the member stays behind."""
    if member.name in fates:
        return member.read() if fates[member.name] == WRITTEN else None
    passes = samples.passes(member.name)
    if not (keeps_others if passes is None else passes) or _may_hold_pictures(member.name):
        return None
    data = member.read()
    return None if formats.starts_like_an_image(data) else data


def _may_hold_pictures(name: str) -> bool:
    """With no row, such a member has not been searched."""
    return formats.extension(name) in formats.EXTENSIONS or sources.container_kind(name) is not None


@contextmanager
def _tar_writer(out: Any, extension: str) -> Generator[Callable[[Any, bytes], None]]:
    mode: Any = f"w|{TAR_COMPRESSION.get(extension, '')}"
    with ExitStack() as stack:
        if extension == "zst":
            out = stack.enter_context(pa.CompressedOutputStream(out, "zstd"))
        archive: Any = stack.enter_context(tarfile.open(fileobj=out, mode=mode))

        def add(original: tarfile.TarInfo, data: bytes) -> None:
            info = copy.copy(original)
            # A link's target may not pass, and a sparse file is written whole.
            info.type, info.linkname, info.size, info.pax_headers = tarfile.REGTYPE, "", len(data), {}
            archive.addfile(info, io.BytesIO(data))
            archive.members.clear()

        yield add


@contextmanager
def _zip_writer(out: BinaryIO) -> Generator[Callable[[Any, bytes], None]]:
    with zipfile.ZipFile(out, "w") as archive:

        def add(original: zipfile.ZipInfo, data: bytes) -> None:
            info = zipfile.ZipInfo(original.filename, original.date_time)
            info.compress_type, info.external_attr = original.compress_type, original.external_attr
            archive.writestr(info, data)

        yield add


def _copy_rows(source: pq.ParquetFile, fates: dict[str, str], out: BinaryIO) -> None:
    """The schema's metadata comes along: Hugging Face keeps its features there."""
    schema, start, kept = source.schema_arrow, 0, []
    with pq.ParquetWriter(out, schema) as writer:
        for batch in source.iter_batches(BATCH_ROWS, use_threads=False):
            passing = batch.filter([fates.get(str(start + row)) == WRITTEN for row in range(len(batch))])
            start += len(batch)
            kept += [passing] * bool(len(passing))
            if kept and (sum(each.nbytes for each in kept) >= ROW_GROUP_BYTES or start == source.metadata.num_rows):
                writer.write_table(pa.Table.from_batches(kept, schema))
                kept = []
