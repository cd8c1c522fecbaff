"""One way to reach a file, wherever it is. A URI is an absolute path, or `scheme://bucket/` and the raw key."""

import functools
import os
import pkgutil
import re
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, BinaryIO, Protocol, cast

from textsweep.pipeline.common.errors import Fault, FileError, UsageError
from textsweep.pipeline.storage import local, streams, urls
from textsweep.pipeline.storage.entry import Entry, refuse_if_replaced

__all__ = ["Entry"]

STORES = {"": "local", "s3": "s3", "gs": "gcs:STORE", "az": "azure:STORE", "http": "web", "https": "web"}
"""The module or object for each scheme. It is imported at its first use, since clients are slow to import."""
SPELLINGS = {"s3a": "s3", "gcs": "gs"}


class _Store(Protocol):
    def stat(self, uri: str) -> Entry: ...
    def is_file(self, uri: str) -> bool: ...
    def walk(self, folder: str, probe: bool, on_error: Callable[[FileError], None] | None) -> Iterator[Entry]: ...
    def fetch(self, uri: str, max_bytes: int | None) -> tuple[bytes, Entry]: ...
    def read_range(self, uri: str, start: int, length: int, version: str | None) -> bytes: ...
    def write(self, uri: str, data: bytes) -> None: ...
    def writing(self, uri: str) -> AbstractContextManager[Callable[[memoryview], object]]: ...
    def swap(self, uri: str, expected: bytes | None, data: bytes) -> bool: ...
    def delete(self, uris: list[str]) -> None: ...
    def endpoint(self) -> str | None: ...
    def settings(self, uris: list[str]) -> Any: ...
    def adopt(self, settings: Any) -> None: ...


def _scheme(uri: str) -> str:
    match = re.match(r"(\w+)://", uri)
    return match[1] if match else ""


def _store(uri: str) -> _Store:
    if (name := STORES.get(_scheme(uri))) is None:
        raise FileError(Fault.MISSING, f"no store for {_scheme(uri)}://", uri)
    return _load(name)


@functools.cache
def _load(name: str) -> _Store:
    return cast(_Store, pkgutil.resolve_name(f"{__name__}.{name}" + ":" * (":" not in name)))


def is_remote(uri: str) -> bool:
    """True when every machine reaches it, and each read is a request over the network."""
    return bool(_scheme(uri))


def absolute(location: str | os.PathLike[str]) -> str:
    """The URI of a location as a user typed it. It holds no credential."""
    location = os.fspath(location)
    if location and not is_remote(location):
        return os.path.abspath(os.path.expanduser(location))
    scheme, _, rest = location.partition("://")
    scheme = SPELLINGS.get(scheme.lower(), scheme.lower())
    if scheme not in STORES or not rest or rest.startswith("/"):
        known = ", ".join(f"{name}://" for name in STORES if name)
        raise UsageError(f"{urls.without_credentials(location)!r} is neither a local path nor a place in {known}")
    if STORES[scheme] == "web":
        return urls.take_in(f"{scheme}://{rest}")
    if "@" in rest.partition("/")[0] or re.match(r"[^/:]+:[^@]+@", rest):  # A secret key may hold a slash.
        raise UsageError(f"credentials for {scheme}:// go in the environment, not in the location")
    return f"{scheme}://{rest}"


def join(folder: str, *names: str) -> str:
    return "/".join([folder.removesuffix("/"), *names])


def is_within(uri: str, folder: str) -> bool:
    """True for the folder itself too."""
    return join(uri, "").startswith(join(folder, ""))


def base_name(uri: str) -> str:
    return uri.rpartition("/")[2]


def stat(uri: str) -> Entry:
    return _store(uri).stat(uri)


def is_file(uri: str) -> bool:
    """True when a location names one file, not a folder or a prefix."""
    return _store(uri).is_file(uri)


def walk(folder: str, *, probe: bool = False, on_error: Callable[[FileError], None] | None = None) -> Iterator[Entry]:
    """Every file below a folder, once, in the order of their URIs. A missing folder has none.

    With `probe`, the first request gives up early, so that a mistyped endpoint is reported in seconds.
    `on_error` is told of each subfolder that cannot be listed, and the walk goes on. Without it such a subfolder
    raises, unless it was deleted meanwhile.
    """
    return _store(folder).walk(join(folder, ""), probe, on_error)


def fetch(uri: str, max_bytes: int | None = None) -> tuple[bytes, Entry]:
    """The bytes, and the version that they belong to."""
    return _store(uri).fetch(uri, max_bytes)


def read(uri: str) -> bytes:
    return fetch(uri)[0]


def read_if_present(uri: str) -> bytes | None:
    try:
        return read(uri)
    except FileError as error:
        if error.fault == Fault.MISSING:
            return None
        raise


def read_range(uri: str, start: int, length: int, version: str | None = None) -> bytes:
    """Fewer bytes only where the file ends. Given a version, a file that has another counts as missing."""
    return _store(uri).read_range(uri, start, length, version) if length > 0 else b""


def read_start(uri: str, count: int) -> bytes:
    return read_range(uri, 0, count)


def open_stream(uri: str, version: str | None = None) -> BinaryIO:
    """One version of a file, seekable, for one too large to hold in memory."""
    if not is_remote(uri):
        return local.open_stream(uri, version)
    entry = stat(uri)
    refuse_if_replaced(entry, version)
    return streams.reader(lambda start, length: read_range(uri, start, length, entry.version), entry.size or 0)


def write(uri: str, data: bytes) -> None:
    """Readers see the old file or the new one, never a part of either."""
    _store(uri).write(uri, data)


@contextmanager
def open_writer(uri: str) -> Generator[BinaryIO]:
    """Like `write`, for a file too large to hold in memory. It appears when the block ends without an exception."""
    with _store(uri).writing(uri) as append:
        yield cast(BinaryIO, streams.Writer(append))


def swap(uri: str, expected: bytes | None, data: bytes) -> bool:
    """Writes only if the file still holds `expected`, where None means that it does not exist."""
    return _store(uri).swap(uri, expected, data)


def delete(uris: Iterable[str]) -> None:
    """The files must share a folder or a bucket. A missing one is no error."""
    if uris := list(uris):
        _store(uris[0]).delete(uris)


def delete_folder(folder: str) -> None:
    """With all that is below it. Links are removed, not followed."""
    if is_remote(folder):
        delete(entry.uri for entry in walk(folder))
    else:
        local.delete_folder(folder)


def endpoint(scheme: str) -> str | None:
    """The address that `/bucket/key` follows, with no credential. None for AWS's and Google's usual ones."""
    found = _store(f"{scheme}://").endpoint() if scheme and scheme in STORES else None
    return found and urls.without_credentials(found).partition("?")[0].removesuffix("/")


def arrow_filesystem(uri: str) -> tuple[Any, str]:
    """A pyarrow filesystem and the path in it. Its pickle holds no credential, and works on any node of the job."""
    from pyarrow.fs import LocalFileSystem, PyFileSystem

    from textsweep.pipeline.storage.arrow import Handler

    if not is_remote(uri):
        return LocalFileSystem(), uri
    scheme, _, path = uri.partition("://")
    return PyFileSystem(Handler(scheme, settings_for_workers(uri))), path


def settings_for_workers(*uris: str) -> Any:
    """The driver's settings for the stores of these URIs, for `adopt_settings`. Their pickle holds no credential."""
    roots = {f"{_scheme(uri)}://" for uri in uris if is_remote(uri)}
    return {root: _store(root).settings([uri for uri in uris if uri.startswith(root)]) for root in roots} or None


def adopt_settings(settings: Any) -> None:
    for root, given in (settings or {}).items():
        _store(root).adopt(given)
