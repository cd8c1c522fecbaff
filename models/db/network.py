"""A backbone, a narrow top-down merge, and heads that reach full resolution by pixel shuffle."""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

from textsweep.models.backbones import create_backbone
from textsweep.models.db.config import DBConfig
from textsweep.models.network import Network, conv_unit

FEATURE_STRIDE = 4


class DBNetwork(Network):
    def __init__(self, config: DBConfig, *, pretrained: bool) -> None:
        widths = config.widths
        features = create_backbone(config.backbone, len(widths), config.blocks, config.channels, pretrained=pretrained)
        super().__init__(features.pretrained_cfg["mean"], features.pretrained_cfg["std"])
        self.backbone = features
        channels = features.feature_info.channels()
        self.lateral = nn.ModuleList(conv_unit(count, width, 1) for count, width in zip(channels, widths, strict=True))
        self.narrow = nn.ModuleList(conv_unit(coarse, fine, 1) for fine, coarse in pairwise(widths))
        self.smooth = nn.ModuleList(conv_unit(width, width, 3) for width in widths)
        self.probability = _head(widths[0], bias=-3.0)  # Most pixels are background.
        self.threshold = _head(widths[0], bias=0.0) if config.binarisation else None

    def merge(self, pixels: Tensor) -> Tensor:
        levels = self.backbone(self.normalise(pixels))
        merged: Tensor = self.smooth[-1](self.lateral[-1](levels[-1]))
        for level in reversed(range(len(self.narrow))):
            from_above = functional.interpolate(self.narrow[level](merged), scale_factor=2.0)
            merged = self.smooth[level](self.lateral[level](levels[level]) + from_above)
        return merged

    def forward(self, pixels: Tensor) -> Tensor:
        """Logits of the probability map, and of the threshold map if there is one: (N, 1 or 2, H, W)."""
        merged = self.merge(pixels)
        logits: Tensor = self.probability(merged)
        return logits if self.threshold is None else torch.cat([logits, self.threshold(merged)], dim=1)

    def predict(self, pixels: Tensor) -> Tensor:
        """The probability map: (N, 1, H, W)."""
        return torch.sigmoid(self.probability(self.merge(pixels)).float())


def _head(width: int, bias: float) -> nn.Sequential:
    convolution = nn.Conv2d(width, FEATURE_STRIDE**2, 3, padding=1)
    assert convolution.bias is not None
    with torch.no_grad():
        # Equal filters start the shuffled map smooth instead of chequered.
        convolution.weight.copy_(convolution.weight[:1].clone())
        convolution.bias.fill_(bias)
    return nn.Sequential(convolution, nn.PixelShuffle(FEATURE_STRIDE))
