"""One trial: a Ray Train run that ends by scoring itself."""

import json
import time
from dataclasses import dataclass
from typing import Any

import torch

from models.network import Network
from pipeline import storage
from pipeline.datasets.reading import read_set
from pipeline.detection.pyramid import predict_levels
from pipeline.detection.runtimes import TorchRuntime
from pipeline.errors import TextsweepError
from pipeline.training.data import Splits
from pipeline.training.finishing import bare_model
from pipeline.training.ray_train import Crew, fit
from pipeline.training.recipes import Recipe
from pipeline.training.validating import choose_thresholds, validate

TIMED_IMAGES = 10


@dataclass(frozen=True)
class Trial:
    point: dict[str, str]
    recipe: Recipe
    out: str

    def result(self) -> dict[str, Any] | None:
        """Its scores, or the error of its last attempt. None if it has never ended."""
        data = storage.read_if_present(storage.join(self.out, "result.json"))
        return None if data is None else dict(json.loads(data))

    def is_finished(self) -> bool:
        return "f_score" in (self.result() or {})

    def run(self, crew: Crew) -> None:
        results: list[dict[str, Any]] = []
        try:
            fit(self.recipe, self.out, crew, on_news=results.append, conclude=score_network)
        except TextsweepError as error:
            results.append({"error": str(error)})
        storage.write(storage.join(self.out, "result.json"), json.dumps(results[-1]).encode())


def score_network(network: Network, recipe: Recipe, splits: Splits, device: torch.device) -> dict[str, Any]:
    """Thresholds come from the validation split. The score comes from the first set's test split, if it has one."""
    model = bare_model(network, recipe)
    runtime, samples, split = TorchRuntime(model, str(device)), splits.validation, "validation"
    thresholds, score = choose_thresholds(runtime, model.card, samples, splits.protocol)
    if recipe.data and (labelled := read_set(recipe.data[0], "scoring", recipe.label_format)).split == "test":
        (score,), split = validate(runtime, model.card, labelled.samples, splits.protocol, [thresholds]), "test"

    pictures = [sample.load() for sample in samples[:TIMED_IMAGES]]
    started = time.perf_counter()
    for pixels in pictures:
        list(predict_levels(runtime, pixels, model.card))
    return score.as_dict() | {
        "split": split,
        "protocol": splits.protocol,
        "parameters": sum(parameter.numel() for parameter in network.parameters()),
        "images_per_second": len(pictures) / (time.perf_counter() - started),
    }
