"""The training loop, in plain torch. It is data-parallel when a process group exists."""

import ctypes
import itertools
import math
import platform
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import psutil
import torch
from safetensors.torch import load
from torch import Tensor, distributed, nn
from torch.utils.data import DataLoader

from models.network import Network
from models.precision import autocast, fast_dtype
from pipeline.datasets.sample import Sample
from pipeline.errors import TextsweepError, UsageError
from pipeline.training.checkpoint import Position, load_checkpoint, save_checkpoint
from pipeline.training.data import Crops
from pipeline.training.recipes import Recipe

CHECKPOINT_SECONDS = 120


@dataclass(frozen=True)
class Step:
    position: Position
    done: float
    """The share of the budget that is spent."""
    loss: float


def train_network(
    recipe: Recipe,
    sets: Sequence[Sequence[Sample]],
    *,
    device: torch.device,
    cores: int,
    first_weights: bytes | None = None,
    resume_from: Path | None = None,
    on_step: Callable[[Step], None] = lambda step: None,
    on_checkpoint: Callable[[Step, Path | None], None] = lambda step, folder: None,
) -> Network:
    """Every rank calls `on_checkpoint` at the same steps. Rank 0 passes a folder that lasts for the call."""
    rank, ranks = (distributed.get_rank(), distributed.get_world_size()) if distributed.is_initialized() else (0, 1)
    _tune_process(cores)
    torch.manual_seed(recipe.seed)
    network = recipe.model.build(pretrained=False) if resume_from else _first_network(recipe, first_weights)
    network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    optimiser = _optimiser(network, recipe)
    position = load_checkpoint(resume_from, network, optimiser) if resume_from else Position()
    model = nn.parallel.DistributedDataParallel(network, gradient_as_bucket_view=True) if ranks > 1 else network
    dtype = fast_dtype(device)
    scaler = torch.GradScaler(device.type, enabled=dtype == torch.float16)

    batches = _batches(recipe, sets, position.step, rank, ranks, loaders=cores if device.type == "cuda" else 0)
    started, saved_at = time.monotonic() - position.seconds, position.seconds
    while (done := budget_spent(recipe, position)) < 1:
        for group in optimiser.param_groups:
            group["lr"] = recipe.learning_rate_at(done)
        pixels, targets = (tensor.to(device, non_blocking=True) for tensor in next(batches))
        with autocast(device, dtype):
            outputs = model(pixels)
        loss = recipe.model.loss(outputs, targets)
        optimiser.zero_grad()
        scaler.scale(loss).backward()
        scaler.step(optimiser)
        scaler.update()

        # Ranks share one clock and one loss, so that they stop and save at the same step.
        shared = torch.tensor([loss.item(), time.monotonic() - started], device=device) / ranks
        if ranks > 1:
            distributed.all_reduce(shared)
        mean_loss, seconds = shared.tolist()
        position = Position(position.step + 1, seconds)
        if not math.isfinite(mean_loss):
            raise TextsweepError(f"the loss is not finite at step {position.step}; the last checkpoint is kept")
        step = Step(position, budget_spent(recipe, position), mean_loss)
        on_step(step)
        if step.done >= 1 or seconds - saved_at >= CHECKPOINT_SECONDS:
            saved_at = seconds
            with tempfile.TemporaryDirectory() as folder:
                if rank == 0:
                    save_checkpoint(Path(folder), network, optimiser, position)
                on_checkpoint(step, Path(folder) if rank == 0 else None)
    return network.eval()


def _first_network(recipe: Recipe, weights: bytes | None) -> Network:
    try:
        network = recipe.model.build(pretrained=recipe.pretrained and weights is None)
    except OSError as error:
        raise TextsweepError("cannot download the backbone's weights; with no network, use --init default") from error
    except (ValueError, RuntimeError, KeyError) as error:
        raise UsageError(f"cannot build this network: {error}") from error
    if weights is not None:
        try:
            network.load_state_dict(load(weights))
        except RuntimeError as error:
            raise UsageError(
                f"{recipe.init} is not the network of {recipe.name}; name no recipe, or its own"
            ) from error
    return network


def budget_spent(recipe: Recipe, position: Position) -> float:
    if recipe.minutes is not None:
        return min(position.seconds / 60 / recipe.minutes, 1)
    assert recipe.steps is not None
    return min(position.step / recipe.steps, 1)


def _optimiser(network: nn.Module, recipe: Recipe) -> torch.optim.Optimizer:
    filters = [parameter for parameter in network.parameters() if parameter.ndim > 1]
    scales_and_biases = [parameter for parameter in network.parameters() if parameter.ndim <= 1]
    groups = [
        {"params": filters, "weight_decay": recipe.weight_decay},
        {"params": scales_and_biases, "weight_decay": 0},
    ]
    if recipe.optimiser == "sgd":
        return torch.optim.SGD(groups, momentum=0.9)
    return torch.optim.AdamW(groups, fused=True)


def _batches(
    recipe: Recipe, sets: Sequence[Sequence[Sample]], first_step: int, rank: int, ranks: int, loaders: int
) -> Iterator[list[Tensor]]:
    size = recipe.batch_size
    numbers = (list(range(step * size + rank, (step + 1) * size, ranks)) for step in itertools.count(first_step))
    # On the CPU, decoding takes time from the network, so decoded pictures are kept while they fit.
    cache_bytes = 0 if loaders else psutil.virtual_memory().available // 4 // ranks
    crops = Crops(recipe, sets, cache_bytes)
    return iter(DataLoader(crops, batch_sampler=numbers, num_workers=loaders, pin_memory=loaders > 0))


def _tune_process(cores: int) -> None:
    torch.set_num_threads(cores)
    cv2.setNumThreads(0)
    torch.backends.cudnn.benchmark = True
    if platform.libc_ver()[0] == "glibc":
        # glibc hands each large tensor back to the kernel, and the next step pays to fault it in again.
        trim_threshold, mmap_max = -1, -4
        libc = ctypes.CDLL(None)
        libc.mallopt(mmap_max, 0)
        libc.mallopt(trim_threshold, 2**31 - 1)
