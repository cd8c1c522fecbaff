"""What the stores behind a network share: waiting between tries, and giving up on an answer that drips."""

import random
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future

from textsweep.pipeline.common.errors import Fault

SILENT_SECONDS = 20.0
LEAST_BYTES = 32 << 10
"""In each stretch of `SILENT_SECONDS`. A socket's timeout alone would wait for ever on a byte now and then."""
LEAST_RATE = 100_000
"""Bytes a second, where only the whole answer can be timed."""
CHUNK = 1 << 20


class TooSlow(Exception):
    pass


def fault_of(status: int) -> Fault:
    if status in (404, 410):
        return Fault.MISSING
    return Fault.UNREACHABLE if (status >= 500 and status != 501) or status in (408, 429) else Fault.DENIED


def back_off(attempt: int) -> None:
    time.sleep(random.uniform(0.5, 1) * min(0.05 * 2**attempt, 4))


def gather(chunks: Iterable[bytes], limit: int | None = None) -> bytes:
    """Joins a body as it arrives, and stops once it is over the limit."""
    parts, total, since, had = [], 0, time.monotonic(), 0
    for chunk in chunks:
        parts.append(chunk)
        total += len(chunk)
        if limit is not None and total > limit:
            break
        if total - had >= LEAST_BYTES:
            since, had = time.monotonic(), total
        elif time.monotonic() - since > SILENT_SECONDS:
            raise TooSlow(f"only {total - had:,} bytes arrived in {SILENT_SECONDS:g} s")
    return b"".join(parts)


def promptly[T](ask: Callable[[], T], size: int = 0) -> T:
    """For what a client library reads or sends out of our sight: headers, and `size` bytes at most."""
    answer: Future[T] = Future()

    def run() -> None:
        try:
            answer.set_result(ask())
        except BaseException as error:
            answer.set_exception(error)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    thread.join(seconds := 2 * SILENT_SECONDS + size / LEAST_RATE)
    if not answer.done():
        raise TooSlow(f"no whole answer in {seconds:.0f} s")
    return answer.result()
