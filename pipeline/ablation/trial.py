"""One trial: a Ray Train run that ends by scoring and saving its model."""

import functools
import json
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import torch

from textsweep.pipeline import storage
from textsweep.pipeline.common.errors import TextsweepError
from textsweep.pipeline.datasets.sample import Sample
from textsweep.pipeline.detection.detector import Detector
from textsweep.pipeline.detection.search import search
from textsweep.pipeline.model_store.folder import Model, save_model
from textsweep.pipeline.training.data import Splits
from textsweep.pipeline.training.finishing import Validated, exported, torch_runtime
from textsweep.pipeline.training.ray_train import Plan, Report, fit
from textsweep.pipeline.training.recipes import Recipe
from textsweep.pipeline.training.validating import Validator
from textsweep.pipeline.training.workers import Workers

TIMED_IMAGES = 5
type Result = dict[str, Any]


@dataclass(frozen=True)
class Shared:
    """What all trials have in common."""

    splits: Splits
    test: Sequence[Sample] | None
    first: Model | None
    validations: int


@dataclass(frozen=True)
class Trial:
    point: dict[str, str]
    recipe: Recipe
    out: str
    split: str
    """`test` or `validation`: where it is scored."""

    def result(self) -> Result | None:
        """Its scores, or why its last attempt gave none. None if it has never ended."""
        data = storage.read_if_present(storage.join(self.out, "result.json"))
        return None if data is None else dict(json.loads(data))

    def write_result(self, result: Result) -> Result:
        storage.write(storage.join(self.out, "result.json"), json.dumps(result).encode())
        return result

    def is_finished(self) -> bool:
        return (self.result() or {}).get("split") == self.split

    def run(self, workers: Workers, shared: Shared, on_report: Callable[[Report], None]) -> Result:
        conclude = functools.partial(self._conclude, shared.test, shared.first)
        plan = Plan(self.recipe, self.out, shared.first, validations=shared.validations, conclude=conclude)
        try:
            return self.write_result(fit(plan, shared.splits, workers, on_report))
        except TextsweepError as error:
            return self.write_result({"error": str(error)})

    def _conclude(
        self,
        test: Sequence[Sample] | None,
        first: Model | None,
        validated: Validated,
        splits: Splits,
        device: torch.device,
    ) -> Result:
        """Thresholds always come from the validation split."""
        model, scores = exported(validated, self.recipe, splits, first).model, validated.scores
        save_model(model, folder := storage.join(self.out, "model"))
        runtime = torch_runtime(model, device)
        if test is not None:
            scores = Validator(test, splits.protocol).score(Detector(model, runtime=runtime))

        pictures = [sample.load() for sample in splits.validation[:TIMED_IMAGES]]
        started = time.perf_counter()
        for pixels in pictures:
            search(runtime, [pixels], model.card)
        return scores.total.as_dict() | {
            "images_per_second": len(pictures) / (time.perf_counter() - started),
            "split": self.split,
            "protocol": splits.protocol,
            "parameters": sum(parameter.numel() for parameter in runtime.network.parameters()),
            "model": folder,
        }
