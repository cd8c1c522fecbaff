"""The settings of FDTA. Its three contributions are independent switches."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from textsweep.models.family import Family, Search
from textsweep.models.fdta.decode import decode_quadrilaterals
from textsweep.models.fdta.targets import STRIDE, draw_targets
from textsweep.models.geometry import Detection, Maps, Polygon

if TYPE_CHECKING:
    from torch import Tensor

    from textsweep.models.network import Network


@dataclass(frozen=True, kw_only=True)
class FDTAConfig(Family):
    backbone: str = "darknet53.c2ns_in1k"
    widths: Sequence[int] = (128, 128, 256)
    """Channels of the merge branch at strides 4, 8, ... The backbone is cut one stage after the last."""
    blocks: Sequence[int] = ()
    channels: Sequence[int] = ()
    """These two shorten and narrow a ResNet, as in the small DB network."""
    attention: bool = True
    """TA: channel attention before the heads."""
    diagonal_factor: bool = True
    """DF: weighs the offsets' loss by the error in the ratio of the diagonals."""
    dr_loss: bool = True
    """DR: distributional ranking loss for the score. Off means focal loss."""
    dr_margin: float = 0.5
    balanced: bool = False
    """A loss in which small words count, with stronger offsets and focal loss beside DR."""
    correlation: bool = False
    """Attention from how channels correlate. From their plain products it is close to uniform."""
    merge: bool = False
    """Average each quadrilateral with those of the cells around it."""
    enlarge: float = 1
    """Search a picture at this many times its size, as far as that stays within one tile."""

    family: ClassVar[str] = "fdta"
    threshold_grid: ClassVar[Mapping[str, Sequence[float]]] = {
        "text": (0.2, 0.35, 0.5, 0.65, 0.8, 0.9),
        "score": (0.15, 0.25, 0.35, 0.45, 0.55, 0.65),
    }

    @property
    def size_multiple(self) -> int:
        return STRIDE  # The network pads for itself, to keep padding out of its attention.

    def search(self, width: int, height: int) -> Search:
        return Search(enlarge=self.enlarge)

    def build(self, *, pretrained: bool) -> Network:
        from textsweep.models.backbones import create_backbone
        from textsweep.models.fdta.network import ChannelAttention, FDTANetwork

        prior = 0.05 if self.balanced else 0.5 if self.dr_loss else 0.01
        attention = ChannelAttention(self.correlation) if self.attention else None
        levels = len(self.widths) + 1
        backbone = create_backbone(self.backbone, levels, self.blocks, self.channels, pretrained=pretrained)
        return FDTANetwork(backbone, self.widths, attention=attention, prior=prior)

    def targets(self, polygons: Sequence[Polygon], ignored: Sequence[bool], size: tuple[int, int]) -> Maps:
        return draw_targets(polygons, ignored, size)

    def loss(self, outputs: Tensor, targets: Tensor) -> Tensor:
        from textsweep.models.fdta.loss import balanced_loss, paper_loss

        loss = balanced_loss if self.balanced else paper_loss
        return loss(outputs, targets, self.diagonal_factor, self.dr_margin if self.dr_loss else None)

    def decode(self, maps: Maps, thresholds: Mapping[str, float]) -> list[Detection]:
        return decode_quadrilaterals(maps, thresholds["text"], thresholds["score"], self.merge)
