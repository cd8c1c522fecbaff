"""Everything that decides a picture's result, in a form that can be sent to workers."""

import os
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from textsweep.pipeline.common.errors import UsageError
from textsweep.pipeline.model_store.folder import Model, load_model

if TYPE_CHECKING:
    from textsweep.pipeline.recognition.model import ReaderModel

type Location = str | os.PathLike[str]


@dataclass(frozen=True)
class Setup:
    model: Model
    reader: ReaderModel | None = None

    def settings(self) -> dict[str, Any]:
        """As JSON values. A table holds the rows of one such set."""
        return self.model.card.settings() | {"reader": self.reader.identity if self.reader else None}


def load_setup(
    model: Location | Model = "default",
    threshold: float | None = None,
    read: bool = False,
    reader: Location | None = None,
) -> Setup:
    """Naming a `reader` turns reading on."""
    if threshold is not None and not 0 < threshold <= 1:
        raise UsageError(f"the threshold must be above 0 and at most 1, not {threshold}")
    model = model if isinstance(model, Model) else load_model(model)
    if threshold is not None and threshold != (card := model.card).thresholds["score"]:
        model = replace(model, card=replace(card, thresholds=card.config.thresholds_at(card.thresholds, threshold)))
    if not read and reader is None:
        return Setup(model)
    from textsweep.pipeline.recognition.model import load_reader

    return Setup(model, load_reader(reader))
