"""Files on a local or shared disk."""

import errno
import fcntl
import os
import secrets
import shutil
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from stat import S_ISREG
from typing import BinaryIO

from textsweep.pipeline.common.errors import Fault, FileError
from textsweep.pipeline.storage.entry import Entry, refuse_if_larger, refuse_if_replaced

UNFINISHED_SUFFIX = ".unfinished"
FAULTS = {
    errno.ENOENT: Fault.MISSING,
    errno.ENOTDIR: Fault.MISSING,
    errno.ELOOP: Fault.MISSING,
    errno.ENAMETOOLONG: Fault.MISSING,
    errno.EISDIR: Fault.NOT_AN_IMAGE,
    errno.EACCES: Fault.DENIED,
    errno.EPERM: Fault.DENIED,
}


@contextmanager
def _explained(uri: str) -> Generator[None]:
    try:
        yield
    except OSError as error:
        raise FileError(FAULTS.get(error.errno or 0, Fault.UNREACHABLE), error.strerror or str(error), uri) from error


def _entry(uri: str, status: os.stat_result) -> Entry:
    return Entry(uri, status.st_size, str(status.st_mtime_ns))


def stat(uri: str) -> Entry:
    with _explained(uri):
        return _entry(uri, os.stat(uri))


def is_file(uri: str) -> bool:
    return os.path.isfile(uri)


def walk(folder: str, probe: bool, on_error: Callable[[FileError], None] | None) -> Iterator[Entry]:
    """A folder with several names is listed once: by its own if it lies in the tree, or else by the first link."""
    root, outside = os.path.join(os.path.realpath(folder), ""), set[str]()
    pending = [(folder, root)]  # Each path with its real one, last first. Recursion would overflow in a deep tree.
    while pending:
        path, real = pending.pop()
        if not path.endswith("/"):
            yield from _file(path)
            continue
        if path != folder and (real == root or not real.startswith(root)):
            if real == root or real in outside:
                continue
            outside.add(real)
        try:
            pending += sorted(_children(path, real, root), reverse=True)
        except FileError as error:
            if path != folder and on_error is not None:
                on_error(error)
            elif not isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                raise


def _children(folder: str, real: str, root: str) -> Iterator[tuple[str, str]]:
    with _explained(folder), os.scandir(folder) as children:
        for child in children:
            if not _is_folder(child):
                yield folder + child.name, ""
            elif not child.is_symlink():
                yield f"{folder}{child.name}/", f"{real}{child.name}/"
            elif not (target := os.path.join(os.path.realpath(child), "")).startswith(root):
                yield f"{folder}{child.name}/", target


def _file(path: str) -> Iterator[Entry]:
    try:
        yield stat(path)
    except FileError as error:  # A broken link is still a name, and reading it will say what is wrong.
        if os.path.islink(path) or not isinstance(error.__cause__, FileNotFoundError):
            yield Entry(path)


def _is_folder(child: os.DirEntry[str]) -> bool:
    return os.path.isdir(child) if child.is_symlink() else child.is_dir()


def open_stream(uri: str, version: str | None = None) -> BinaryIO:
    with _explained(uri), ExitStack() as on_failure:
        # Without O_NONBLOCK, opening a named pipe would wait for ever.
        file = on_failure.enter_context(
            open(uri, "rb", opener=lambda path, flags: os.open(path, flags | os.O_NONBLOCK))
        )
        status = os.fstat(file.fileno())
        if not S_ISREG(status.st_mode):
            raise FileError(Fault.NOT_AN_IMAGE, "not a regular file", uri)
        refuse_if_replaced(_entry(uri, status), version)
        on_failure.pop_all()
        return file


def fetch(uri: str, max_bytes: int | None) -> tuple[bytes, Entry]:
    with _explained(uri), open_stream(uri) as file:
        entry = _entry(uri, os.fstat(file.fileno()))
        refuse_if_larger(entry, max_bytes)
        return file.read(), entry


def read_range(uri: str, start: int, length: int, version: str | None) -> bytes:
    with _explained(uri), open_stream(uri, version) as file:
        left = file.seek(0, os.SEEK_END) - start  # `read` sets aside all that it is asked for.
        file.seek(start)
        return file.read(max(min(length, left), 0))


def write(uri: str, data: bytes) -> None:
    with writing(uri) as append:
        append(memoryview(data))


@contextmanager
def writing(uri: str) -> Generator[Callable[[memoryview], None]]:
    path = Path(uri)
    draft = path.with_name(f".{secrets.token_hex(8)}{UNFINISHED_SUFFIX}")  # Parquet readers skip dot files.

    def append(data: memoryview) -> None:
        with _explained(uri):
            file.write(data)

    with _explained(uri):
        path.parent.mkdir(parents=True, exist_ok=True)
        file = draft.open("xb")
    try:
        yield append
        with _explained(uri):
            file.flush()
            os.fsync(file.fileno())
            draft.replace(path)
    finally:
        with suppress(OSError):  # On a full disk, closing fails as the write did.
            file.close()
        draft.unlink(missing_ok=True)


def swap(uri: str, expected: bytes | None, data: bytes) -> bool:
    path = Path(uri)
    with _explained(uri):
        path.parent.mkdir(parents=True, exist_ok=True)
        with open(f"{uri}.lock", "a") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if (path.read_bytes() if path.exists() else None) != expected:
                return False
            write(uri, data)
            return True


def delete(uris: list[str]) -> None:
    for uri in uris:
        with _explained(uri), suppress(FileNotFoundError):
            os.unlink(uri)


def delete_folder(folder: str) -> None:
    with _explained(folder), suppress(FileNotFoundError):
        shutil.rmtree(folder)
