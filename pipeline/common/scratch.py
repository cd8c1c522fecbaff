"""Temporary databases on disk, so that memory stays flat however many names a job handles."""

import sqlite3
from collections.abc import Generator
from contextlib import contextmanager

from textsweep.pipeline.common.errors import TextsweepError

CACHE_KILOBYTES = 262_144


def scratch_database(table: str) -> sqlite3.Connection:
    database = sqlite3.connect("", check_same_thread=False)
    database.executescript(
        f"PRAGMA journal_mode=OFF; PRAGMA cache_size=-{CACHE_KILOBYTES}; CREATE TABLE {table} WITHOUT ROWID"
    )
    return database


@contextmanager
def scratch_errors_explained() -> Generator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        raise TextsweepError(f"cannot write to the temporary folder ({error}); set TMPDIR to a larger disk") from error
