"""The actor between the driver and the pool: it hands out shard numbers, adds up progress and remembers deaths."""

import asyncio
from collections import Counter, defaultdict
from typing import NamedTuple

import ray
from ray.util import metrics

from textsweep.pipeline.common.errors import TextsweepError
from textsweep.pipeline.sweep.summary import Outcome

DEATHS_TO_BLAME = 2
LOAN_POLL_SECONDS = 1.0
METRICS = {
    "files": "Files searched or failed",
    "rows": "Rows made",
    "detections": "Words found",
    "fetched_bytes": "Bytes of images fetched",
}


class Attempt(NamedTuple):
    number: int
    blamed: list[int]
    """The files on which earlier attempts kept dying."""
    stores: bytes | None
    """The driver's pickled settings for stores that only this shard may need."""


class Progress(NamedTuple):
    outcome: Outcome
    running: int
    error: TextsweepError | None


class Dispatcher:
    def __init__(self, run: str, lead: int = 0) -> None:
        """Spare CPUs beside a pool of GPUs borrow shards that are at least `lead` ahead of that pool."""
        self._lead, self._reached = lead, 0
        self._loans: dict[int, int] = {}
        self._borrowers: dict[int, str] = {}
        self._published = 0
        self._early: set[int] = set()
        self._is_closed = self._is_stopping = False
        self._changed = asyncio.Event()
        self._attempts: Counter[int] = Counter()
        self._nodes: dict[int, str] = {}
        self._at_file: dict[int, int] = {}
        self._deaths: defaultdict[int, Counter[int]] = defaultdict(Counter)
        self._stores: dict[int, bytes] = {}
        self._total = Outcome()
        self._running: dict[int, Outcome] = {}
        self._finished: set[int] = set()
        self._error: TextsweepError | None = None
        self._metrics = _Metrics(run)

    async def publish(self, shard: int, stores: bytes | None) -> None:
        """It is in the manifest. Shards are handed out in order, so that a restarted read gives the same blocks."""
        self._early.add(shard)
        if stores:
            self._stores[shard] = stores
        while self._published in self._early:
            self._early.remove(self._published)
            self._published += 1
        self._changed.set()

    async def close(self) -> None:
        self._is_closed = True
        self._changed.set()

    async def published_beyond(self, count: int) -> int:
        """Waits for more shards. Returns `count` itself once there will be none."""
        while self._published <= count and not self._is_closed:
            self._changed.clear()
            await self._changed.wait()
        return self._published

    async def borrow(self, ticket: int, node: str) -> tuple[int, Attempt] | None:
        """The last shard that is free, or on a retry the ticket's own. None if there is none to spare."""
        while ticket not in self._loans:
            spare = range(self._published - 1, self._reached + self._lead - 1, -1)
            if (shard := next((shard for shard in spare if shard not in self._attempts), None)) is not None:
                self._loans[ticket], self._borrowers[shard] = shard, node
            elif self._is_closed or self._is_stopping:
                return None
            else:
                await asyncio.sleep(LOAN_POLL_SECONDS)
        if (shard := self._loans[ticket]) not in self._borrowers:
            return None
        self._borrowers[shard] = node
        return (shard, attempt) if (attempt := self._attempt(shard, node)) else None

    async def end_loans(self) -> None:
        self._borrowers.clear()

    async def begin(self, shard: int, node: str) -> Attempt | None:
        """None if there is nothing to do. A borrowed shard is waited for, and taken back if its node is lost."""
        self._reached = max(self._reached, shard + 1)
        while shard in self._borrowers and not self._is_stopping and _is_alive(self._borrowers[shard]):
            await asyncio.sleep(LOAN_POLL_SECONDS)
        self._borrowers.pop(shard, None)
        return self._attempt(shard, node)

    def _attempt(self, shard: int, node: str) -> Attempt | None:
        if self._is_stopping or shard in self._finished:
            return None
        self._attempts[shard] += 1
        self._running.setdefault(shard, Outcome())
        number = self._at_file.pop(shard, None)
        # A lost node is not the fault of the file that it was on.
        if number is not None and _is_alive(self._nodes[shard]):
            self._deaths[shard][number] += 1
        self._nodes[shard] = node
        deaths = self._deaths.get(shard, Counter())
        blamed = [number for number, count in deaths.items() if count >= DEATHS_TO_BLAME]
        return Attempt(self._attempts[shard], blamed, self._stores.get(shard))

    async def reach(self, shard: int, number: int) -> None:
        self._at_file[shard] = number

    async def report(self, shard: int, outcome: Outcome) -> bool:
        """Whether to go on."""
        if shard in self._running:
            self._running[shard] = outcome
        return not self._is_stopping

    async def end(self, shard: int, result: Outcome | TextsweepError | None) -> None:
        """None for a shard that was told to stop."""
        if isinstance(result, TextsweepError):
            self._error, self._is_stopping = self._error or result, True
        if self._running.pop(shard, None) is not None and isinstance(result, Outcome):
            self._total.add(result)
            self._finished.add(shard)
            self._stores.pop(shard, None)
            self._borrowers.pop(shard, None)

    async def progress(self, stop: bool = False) -> Progress:
        self._is_stopping |= stop
        outcome = Outcome.sum(self._total, *self._running.values())
        self._metrics.update(outcome)
        return Progress(outcome, len(self._running), self._error)


class _Metrics:
    """Ray's counters only go up, and a total falls back when a worker dies."""

    def __init__(self, run: str) -> None:
        self._run, self._counted = run, Counter[tuple[str, str]]()
        self._counters = {name: metrics.Counter(f"textsweep_{name}", text, ("run",)) for name, text in METRICS.items()}
        self._counters["errors"] = metrics.Counter("textsweep_errors", "Errors by kind", ("run", "kind"))

    def update(self, outcome: Outcome) -> None:
        totals = {(name, ""): getattr(outcome, name) for name in METRICS}
        totals |= {("errors", str(kind)): count for kind, count in outcome.faults.items()}
        for (name, kind), total in totals.items():
            if (more := total - self._counted[name, kind]) > 0:
                self._counters[name].inc(more, {"run": self._run} | ({"kind": kind} if kind else {}))
                self._counted[name, kind] = total


def _is_alive(node: str) -> bool:
    return any(known["NodeID"] == node and known["Alive"] for known in ray.nodes())
