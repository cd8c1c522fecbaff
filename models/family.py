"""What the pipeline may ask of a detector family."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from textsweep.models.geometry import Detection, Maps, Polygon

if TYPE_CHECKING:
    from numpy.typing import NDArray
    from torch import Tensor

    from textsweep.models.network import Network


@dataclass(frozen=True)
class Search:
    """How a picture is shown to a network."""

    size: tuple[int, int] | None = None
    """The one width and height to show it at. None shows it as it is, and again at a quarter, a sixteenth, ..."""
    halve_large: bool = False
    enlarge_tiny: bool = False
    fit_margins: bool = False
    skip_empty: bool = False
    enlarge: float = 1


@dataclass(frozen=True, kw_only=True)
class Family(ABC):
    """A family's settings are its fields. Only `build` and `loss` may import torch."""

    family: ClassVar[str]
    threshold_grid: ClassVar[Mapping[str, Sequence[float]]]
    """The thresholds that `decode` takes, and the values that validation tries. `score` is always one of them."""
    maps_are_probabilities: ClassVar[bool] = False
    """Then a byte holds each value well enough."""

    @property
    def size_multiple(self) -> int:
        """The network's input height and width must be multiples of this."""
        return 32

    @property
    def input_normalisation(self) -> tuple[Sequence[float], Sequence[float]] | None:
        """The mean and deviation of a graph that takes float BGR planes. None for one that takes uint8 RGB."""
        return None

    def search(self, width: int, height: int) -> Search:
        return Search()

    def thresholds_at(self, thresholds: Mapping[str, float], score: float) -> dict[str, float]:
        """The thresholds that keep whatever scores this much. `own` remembers the score that the model chose."""
        return {**thresholds, "score": score, "own": thresholds["score"]}

    @abstractmethod
    def decode(self, maps: Maps, thresholds: Mapping[str, float]) -> list[Detection]: ...

    # A family that comes only as an ONNX file has none of these three.

    def build(self, *, pretrained: bool) -> Network:
        raise NotImplementedError

    def targets(self, polygons: Sequence[Polygon], ignored: Sequence[bool], size: tuple[int, int]) -> NDArray[Any]:
        """The first map marks text, and the second marks where the loss counts."""
        raise NotImplementedError

    def loss(self, outputs: Tensor, targets: Tensor) -> Tensor:
        raise NotImplementedError
