"""The bytes of a shard's files, in order, fetched a little ahead of their use."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from textsweep.pipeline import sources, storage
from textsweep.pipeline.common.errors import FETCH_FAULTS, RETRIED_FAULTS, Fault, FileError
from textsweep.pipeline.common.threads import map_ahead, read_ahead
from textsweep.pipeline.images import formats
from textsweep.pipeline.sources.container import WHOLE, Columns, Container, Member
from textsweep.pipeline.sources.uris import INSIDE, is_web
from textsweep.pipeline.storage import Entry
from textsweep.pipeline.storage.entry import refuse_if_larger
from textsweep.pipeline.sweep.listing import count_other
from textsweep.pipeline.sweep.manifest import Item, Members
from textsweep.pipeline.sweep.summary import Outcome
from textsweep.pipeline.table.index import Held

FETCHES_PER_THREAD = 8
AHEAD_BYTES = 64 << 20
AHEAD_MEMBERS = 128


@dataclass
class File:
    """With neither `data` nor `error`, it gets no row."""

    entry: Entry
    held: Held | None = None
    kept: Sequence[Any] = ()
    data: bytes | None = None
    error: FileError | None = None
    is_gone: bool = False
    """It is no image any more, so the rows that the table holds must go."""
    passed_over: Outcome = field(default_factory=Outcome)
    count: int | None = None
    """After a container's last member: how many files of this share have rows."""


def fetch_files(
    items: list[Item], start: int, threads: int, column: str | None, kept: Columns
) -> Iterator[tuple[int, File]]:
    """Each file with its number in the shard, which is the same at every attempt, from number `start` on."""
    if items[0].members is None:
        return enumerate(_loose_files(items[start:], FETCHES_PER_THREAD * threads, column), start)
    files = _ContainerFiles(items[0], items[0].members).files(column, kept, start)
    return read_ahead(files, lambda pair: len(pair[1].data or b"") + AHEAD_BYTES // AHEAD_MEMBERS, AHEAD_BYTES)


def _loose_files(items: list[Item], threads: int, column: str | None) -> Iterator[File]:
    """A file that is larger than was allowed for waits until it is needed."""

    def allowance(item: Item) -> int:
        return min(max(item.entry.size or 0, AHEAD_BYTES // threads), formats.MAX_BYTES)

    ahead = map_ahead(lambda item: _fetch(item, allowance(item), column), items, threads, allowance, AHEAD_BYTES)
    for item, file in zip(items, ahead, strict=True):
        is_larger = file.error is not None and file.error.fault == Fault.TOO_LARGE
        yield _fetch(item, formats.MAX_BYTES, column) if is_larger else file


def _fetch(item: Item, max_bytes: int, column: str | None) -> File:
    file, uri = File(item.entry, item.held, item.kept, is_gone=item.is_gone), item.entry.uri
    if item.error or item.is_gone:
        return replace(file, error=item.error and FileError(Fault(item.error[0]), item.error[1]))
    is_unnamed = not (formats.extension(uri) or is_web(uri) or sources.split(uri)[1])
    try:
        if file.entry.version is None and item.held and item.held.retry_from is None:
            file.entry = sources.stat(uri)
            if item.held.is_done(file.entry):
                return replace(file, passed_over=Outcome(unchanged=1))
        if not is_unnamed or formats.starts_like_an_image(storage.read_start(uri, formats.SIGNATURE_BYTES)):
            file.data, file.entry = sources.fetch(uri, max_bytes, column)
            return file
    except FileError as error:
        if not (is_unnamed and error.fault == Fault.NOT_AN_IMAGE):
            return replace(file, error=error)
    file.is_gone = True
    count_other(file.passed_over.others, uri)
    return file


class _ContainerFiles:
    """One share of a container. Its last file is the container itself, which has a row only if it failed."""

    def __init__(self, item: Item, wanted: Members) -> None:
        self._item, self._wanted = item, wanted
        self._count = self._unchanged = 0
        self._others: Counter[str] = Counter()

    def files(self, column: str | None, kept: Columns, start: int) -> Iterator[tuple[int, File]]:
        number, error = 0, None
        try:
            with sources.open_container(self._item.entry, column, kept) as container:
                if not container.has_pictures and self._wanted.share.number == 0:
                    count_other(self._others, container.entry.uri)
                for read in self._pictures(container):
                    if number >= start:
                        yield number, read()
                    number += 1
        except FileError as caught:
            error = caught
        yield max(number, start + (error is not None)), self._itself(error)  # Number `start` may be half done.

    def _members(self, container: Container) -> Iterator[Member]:
        _, only, share = self._wanted
        if only is None:
            return container.members(share)
        names = set(only[share.number :: share.of])
        return itertools.islice((member for member in container.members(WHOLE) if member.name in names), len(names))

    def _pictures(self, container: Container) -> Iterator[Callable[[], File]]:
        for member in self._members(container):
            entry = Entry(f"{container.entry.uri}{INSIDE}{member.name}", member.size, container.version)
            file = File(entry, self._wanted.held.get(member.name), member.kept or self._item.kept)
            if file.held and file.held.is_done(entry):
                self._count, self._unchanged = self._count + 1, self._unchanged + 1
            elif member.is_image:
                self._count += 1
                yield partial(self._read, member, file)
            elif member.is_image is None and _may_be_image(self._read(member, file)):
                self._count += 1
                yield partial(replace, file)
            else:
                count_other(self._others, member.name)
                if file.held:
                    yield partial(replace, file, data=None, error=None, is_gone=True)

    def _read(self, member: Member, file: File) -> File:
        try:
            refuse_if_larger(file.entry, formats.MAX_BYTES)
            file.data = member.read()
            file.entry = file.entry._replace(size=len(file.data))
        except FileError as error:
            if error.fault in FETCH_FAULTS and error.uri == self._item.entry.uri:
                raise  # Every later member would wait for the same failure.
            file.error = error
        return file

    def _itself(self, error: FileError | None) -> File:
        item, is_first = self._item, self._wanted.share.number == 0
        file = File(
            item.entry, item.held, item.kept, passed_over=Outcome(unchanged=self._unchanged, others=self._others)
        )
        is_final = error is None or error.fault not in RETRIED_FAULTS
        if is_first:  # All shares meet the same damage, and one row tells of it.
            file.error, file.is_gone = error, error is None and self._wanted.only is None
        if not is_final:
            (file.passed_over.failed_with_row if is_first else file.passed_over.failed_without_row)[item.entry.uri] = 1
        if is_final and self._wanted.only is None:
            file.count = self._count + (file.error is not None)
        return file


def _may_be_image(file: File) -> bool:
    if file.error is not None:
        return file.error.fault not in (Fault.NOT_AN_IMAGE, Fault.TOO_LARGE)
    return formats.starts_like_an_image((file.data or b"")[: formats.SIGNATURE_BYTES])
