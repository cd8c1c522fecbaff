"""A ResNet with fewer channels, cut from a wide one so that it keeps the most used of its trained filters."""

from collections.abc import Sequence
from typing import Any

import torch
from timm.models.resnet import BasicBlock
from torch import Tensor, nn


@torch.no_grad()
def narrow_resnet(resnet: Any, channels: Sequence[int]) -> None:
    """In place. `channels` has a count for each stage; the stem gets the first."""
    stages = [resnet[f"layer{number}"] for number in range(1, len(channels) + 1) if f"layer{number}" in resnet]
    if len(stages) != len(channels) or not all(isinstance(stage[0], BasicBlock) for stage in stages):
        raise ValueError("channels needs a ResNet18 or ResNet34, and one count for each width")
    kept = _most_used(resnet.bn1, stages[0][0].conv1, channels[0])
    _cut(resnet.conv1, resnet.bn1, torch.arange(3), kept)
    for stage, count in zip(stages, channels, strict=True):
        # Shortcuts add channels together, so a whole stage must keep the same ones.
        outputs = _most_used(stage[0].bn2, stage[-1].conv1, count) if stage[0].downsample else kept
        for block in stage:
            inner = _most_used(block.bn1, block.conv2, count)
            _cut(block.conv1, block.bn1, kept, inner)
            _cut(block.conv2, block.bn2, inner, outputs)
            if block.downsample:
                _cut(block.downsample[0], block.downsample[1], kept, outputs)
            kept = outputs


def _most_used(norm: nn.BatchNorm2d, reader: nn.Conv2d, count: int) -> Tensor:
    """By how much of a channel passes its ReLU, and by the weight that the next convolution gives it."""
    if not 0 < count <= len(norm.weight):
        raise ValueError(f"a stage of {len(norm.weight)} channels cannot keep {count}")
    spread = norm.weight.abs()
    use = spread * torch.sigmoid(norm.bias / spread.clamp(min=1e-5) + 1)
    if reader.in_channels == len(use):
        use *= reader.weight.transpose(0, 1).flatten(1).norm(dim=1)
    return use.topk(count).indices


def _cut(convolution: nn.Conv2d, norm: nn.BatchNorm2d, inputs: Tensor, outputs: Tensor) -> None:
    convolution.weight.data = convolution.weight[outputs][:, inputs].clone()
    convolution.in_channels, convolution.out_channels = len(inputs), len(outputs)
    norm.num_features = len(outputs)
    for name in ("weight", "bias", "running_mean", "running_var"):
        getattr(norm, name).data = getattr(norm, name)[outputs].clone()
