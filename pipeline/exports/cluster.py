"""An export's tasks as Ray tasks, a few more at a time than the cluster has CPUs."""

import os
import secrets
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import cv2
import ray
from ray.exceptions import RayError, RayTaskError

from textsweep.pipeline import storage
from textsweep.pipeline.cluster import session
from textsweep.pipeline.cluster.capacity import await_capacity, check_reachable
from textsweep.pipeline.common.errors import Fault, FileError, TextsweepError
from textsweep.pipeline.exports.base import Outcome
from textsweep.pipeline.exports.resumable import ResumableExport
from textsweep.pipeline.exports.tasks import Item, Task

MAX_DEATHS = 3
_resident: dict[str, ResumableExport] = {}
"""A worker process's copy of the export, by run. It keeps its decoder and its model from task to task."""


class Attempt(NamedTuple):
    task: Task
    indices: list[int]
    deaths: int = 0


def work_on_ray(export: ResumableExport, tasks: Iterator[Task], notes: str, examples: list[str]) -> Generator[Task]:
    """Gives each task as it ends. Every node must see `notes`, and files like `examples`."""
    with session.connect() as can_grow:
        await_capacity("cpu", can_grow)
        check_reachable([notes, *[uri for uri in examples if os.path.exists(uri)][:1]])
        storage_settings = storage.settings_for_workers(notes, *examples, *export.table.sources())
        shared = ray.put((secrets.token_hex(8), export, storage_settings))
        # Ray would run a task that exhausts memory again for ever, so retries are counted here.
        work = ray.remote(_work).options(num_cpus=1, max_retries=0)
        attempts = (Attempt(task, task.missing) for task in tasks)
        retries: deque[Attempt] = deque()
        running: dict[Any, Attempt] = {}
        try:
            while True:
                # The tasks that wait are what makes an autoscaler add nodes.
                room = export.request.workers or 2 * int(ray.cluster_resources().get("CPU", 0)) + 2
                while len(running) < room and (attempt := retries.popleft() if retries else next(attempts, None)):
                    running[work.remote(shared, [attempt.task.items[index] for index in attempt.indices])] = attempt
                if not running:
                    return
                for answer in ray.wait(list(running), timeout=1)[0]:
                    attempt = running.pop(answer)
                    retries += _settle(attempt, answer)
                    if not attempt.task.missing:
                        yield attempt.task
        finally:
            with suppress(RayError):  # After Ctrl-C the cluster may be gone already.
                for answer in running:
                    ray.cancel(answer, force=True)


def _settle(attempt: Attempt, answer: Any) -> list[Attempt]:
    """Records an attempt's outcomes. If its worker died, each file is tried alone, so that one costs no other."""
    task, indices, deaths = attempt
    try:
        outcomes = ray.get(answer)
    except RayTaskError:
        raise
    except RayError:
        if deaths < MAX_DEATHS:
            return [Attempt(task, [index], deaths + 1) for index in indices]
        item, outcomes = task.items[indices[0]], [Outcome()]
        outcomes[0].leave_out(item.uri, FileError(Fault.CRASHED, "the worker died on it repeatedly"), len(item.rows))
    if isinstance(outcomes, TextsweepError):
        raise outcomes
    task.outcomes.update(zip(indices, outcomes, strict=True))
    return []


def _work(shared: tuple[str, ResumableExport, Any], items: list[Item]) -> list[Outcome] | TextsweepError:
    run, export, storage_settings = shared
    if run not in _resident:
        while _resident:
            _resident.popitem()[1].close()
        storage.adopt_settings(storage_settings)
        cv2.setNumThreads(0)
        export.threads = 1
        _resident[run] = export
    try:
        return _resident[run].work(items)
    except TextsweepError as error:  # Raised here, it would reach the user inside pages of Ray's traceback.
        return error
