"""A whole training run, from a recipe's name to a model folder."""

import hashlib
import json
import os
import statistics
from collections import deque
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from models.card import ModelCard
from pipeline import cluster, storage
from pipeline.detection.runtimes import Device
from pipeline.errors import UsageError, unknown_name
from pipeline.model_folder import WEIGHTS, load_model, save_model
from pipeline.progress import Bar, say
from pipeline.training.checkpoint import load_checkpoint
from pipeline.training.data import read_sets, split_sets
from pipeline.training.finishing import finish_model
from pipeline.training.loop import Step
from pipeline.training.overrides import override
from pipeline.training.ray_train import fit, size_crew
from pipeline.training.recipes import RECIPES, Recipe

RECIPE_FILE = "recipe.json"


def train(
    name: str | None = None,
    *,
    data: Sequence[str] = (),
    weights: Sequence[float] = (),
    settings: Sequence[str] = (),
    out: str | None = None,
    workers: int | None = None,
    steps: int | None = None,
    minutes: float | None = None,
    init: str | None = None,
    label_format: str | None = None,
    device: Device = "auto",
) -> tuple[str, ModelCard]:
    """Returns the model's folder and its card."""
    for option, value in (("workers", workers), ("steps", steps), ("minutes", minutes)):
        if value is not None and not value > 0:
            raise UsageError(f"{option} must be above 0")
    is_named = name is not None
    first = None if init is None else load_model(init)
    name = name or ("small" if data or first else "demo")
    if name not in RECIPES:
        raise unknown_name("recipe", name, RECIPES)
    if steps and minutes:
        raise UsageError("give --steps or --minutes, not both")
    data = [storage.absolute(location) for location in data]
    sets = read_sets(data, label_format)
    for labelled in sets:
        say(labelled.describe())
    splits = split_sets(sets)
    images = sum(map(len, splits.training))

    recipe = RECIPES[name](sets[0].format if sets else "")
    recipe = replace(recipe, name=name, data=data, label_format=label_format, weights=weights)
    if first:
        recipe = replace(recipe, init=first.card.identity, model=recipe.model if is_named else first.card.config)
    if steps or minutes:
        recipe = replace(recipe, steps=steps, minutes=minutes)
    recipe = _checked(override(recipe, settings), images)
    out = _default_out(recipe) if out is None else storage.absolute(out)
    if not data:
        start = "a trained model" if first else "ImageNet weights" if recipe.pretrained else "random weights"
        say(f"No --data: training on generated scenes, from {start}.")

    can_grow = cluster.is_shared()
    _claim(out, recipe)
    with cluster.connect() as nodes, Bar("steps" if recipe.steps else "seconds") as bar:
        crew = size_crew(nodes, recipe.batch_size, device, workers, can_grow)
        say(f"Training {recipe.name} in {out}. {'GPU' if crew.use_gpu else 'CPU'} workers: {crew.workers}.")
        losses: deque[float] = deque(maxlen=50)

        def on_step(step: Step) -> None:
            losses.append(step.loss)
            total = recipe.steps or round(60 * (recipe.minutes or 0))
            bar.update(round(step.done * total), total, f"loss {statistics.fmean(losses):.3f}")

        checkpoint = fit(recipe, out, crew, first.files[WEIGHTS] if first else None, on_step)

    network = recipe.model.build(pretrained=False).eval()
    with checkpoint.as_directory() as folder:
        position = load_checkpoint(Path(folder), network)
    # A model is passed around, so it names its data without saying where that was kept.
    record = {name: value for name, value in asdict(recipe).items() if name not in ("name", "model")}
    record |= {"data": [storage.base_name(uri.removesuffix("/")) for uri in recipe.data], "steps": position.step}
    record |= {"images": images, "seconds": round(position.seconds)}
    model = finish_model(network, recipe, splits, record)
    save_model(model, storage.join(out, "model"))
    return storage.join(out, "model"), model.card


def _checked(recipe: Recipe, images: int) -> Recipe:
    """With its budget in steps or in minutes alone."""
    if recipe.weights and (len(recipe.weights) != len(recipe.data) or not min(recipe.weights) > 0):
        raise UsageError("give one weight above 0 for each data set")
    multiple = recipe.model.size_multiple
    if len(recipe.crop_size) != 2 or any(side < 32 or side % multiple for side in recipe.crop_size):
        raise UsageError(f"crop_size must be a width and a height, of 32 or more and multiples of {multiple}")
    if recipe.test_size and (len(recipe.test_size) != 2 or recipe.test_size[0] < 0 or recipe.test_size[1] < 1):
        raise UsageError("test_size must be a width and a height, or empty")
    if recipe.batch_size < 2:
        raise UsageError("batch_size must be 2 or more")
    if recipe.minutes:
        return replace(recipe, steps=None, epochs=None)
    if steps := recipe.steps or (recipe.epochs or 0) * images // recipe.batch_size:
        return replace(recipe, steps=steps, epochs=None, minutes=None)
    raise UsageError(f"{recipe.name} counts epochs, so it needs --data, --steps or --minutes")


def _default_out(recipe: Recipe) -> str:
    root = storage.absolute(os.environ.get("TEXTSWEEP_STORAGE") or "~/textsweep")
    return storage.join(root, f"{recipe.name}-{hashlib.sha256(json.dumps(asdict(recipe)).encode()).hexdigest()[:8]}")


def _claim(out: str, recipe: Recipe) -> None:
    """A folder belongs to one recipe: Ray Train would resume any run that it finds there."""
    uri, text = storage.join(out, RECIPE_FILE), json.dumps(asdict(recipe), indent=2)
    if (stored := storage.read_if_present(uri)) is None:
        if storage.is_file(out) or next(storage.walk(storage.join(out, "model"), probe=True), None):
            raise UsageError(f"{out} holds something else; choose another --out")
        storage.write(uri, text.encode())
    elif changes := _changes(json.loads(stored), json.loads(text)):
        raise UsageError(f"{out} holds a run with other settings ({'; '.join(changes)}); choose another --out")


def _changes(old: dict[str, Any], new: dict[str, Any]) -> list[str]:
    """Settings that did not exist when the run began are not changes."""
    changes = []
    for name in old.keys() & new.keys():
        if isinstance(old[name], dict):
            changes += _changes(old[name], new[name])
        elif old[name] != new[name]:
            changes.append(f"{name} was {old[name]}, not {new[name]}")
    return sorted(changes)
