"""What the standard library raises on a damaged archive."""

import lzma
import tarfile
import zipfile
import zlib
from contextlib import suppress

DAMAGE: tuple[type[Exception], ...] = (
    OSError,
    EOFError,
    ValueError,
    zlib.error,
    lzma.LZMAError,
    tarfile.TarError,
    zipfile.BadZipFile,
)

with suppress(ImportError):  # Some builds of Python lack it.
    from compression.zstd import ZstdError

    DAMAGE += (ZstdError,)
