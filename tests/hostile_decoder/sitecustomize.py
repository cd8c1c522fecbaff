"""On PYTHONPATH, this makes marked files crash or hang the decoder, or kill the worker, in every process."""

import ctypes
import os
import signal
import sys

from PIL import Image

_open = Image.open


def _hostile_open(file, *arguments, **options):
    content = file.getvalue() if hasattr(file, "getvalue") else b""
    if content.endswith(b"CRASH"):
        ctypes.string_at(0)
    if content.endswith(b"HANG"):
        ctypes.PyDLL(None).sleep(1000)  # Holds the GIL.
    if content.endswith(b"KILL WORKER"):  # As if the kernel killed it for memory.
        os.kill(os.getppid() if sys.argv[0] == "-c" else os.getpid(), signal.SIGKILL)
    return _open(file, *arguments, **options)


Image.open = _hostile_open
