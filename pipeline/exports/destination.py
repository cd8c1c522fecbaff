"""The folder that an export writes into. People correct labels there, so nothing in it is ever overwritten."""

import hashlib
import json
import shutil
import tempfile
from collections.abc import Generator
from contextlib import contextmanager
from typing import IO, Any

from textsweep.pipeline import storage
from textsweep.pipeline.common.errors import Fault, FileError, TextsweepError, UsageError
from textsweep.pipeline.common.progress import say
from textsweep.pipeline.storage.local import UNFINISHED_SUFFIX
from textsweep.pipeline.table.lease import Lease

NOTES = ".textsweep-export"
"""Holds the progress of an unfinished export. Data loaders skip a hidden folder."""
LEASE, SETTINGS, DIGESTS, TASKS = "lease.json", "settings.json", "digests.json", "tasks"


def check_new(dest: str) -> None:
    notes = storage.join(dest, NOTES, "")
    if storage.is_file(dest) or any(not entry.uri.startswith(notes) for entry in storage.walk(dest, probe=True)):
        raise UsageError(f"{dest} already exists; choose a new place")


def exists(uri: str) -> bool:
    """Unlike `storage.is_file`, it waits out a busy store, and does not take a refusal for a no."""
    try:
        storage.stat(uri)
    except FileError as error:
        if error.fault != Fault.MISSING:
            raise
        return False
    return True


def write_new(uri: str, data: bytes) -> None:
    """Writes are atomic, so a file that is there is whole: an earlier attempt's, which may have been corrected."""
    if not exists(uri):
        storage.write(uri, data)


class Destination:
    """A new folder, or one that an export with the same settings left unfinished."""

    def __init__(self, uri: str, settings: dict[str, Any]) -> None:
        self.uri, self.notes, self._settings = uri, storage.join(uri, NOTES), settings
        self.is_resumed = self._check()
        self.is_finished = False

    @contextmanager
    def claimed(self) -> Generator[None]:
        """Keeps other jobs out. If the block sets `is_finished`, only the exported files remain after it."""
        with Lease(storage.join(self.notes, LEASE), self.uri):
            self.is_resumed = self._check()  # Another job may have come and gone meanwhile.
            self._write(SETTINGS, self._settings)
            yield
            if self.is_finished:
                if self.is_resumed:
                    storage.delete(entry.uri for entry in storage.walk(self.uri) if self._is_leftover(entry.uri))
                storage.delete_folder(storage.join(self.notes, TASKS))
        if self.is_finished:
            storage.delete_folder(self.notes)

    def load_task(self, number: int) -> Any:
        return self._read(f"{TASKS}/{number:08d}.json")

    def save_task(self, number: int, value: object) -> None:
        self._write(f"{TASKS}/{number:08d}.json", value)

    @contextmanager
    def index(self, name: str) -> Generator[IO[bytes]]:
        """A file that describes the whole export. It replaces that of an earlier run, unless someone has edited it."""
        with tempfile.TemporaryFile() as file:
            yield file
            uri, known = storage.join(self.uri, name), [*(self._read(DIGESTS) or []), _digest(file)]
            self._write(DIGESTS, known)
            while exists(uri) and storage.stat(uri).size and _stored_digest(uri) not in known:
                say(f"{uri} has been edited, so it stays; this run's goes beside it, with .new added to its name.")
                uri += ".new"
            file.seek(0)
            with storage.open_writer(uri) as stored:
                shutil.copyfileobj(file, stored)

    def _check(self) -> bool:
        stored = None if storage.is_file(self.uri) else self._read(SETTINGS)
        if stored is None:
            check_new(self.uri)
            return False
        for name, value in self._settings.items():
            if stored.get(name) != value:
                other = "the table as it was earlier" if name == "parts" else f"{name} {stored.get(name)}, not {value}"
                raise UsageError(f"{self.uri} holds an unfinished export with {other}; choose a new place")
        return True

    def _is_leftover(self, uri: str) -> bool:
        return uri.endswith(UNFINISHED_SUFFIX) and not storage.is_within(uri, self.notes)

    def _read(self, name: str) -> Any:
        data = storage.read_if_present(uri := storage.join(self.notes, name))
        try:
            return None if data is None else json.loads(data)
        except ValueError as error:
            raise TextsweepError(f"{uri} is damaged: {error}") from error

    def _write(self, name: str, value: object) -> None:
        storage.write(storage.join(self.notes, name), json.dumps(value).encode())


def _digest(file: Any) -> str:
    file.seek(0)
    return hashlib.file_digest(file, "sha256").hexdigest()


def _stored_digest(uri: str) -> str:
    with storage.open_stream(uri) as file:
        return _digest(file)
