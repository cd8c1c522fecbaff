"""The actor that stands between the listing and the pool: it hands out shard numbers and remembers deaths."""

import asyncio
from collections import Counter, defaultdict

import ray

DEATHS_TO_BLAME = 2


class Dispatcher:
    def __init__(self) -> None:
        self._published = 0
        self._early: set[int] = set()
        self._is_closed = False
        self._changed = asyncio.Event()
        self._attempts: Counter[int] = Counter()
        self._nodes: dict[int, str] = {}
        self._at_file: dict[int, int] = {}
        self._deaths: defaultdict[int, Counter[int]] = defaultdict(Counter)

    async def publish(self, shard: int) -> None:
        """It is in the manifest. Shards are handed out in order, so that a restarted read gives the same blocks."""
        self._early.add(shard)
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

    async def begin(self, shard: int, node: str) -> tuple[int, list[int]]:
        """Which attempt this is, and the files on which earlier attempts kept dying."""
        self._attempts[shard] += 1
        index = self._at_file.pop(shard, None)
        # Only second and later attempts report every file, and a lost node is not the fault of the file it was on.
        if index is not None and self._attempts[shard] > 2 and _is_alive(self._nodes[shard]):
            self._deaths[shard][index] += 1
        self._nodes[shard] = node
        deaths = self._deaths.get(shard, Counter())
        return self._attempts[shard], [index for index, count in deaths.items() if count >= DEATHS_TO_BLAME]

    async def reach(self, shard: int, index: int) -> None:
        self._at_file[shard] = index

    async def under_way(self, finished: list[int]) -> int:
        """How many files are done in the shards that are still running."""
        for shard in finished:
            self._at_file.pop(shard, None)
        return sum(self._at_file.values())


def _is_alive(node: str) -> bool:
    return any(known["NodeID"] == node and known["Alive"] for known in ray.nodes())
