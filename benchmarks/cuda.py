"""Whole Ray jobs on a GPU, with their rows checked against the CPU's, and the speed of training."""

import itertools
import statistics
import tempfile
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
import tyro
from PIL import Image

from benchmarks.common import Rate, cores, hardware, row, start_detect
from benchmarks.networks import eager_training_rate
from tests.confinement import confine
from tests.helpers import read_rows
from textsweep import Detector
from textsweep.pipeline.detection.columns import detections_of
from textsweep.pipeline.evaluation.iou import score_iou
from textsweep.pipeline.evaluation.scores import Score
from textsweep.pipeline.model_store.folder import shipped_models
from textsweep.pipeline.training.batches import MAX_LOADERS
from textsweep.pipeline.training.data import read_sets, split_sets
from textsweep.pipeline.training.loop import Step, train_network
from textsweep.pipeline.training.recipes import RECIPES

DISTINCT, CHECKED = 500, 20
SLOWER = 8  # About how much longer the papers' networks take, so they get fewer photos.
MIN_AGREEMENT = 0.9  # The CPU's graph is int8.
EAGER_STEPS = 7


def of_mixed_sizes(photos: list[Path], folder: Path) -> list[Path]:
    rng = np.random.default_rng(0)
    for photo in photos:
        image, zoom = Image.open(photo), rng.uniform(0.5, 1.5) * rng.uniform(0.85, 1.15, 2)
        image.resize((zoom * image.size).astype(int).tolist()).save(folder / f"{photo.stem}.jpg", quality=90)
    return sorted(folder.iterdir())


def whole_job(model: str, photos: list[Path], count: int, device: str, scratch: Path) -> tuple[str, float]:
    """The job's figures, and its F with the CPU's detections as the labels."""
    source, dest = (Path(tempfile.mkdtemp(dir=scratch)) for _ in range(2))
    for number, photo in zip(range(count), itertools.cycle(photos)):
        (source / f"{number:07d}.jpg").symlink_to(photo.resolve())
    started, first = time.perf_counter(), None
    job = start_detect(source, dest, "--model", model, "--device", device)
    while job.poll() is None:
        first = first or (any(dest.glob("*.parquet")) and time.perf_counter() - started)
        time.sleep(0.1)
    seconds, rows, score = time.perf_counter() - started, read_rows(dest), Score()
    assert [found["error"] for found in rows] == [None] * count
    for found, result in zip(rows, Detector(model, device="cpu").many(photos[:CHECKED]), strict=False):
        expected = [item.polygon for item in result.detections]
        score += score_iou(expected, [False] * len(expected), [item.polygon for item in detections_of(found)])
    steady = f"{count / (seconds - first):,.0f} after the first row at {first:.0f} s" if first else "too short for more"
    return f"{count / seconds:,.0f} a second, {steady}; F {100 * score.f_score:.1f} against the CPU", score.f_score


def training_row(name: str, data: Path | None, device: str, seconds: float) -> str:
    """Over the second half of the steps, data included."""
    sets = split_sets(read_sets([str(data)] if data else [], None)).training
    recipe = replace(RECIPES[name], pretrained=False, minutes=seconds / 60)
    steps: list[Step] = []
    train_network(recipe, sets, device=torch.device(device), cores=min(cores(), MAX_LOADERS), on_step=steps.append)
    warm = steps[len(steps) // 2 :]
    rate = statistics.harmonic_mean([step.images_per_second for step in warm])
    waited = statistics.fmean(step.data_share * rate / step.images_per_second for step in warm)
    eager = Rate(eager_training_rate(recipe, sets, device, EAGER_STEPS))
    return row(f"Training `{name}`", Rate(rate, f"{waited:.0%} waiting for data"), "Eager torch", eager)


def main(
    photos: Path,
    /,
    models: tuple[str, ...] = tuple(name for name in shipped_models() if name != "default-1"),
    count: int = 60_000,
    recipes: tuple[str, ...] = ("general-gpu", "fdta-fast", "hrdb-fast"),
    data: Path | None = None,
    seconds: float = 15,
    device: str = "cuda",
) -> None:
    """Each job repeats the JPEGs of the folder PHOTOS up to COUNT. Training draws on DATA, or on generated scenes."""
    confine()
    print(f"{torch.cuda.get_device_name() if device == 'cuda' else 'No GPU'}, and {hardware()}")
    files, failed = sorted(photos.glob("*.jpg"))[: min(DISTINCT, count)], []
    with tempfile.TemporaryDirectory() as scratch:
        kinds = {"one size": files, "mixed sizes": of_mixed_sizes(files, Path(tempfile.mkdtemp(dir=scratch)))}
        for name, kind in itertools.product(models, kinds):
            own = count if name == "default" else max(count // SLOWER, 1)
            figures, agreement = whole_job(name, kinds[kind], own, device, Path(scratch))
            print(f"{name}, {own:,} photos of {kind}: {figures}", flush=True)
            failed += [f"{name} on {kind}"] * (agreement < MIN_AGREEMENT)
    for name in recipes:
        print(training_row(name, data, device, seconds))
    if failed:
        raise SystemExit(f"{device} disagrees with the CPU: {', '.join(failed)}")


if __name__ == "__main__":
    tyro.cli(main)
