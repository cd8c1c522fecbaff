"""Credentials on their way to workers. Ray Train and Tune write pickles into the run's folder, so none may hold one."""

import os
import sys
from contextlib import suppress
from typing import Any

FETCH_SECONDS = 60
_PROCESS = os.urandom(8).hex()


class Secret[T]:
    """Pickles as a reference into the object store of the running Ray job. Outside that job it holds nothing."""

    def __init__(self, value: T | None, reference: tuple[str, bytes] | None = None, process: str = "") -> None:
        self._value, self._reference, self._process = value, reference, process or _PROCESS

    def __reduce__(self) -> tuple[Any, ...]:
        if self._value is not None and (job := _job()) and (self._reference is None or self._reference[0] != job):
            ray = sys.modules["ray"]
            self._reference = job, ray.cloudpickle.dumps(ray.put(self._value))  # Ray keeps it until the job ends.
        return Secret, (None, self._reference, self._process)

    def __deepcopy__(self, memo: object) -> Secret[T]:
        return self

    @property
    def is_local(self) -> bool:
        """True in the process that it came from, however often it was pickled."""
        return self._process == _PROCESS

    def reveal(self) -> T | None:
        if self._value is None and self._reference is not None and self._reference[0] == _job():
            ray = sys.modules["ray"]
            with suppress(ray.exceptions.RayError):  # The machine's own credentials may do.
                self._value = ray.get(ray.cloudpickle.loads(self._reference[1]), timeout=FETCH_SECONDS)
        return self._value


def _job() -> str | None:
    if (ray := sys.modules.get("ray")) is None or not ray.is_initialized():
        return None
    context = ray.get_runtime_context()
    return f"{context.get_session_name()}/{context.get_job_id()}"
