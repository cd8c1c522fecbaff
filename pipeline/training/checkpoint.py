"""A run's state in one safetensors file, so that resuming unpickles nothing."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

import torch
from safetensors import safe_open
from safetensors.torch import save_file
from torch import nn

from pipeline.errors import TextsweepError

FILE_NAME = "checkpoint.safetensors"
FORMAT_VERSION = 1


@dataclass(frozen=True)
class Position:
    """How far a run has come."""

    step: int = 0
    seconds: float = 0.0


def save_checkpoint(folder: Path, network: nn.Module, optimiser: torch.optim.Optimizer, position: Position) -> None:
    tensors = {f"network/{name}": tensor for name, tensor in network.state_dict().items()}
    for index, state in optimiser.state_dict()["state"].items():
        tensors |= {f"optimiser/{index}/{name}": tensor for name, tensor in state.items()}
    metadata = {"format_version": str(FORMAT_VERSION), "position": json.dumps(asdict(position))}
    save_file(
        {name: tensor.cpu().contiguous().clone() for name, tensor in tensors.items()}, folder / FILE_NAME, metadata
    )


def load_checkpoint(folder: Path, network: nn.Module, optimiser: torch.optim.Optimizer | None = None) -> Position:
    with safe_open(folder / FILE_NAME, "pt") as file:
        metadata = file.metadata()
        if int(metadata["format_version"]) > FORMAT_VERSION:
            raise TextsweepError(f"{folder}: this checkpoint is from a newer textsweep; upgrade to resume it")
        tensors = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
    network.load_state_dict({name: tensors[f"network/{name}"] for name in network.state_dict()})
    if optimiser is not None:
        parameters = [parameter for group in optimiser.param_groups for parameter in group["params"]]
        state: dict[int, dict[str, torch.Tensor]] = {}
        for key, tensor in tensors.items():
            if key.startswith("optimiser/"):
                _, index, name = key.split("/")
                parameter = parameters[int(index)]
                # Fused optimisers assume that moments have their parameter's memory layout.
                laid_out = torch.empty_like(parameter).copy_(tensor) if tensor.shape == parameter.shape else tensor
                state.setdefault(int(index), {})[name] = laid_out
        optimiser.load_state_dict({"state": state, "param_groups": optimiser.state_dict()["param_groups"]})
    return Position(**json.loads(metadata["position"]))
