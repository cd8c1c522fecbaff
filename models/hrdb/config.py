"""The settings of HR-DBNet."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar, Literal

from textsweep.models.db.config import CoreConfig
from textsweep.models.family import Search

if TYPE_CHECKING:
    from torch import Tensor

    from textsweep.models.network import Network


@dataclass(frozen=True, kw_only=True)
class HRDBConfig(CoreConfig):
    """HR-DBNet, or with a ResNet backbone, DBNet."""

    backbone: str = "hrnet_w18.ms_aug_in1k"
    activation: Literal["relu", "smu"] = "smu"
    tram: Literal["off", "module", "loss-only"] = "module"
    deformable: bool = False
    balanced: bool = False
    """A loss that weighs every crop alike, in place of the paper's cross-entropy over hard negatives."""
    enlarge: float = 1
    """Search a picture at this many times its size, as far as that stays within one tile."""

    family: ClassVar[str] = "hrdb"

    def search(self, width: int, height: int) -> Search:
        return Search(enlarge=self.enlarge)

    def build(self, *, pretrained: bool) -> Network:
        from textsweep.models.hrdb.network import HRDBNetwork

        smu, tram = self.activation == "smu", self.tram == "module"
        return HRDBNetwork(self.backbone, smu=smu, deformable=self.deformable, tram=tram, pretrained=pretrained)

    def loss(self, outputs: Tensor, targets: Tensor) -> Tensor:
        from textsweep.models.db.loss import db_loss

        return db_loss(outputs, targets, self.tram, balanced=self.balanced)
