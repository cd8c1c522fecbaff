"""The training loop, in plain torch. It is data-parallel when a process group exists."""

import math
import re
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import torch
from safetensors.torch import load
from torch import nn

from textsweep.models.network import Network
from textsweep.models.precision import fast_dtype
from textsweep.pipeline.common.allocator import keep_freed_memory
from textsweep.pipeline.common.errors import TextsweepError, UsageError
from textsweep.pipeline.datasets.sample import Sample
from textsweep.pipeline.model_store.folder import WEIGHTS, load_model
from textsweep.pipeline.training.batches import batches
from textsweep.pipeline.training.checkpoint import Position, RunState, diverged
from textsweep.pipeline.training.optimisers import build_optimiser
from textsweep.pipeline.training.ranks import from_every_rank, from_first_rank, rank_and_count
from textsweep.pipeline.training.recipes import Recipe
from textsweep.pipeline.training.update import Updater

BURST_SECONDS = 2.0
SWITCHED_LAYERS = re.compile(r"(tram|threshold)\..*|.*\.(alpha|beta)")
"""Weights that a switch of the config adds or removes. A model to start from need not agree in these."""


@dataclass(frozen=True)
class Step:
    position: Position
    done: float
    """The share of the budget that is spent."""
    loss: float
    learning_rate: float
    images_per_second: float
    data_share: float
    """Of this worker's time, spent making crops or waiting for them."""


class Training:
    """A run that goes on as `bursts` is iterated. Each update takes the batches of `together` steps."""

    def __init__(
        self,
        recipe: Recipe,
        sets: Sequence[Sequence[Sample]],
        *,
        device: torch.device,
        cores: int,
        first_weights: bytes | None = None,
        resume_from: Path | None = None,
        together: int = 1,
    ) -> None:
        _tune_process(cores)
        torch.manual_seed(recipe.seed)
        network = recipe.model.build(pretrained=False) if resume_from else first_network(recipe, first_weights)
        if rank_and_count()[1] > 1:
            network.load_state_dict(from_first_rank(network.state_dict()))
        network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        for module in network.modules():
            module.training = not (recipe.freeze_batch_norm and isinstance(module, nn.BatchNorm2d))
        self.state = RunState(network, build_optimiser(network, recipe, dtype := fast_dtype(device)))
        if resume_from:
            self.state.load(resume_from)
        self._recipe, self._together, self._crops = recipe, together, together * recipe.batch_size
        self._update = Updater(self.state, recipe, self._crops, dtype)
        loaders = cores if device.type == "cuda" else 0
        self._batches = batches(recipe, sets, self.state.position.step, loaders, together)

    @property
    def done(self) -> float:
        return budget_spent(self._recipe, self.state.position)

    def bursts(self, seconds: float = BURST_SECONDS) -> Iterator[list[Step]]:
        """The steps of about this many seconds at a time, the same on every rank. Time between them is not counted."""
        count, pace = 1, 0.0
        while self.done < 1:
            steps = self._burst(count, pace)
            yield steps
            pace = self._crops / steps[-1].images_per_second
            count = max(int(seconds / pace), 1)

    def _burst(self, count: int, pace: float) -> list[Step]:
        """Losses and the clock are read only at its end. Until then each update is taken to last `pace` seconds."""
        state, recipe, began = self.state, self._recipe, self.state.position
        rates: list[float] = []
        losses, started, waited = [], time.monotonic(), 0.0
        while len(rates) < count and self.done < 1:
            rates.append(recipe.learning_rate_at(self.done) * math.sqrt(self._together))
            asked = time.monotonic()
            batch = next(self._batches)
            waited += time.monotonic() - asked
            losses.append(self._update(batch, rates[-1]))
            state.update_average(self._together)
            state.position = Position(state.position.step + self._together, state.position.seconds + pace)

        # Ranks share one clock and one loss, so that they stop and save at the same step.
        parts, clocks = zip(*from_every_rank((torch.stack(losses).tolist(), time.monotonic() - started)), strict=True)
        pace, data_share, steps = max(clocks) / len(rates), waited / max(clocks), []
        for number, (rate, *own) in enumerate(zip(rates, *parts, strict=True), start=1):
            position = Position(began.step + number * self._together, began.seconds + number * pace)
            if not math.isfinite(loss := sum(own)):
                raise diverged(position.step)
            steps.append(Step(position, budget_spent(recipe, position), loss, rate, self._crops / pace, data_share))
        state.position = steps[-1].position
        return steps


def train_network(
    recipe: Recipe,
    sets: Sequence[Sequence[Sample]],
    on_step: Callable[[Step], None] = lambda step: None,
    **options: Any,
) -> RunState:
    """A whole run, with no checkpoints. The options are those of `Training`."""
    training = Training(recipe, sets, **options)
    for steps in training.bursts():
        for step in steps:
            on_step(step)
    return training.state


def first_network(recipe: Recipe, weights: bytes | None) -> Network:
    lender = recipe.lender if weights is None else None
    try:
        network = recipe.model.build(pretrained=recipe.pretrained and weights is None and not lender)
    except OSError as error:
        raise TextsweepError("cannot download the backbone's weights; with no network, use --init default") from error
    except (ValueError, RuntimeError, KeyError) as error:
        raise UsageError(f"cannot build this network: {error}") from error
    if lender:
        lent = load(load_model(lender).files[WEIGHTS])
        backbone = {name.partition(".")[2]: tensor for name, tensor in lent.items() if name.startswith("backbone.")}
        try:
            network.get_submodule("backbone").load_state_dict(backbone)
        except RuntimeError as error:
            raise UsageError(f"{lender} has another backbone than this network; set backbone_from=null") from error
    if weights is not None:
        own, given = network.state_dict(), load(weights)
        unshared = (name for name in own.keys() ^ given.keys() if not SWITCHED_LAYERS.fullmatch(name))
        if any(unshared) or any(own[name].shape != given[name].shape for name in own.keys() & given.keys()):
            raise UsageError(f"{recipe.init} is not the network of {recipe.name}; name no recipe, or its own")
        network.load_state_dict(given, strict=False)
    return network


def budget_spent(recipe: Recipe, position: Position) -> float:
    if recipe.minutes is not None:
        return min(position.seconds / 60 / recipe.minutes, 1)
    assert recipe.steps is not None
    return min(position.step / recipe.steps, 1)


def _tune_process(cores: int) -> None:
    torch.set_num_threads(cores)
    cv2.setNumThreads(0)
    torch.backends.cudnn.benchmark = True
    keep_freed_memory(2**31 - 1)
