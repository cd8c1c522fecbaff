"""Reading one file of a data set, which may lie inside a zip."""

import os
import threading
import zipfile

from textsweep.pipeline import storage
from textsweep.pipeline.common.errors import TextsweepError
from textsweep.pipeline.common.unpacking import DAMAGE
from textsweep.pipeline.images.formats import MAX_BYTES

_CANNOT_UNPACK: tuple[type[Exception], ...] = (*DAMAGE, RuntimeError)


class Archives:
    """Keeps zips open. A copy that is sent to another process opens its own."""

    def __init__(self) -> None:
        self._open: dict[tuple[int, str], zipfile.ZipFile] = {}
        self._lock = threading.Lock()

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return Archives, ()

    def open(self, uri: str) -> zipfile.ZipFile:
        key = os.getpid(), uri  # Forked loaders must not share a file position.
        with self._lock:
            if key not in self._open:
                try:
                    self._open[key] = zipfile.ZipFile(storage.open_stream(uri))
                except zipfile.BadZipFile as error:
                    raise TextsweepError(f"{uri} is not a whole zip file") from error
            return self._open[key]

    def read(self, path: str, zip_uri: str | None, count: int | None = None) -> bytes:
        """`path` runs on from `zip_uri`, if there is one. `count` asks for only the start."""
        if zip_uri is None:
            return storage.read(path) if count is None else storage.read_start(path, count)
        archive, name = self.open(zip_uri), path[len(zip_uri) + 1 :]
        if archive.getinfo(name).file_size > MAX_BYTES:
            raise TextsweepError(f"{path} unpacks to more than {MAX_BYTES:,} bytes; unpack the zip first")
        try:
            with archive.open(name) as member:
                return member.read(count or -1)
        except _CANNOT_UNPACK as error:
            raise TextsweepError(f"{path} cannot be unpacked: {error}") from error
