"""Zip files, read by ranges from their own index."""

import zipfile
from collections.abc import Iterator
from functools import partial

from textsweep.pipeline.common.errors import Fault, FileError
from textsweep.pipeline.sources.container import WHOLE, Columns, Container, Member, Share, UniqueNames, is_image_name
from textsweep.pipeline.storage import Entry

ENCRYPTED_FLAG = 1


class Reader(Container):
    def __init__(self, entry: Entry, column: str | None, kept: Columns) -> None:
        super().__init__(entry, column, kept)
        with self._explained(NotImplementedError):
            self._archive = zipfile.ZipFile(self._stream)
        files = [info for info in self._archive.infolist() if not info.filename.endswith("/")]
        self._check_limits(sum(info.file_size for info in files), len(files))
        names = UniqueNames()
        self._files = {names.add(info.filename): info for info in sorted(files, key=lambda info: info.header_offset)}

    def members(self, share: Share = WHOLE) -> Iterator[Member]:
        """Shares are even in pictures, wherever the other files lie."""
        total, pictures = sum(is_image_name(info.filename) is not False for info in self._files.values()), 0
        own = share.among(max(total, 1))
        for name in self._files:
            member = self._member(name)
            if min(pictures, max(total, 1) - 1) in own:
                yield member
            pictures += member.is_image is not False

    def find(self, name: str) -> Member | None:
        return self._member(name) if name in self._files else None

    def _member(self, name: str) -> Member:
        info = self._files[name]
        return Member(name, info.file_size, partial(self._read, info), is_image_name(info.filename), info)

    def _read(self, info: zipfile.ZipInfo) -> bytes:
        if info.flag_bits & ENCRYPTED_FLAG:
            raise FileError(Fault.ENCRYPTED, "it needs a password")
        # RuntimeError is for a method that this Python cannot unpack.
        with self._explained(RuntimeError), self._archive.open(info) as file:
            return file.read(info.file_size + 1)  # Without a count, all would be unpacked, whatever size is declared.
