"""Ray Train around the plain loop."""

import logging
import queue
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import ray.train
import ray.train.torch
import ray.util.queue
import torch

from models.network import Network
from pipeline import cluster, storage
from pipeline.detection.runtimes import Device
from pipeline.errors import TextsweepError, UsageError, last_line
from pipeline.threads import in_background
from pipeline.training.data import Splits, read_sets, split_sets
from pipeline.training.loop import Step, train_network
from pipeline.training.recipes import Recipe

MIN_CROPS_PER_WORKER = 8  # Each worker's batch norm sees only its own crops.
MAX_LOADERS = 12
Conclusion = Callable[[Network, Recipe, Splits, torch.device], object]


@dataclass(frozen=True)
class Crew:
    workers: int
    cores: int
    """For each worker: its threads on a CPU, and its data loaders beside a GPU."""
    use_gpu: bool
    cpus: float | None = None
    """What each worker reserves, if not its cores."""


def size_crew(nodes: list[cluster.Node], batch_size: int, device: Device, workers: int | None, can_grow: bool) -> Crew:
    use_gpu = cluster.wants_gpus(nodes, device)
    room = cluster.room(nodes, use_gpu)
    workers = workers or max(min(room, batch_size // MIN_CROPS_PER_WORKER), 1)
    if workers > batch_size // 2:
        raise UsageError(f"a batch of {batch_size} can be shared by {batch_size // 2} workers at most")
    if workers > room and not can_grow:
        raise UsageError(f"{workers} workers need a {'GPU' if use_gpu else 'CPU'} each, and this machine has {room}")
    if use_gpu:
        return Crew(workers, min(max(cluster.cpus_per_gpu(nodes), 1), MAX_LOADERS), True)
    fitting = (cores for cores in range(1, room + 1) if sum(node.cpus // cores for node in nodes) >= workers)
    return Crew(workers, max(fitting, default=1), False)


@dataclass(frozen=True)
class Briefing:
    recipe: Recipe
    cores: int
    first_weights: bytes | None
    conclude: Conclusion | None
    news: ray.util.queue.Queue
    s3: Any


def fit(
    recipe: Recipe,
    out: str,
    crew: Crew,
    *,
    on_news: Callable[[Any], None],
    first_weights: bytes | None = None,
    conclude: Conclusion | None = None,
) -> ray.train.Checkpoint:
    """Goes on from the last checkpoint in `out`, and returns the final one.

    `on_news` hears each `Step`, or with `conclude`, only what that returns on the first worker at the end.
    """
    logging.getLogger("ray.train").setLevel(logging.ERROR)
    news = ray.util.queue.Queue(actor_options={"num_cpus": 0, "label_selector": cluster.this_node()})
    briefing = Briefing(
        recipe, crew.cores, first_weights, conclude, news, storage.settings_for_workers(out, *recipe.data)
    )
    filesystem, path = storage.arrow_filesystem(out)
    trainer = ray.train.torch.TorchTrainer(
        _work,
        train_loop_config={"briefing": briefing},
        scaling_config=ray.train.ScalingConfig(
            num_workers=crew.workers,
            use_gpu=crew.use_gpu,
            resources_per_worker={"CPU": crew.cores if crew.cpus is None else crew.cpus}
            | ({"GPU": 1} if crew.use_gpu else {}),
        ),
        run_config=ray.train.RunConfig(
            name="checkpoints",
            storage_path=path,
            storage_filesystem=filesystem,
            checkpoint_config=ray.train.CheckpointConfig(num_to_keep=2),
            failure_config=ray.train.FailureConfig(max_failures=3),
        ),
    )
    ending: queue.Queue[Any] = queue.Queue()
    in_background(lambda: ending.put(trainer.fit()), ending)
    result = None
    while result is None:
        with suppress(queue.Empty):
            result = ending.get(timeout=1)
        for message in news.get_nowait_batch(news.size()):
            if isinstance(message, TextsweepError):
                raise message
            on_news(message)
    if isinstance(result, ray.train.TrainingFailedError):
        raise TextsweepError(
            f"training failed; a rerun goes on from the last checkpoint. {last_line(result)}"
        ) from result
    if isinstance(result, BaseException):
        raise result
    return result.checkpoint


def _work(config: dict[str, Briefing]) -> None:
    briefing = config["briefing"]
    storage.adopt_settings(briefing.s3)

    def report(step: Step, folder: Path | None) -> None:
        checkpoint = ray.train.Checkpoint.from_directory(folder) if folder else None
        ray.train.report({"step": step.position.step, "loss": step.loss}, checkpoint=checkpoint)

    is_first = ray.train.get_context().get_world_rank() == 0
    latest = ray.train.get_checkpoint()
    recipe, device = briefing.recipe, ray.train.torch.get_device()
    try:
        splits = split_sets(read_sets(recipe.data, recipe.label_format))
        with latest.as_directory() if latest else nullcontext() as folder:
            network = train_network(
                recipe,
                splits.training,
                device=device,
                cores=briefing.cores,
                first_weights=briefing.first_weights,
                resume_from=Path(folder) if folder else None,
                on_step=briefing.news.put_nowait if is_first and not briefing.conclude else lambda step: None,
                on_checkpoint=report,
            )
        if is_first and briefing.conclude:
            briefing.news.put_nowait(briefing.conclude(network, recipe, splits, device))
    except TextsweepError as error:  # Trying again cannot help, so the driver is told to stop.
        briefing.news.put_nowait(error)
        raise
