"""Joining or starting a Ray cluster, quietly."""

import logging
import os
import signal
import sys
import threading
from collections.abc import Generator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any

import textsweep
from textsweep.pipeline.common.errors import TextsweepError, last_line


def is_shared() -> bool:
    """True when there is a cluster to join, which may grow, and false when a job starts its own."""
    return bool(os.environ.get("RAY_ADDRESS")) or ("ray" in sys.modules and sys.modules["ray"].is_initialized())


@contextmanager
def connect() -> Generator[bool]:
    """Uses the caller's Ray session if there is one, else `RAY_ADDRESS`, else a cluster of its own.

    Gives what `is_shared` said before.
    """
    import ray

    owns_session, joins = not ray.is_initialized(), is_shared()
    if owns_session and joins:
        try:
            _init()
        except (ConnectionError, ValueError) as error:
            raise TextsweepError(f"no Ray cluster answers at RAY_ADDRESS={os.environ['RAY_ADDRESS']}") from error
    elif owns_session:
        # Workers must find this code even when it runs from a checkout that was never installed.
        paths = [str(Path(textsweep.__file__).parents[1]), os.environ.get("PYTHONPATH")]
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
        try:
            _init(address="local", include_dashboard=False)
        except Exception as error:  # Ray raises plain ones.
            raise TextsweepError(f"Ray did not start; is there room in TMPDIR? {last_line(error)}") from error
    try:
        # Ray announces dead workers on standard output, which is for results.
        with redirect_stdout(sys.stderr if owns_session else sys.stdout):
            yield joins
    except ray.exceptions.RayError as error:
        raise TextsweepError(f"Ray failed: {last_line(error)}") from error
    finally:
        if owns_session:
            with _own_signal_handler():
                ray.shutdown()


@contextmanager
def _own_signal_handler() -> Generator[None]:
    """Ray takes SIGTERM over as it starts and stops, and its handlers end the process without unwinding it."""
    handler = signal.getsignal(signal.SIGTERM)
    try:
        yield
    except SystemExit as error:
        raise KeyboardInterrupt from error
    finally:
        if callable(handler) and threading.current_thread() is threading.main_thread():
            signal.signal(signal.SIGTERM, handler)


def _init(**options: Any) -> None:
    """Ray's C++ core writes notices straight to standard error while it starts. Failures come as exceptions."""
    import ray

    kept = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        with _own_signal_handler():
            ray.init(logging_level=logging.ERROR, log_to_driver=False, **options)
    finally:
        os.dup2(kept, 2)
        os.close(kept)


def this_node() -> dict[str, str]:
    """A label selector for the driver's node. What runs there is lost only with the driver."""
    import ray

    return {"ray.io/node-id": ray.get_runtime_context().get_node_id()}
