"""Overlapping slow calls without running ahead of their consumer."""

import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from queue import Queue
from typing import Any


def in_background(task: Callable[[], object], errors: Queue[Any]) -> threading.Thread:
    """Runs a task on a thread that will not hold up the program's exit."""

    def run() -> None:
        try:
            task()
        except BaseException as error:
            errors.put(error)

    (thread := threading.Thread(target=run, daemon=True)).start()
    return thread


def map_ahead[T, R](
    function: Callable[[T], R],
    items: Iterable[T],
    threads: int,
    weigh: Callable[[T], int] = lambda item: 0,
    most_weight: int = 0,
) -> Iterator[R]:
    """Like `map`, in order, with at most `threads` results made or waiting at a time.

    Together they weigh `most_weight` at most, unless one alone is heavier.
    """
    pool, load = ThreadPoolExecutor(threads), 0
    pending: deque[tuple[Future[R], int]] = deque()

    def oldest() -> R:
        nonlocal load
        future, weight = pending.popleft()
        load -= weight
        return future.result()

    try:
        for item in items:
            weight = weigh(item)
            while pending and load + weight > most_weight:
                yield oldest()
            pending.append((pool.submit(function, item), weight))
            load += weight
            # One out for each one in. Handing over all that are ready would leave nothing under way.
            if len(pending) >= threads or pending[0][0].done():
                yield oldest()
        while pending:
            yield oldest()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def read_ahead[T](items: Iterable[T], weigh: Callable[[T], int], most_weight: int) -> Generator[T]:
    """Takes the items on another thread, which pauses while those that wait weigh `most_weight`."""
    waiting: Queue[tuple[T, int] | BaseException | None] = Queue()
    room, load, is_closed = threading.Condition(), 0, False

    def fill() -> None:
        nonlocal load
        for item in items:
            with room:
                load += (weight := weigh(item))
                waiting.put((item, weight))
                while load >= most_weight and not is_closed:
                    room.wait()
            if is_closed:
                return
        waiting.put(None)

    in_background(fill, waiting)
    try:
        while (taken := waiting.get()) is not None:
            if isinstance(taken, BaseException):
                raise taken
            with room:
                load -= taken[1]
                room.notify()
            yield taken[0]
    finally:
        with room:
            is_closed = True
            room.notify()
