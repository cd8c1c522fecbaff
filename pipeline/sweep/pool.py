"""A Ray Data actor pool, sized from the cluster and fed while the listing goes on."""

import logging
import pickle
import queue
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import pyarrow as pa
import ray
import ray.data
from ray.exceptions import RayError

from textsweep.pipeline import sources, storage
from textsweep.pipeline.cluster import session
from textsweep.pipeline.cluster.capacity import (
    Capacity,
    await_capacity,
    check_reachable,
    nodes_without_gpus,
    probe_on_a_worker,
)
from textsweep.pipeline.cluster.gpu_probe import begin_probe
from textsweep.pipeline.common.threads import in_background, map_ahead
from textsweep.pipeline.detection.runtimes import has_driver
from textsweep.pipeline.model_store.folder import Device
from textsweep.pipeline.sources.uris import is_web
from textsweep.pipeline.sweep import ray_data
from textsweep.pipeline.sweep.actor import ActorSettings, ShardActor
from textsweep.pipeline.sweep.dispatcher import Dispatcher
from textsweep.pipeline.sweep.manifest import SHARDS_PER_ACTOR, Item, Shard, cut_shards
from textsweep.pipeline.sweep.summary import Outcome
from textsweep.pipeline.table.layout import layout_of

CPU_SHARD_COST = 256  # About half a minute of one core.
GPU_ACTOR_CPUS = 2  # More threads would queue for Python's lock, so further cores get further actors.
MAX_ACTORS_PER_GPU = 8
SHARDS_WHILE_BORROWED = 50
"""About how many shards a GPU's actor does while one core does the two that it holds."""
POLL_SECONDS = 0.5
ENDING_SECONDS = 5
SAVING_SECONDS = 10  # Kubernetes allows 30 after SIGTERM.


@dataclass(frozen=True)
class Pool:
    device: Device
    actors: int
    cpus: int
    """For each actor. Reads take none and actors write their own files, so the pool may hold every CPU."""
    gpus: float = 0
    nodes: tuple[str, ...] = ()
    """The only ones to use, if any are named."""


def size_pool(capacity: Capacity, workers: int | None) -> Pool:
    if not capacity.use_gpu:
        return Pool("cpu", workers or max(capacity.room, 1), 1)
    cpus = capacity.cpus_per_gpu
    if workers:  # Ray would pack shares onto the fewest GPUs, so a given number of actors get one each.
        return Pool("cuda", workers, min(cpus, 4 * GPU_ACTOR_CPUS), 1)
    sharing = min(max(cpus // GPU_ACTOR_CPUS, 1), MAX_ACTORS_PER_GPU)
    return Pool("cuda", max(capacity.room, 1) * sharing, min(cpus, GPU_ACTOR_CPUS), 1 / sharing)


def spare_pool() -> Pool | None:
    """The cores of nodes that have no GPU."""
    cpus = nodes_without_gpus()
    return Pool("cpu", sum(cpus.values()), 1, nodes=tuple(cpus)) if cpus else None


def run_on_ray(
    settings: ActorSettings,
    items: Iterable[Item],
    workers: int | None,
    examples: list[str],
    on_progress: Callable[[Outcome], None],
) -> int:
    """Gives the number of actors that it began with. `examples` are files that every node must be able to see."""
    is_own_gpu = settings.device == "auto" and not session.is_shared() and has_driver()
    probe = begin_probe() if is_own_gpu else probe_on_a_worker
    with session.connect() as can_grow:
        capacity = await_capacity(settings.device, can_grow, probe=probe)
        # Ray Data asks for more nodes as work piles up, so a small job does not start them all.
        pool = size_pool(capacity.now(), workers)
        check_reachable([settings.folder.uri, *examples])
        spare = spare_pool() if pool.gpus and settings.device == "auto" and workers is None else None
        settings, here = (
            replace(settings, device=pool.device, threads=max(pool.cpus, 1), gpus=pool.gpus),
            session.this_node(),
        )
        room = size_pool(capacity, workers).actors
        dispatcher: Any = ray.remote(Dispatcher).options(num_cpus=0, label_selector=here)
        dispatcher = dispatcher.remote(settings.run, SHARDS_WHILE_BORROWED * pool.actors)
        shards = cut_shards(settings.run, items, pool.actors, CPU_SHARD_COST * settings.threads, room)
        dataset = _dataset(settings, dispatcher, pool, most=None if can_grow and workers is None else pool.actors)
        dataset.set_name(settings.run)

        ends: queue.Queue[BaseException | None] = queue.Queue()
        in_background(lambda: _publish(shards, settings, dispatcher), ends)
        executing = [in_background(lambda: _execute(dataset, lambda: ends.put(None)), ends)]
        if spare:  # The main pool comes to every shard, so its end is the job's.
            executing.append(in_background(lambda: _help(settings, dispatcher, spare), ends))
        try:
            _watch(dispatcher, ends, on_progress)
        except BaseException:
            _let_workers_save(dispatcher)
            raise
        finally:
            ray_data.cancel(settings.run)
            ray.kill(dispatcher)
            for thread in executing:
                thread.join(ENDING_SECONDS)  # A call to Ray after its shutdown would end the process.
    return pool.actors


def _dataset(settings: ActorSettings, dispatcher: Any, pool: Pool, most: int | None) -> ray.data.Dataset:
    for name in ("ray.data", "ray.data.exceptions"):
        logging.getLogger(name).setLevel(logging.CRITICAL)

    def shard_numbers() -> Iterator[pa.Table]:
        sent = 0
        while (published := ray.get(dispatcher.published_beyond.remote(sent))) > sent:
            yield from (pa.table({"shard": [number]}) for number in range(sent, published))
            sent = published

    # A minimum of one lets the job run on a cluster that is busy or has lost nodes.
    strategy = ray.data.ActorPoolStrategy(
        min_size=1,
        initial_size=pool.actors,
        max_size=most,
        max_tasks_in_flight_per_actor=SHARDS_PER_ACTOR,
        max_concurrent_calls_per_actor=SHARDS_PER_ACTOR,
        enable_true_multi_threading=True,
    )
    return ray_data.stream_of_blocks(shard_numbers, session.this_node(), SHARDS_PER_ACTOR).map_batches(
        ShardActor,
        fn_constructor_args=(settings, dispatcher),
        batch_size=1,
        batch_format="pyarrow",
        compute=strategy,
        num_cpus=pool.cpus,
        num_gpus=pool.gpus,
        label_selector={"ray.io/node-id": f"in({','.join(pool.nodes)})"} if pool.nodes else None,
    )


def _publish(shards: Iterator[Shard], settings: ActorSettings, dispatcher: Any) -> None:
    kept, known = layout_of(settings.folder).kept, tuple(settings.stores or ())

    def publish(shard: Shard) -> None:
        shard.save(settings.folder, kept)
        # A list may name another store late, and each signed URL has credentials of its own.
        uris = [
            item.entry.uri for item in shard.items if is_web(item.entry.uri) or not item.entry.uri.startswith(known)
        ]
        stores = storage.settings_for_workers(*(sources.split(uri)[0] for uri in uris))
        ray.get(dispatcher.publish.remote(shard.number, stores and pickle.dumps(stores)))

    for _ in map_ahead(publish, shards, threads=8):
        pass
    ray.get(dispatcher.close.remote())


def _execute(dataset: ray.data.Dataset, on_end: Callable[[], None] = lambda: None) -> None:
    for _ in dataset.iter_batches(batch_size=None, batch_format="pyarrow", prefetch_batches=0):
        pass
    on_end()


def _help(settings: ActorSettings, dispatcher: Any, spare: Pool) -> None:
    dataset = _dataset(replace(settings, device="cpu", threads=1, borrows=True), dispatcher, spare, spare.actors)
    dataset.set_name(name := f"{settings.run}-cpus")
    try:
        _execute(dataset)
    except RayError:  # Its nodes are gone, and the main pool does what it held.
        ray_data.cancel(name)
        dispatcher.end_loans.remote()


def _watch(dispatcher: Any, ends: queue.Queue[BaseException | None], on_progress: Callable[[Outcome], None]) -> None:
    has_ended = False
    while not has_ended:
        with suppress(queue.Empty):
            if error := ends.get(timeout=POLL_SECONDS):
                raise error
            has_ended = True
        progress = ray.get(dispatcher.progress.remote())
        if progress.error:
            raise progress.error
        on_progress(progress.outcome)


def _let_workers_save(dispatcher: Any) -> None:
    deadline = time.monotonic() + SAVING_SECONDS
    with suppress(RayError):  # A signal to the whole process group ends the cluster too.
        while (left := deadline - time.monotonic()) > 0:
            if not ray.get(dispatcher.progress.remote(stop=True), timeout=left).running:
                return
            time.sleep(0.1)
