"""Named training set-ups."""

from dataclasses import dataclass

from models.db.config import DBConfig
from models.families import Family


@dataclass(frozen=True, kw_only=True)
class Recipe:
    name: str
    model: Family
    pretrained: bool = True
    """Start the backbone from timm's ImageNet weights, which are downloaded once."""
    init: str | None = None
    """A trained model to start from instead."""
    data: tuple[str, ...] = ()
    """Labelled data sets. With none, every crop comes from a generated scene."""
    label_format: str | None = None
    """None recognises each set's format from its files."""
    generated_share: float = 0.0
    """The share of crops that come from generated scenes when there is data."""
    crop_size: int = 256
    batch_size: int = 16
    """Crops in one step, over all workers."""
    learning_rate: float = 1e-3
    weight_decay: float = 0.05
    steps: int | None = None
    minutes: float | None = None
    """The budget is `steps` or `minutes`. The learning rate falls to zero as it is spent."""
    seed: int = 0


RECIPES = {
    recipe.name: recipe
    for recipe in (
        Recipe(name="small", model=DBConfig(blocks=(1, 1, 2)), generated_share=0.15, steps=6000),
        Recipe(
            name="demo",
            model=DBConfig(blocks=(1, 1), widths=(32, 64)),
            pretrained=False,
            crop_size=128,
            learning_rate=3e-3,
            steps=800,
        ),
    )
}
