"""The work that a run has to do, cut into shards of about equal cost."""

import base64
import json
import math
import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import pyarrow as pa

from textsweep.pipeline import sources, storage
from textsweep.pipeline.images.formats import MAX_BYTES, extension
from textsweep.pipeline.sources.container import WHOLE, Share, member_version
from textsweep.pipeline.storage import Entry
from textsweep.pipeline.sweep.listing import Listed
from textsweep.pipeline.sweep.summary import Summary
from textsweep.pipeline.table.counts import Counts
from textsweep.pipeline.table.folder import MANIFEST, TableFolder
from textsweep.pipeline.table.index import Held, TableIndex

FIRST_SHARD_COST = 8
SHARDS_IN_HAND = 3
SHARDS_PER_ACTOR = 2
LEAST_SHARE_COST = 32
TAR_SHARES, MAX_TAR_SHARES = 4, 32  # Each reads the whole file, so there are more only if tars are too few.


class Members(NamedTuple):
    """What to take from a container."""

    held: dict[str, Held]
    only: list[str] | None = None
    share: Share = WHOLE


class Item(NamedTuple):
    """A loose file, a container, or a folder that has or had an error row."""

    entry: Entry
    held: Held | None = None
    members: Members | None = None
    error: tuple[str, str] | None = None
    """The fault and its cause, where the listing has met one."""
    is_gone: bool = False
    kept: Sequence[Any] = ()

    @property
    def is_retry(self) -> bool:
        if self.members is not None and self.held is None:
            return bool(self.members.held)
        return self.held is not None and self.held.retry_from is not None

    @property
    def cost(self) -> float:
        """A guess at the work, in 720p photos. Documents pack many more pixels into a byte."""
        size = self.entry.size or 0
        if self.members is not None:
            return len(self.members.only) if self.members.only else max(1, size / 100_000)
        if size > MAX_BYTES:  # It will be refused unread.
            return 1
        is_document = extension(self.entry.uri) in ("pdf", "tif", "tiff")
        return max(1, size / 250_000) * (16 if is_document else 1)


@dataclass(frozen=True)
class Shard:
    """Loose files, or one share of one container."""

    run: str
    number: int
    items: list[Item]

    @property
    def name(self) -> str:
        return f"{self.run}-{self.number:07d}"

    def target(self, chunk: int, held: Held | None) -> str:
        """New files go into a part of their own, and the others revise the part that holds them."""
        own = self.name + (f"{chunk:06d}" if chunk else "")
        return f"{held.part}@{own}" if held else f"part-{own}.parquet"

    def save(self, folder: TableFolder, kept: Sequence[pa.Field] = ()) -> None:
        columns = ""
        if self.items and any(item.kept for item in self.items):  # JSON would lose their types.
            rows = [item.kept or [None] * len(kept) for item in self.items]
            batch = pa.record_batch([list(column) for column in zip(*rows, strict=True)], schema=pa.schema(kept))
            columns = base64.b64encode(batch.serialize()).decode()
        text = json.dumps([[item[:-1] for item in self.items], columns])
        storage.write(folder.note(MANIFEST, self.name), zlib.compress(text.encode(), 1))

    @classmethod
    def load(cls, folder: TableFolder, run: str, number: int, kept: Sequence[pa.Field] = ()) -> Shard:
        stored, columns = json.loads(zlib.decompress(storage.read(folder.note(MANIFEST, cls(run, number, []).name))))
        items = [_item(*fields) for fields in stored]
        if columns:
            rows = pa.ipc.read_record_batch(pa.py_buffer(base64.b64decode(columns)), pa.schema(kept)).to_pylist()
            items = [item._replace(kept=list(row.values())) for item, row in zip(items, rows, strict=True)]
        return cls(run, number, items)


def _item(entry: Any, held: Any, members: Any, *rest: Any) -> Item:
    if members:
        members = Members({name: Held(*each) for name, each in members[0].items()}, members[1], Share(*members[2]))
    return Item(Entry(*entry), held and Held(*held), members, *rest)


def missing_work(
    listing: Iterable[Listed],
    index: TableIndex,
    counts: Counts,
    summary: Summary,
    on_skips: Callable[[], None] = lambda: None,
    folders: Iterable[str] = (),
) -> Iterator[Item]:
    """What is new, changed or worth another try. A file whose version is unknown is checked by its worker.

    `folders` have error rows, which go unless the listing fails on them again.
    """
    mended = set(folders)
    for number, listed in enumerate(listing, start=1):
        entry, error = listed.entry, (listed.error.fault, listed.error.cause) if listed.error else None
        held = index.find(entry.uri)
        mended.discard(entry.uri)
        if listed.is_container:
            item = _missing_members(listed, held, index, counts, summary)
        elif held and entry.version is not None and held.is_done(entry):
            item = None
            summary.already_done += 1
        else:
            item = Item(entry, held, None, error, False, listed.kept)
        if item:
            summary.planned += 1
            summary.planned_bytes += entry.size or 0
            yield item
        elif not summary.planned and (number % 10_000 == 0 or listed.is_container):
            on_skips()
    yield from (Item(Entry(uri), index.find(uri), is_gone=True) for uri in sorted(mended))
    summary.is_listed = True


def _missing_members(
    listed: Listed, own: Held | None, index: TableIndex, counts: Counts, summary: Summary
) -> Item | None:
    entry, held, only = listed.entry, index.members(listed.entry.uri), listed.only or None
    version = Entry(entry.uri, None, member_version(entry))
    done = {name: each.size or 0 for name, each in held.items() if each.is_done(version)}
    if only:
        only = [name for name in only if name not in done]
        summary.already_done += len(listed.only or ()) - len(only)
        held = {name: held[name] for name in only if name in held}
        if not only:
            return None
        summary.planned += len(only) - 1
    elif (own is None or own.is_done(entry)) and len(done) + (own is not None) == counts.get(entry):
        summary.already_done += len(done) + (own is not None)
        return None
    else:
        summary.has_containers = True
        summary.planned_bytes -= sum(done.values())
    return Item(entry, own, Members(held, only), kept=listed.kept)


def cut_shards(run: str, items: Iterable[Item], workers: int, full_cost: float, room: int = 0) -> Iterator[Shard]:
    """`room` is how many workers there may come to be."""
    groups = _groups(items, workers, full_cost, max(workers, room))
    return (Shard(run, number, group) for number, group in enumerate(groups))


def _groups(items: Iterable[Item], workers: int, full_cost: float, room: int) -> Iterator[list[Item]]:
    """Small at first, so that rows appear at once, and small at the end, so that all workers finish together."""
    files, containers = _Queue(), _Queue()
    cut, total, target = 0, 0.0, min(FIRST_SHARD_COST, full_cost)
    in_hand = room * SHARDS_PER_ACTOR if room > 1 else 1
    for item in items:
        total += (files if item.members is None else containers).add(item)
        while containers.items and containers.cost >= in_hand * containers.items[0][1]:
            yield containers.take(0)
        while files.cost >= target * workers * SHARDS_IN_HAND:
            yield files.take(target)
            cut += 1
            if cut % workers == 0:
                target = min(2 * target, full_cost)
    while containers.items:
        left = containers.cost + files.cost
        yield from ([share] for share in _shares(containers.take(0)[0], left / in_hand, total / in_hand))
    while files.items:
        yield files.take(min(target, max(files.cost / workers / SHARDS_IN_HAND, FIRST_SHARD_COST)))


def _shares(item: Item, fair_now: float, fair_overall: float) -> Iterator[Item]:
    """The two costs are an even part of the work that is left, and of all the work."""

    def parts(cost: float) -> int:
        return max(math.ceil(round(item.cost / cost, 3)), 1)

    members, count = item.members, parts(max(fair_now, LEAST_SHARE_COST))
    assert members is not None
    if sources.container_kind(item.entry.uri) == "tar":
        count = min(count, max(parts(fair_overall), TAR_SHARES), MAX_TAR_SHARES)
    return (item._replace(members=members._replace(share=Share(number, count))) for number in range(count))


class _Queue:
    def __init__(self) -> None:
        self.items: deque[tuple[Item, float]] = deque()
        self.cost = 0.0

    def add(self, item: Item) -> float:
        cost = item.cost
        self.items.append((item, cost))
        self.cost += cost
        return cost

    def take(self, budget: float) -> list[Item]:
        """At least one item."""
        taken: list[Item] = []
        while self.items and (not taken or self.items[0][1] <= budget):
            item, cost = self.items.popleft()
            taken.append(item)
            budget -= cost
            self.cost -= cost
        return taken
