"""The settings of a DB detector, which tie its network, targets, loss and decoding together."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from models.db.decode import decode_quadrilaterals
from models.db.targets import draw_targets
from models.geometry import Detection, Maps, Polygon

if TYPE_CHECKING:
    from torch import Tensor

    from models.network import Network


@dataclass(frozen=True, kw_only=True)
class DBConfig:
    backbone: str = "resnet18.tv_in1k"
    """A timm model name."""
    blocks: Sequence[int] = ()
    """For a ResNet, how many blocks of each stage to keep. Empty keeps all."""
    widths: Sequence[int] = (32, 64, 96)
    """Channels of the top-down merge at strides 4, 8, ... The backbone is cut after the last one."""
    shrink_ratio: float = 0.4
    """DB's r: a word's core lies area * (1 - r^2) / perimeter inside its outline."""

    family: ClassVar[str] = "db"
    threshold_grid: ClassVar[Mapping[str, Sequence[float]]] = {
        "pixel": (0.2, 0.3, 0.4, 0.5),
        "score": (0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8),
    }

    @property
    def size_multiple(self) -> int:
        return 2 << len(self.widths)

    def build(self, *, pretrained: bool) -> Network:
        from models.db.network import DBNetwork

        return DBNetwork(self.backbone, self.blocks, self.widths, pretrained=pretrained)

    def targets(self, polygons: Sequence[Polygon], ignored: Sequence[bool], size: tuple[int, int]) -> Maps:
        return draw_targets(polygons, ignored, size, self.shrink_ratio)

    def loss(self, outputs: Tensor, targets: Tensor) -> Tensor:
        from models.db.loss import db_loss

        return db_loss(outputs, targets)

    def decode(self, maps: Maps, thresholds: Mapping[str, float]) -> list[Detection]:
        return decode_quadrilaterals(maps[0], thresholds["pixel"], thresholds["score"], self.shrink_ratio)
