"""Named training set-ups. A recipe is data: it is the same whatever it is trained on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from textsweep.models.card import ModelCard
from textsweep.models.db.config import DBConfig
from textsweep.models.family import Family
from textsweep.models.fdta.config import FDTAConfig
from textsweep.models.hrdb.config import HRDBConfig


@dataclass(frozen=True, kw_only=True)
class Recipe:
    name: str = ""
    model: Family
    pretrained: bool = True
    """Start the backbone from timm's ImageNet weights, which are downloaded once."""
    init: str | None = None
    """The trained model that the run starts from instead."""
    backbone_from: str | None = None
    """A shipped model, of any family, whose backbone takes the place of ImageNet's weights."""

    data: Sequence[str] = ()
    """Labelled data sets. With none, every crop comes from a generated scene."""
    label_format: str | None = None
    """None recognises each set's format from its files."""
    weights: Sequence[float] = ()
    """How often each set is drawn from. Empty draws every image equally often."""
    held_out: int = 1
    """A tenth of each set is held out for validation, but this many images if that is more and under a third."""
    generated_share: float = 0.0
    """The share of crops that come from generated scenes when there is data."""
    augmentation: Literal["words", "varied", "fdta", "dbnet"] = "words"
    crop_size: Sequence[int] = (256, 256)
    test_size: Sequence[int] = ()
    """The width and height that the model sees every picture at; a width of 0 keeps the shape.
    Empty searches pictures at their own size."""

    batch_size: int = 16
    """Crops in one step, over all workers."""
    optimiser: Literal["adamw", "muon", "sgd"] = "adamw"
    learning_rate: float = 1e-3
    weight_decay: float = 0.05
    max_gradient: float | None = None
    """A longer gradient is cut to this norm."""
    freeze_batch_norm: bool = False
    """Keep batch norm's statistics as the run finds them."""
    schedule: Literal["linear", "held", "polynomial", "stepped"] = "linear"
    """Over the budget, whatever its length."""
    steps: int | None = None
    epochs: int | None = None
    minutes: float | None = None
    """The budget is the first of `minutes`, `steps` and `epochs` that is set."""
    seed: int = 0

    @property
    def lender(self) -> str | None:
        """`backbone_from`, unless the run starts from random weights or from a whole model."""
        return self.backbone_from if self.pretrained and not self.init else None

    def learning_rate_at(self, done: float) -> float:
        """When this share of the budget is spent."""
        if self.schedule == "polynomial":
            return float(self.learning_rate * (1 - done) ** 0.9)
        if self.schedule == "stepped":  # Of FDTA's 35,000 steps: 500 of warm-up, and a tenth at 25,000 and 30,000.
            return self.learning_rate * min(0.01 + 70 * done, 0.1 ** ((done >= 5 / 7) + (done >= 6 / 7)))
        if self.schedule == "held":
            return self.learning_rate * min(0.02 + done / 0.02, 1, (1 - done) / 0.7)
        return self.learning_rate * min(0.05 + done / 0.03, 1 - done)


DEMO = Recipe(
    model=DBConfig(blocks=(1, 1), widths=(32, 64), binarisation=False),
    pretrained=False,
    crop_size=(128, 128),
    optimiser="muon",
    learning_rate=3e-3,
    steps=800,
)
SMALL = Recipe(model=DBConfig(blocks=(1, 1, 2), curved=True), generated_share=0.15, steps=6000)
SLIM_RESNET: dict[str, Any] = {"backbone": "resnet18.tv_in1k", "blocks": (1, 2, 2, 1), "channels": (32, 64, 128, 192)}
GENERAL = Recipe(
    model=DBConfig(
        **SLIM_RESNET,
        widths=(32, 48, 64, 96),
        binarisation=False,
        shrink_ratio=0.5,
        curved=True,
        split_necks=True,
        halve_large=True,
        enlarge_tiny=True,
        fit_margins=True,
        skip_empty=True,
    ),
    generated_share=0.28,
    augmentation="varied",
    batch_size=32,
    optimiser="muon",
    learning_rate=2e-3,
    weight_decay=0.1,
    steps=6800,
)

FDTA_PAPER = Recipe(
    model=FDTAConfig(),
    augmentation="fdta",
    crop_size=(1280, 720),
    optimiser="sgd",
    weight_decay=5e-4,
    schedule="stepped",
    steps=35_000,
)
HRDB_PAPER = Recipe(
    model=HRDBConfig(curved=True),
    augmentation="dbnet",
    crop_size=(640, 640),
    batch_size=4,
    optimiser="sgd",
    learning_rate=0.007,
    weight_decay=1e-4,
    schedule="polynomial",
    epochs=1200,
)

FDTA_FAST = Recipe(
    model=FDTAConfig(backbone="resnet50.tv_in1k", widths=(128, 256), balanced=True, correlation=True, merge=True),
    generated_share=0.22,
    augmentation="varied",
    crop_size=(320, 320),
    batch_size=32,
    optimiser="muon",
    weight_decay=0.1,
    max_gradient=5,
    schedule="held",
    steps=20_000,
)
HRDB_FAST = replace(FDTA_FAST, model=HRDBConfig(shrink_ratio=0.5, curved=True, split_necks=True, balanced=True))
FDTA_SMALL = replace(
    FDTA_FAST,
    model=FDTAConfig(**SLIM_RESNET, widths=(48, 64, 96), balanced=True, correlation=True, merge=True),
    backbone_from="default",
    generated_share=0.12,
    augmentation="words",
    crop_size=(256, 256),
    batch_size=8,
    learning_rate=6e-4,
    steps=4600,
)


def _for_cpus(recipe: Recipe, side: int, **model: Any) -> Recipe:
    """So short a run has no time to gain from generated scenes or from wide augmentation."""
    recipe = replace(recipe, model=replace(recipe.model, **model), generated_share=0.0, augmentation="words")
    return replace(recipe, crop_size=(side, side), batch_size=8, steps=None, minutes=60)


RECIPES: dict[str, Recipe] = {
    "demo": DEMO,
    "small": SMALL,
    "general": GENERAL,
    "general-gpu": replace(GENERAL, generated_share=0.36, crop_size=(320, 320), batch_size=64, steps=14_000),
    "general-documents": replace(GENERAL, generated_share=0.45, batch_size=16, learning_rate=5e-4, steps=2500),
    "fdta": FDTA_PAPER,
    "hrdb": HRDB_PAPER,
    "fdta-fast": FDTA_FAST,
    "hrdb-fast": HRDB_FAST,
    "fdta-small": FDTA_SMALL,
    "fdta-cpu": _for_cpus(FDTA_FAST, 256, backbone="resnet18.tv_in1k", widths=(48, 96)),
    "hrdb-cpu": _for_cpus(HRDB_FAST, 192),
}

FINE_TUNED = "fine-tuned"
FINE_TUNING_HELD_OUT = 30  # The start and the result are compared on these.
GENTLE_RATES = {"muon": 2e-4, "adamw": 1e-4, "sgd": 5e-4}


def fine_tuning(card: ModelCard) -> Recipe:
    """Goes on as the model was trained, but gently, so that a few pictures do not undo what it knows."""
    kept = ("generated_share", "augmentation", "crop_size", "optimiser", "max_gradient")
    own = replace(GENERAL, **{name: card.training[name] for name in kept if name in card.training})
    return replace(
        own,
        name=FINE_TUNED,
        model=card.config,
        test_size=card.test_size,
        held_out=FINE_TUNING_HELD_OUT,
        batch_size=8,
        learning_rate=GENTLE_RATES[own.optimiser],
        weight_decay=0.0,
        freeze_batch_norm=True,
        steps=600,
    )
