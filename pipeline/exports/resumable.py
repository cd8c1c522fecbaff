"""Exports that touch every image: each task's outcome is stored, so the same command goes on where it stopped."""

import hashlib
import itertools
from abc import abstractmethod
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import asdict
from typing import Any, ClassVar

from textsweep.pipeline import sources
from textsweep.pipeline.cluster import session
from textsweep.pipeline.common.progress import Bar, say
from textsweep.pipeline.common.threads import map_ahead
from textsweep.pipeline.exports.base import WRITTEN, Outcome, TableExport
from textsweep.pipeline.exports.destination import Destination
from textsweep.pipeline.exports.tasks import TASK_COST, Item, Task, cut_tasks

THREADS = 8
PROBLEMS_SHOWN = 20
type Entries = Callable[[], Iterator[Any]]
"""Each call reads the entries of all outcomes again, in the table's order."""


class ResumableExport(TableExport):
    """`plan` and `finish` run on the driver. `work` runs on any node, on a copy of this object."""

    options: ClassVar[tuple[str, ...]] = (*TableExport.options, "workers")
    threads: int | None = None
    """How many cores `work` may use. None is all."""
    _task_count = _problem_count = 0

    @abstractmethod
    def plan(self) -> Iterator[Item]: ...

    @abstractmethod
    def work(self, items: list[Item]) -> list[Outcome]:
        """Safe to repeat. A fault of a source file is an outcome, and one of the destination is raised."""

    def finish(self, destination: Destination, entries: Entries) -> None:
        """Writes the files that describe the whole export."""

    def close(self) -> None:
        """Frees what `work` keeps between calls."""

    def settings(self) -> dict[str, Any]:
        """Everything that decides what is written, as JSON values."""
        options = {name: getattr(self.request, name) for name in self.options if name != "workers"}
        parts = hashlib.sha256(repr(self.table.parts()).encode()).hexdigest()
        return {"format": self.request.format, **options, "parts": parts}

    def run(self) -> str:
        destination = Destination(self.request.dest, self.settings())

        def save(task: Task) -> Task:
            destination.save_task(task.number, [asdict(task.outcomes[index]) for index in range(len(task.items))])
            return task

        def entries() -> Iterator[Any]:
            for outcomes in map_ahead(destination.load_task, range(self._task_count), THREADS):
                yield from (entry for outcome in outcomes for entry in outcome["entries"])

        with destination.claimed(), Bar("images") as bar:
            with closing(self._execute(self._open_tasks(destination, bar), destination.notes)) as finished:
                for task in map_ahead(save, finished, THREADS):
                    self._tally(task, bar)
            if self.counts[WRITTEN]:
                self.finish(destination, entries)
            destination.is_finished = not self.is_incomplete
        return self.summary()

    def _open_tasks(self, destination: Destination, bar: Bar) -> Iterator[Task]:
        def restore(task: Task) -> Task:
            stored = (Outcome(**outcome) for outcome in destination.load_task(task.number) or ())
            task.outcomes = {index: outcome for index, outcome in enumerate(stored) if not outcome.problem}
            return task

        tasks = cut_tasks(self.plan())
        for task in map_ahead(restore, tasks, THREADS) if destination.is_resumed else tasks:
            self._task_count += 1
            if task.missing:
                yield task
            else:
                self._tally(task, bar)

    def _execute(self, tasks: Iterator[Task], notes: str) -> Generator[Task]:
        first, is_small = _peek(tasks)
        if not first or (is_small and self.request.workers is None and not session.is_shared()):
            return self._work_here(first)
        from textsweep.pipeline.exports.cluster import work_on_ray  # Ray is slow to import.

        examples = [sources.split(item.uri)[0] for task in first for item in task.items]
        return work_on_ray(self, itertools.chain(first, tasks), notes, examples)

    def _work_here(self, tasks: Iterable[Task]) -> Generator[Task]:
        with closing(self):
            for task in tasks:
                task.outcomes.update(zip(task.missing, self.work([task.items[i] for i in task.missing]), strict=True))
                yield task

    def _tally(self, task: Task, bar: Bar) -> None:
        for outcome in task.outcomes.values():
            self.counts.update(outcome.counts)
            if outcome.problem:
                self._problem_count += 1
                if self._problem_count <= PROBLEMS_SHOWN:
                    say(f"Left out {outcome.problem}")
        bar.update(self.counts.total(), None)


def _peek(tasks: Iterator[Task]) -> tuple[list[Task], bool]:
    """The first tasks, and whether they are all. One task gains nothing from Ray, however large it is."""
    first, cost = [], 0.0
    for task in tasks:
        first.append(task)
        if (cost := cost + task.cost) > TASK_COST and len(first) > 1:
            return first, False
    return first, True
