"""The files of a result table: parts at the top, and bookkeeping under `_textsweep/`."""

import json
import re
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import pyarrow as pa

from textsweep.pipeline import storage
from textsweep.pipeline.common.errors import TextsweepError, UsageError
from textsweep.pipeline.common.threads import map_ahead
from textsweep.pipeline.storage import Entry
from textsweep.pipeline.storage.local import UNFINISHED_SUFFIX
from textsweep.pipeline.table.lease import Lease, check_lease
from textsweep.pipeline.table.rows import DAMAGE, FORMAT_VERSION, from_parquet, to_parquet
from textsweep.pipeline.table.settings import conflict

BOOKKEEPING = "_textsweep"
DESCRIPTION, LEASE, COMPLETE, MERGE_PLAN = "table.json", "lease.json", "complete.json", "merge.json"
MANIFEST, DRAFTS, STAGED, COUNTS = "manifest", "drafts", "staged", "counts"
_PART = re.compile(r"part-[0-9a-f]+-m?\d+\.parquet")


@dataclass(frozen=True)
class TableFolder:
    uri: str

    def part(self, name: str) -> str:
        return storage.join(self.uri, name)

    def note(self, *names: str) -> str:
        return storage.join(self.uri, BOOKKEEPING, *names)

    def notes(self, kind: str) -> list[str]:
        """The whole files in one folder of the bookkeeping, in order."""
        return sorted(entry.uri for entry in storage.walk(self.note(kind)) if not entry.uri.endswith(UNFINISHED_SUFFIX))

    def shard_file(self, name: str) -> str:
        """Where a shard's rows go: `PART` is a part of its own, and `PART@SHARD` revises an earlier part."""
        return self.note(STAGED, name) if "@" in name else self.part(name)

    def read_note(self, name: str) -> Any:
        data = storage.read_if_present(self.note(name))
        try:
            return None if data is None else json.loads(data)
        except ValueError as error:
            raise TextsweepError(f"{self.note(name)} is damaged: {error}") from error

    def write_note(self, name: str, value: object) -> None:
        storage.write(self.note(name), json.dumps(value, indent=2).encode() + b"\n")

    def _files(self, *, probe: bool = False) -> Iterator[tuple[str, Entry]]:
        start = len(storage.join(self.uri, ""))
        return ((entry.uri[start:], entry) for entry in storage.walk(self.uri, probe=probe))

    def parts(self) -> dict[str, int]:
        """Each part's name and size, by name."""
        return dict(sorted((name, entry.size or 0) for name, entry in self._files() if _PART.fullmatch(name)))

    def readable_parts(self) -> list[str]:
        """For readers: refuses a folder that is no table, or one in which rows may stand twice."""
        if not (names := list(self.parts())):
            raise TextsweepError(f"{self.uri} holds no result table")
        if self.read_note(MERGE_PLAN) is not None:
            raise TextsweepError(f"{self.uri} is half merged; run its detect job again to finish it")
        return names

    def read_parts(self, names: Iterable[str], columns: list[str] | None = None) -> Iterator[pa.Table]:
        """In today's format, whichever they were written in."""
        names = list(names)
        for name, data in zip(names, map_ahead(storage.read, map(self.part, names), threads=8), strict=True):
            with self.damage_explained(name):
                rows = from_parquet(data, columns)
            yield rows

    @contextmanager
    def damage_explained(self, name: str) -> Generator[None]:
        try:
            yield
        except DAMAGE as error:
            raise TextsweepError(f"{self.part(name)} is damaged; delete it, and a sweep redoes its rows") from error

    def write_part(self, name: str, rows: pa.Table) -> None:
        storage.write(self.part(name), to_parquet(rows))

    def check_usable(self, settings: dict[str, Any]) -> bool:
        """Whether there is a table. Refuses, touching nothing, a folder with other files or another model's rows."""
        if storage.is_file(self.uri):
            raise UsageError(f"{self.uri} is a file; the result table is a folder")
        has_table, stranger = False, None
        for name, _ in self._files(probe=True):
            has_table |= name == f"{BOOKKEEPING}/{DESCRIPTION}"
            if name.startswith((".", f"{BOOKKEEPING}/")):
                continue
            stranger = name
            if not (name.startswith("_") or _PART.fullmatch(name)):  # Parquet readers skip the first kind.
                has_table = False
                break
        if not has_table:
            if stranger:
                raise UsageError(f"{self.uri} holds other files, such as {stranger}; choose an empty folder")
            return False
        if reason := conflict(self.description()["settings"], settings):
            raise UsageError(f"{self.uri} {reason}")
        return True

    def description(self) -> dict[str, Any]:
        """What `table.json` holds."""
        stored = self.read_note(DESCRIPTION)
        if stored is None:
            raise TextsweepError(f"{self.uri} holds no result table")
        if not isinstance(stored, dict) or not stored.keys() >= {"format_version", "settings"}:
            raise TextsweepError(f"{self.note(DESCRIPTION)} is damaged: it lacks the format or the settings")
        if stored["format_version"] > FORMAT_VERSION:
            raise UsageError(f"{self.uri} was written by a newer textsweep; upgrade to use it")
        return stored

    def image_column(self) -> str | None:
        """The `--column` that Parquet files were swept with, for `sources.fetch`."""
        column: str | None = (self.read_note(DESCRIPTION) or {}).get("column")
        return column

    def sources(self) -> list[str]:
        """Each SOURCE that has been swept into the table. Format 1 did not record them."""
        return list((self.read_note(DESCRIPTION) or {}).get("sources", []))

    def kept_columns(self) -> list[str]:
        """The user's own columns, by their names in the table."""
        return list((self.read_note(DESCRIPTION) or {}).get("kept", {}).values())

    def describe(self, **fields: object) -> None:
        if (described := (stored := self.description()) | fields) != stored:
            self.write_note(DESCRIPTION, described)

    def create(self, settings: dict[str, Any], **fields: object) -> None:
        if self.read_note(DESCRIPTION) is None:
            self.write_note(DESCRIPTION, {"format_version": FORMAT_VERSION, "settings": settings, **fields})

    def lease(self) -> Lease:
        return Lease(self.note(LEASE), self.uri)

    def check_lease(self, run: str) -> None:
        check_lease(self.note(LEASE), run, self.uri)

    def is_finished(self) -> bool:
        """False while a job is adding to the table, and after one that failed or was stopped."""
        return self.read_note(COMPLETE) is not None

    def mark_incomplete(self) -> None:
        storage.delete([self.note(COMPLETE)])

    def mark_complete(self, limit: int | None, sample: int | None = None) -> None:
        self.write_note(COMPLETE, {"limit": limit, "sample": sample})

    def remove_leftovers(self) -> None:
        """The manifests and drafts of finished shards, and files whose writer was killed."""
        spent = (f"{BOOKKEEPING}/{MANIFEST}/", f"{BOOKKEEPING}/{DRAFTS}/")
        renewals = f"{BOOKKEEPING}/."  # The lease is being written right now.
        storage.delete(
            entry.uri
            for name, entry in self._files()
            if name.startswith(spent) or (name.endswith(UNFINISHED_SUFFIX) and not name.startswith(renewals))
        )
