"""timm backbones, as feature pyramids that start at stride 4."""

import logging
from collections.abc import Sequence
from typing import Any

import timm

from textsweep.models.narrowing import narrow_resnet


def create_backbone(
    name: str, levels: int = 4, blocks: Sequence[int] = (), channels: Sequence[int] = (), *, pretrained: bool
) -> Any:
    """Features at strides 4, 8, ... Later stages are left out; `blocks` and `channels` cut a ResNet's stages down."""
    # timm would widen HRNet's four branches with the first layers of its classifier.
    options: dict[str, Any] = {"feature_location": ""} if name.startswith("hrnet") else {}
    logging.getLogger("timm.models._builder").setLevel(logging.ERROR)  # It lists every weight of those layers.
    first = 2 if "darknet" in name else 1  # Darknet has features at stride 1 too.
    indices = tuple(range(first, first + levels))
    backbone: Any = timm.create_model(name, pretrained=pretrained, features_only=True, out_indices=indices, **options)
    if backbone.feature_info.reduction() != [4 << level for level in range(levels)]:
        raise ValueError(f"{name} has no features at strides 4 to {2 << levels}")
    for stage, count in enumerate(blocks, start=1):
        backbone[f"layer{stage}"] = backbone[f"layer{stage}"][:count]
    if channels:
        narrow_resnet(backbone, channels)
        for index, count in zip(indices, channels, strict=True):
            backbone.feature_info.info[index]["num_chs"] = count
    return backbone
