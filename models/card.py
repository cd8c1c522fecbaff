"""`model.json`: everything about a trained model but its weights."""

import json
import math
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from textsweep.models.families import FAMILIES
from textsweep.models.family import Family, Search

FORMAT_VERSION = 1
MAX_TEST_WIDTH = 16_384


@dataclass(frozen=True, kw_only=True)
class ModelCard:
    name: str
    config: Family
    weights_sha256: str
    normalisation: dict[str, list[float]]
    """Mean and deviation of RGB from 0 to 1. The graphs apply it themselves."""
    thresholds: dict[str, float]
    cpu_graph: str
    """The file that detection runs on a CPU."""
    test_size: Sequence[int] = ()
    """The width and height that the network sees every picture at; a width of 0 keeps the shape.
    Empty searches pictures at their own size."""
    training: dict[str, Any] = field(default_factory=dict)
    scores: dict[str, Any] = field(default_factory=dict)

    @property
    def identity(self) -> str:
        return f"{self.name}@{self.weights_sha256[:12]}"

    def search(self, width: int, height: int) -> Search:
        if not self.test_size:
            return self.config.search(width, height)
        columns, rows = self.test_size
        return Search((columns or min(math.ceil(rows * width / height), MAX_TEST_WIDTH), rows))

    def settings(self) -> dict[str, Any]:
        """Everything that decides a result, as JSON values."""
        settings = {"model": self.identity, "thresholds": self.thresholds, "test_size": self.test_size}
        return dict(json.loads(json.dumps(settings | asdict(self.config))))

    def to_json(self) -> str:
        return json.dumps({"format_version": FORMAT_VERSION, "family": self.config.family, **asdict(self)}, indent=2)

    @classmethod
    def from_json(cls, text: bytes) -> ModelCard:
        fields = json.loads(text)
        if fields.pop("format_version") > FORMAT_VERSION:
            raise ValueError("it was written by a newer textsweep; upgrade to use it")
        config = FAMILIES[fields.pop("family")](**fields.pop("config"))
        if set(fields["thresholds"]) != set(config.threshold_grid):
            raise ValueError(f"its thresholds must be {', '.join(config.threshold_grid)}")
        return cls(config=config, **fields)
