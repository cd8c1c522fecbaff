"""A backbone, an EAST-like merge branch, channel attention, and heads at stride 4."""

import math
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from textsweep.models.fdta.targets import STRIDE
from textsweep.models.network import Network, conv_unit

SHARPNESS = 5  # A channel that is the same as another weighs 150 times one that is unrelated.


class ChannelAttention(nn.Module):
    def __init__(self, correlation: bool = False) -> None:
        super().__init__()
        self.correlation = correlation
        self.beta = nn.Parameter(torch.zeros(1))

    def forward(self, features: Tensor) -> Tensor:
        with torch.autocast(features.device.type, enabled=False):
            flat = features.float().flatten(2)
            attended = (self.weights(flat) @ flat).view(features.shape)
        return features + (self.beta * attended).to(features.dtype)

    def weights(self, flat: Tensor) -> Tensor:
        """(N, C, C) from (N, C, cells). Means and not sums, so that a crop and a whole frame give the same."""
        if self.correlation:
            flat = flat - flat.mean(dim=2, keepdim=True)
            flat = flat * (SHARPNESS / (flat.square().mean(dim=2, keepdim=True) + 1e-3)).sqrt()
        return torch.softmax(flat @ flat.transpose(1, 2) / flat.shape[2], dim=-1)


class FDTANetwork(Network):
    def __init__(self, features: Any, widths: Sequence[int], *, attention: nn.Module | None, prior: float) -> None:
        super().__init__(features.pretrained_cfg["mean"], features.pretrained_cfg["std"])
        self.backbone = features
        *channels, deepest = features.feature_info.channels()
        self.merges = nn.ModuleList(
            nn.Sequential(conv_unit(own + above, width, 1), conv_unit(width, width, 3))
            for own, above, width in zip(channels, [*widths[1:], deepest], widths, strict=True)
        )
        self.last = conv_unit(widths[0], widths[0], 3)
        self.attention = attention or nn.Identity()
        self.heads = nn.Conv2d(widths[0], 10, 3, padding=1)  # Score, centerness and eight offsets.
        assert self.heads.bias is not None
        with torch.no_grad():
            self.heads.weight.normal_(std=0.01)
            self.heads.bias.zero_()
            self.heads.bias[0] = math.log(prior / (1 - prior))

    def forward(self, pixels: Tensor) -> Tensor:
        """(N, 10, H / 4, W / 4): the logits of score and centerness, and the offsets."""
        height, width, multiple = pixels.shape[1], pixels.shape[2], STRIDE << len(self.merges)
        spare_rows, spare_columns = (multiple - 1 - (side - 1) % multiple for side in (height, width))
        *levels, merged = self.backbone(functional.pad(self.normalise(pixels), (0, spare_columns, 0, spare_rows)))
        for index in reversed(range(len(levels))):
            from_above = functional.interpolate(merged, scale_factor=2.0, mode="bilinear")
            merged = self.merges[index](torch.cat([from_above, levels[index]], dim=1))
        # Not a slice, whose size torch 2.11 cannot export.
        unpadded = self.last(merged).narrow(2, 0, height // STRIDE).narrow(3, 0, width // STRIDE)
        outputs: Tensor = self.heads(self.attention(unpadded))
        return outputs

    def predict(self, pixels: Tensor) -> Tensor:
        outputs = self(pixels).float()
        return torch.cat([torch.sigmoid(outputs[:, :2]), outputs[:, 2:]], dim=1)
