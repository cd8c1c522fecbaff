"""File objects over a store's requests."""

import io
from collections.abc import Callable
from typing import Any, BinaryIO

LEAST_AHEAD, MOST_AHEAD = 64 << 10, 8 << 20
BUFFER_BYTES = 8 << 10  # Python's default is over LEAST_AHEAD, and would enlarge every small request.


def reader(read_range: Callable[[int, int], bytes], size: int) -> BinaryIO:
    return io.BufferedReader(_Ranges(read_range, size), BUFFER_BYTES)


class _Ranges(io.RawIOBase):
    """Reads further ahead the longer the caller goes forward, and starts small again after a jump."""

    def __init__(self, read_range: Callable[[int, int], bytes], size: int) -> None:
        self._read_range, self._size, self._position = read_range, size, 0
        self._held, self._held_from, self._ahead = memoryview(b""), 0, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        if (position := offset + (0, self._position, self._size)[whence]) < 0:
            raise OSError("a seek to before the start")
        self._position = position
        return position

    def readall(self) -> bytes:
        return self.read(max(self._size - self._position, 0)) + b"".join(iter(lambda: self.read(MOST_AHEAD), b""))

    def readinto(self, buffer: Any) -> int:
        if self._position >= self._size:
            return 0
        gap = self._position - self._held_from - len(self._held)
        if not -len(self._held) <= gap < 0:
            goes_forward = 0 <= gap <= self._ahead
            self._ahead = min(max(4 * self._ahead * goes_forward, LEAST_AHEAD), MOST_AHEAD)
            length = min(max(len(buffer), self._ahead), self._size - self._position)
            self._held, self._held_from = memoryview(self._read_range(self._position, length)), self._position
        data = self._held[self._position - self._held_from :][: len(buffer)]
        buffer[: len(data)] = data
        self._position += len(data)
        return len(data)


class Writer(io.RawIOBase):
    """It cannot seek, and closing it stores nothing, since libraries close their files after a failure too."""

    def __init__(self, append: Callable[[memoryview], object]) -> None:
        self._append, self._written = append, 0

    def writable(self) -> bool:
        return True

    def tell(self) -> int:
        return self._written

    def write(self, data: Any) -> int:
        view = memoryview(data).cast("B")
        self._append(view)
        self._written += len(view)
        return len(view)
