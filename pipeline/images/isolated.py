"""Decoding in a child process, so that a file that crashes or hangs a decoder costs one row and nothing more."""

import os
import pickle
import select
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress

from textsweep.pipeline.common.errors import Fault, FileError
from textsweep.pipeline.images import Page, decode_pages

_CHILD = "import sys; sys.path[:] = sys.argv[1:]; from textsweep.pipeline.images.isolated import serve; serve()"


def page_seconds() -> float:
    """How long one page may take to decode."""
    return float(os.environ.get("TEXTSWEEP_DECODE_SECONDS", "120"))


class IsolatedDecoder:
    """For one thread at a time."""

    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = self._start()

    @staticmethod
    def _start() -> subprocess.Popen[bytes]:
        command, pipe = [sys.executable, "-c", _CHILD, *sys.path], subprocess.PIPE
        # Its own session keeps Ctrl-C from it, which would look like a crash.
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, start_new_session=True)

    def decode_pages(self, data: bytes, *, start: int = 0) -> Iterator[Page]:
        """After a crash, one error stands for that page and the rest of the file."""
        done = start
        for is_last_try in (False, True):  # The child may have been killed for a reason other than this file.
            try:
                page = self._ask((data, done))
                while page is not None:
                    yield page
                    done += 1
                    page = self._ask(None)
                return
            except FileError as error:
                if is_last_try or error.fault == Fault.TIMED_OUT:
                    yield error
                    return

    def _ask(self, message: tuple[bytes, int] | None) -> Page | None:
        child = self._child = self._child or self._start()
        assert child.stdin is not None and child.stdout is not None
        try:
            pickle.dump(message, child.stdin, protocol=5)
            child.stdin.flush()
            if select.select([child.stdout], [], [], page_seconds())[0]:
                page: Page | None = pickle.load(child.stdout)
                return page
            error = FileError(Fault.TIMED_OUT, f"decoding took more than {page_seconds():g} s")
        except OSError, EOFError, pickle.UnpicklingError:
            code = child.wait()
            error = FileError(Fault.CRASHED, f"the decoder died ({signal.strsignal(-code) if code < 0 else code})")
        self.close()
        raise error

    def close(self) -> None:
        if self._child is not None:
            with suppress(OSError), self._child as child:
                child.kill()
            self._child = None


def serve() -> None:
    """The child's side: a message starts a file at some page, None asks for the next, and None ends the answers."""
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Decoders may print.
    pages: Iterator[Page] = iter(())
    with suppress(EOFError):
        while True:
            message = pickle.load(sys.stdin.buffer)
            signal.alarm(2 * int(page_seconds()) + 10)  # Ends a hung child whose parent is gone.
            if message is not None:
                data, done = message
                pages = decode_pages(data, start=done)
            pickle.dump(next(pages, None), answers, protocol=5)
            answers.flush()
            signal.alarm(0)
