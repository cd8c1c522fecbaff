"""A whole training run, from a request to a model folder."""

import itertools
import statistics
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

import torch

from textsweep.pipeline import storage
from textsweep.pipeline.cluster import session
from textsweep.pipeline.cluster.capacity import await_capacity, check_reachable
from textsweep.pipeline.common.errors import check_positive
from textsweep.pipeline.common.progress import Bar, say
from textsweep.pipeline.detection.detector import Detector
from textsweep.pipeline.model_store.folder import WEIGHTS, Device, Model, save_model
from textsweep.pipeline.training import finishing
from textsweep.pipeline.training.batches import batches
from textsweep.pipeline.training.finishing import Validated
from textsweep.pipeline.training.loop import Step, first_network
from textsweep.pipeline.training.preparing import Request
from textsweep.pipeline.training.ray_train import CHECKPOINT_SECONDS, Plan, Report, fit
from textsweep.pipeline.training.recipes import FINE_TUNED
from textsweep.pipeline.training.run_folder import RECIPE_FILE, Run, find_run, hold
from textsweep.pipeline.training.validating import Scores, Validator
from textsweep.pipeline.training.workers import size_workers

type Finish = Literal["int8", "float", "none"]
# A fine-tuned model replaces its start if F is higher with this confidence, or the held-out loss lower by this share.
CLEAR_GAIN, CLEAR_FALL = 0.95, 0.1
LOSS_BATCHES = 10


@dataclass(frozen=True)
class Outcome:
    folder: str
    trained: Validated
    before: Scores | None = None
    """Of the model that the run started from, on the same images."""
    rejection: str | None = None
    """Why that model is kept instead."""

    def summary(self) -> str:
        card, after = self.trained.model.card, self.trained.scores
        validation = card.scores["validation"]
        images = f"{validation['images']:,} held-out image{'s' * (validation['images'] != 1)}"
        in_int8 = f", and {validation['int8']['f_score']:.4f} in int8" if "int8" in validation else ""
        lines = [f"Validation F {validation['float']['f_score']:.4f}{in_int8}, on {images}."]
        if self.before:
            words = f"{after.total.truths:,} polygons"
            lines.append(
                f"On the same {images} ({words}): F {self.before.f_score:.4f} before, {after.f_score:.4f} after."
            )
        if self.rejection:
            lines.append(f"{self.rejection}, so {self.folder}/model holds {card.training['init']}, unchanged.")
        place = "rejected" if self.rejection else "model"
        return "\n".join([*lines, f"{card.identity} is in {self.folder}/{place}; on a CPU it runs {card.cpu_graph}."])


def train(
    request: Request,
    out: str | None = None,
    workers: int | None = None,
    device: Device = "auto",
    checkpoint_seconds: float = CHECKPOINT_SECONDS,
    finish: Finish = "int8",
) -> str:
    """Returns what to tell the user."""
    check_positive(workers=workers, checkpoint_seconds=checkpoint_seconds)
    run = find_run(request, out)
    if request.first:
        first_network(run.recipe, request.first.files[WEIGHTS])  # A misfit is refused before the folder is taken.
    with hold(run) as lease:
        plan = Plan(run.recipe, run.folder, request.first, checkpoint_seconds, validations=int(finish != "none"))
        with session.connect() as is_shared:
            capacity = await_capacity(device, is_shared, workers or 1)
            check_reachable([storage.join(run.folder, RECIPE_FILE), *run.recipe.data])
            sized = size_workers(capacity, run.recipe, workers, is_shared)
            with _Progress(run, capacity.unit) as progress:
                validated = fit(plan, run.splits, sized, progress.show)
        if validated is None:
            return f"The last checkpoint is in {run.folder}. The same command without --finish none makes its model."
        outcome = finish_run(run, validated, request.first, try_int8=finish == "int8")
        lease.check()
        save_outcome(outcome, request.first)
    return outcome.summary()


def finish_run(run: Run, trained: Validated, first: Model | None, *, try_int8: bool) -> Outcome:
    with Bar("images") as bar:
        validator = Validator(run.splits.validation, run.splits.protocol, bar.update)
        say("Exporting the float graph.")
        trained = finishing.exported(trained, run.recipe, run.splits, first)
        if try_int8:
            trained = finishing.in_int8(trained, run.recipe, run.splits, validator)
        if first is None:
            return Outcome(run.folder, trained)
        say(f"Scoring {first.card.identity}, which the run started from.")
        before = validator.score(Detector(first, device="cpu"))
    rejection = _rejection(run, trained, first, before)
    return Outcome(run.folder, finishing.with_score(trained, "start", before), before, rejection)


def save_outcome(outcome: Outcome, first: Model | None) -> None:
    if outcome.rejection:
        save_model(outcome.trained.model, storage.join(outcome.folder, "rejected"))
    save_model(first if first and outcome.rejection else outcome.trained.model, storage.join(outcome.folder, "model"))


def _rejection(run: Run, trained: Validated, first: Model, before: Scores) -> str | None:
    """Any change of weights moves F on a few images by some points, either way. The loss moves far less by chance."""
    if trained.scores.f_score < before.f_score:
        return "That is worse"
    if run.recipe.name != FINE_TUNED or trained.scores.beats(before, CLEAR_GAIN):
        return None
    start, result = _held_out_losses(run, [first, trained.model])
    say(f"The loss on crops of the held-out images went from {start:.3f} to {result:.3f}.")
    return None if result < (1 - CLEAR_FALL) * start else "That is no clear gain"


@torch.no_grad()
def _held_out_losses(run: Run, models: Sequence[Model]) -> list[float]:
    recipe, losses = replace(run.recipe, generated_share=0, weights=()), []
    networks = [first_network(recipe, model.files[WEIGHTS]).eval() for model in models]
    for pixels, targets in itertools.islice(batches(recipe, [run.splits.validation], 0, loaders=0), LOSS_BATCHES):
        losses.append([recipe.model.loss(network(pixels), targets).item() for network in networks])
    return [statistics.fmean(own) for own in zip(*losses, strict=True)]


class _Progress(Bar):
    def __init__(self, run: Run, device: str) -> None:
        super().__init__("steps" if run.recipe.steps else "seconds")
        self._run, self._device = run, device
        self._total = run.recipe.steps or round(60 * (run.recipe.minutes or 0))
        self._recent: deque[Step] = deque(maxlen=50)

    def show(self, report: Report) -> None:
        self._recent.extend(report.steps)
        done = round(self._recent[-1].done * self._total) if self._recent else self._total
        if report.steps:
            loss = statistics.fmean(step.loss for step in self._recent)
            rate = statistics.harmonic_mean([step.images_per_second for step in self._recent])
            self.update(done, self._total, f"{rate:,.1f} images/s, loss {loss:.3f}")
        elif report.images:
            self.update(done, self._total, "validating image {:,} of {:,}".format(*report.images))
        elif report.scores:
            say(f"Validation F {report.scores['f_score']:.4f} at step {report.step:,}.")
        elif not report.is_saved:
            run, since = self._run, f", from step {report.step:,}" if report.step else ""
            say(f"Training {run.recipe.name} in {run.folder}{since}. {self._device} workers: {report.workers}.")
