"""A store on top of a vendor's own client, which has only to list, read, write and delete."""

import io
import os
import tempfile
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import IO, Any

from textsweep.pipeline.common.errors import Fault, FileError, TextsweepError
from textsweep.pipeline.storage import transfer
from textsweep.pipeline.storage.entry import Entry, refuse_if_larger, refuse_if_replaced
from textsweep.pipeline.storage.secret import Secret

ATTEMPTS = 8
PIECE = 8 << 20
RECONNECT_SECONDS = 60
ANY_VERSION = "*"


class _Unmet(Exception):
    """A write's condition."""


class BlobStore(ABC):
    variables: tuple[str, ...]
    """The environment variables that say where the store is and who asks."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._adopted: dict[str, str] = {}
        self._connection: tuple[object, Any, float] | None = None

    @abstractmethod
    def connect(self, environment: dict[str, str], /) -> Any:
        """A client, anonymous where no credentials are found."""

    @abstractmethod
    def endpoint(self) -> str | None: ...

    @abstractmethod
    def head(self, client: Any, bucket: str, key: str) -> tuple[int, str]:
        """The size and the version."""

    @abstractmethod
    def get(self, client: Any, bucket: str, key: str, start: int, length: int) -> tuple[bytes, str]: ...

    @abstractmethod
    def page(self, client: Any, bucket: str, prefix: str, token: Any) -> tuple[list[tuple[str, int, str]], Any]:
        """Keys in order, with their sizes and versions, and the next page's token if there is one."""

    @abstractmethod
    def put(self, client: Any, bucket: str, key: str, file: IO[bytes], size: int, replaces: str | None) -> None:
        """`replaces` is a version, `ANY_VERSION`, or None for an object that must be new."""

    @abstractmethod
    def remove(self, client: Any, bucket: str, key: str) -> None: ...

    @abstractmethod
    def explain(self, error: Exception) -> tuple[int, str] | None:
        """For an error of the client's: its HTTP status, 503 if no answer came, and a cause with no credential."""

    def environment(self) -> dict[str, str]:
        return dict(self._adopted) or {name: os.environ[name] for name in self.variables if os.environ.get(name)}

    def settings(self, uris: list[str]) -> Secret[dict[str, str]]:
        return Secret(self.environment())

    def adopt(self, given: Secret[dict[str, str]]) -> None:
        if not given.is_local:  # A driver can get its own settings back, in a result.
            self._adopted = given.reveal() or {}

    def _client(self, *, is_doubted: bool) -> Any:
        """A machine's identity can fail to answer for a moment, so a refused client is made anew now and then."""
        state = os.getpid(), [os.environ.get(name) for name in self.variables], self._adopted
        with self._lock:
            held, now = self._connection, time.monotonic()
            if held is None or held[0] != state or (is_doubted and now > held[2]):
                held = self._connection = state, self.connect(self.environment()), now + RECONNECT_SECONDS * is_doubted
            return held[1]

    def _request[T](self, uri: str, action: Callable[[Any, str, str], T], size: int = 0, attempts: int = ATTEMPTS) -> T:
        bucket, _, key = uri.partition("://")[2].partition("/")
        status = 0
        for attempt in range(1, attempts + 1):
            client = self._client(is_doubted=status in (401, 403))
            try:
                return transfer.promptly(lambda: action(client, bucket, key), size)  # noqa: B023
            except transfer.TooSlow as error:
                raise FileError(Fault.UNREACHABLE, str(error), uri) from None
            except Exception as error:
                if (explained := self.explain(error)) is None:
                    raise
            status, cause = explained
            if status == 412:
                raise _Unmet
            fault = Fault.ARCHIVED if "Archived" in cause else transfer.fault_of(status)
            if attempt >= {Fault.UNREACHABLE: attempts, Fault.DENIED: 2}.get(fault, 1):
                break
            transfer.back_off(attempt)
        if status == 401:  # Every other object would fail too.
            raise TextsweepError(f"{uri}: the credentials are missing or were refused: {cause}")
        raise FileError(fault, cause, uri)

    def stat(self, uri: str) -> Entry:
        return Entry(uri, *self._request(uri, self.head))

    def is_file(self, uri: str) -> bool:
        if uri.count("/") < 3 or uri.endswith("/"):
            return False
        try:
            return bool(self._request(uri, self.head, attempts=ATTEMPTS // 2)[0])  # An empty object may mark a folder.
        except FileError as error:
            if error.fault == Fault.UNREACHABLE:
                raise
            return False

    def walk(self, folder: str, probe: bool, on_error: object) -> Iterator[Entry]:
        root, token = "/".join(folder.split("/")[:3]), None

        def next_page(client: Any, bucket: str, prefix: str) -> tuple[list[tuple[str, int, str]], Any]:
            return self.page(client, bucket, prefix, token)

        while True:
            items, token = self._request(folder, next_page, attempts=ATTEMPTS // 2 if probe and not token else ATTEMPTS)
            yield from (Entry(f"{root}/{key}", size, version) for key, size, version in items if size or key[-1] != "/")
            if not token:
                return

    def _piece(self, uri: str, start: int, length: int) -> tuple[bytes, str]:
        def get(client: Any, bucket: str, key: str) -> tuple[bytes, str]:
            try:
                return self.get(client, bucket, key, start, length)
            except Exception as error:
                if (self.explain(error) or (0,))[0] != 416:
                    raise
            return b"", self.head(client, bucket, key)[1]  # The object ends before the range starts.

        return self._request(uri, get, length)

    def fetch(self, uri: str, max_bytes: int | None) -> tuple[bytes, Entry]:
        data, version = self._piece(uri, 0, PIECE)
        entry = self.stat(uri) if len(data) == PIECE else Entry(uri, len(data), version)
        refuse_if_replaced(entry, version)
        refuse_if_larger(entry, max_bytes)
        return data + self.read_range(uri, len(data), (entry.size or 0) - len(data), version), entry

    def read_range(self, uri: str, start: int, length: int, version: str | None) -> bytes:
        pieces = []
        for at in range(start, start + length, PIECE):
            data, found = self._piece(uri, at, min(PIECE, start + length - at))
            refuse_if_replaced(Entry(uri, None, found), version)
            pieces.append(data)
            if len(data) < PIECE:
                break
            version = found
        return b"".join(pieces)

    def _upload(self, uri: str, file: IO[bytes], replaces: str | None = ANY_VERSION) -> None:
        size = file.seek(0, io.SEEK_END)

        def put(client: Any, bucket: str, key: str) -> None:
            file.seek(0)
            self.put(client, bucket, key, file, size, replaces)

        self._request(uri, put, size)

    def write(self, uri: str, data: bytes) -> None:
        self._upload(uri, io.BytesIO(data))

    @contextmanager
    def writing(self, uri: str) -> Generator[Callable[[memoryview], object]]:
        with tempfile.TemporaryFile() as file:
            yield file.write
            self._upload(uri, file)

    def _current(self, uri: str) -> tuple[bytes | None, str | None]:
        try:
            data, entry = self.fetch(uri, None)
        except FileError as error:
            if error.fault == Fault.MISSING:
                return None, None
            raise
        return data, entry.version

    def swap(self, uri: str, expected: bytes | None, data: bytes) -> bool:
        current, version = self._current(uri)
        if current == expected:
            with suppress(_Unmet):
                self._upload(uri, io.BytesIO(data), version)
                return True
        return self._current(uri)[0] == data  # An earlier attempt may have landed and lost its answer.

    def delete(self, uris: list[str]) -> None:
        def remove(uri: str) -> None:
            try:
                self._request(uri, self.remove)
            except FileError as error:
                if error.fault != Fault.MISSING:
                    raise

        with ThreadPoolExecutor(16) as pool:
            list(pool.map(remove, uris))
