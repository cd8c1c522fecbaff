"""A whole training run, from a recipe to a model folder."""

import statistics
from collections import deque
from dataclasses import asdict
from pathlib import Path

from models.card import ModelCard
from pipeline import cluster, storage
from pipeline.detection.runtimes import Device
from pipeline.errors import check_positive
from pipeline.model_folder import WEIGHTS, save_model
from pipeline.progress import Bar, say
from pipeline.training.checkpoint import load_checkpoint
from pipeline.training.finishing import finish_model
from pipeline.training.loop import Step
from pipeline.training.preparing import Request, claim, out_folder, prepare
from pipeline.training.ray_train import fit, size_crew


def train(
    request: Request, out: str | None = None, workers: int | None = None, device: Device = "auto"
) -> tuple[str, ModelCard]:
    """Returns the model's folder and its card."""
    check_positive(workers=workers)
    recipe, splits = prepare(request)
    out, can_grow = out_folder(out, recipe.name, asdict(recipe)), cluster.is_shared()
    claim(out, recipe)
    with cluster.connect() as nodes, Bar("steps" if recipe.steps else "seconds") as bar:
        crew = size_crew(nodes, recipe.batch_size, device, workers, can_grow)
        say(f"Training {recipe.name} in {out}. {'GPU' if crew.use_gpu else 'CPU'} workers: {crew.workers}.")
        losses: deque[float] = deque(maxlen=50)

        def on_step(step: Step) -> None:
            losses.append(step.loss)
            total = recipe.steps or round(60 * (recipe.minutes or 0))
            bar.update(round(step.done * total), total, f"loss {statistics.fmean(losses):.3f}")

        first_weights = request.first.files[WEIGHTS] if request.first else None
        checkpoint = fit(recipe, out, crew, first_weights=first_weights, on_news=on_step)

    network = recipe.model.build(pretrained=False).eval()
    with checkpoint.as_directory() as folder:
        position = load_checkpoint(Path(folder), network)
    # A model is passed around, so it names its data without saying where that was kept.
    record = {name: value for name, value in asdict(recipe).items() if name not in ("name", "model")}
    record |= {"data": [storage.base_name(uri.removesuffix("/")) for uri in recipe.data], "steps": position.step}
    record |= {"images": sum(map(len, splits.training)), "seconds": round(position.seconds)}
    model = finish_model(network, recipe, splits, record)
    save_model(model, storage.join(out, "model"))
    return storage.join(out, "model"), model.card
