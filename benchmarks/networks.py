"""Networks without a job around them: inference and training, beside plain eager float32 torch."""

import statistics
import threading
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from benchmarks.common import Rate, cores, on_every_core, row
from textsweep import Detector
from textsweep.models.geometry import Maps, Pixels
from textsweep.pipeline.datasets.reading import read_set
from textsweep.pipeline.detection.runtimes import OpenVinoRuntime, Runtime
from textsweep.pipeline.evaluation.iou import score_iou
from textsweep.pipeline.evaluation.scores import Score
from textsweep.pipeline.model_store.folder import WEIGHTS, Model, load_model

SCORED_PHOTOS = 100
RECIPES = ("general", "fdta-cpu", "hrdb-cpu")
STEPS, WARM_UP_STEPS = 10, 2


def inference(names: Sequence[str], labels: Path, scale: float) -> Iterator[str]:
    for name in names:
        rates, count = [], max(round(SCORED_PHOTOS * scale), cores())
        for is_eager in (False, True):
            seconds, scores = zip(*on_every_core(_detect, name, is_eager, labels, count), strict=True)
            rates.append(Rate(count / max(seconds), f"F {100 * sum(scores, Score()).f_score:.1f}"))
        yield row(f"`{load_model(name).card.name}`, {count} photos to polygons", rates[0], "Eager torch", rates[1])


def _detect(
    number: int, barrier: threading.Barrier, name: str, is_eager: bool, labels: Path, count: int
) -> tuple[float, Score]:
    cv2.setNumThreads(0)
    model, samples = load_model(name), list(read_set(str(labels), "scoring").samples)[number : count : cores()]
    detector = Detector(model, runtime=_eager(model) if is_eager else OpenVinoRuntime(model, 1))
    barrier.wait()
    started = time.perf_counter()
    found = [[word.polygon for word in detector(sample.load()).detections] for sample in samples]
    seconds = time.perf_counter() - started
    return seconds, sum((score_iou(s.polygons, s.ignored, f) for s, f in zip(samples, found, strict=True)), Score())


def _eager(model: Model) -> Runtime:
    import torch
    from safetensors.torch import load

    torch.set_num_threads(1)
    network = model.card.config.build(pretrained=False).eval().requires_grad_(False)
    network.load_state_dict(load(model.files[WEIGHTS]))

    class Eager(Runtime):
        batch_pixels = 0

        def __call__(self, pictures: Sequence[Pixels]) -> list[Maps]:
            return [network.predict(_planar(torch.tensor(pixels[None])))[0].numpy() for pixels in pictures]

    return Eager()


def _planar(pixels):
    """With a plane for each channel in memory, as torch has by default."""
    return pixels.permute(0, 3, 1, 2).contiguous().permute(0, 2, 3, 1)


def training(labels: Path, scale: float) -> Iterator[str]:
    for name in RECIPES:
        steps = WARM_UP_STEPS + max(round(STEPS * scale), 1)
        own, waited, eager = np.array(on_every_core(_train, name, labels, steps)).T
        ours = Rate(own.sum(), f"{waited.mean():.0%} waiting for data")
        yield row(f"Training `{name}`", ours, "Eager torch, with no data to make", Rate(eager.sum()))


def _train(number: int, barrier: threading.Barrier, name: str, labels: Path, count: int) -> tuple[float, float, float]:
    """One worker's rate, its share of waiting, and the eager rate."""
    import torch

    from textsweep.pipeline.training import recipes
    from textsweep.pipeline.training.loop import train_network

    torch.set_num_threads(1)
    recipe = recipes.RECIPES[name]
    recipe = replace(recipe, pretrained=False, steps=count, minutes=None, batch_size=max(recipe.batch_size // 2, 8))
    sets, steps = [read_set(str(labels), "training").samples], []

    barrier.wait()
    eager = eager_training_rate(recipe, sets, "cpu", count)
    barrier.wait()
    train_network(recipe, sets, device=torch.device("cpu"), cores=1, on_step=steps.append)
    warm = steps[WARM_UP_STEPS:]
    rate = statistics.harmonic_mean([step.images_per_second for step in warm])
    return rate, statistics.fmean(step.data_share for step in warm), eager


def eager_training_rate(recipe, sets, device: str, steps: int) -> float:
    """In float32, on one batch that is made beforehand."""
    import torch

    from textsweep.pipeline.training.data import Crops

    network, crops, times = recipe.model.build(pretrained=False).to(device), Crops(recipe, sets), []
    batch = torch.utils.data.default_collate([crops[index] for index in range(recipe.batch_size)])
    pixels, targets = (tensor.to(device) for tensor in batch)
    optimiser = torch.optim.AdamW(network.parameters())
    for _ in range(steps):
        started = time.perf_counter()
        optimiser.zero_grad()
        (loss := recipe.model.loss(network(_planar(pixels)), targets)).backward()
        optimiser.step()
        loss.item()  # Waits for a GPU.
        times.append(time.perf_counter() - started)
    return recipe.batch_size / statistics.fmean(times[WARM_UP_STEPS:])
