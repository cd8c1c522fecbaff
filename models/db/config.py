"""The settings of the DB detectors, which tie their networks, targets, loss and decoding together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from textsweep.models.db.decode import decode_cores
from textsweep.models.db.targets import draw_cores, draw_targets
from textsweep.models.family import Family, Search
from textsweep.models.geometry import Detection, Maps, Polygon

if TYPE_CHECKING:
    from numpy.typing import NDArray
    from torch import Tensor

    from textsweep.models.network import Network


@dataclass(frozen=True, kw_only=True)
class CoreConfig(Family):
    """What the networks that mark each word's core, its shrunk outline, have in common."""

    backbone: str = "resnet18.tv_in1k"
    """A timm model name."""
    shrink_ratio: float = 0.4
    """DB's r: a word's core lies area * (1 - r^2) / perimeter inside its outline."""
    curved: bool = False
    """Outlines that follow the text, instead of rotated rectangles, for words that bend."""
    split_necks: bool = False
    """Cut a core in two where its probability dips."""

    maps_are_probabilities: ClassVar[bool] = True
    threshold_grid: ClassVar[Mapping[str, Sequence[float]]] = {
        "pixel": (0.2, 0.3, 0.4, 0.5),
        "score": (0.4, 0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8),
    }

    def targets(self, polygons: Sequence[Polygon], ignored: Sequence[bool], size: tuple[int, int]) -> NDArray[Any]:
        return draw_targets(polygons, ignored, size, self.shrink_ratio)

    def decode(self, maps: Maps, thresholds: Mapping[str, float]) -> list[Detection]:
        return decode_cores(maps[0], thresholds, self.shrink_ratio, self.curved, self.split_necks)


@dataclass(frozen=True, kw_only=True)
class DBConfig(CoreConfig):
    """The small network that is built for speed on a CPU."""

    blocks: Sequence[int] = ()
    """For a ResNet, how many blocks of each stage to keep. Empty keeps all."""
    widths: Sequence[int] = (32, 64, 96)
    """Channels of the top-down merge at strides 4, 8, ... The backbone is cut after the last one."""
    channels: Sequence[int] = ()
    """For a ResNet18 or ResNet34, how many channels of each stage to keep. Empty keeps all."""
    binarisation: bool = True
    """DB's threshold map and loss. Without them, a loss that weighs every crop alike."""
    halve_large: bool = False
    """Search a large picture at half its size first. It needs a network that has learnt to notice tiny text."""
    enlarge_tiny: bool = False
    """Search tiny print again at twice its size. It needs such a network too."""
    fit_margins: bool = False
    """Skip a page's blank margins, and give it a margin where ink meets its edge."""
    skip_empty: bool = False
    """Halve pages of large print, and on a CPU search only where there are signs of text. It needs `halve_large`."""

    family: ClassVar[str] = "db"

    @property
    def size_multiple(self) -> int:
        return 2 << len(self.widths)

    def search(self, width: int, height: int) -> Search:
        return Search(None, self.halve_large, self.enlarge_tiny, self.fit_margins, self.skip_empty)

    def targets(self, polygons: Sequence[Polygon], ignored: Sequence[bool], size: tuple[int, int]) -> NDArray[Any]:
        return (draw_targets if self.binarisation else draw_cores)(polygons, ignored, size, self.shrink_ratio)

    def build(self, *, pretrained: bool) -> Network:
        from textsweep.models.db.network import DBNetwork

        return DBNetwork(self, pretrained=pretrained)

    def loss(self, outputs: Tensor, targets: Tensor) -> Tensor:
        from textsweep.models.db.loss import balanced_loss, db_loss

        return (db_loss if self.binarisation else balanced_loss)(outputs, targets)
