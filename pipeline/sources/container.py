"""What all files that hold many pictures have in common."""

import tempfile
import weakref
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from errno import EINVAL
from functools import partial
from types import MappingProxyType
from typing import Any, NamedTuple, Self

from textsweep.pipeline import storage
from textsweep.pipeline.common.errors import Fault, FileError, last_line
from textsweep.pipeline.common.unpacking import DAMAGE
from textsweep.pipeline.images import formats
from textsweep.pipeline.sources.uris import as_text
from textsweep.pipeline.storage import Entry

FREE_BYTES, MAX_RATIO = 1 << 30, 200  # Blank scans, stored raw, pack about 100 to 1; a bomb packs 1,000 to 1.
MAX_MEMBERS = 10_000_000
SPOOL_MEMORY = 16 << 20

type Columns = Mapping[str, Any]
"""The user's own columns: each one's name in the source, and its Arrow field in the table."""
NO_COLUMNS: Columns = MappingProxyType({})


class Share(NamedTuple):
    """One of several pieces of a container, for one worker. Together they hold each member once."""

    number: int = 0
    of: int = 1

    def among(self, count: int) -> range:
        return range(count * self.number // self.of, count * (self.number + 1) // self.of)


WHOLE = Share()


class Member(NamedTuple):
    name: str
    """Unique in its container."""
    size: int | None
    read: Callable[[], bytes]
    """Good until the next member is asked for."""
    is_image: bool | None
    """None when only the first bytes can tell."""
    info: Any = None
    """The format's own record."""
    kept: Sequence[Any] = ()


def member_version(container: Entry) -> str:
    return f"{container.size}:{container.version}"


class Container(ABC):
    """One version of a file, for one thread at a time. Whatever goes wrong is a `FileError`."""

    has_pictures = True
    """False if that is plain without reading the members."""

    def __init__(self, entry: Entry, column: str | None, kept: Columns) -> None:
        self.entry, self.version = entry, member_version(entry)
        self._stream = storage.open_stream(entry.uri, entry.version)
        self.close = weakref.finalize(self, self._stream.close)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @abstractmethod
    def members(self, share: Share = WHOLE) -> Iterator[Member]:
        """Every file, picture or not, in the stored order."""

    @abstractmethod
    def find(self, name: str) -> Member | None:
        """Finding every member, in any order, reads the container twice at most."""

    def _check_limits(self, unpacked_bytes: int, members: int = 0) -> None:
        if unpacked_bytes > (most := FREE_BYTES + MAX_RATIO * (self.entry.size or 0)):
            raise FileError(Fault.TOO_LARGE, f"it unpacks to more than the limit of {most:,} bytes", self.entry.uri)
        if members > MAX_MEMBERS:
            raise FileError(Fault.TOO_LARGE, f"more members than the limit of {MAX_MEMBERS:,}", self.entry.uri)

    @contextmanager
    def _explained(self, *also: type[Exception]) -> Generator[None]:
        damage: tuple[type[Exception], ...] = (*DAMAGE, *also)
        try:
            yield
        except damage as error:
            is_disk = getattr(error, "errno", None) not in (None, EINVAL)  # The latter is a seek to a wild offset.
            cause = last_line(error) or "it is cut short"
            raise FileError(Fault.UNREACHABLE if is_disk else Fault.CORRUPT, cause, self.entry.uri) from error


def is_image_name(name: str) -> bool | None:
    # macOS packs the attributes of `a.jpg` as `._a.jpg`.
    if not (kind := formats.extension(name)) or storage.base_name(name).startswith("._"):
        return None
    return kind in formats.EXTENSIONS


class UniqueNames:
    """An archive may hold a name twice. The second becomes `NAME#2`."""

    def __init__(self) -> None:
        self._uses: dict[str, int] = {}

    def __len__(self) -> int:
        return len(self._uses)

    def add(self, stored: str) -> str:
        name = first = as_text(stored)
        while name in self._uses:
            self._uses[first] += 1
            name = f"{first}#{self._uses[first]}"
        self._uses[name] = 1
        return name


class Finder:
    """Finds members in a stream, going forward only as far as it must.

    Where members cannot be read again, the first step back starts a second pass, which copies them to a temporary file.
    """

    def __init__(self, members: Callable[[], Iterator[Member]], *, can_go_back: bool) -> None:
        self._start, self._can_go_back = members, can_go_back
        self._members = members()
        self._passed: dict[str, Member] = {}
        self._spool: Any = None
        self._error: FileError | None = None

    def find(self, name: str) -> Member | None:
        if name in self._passed and not self._can_go_back and self._spool is None:
            self._members, self._passed = self._start(), {}
            self._spool = tempfile.SpooledTemporaryFile(SPOOL_MEMORY)  # noqa: SIM115
            weakref.finalize(self, self._spool.close)
        try:
            while name not in self._passed and (member := next(self._members, None)):
                self._passed[member.name] = member if self._spool is None else self._spooled(member)
        except FileError as error:
            self._error = error
        if name not in self._passed and self._error:
            raise self._error
        return self._passed.get(name)

    def _spooled(self, member: Member) -> Member:
        try:
            if member.is_image is False or (member.size or 0) > formats.MAX_BYTES:
                raise FileError(Fault.NOT_AN_IMAGE, "not a picture that can be read")
            start, size = self._spool.seek(0, 2), self._spool.write(member.read())
        except FileError as error:
            return member._replace(read=partial(fail, error))
        return member._replace(read=partial(_read_at, self._spool, start, size))


def _read_at(file: Any, start: int, size: int) -> bytes:
    file.seek(start)
    return bytes(file.read(size))


def fail(error: FileError) -> bytes:
    raise error
