"""timm backbones, as feature pyramids that start at stride 4."""

from collections.abc import Sequence
from typing import Any

import timm


def create_backbone(name: str, levels: int, blocks: Sequence[int], *, pretrained: bool) -> Any:
    """Features at strides 4, 8, ... Later stages are left out; `blocks` shortens a ResNet's stages."""
    backbone: Any = timm.create_model(
        name, pretrained=pretrained, features_only=True, out_indices=tuple(range(1, levels + 1))
    )
    if backbone.feature_info.reduction() != [4 << level for level in range(levels)]:
        raise ValueError(f"{name} has no features at strides 4 to {2 << levels}")
    for stage, count in enumerate(blocks, start=1):
        backbone[f"layer{stage}"] = backbone[f"layer{stage}"][:count]
    return backbone
