"""Runs that were begun in format 1, when recipes followed the label format. Each ends with the recipe it began with."""

from dataclasses import asdict, replace
from typing import Any

from textsweep.models.db.config import DBConfig
from textsweep.models.fdta.config import FDTAConfig
from textsweep.models.hrdb.config import HRDBConfig
from textsweep.pipeline.training.preparing import Request
from textsweep.pipeline.training.recipes import RECIPES, Recipe

LATER_FIELDS = {"held_out", "max_gradient", "freeze_batch_norm", "balanced", "correlation", "merge"}
LATER_FIELDS |= {"enlarge_tiny", "fit_margins", "skip_empty", "enlarge", "backbone_from"}
HRDB_TEST_SIZES = {"totaltext": (0, 800), "ctw1500": (0, 1152), "td500": (0, 512)}


def recipe(request: Request, label_format: str) -> Recipe | None:
    """What the request stood for, before its options changed it. None if it names a later recipe."""
    first = request.first.card if request.first else None
    name = request.recipe or ("small" if request.data or first else "demo")
    curved = label_format.startswith(("totaltext", "ctw1500", "polygons"))
    if (found := _recipes(label_format, curved).get(name)) is None:
        return None
    if first and not request.recipe:
        found = replace(found, model=first.config, test_size=first.test_size)
    elif first and name == "small" and isinstance(first.config, DBConfig):
        found = replace(found, model=replace(first.config, curved=curved))
    return replace(found, name=name)


def fields(recipe: Recipe) -> dict[str, Any]:
    """As its `recipe.json` held them. Their hash named the run's folder."""
    later = LATER_FIELDS | ({"blocks", "channels"} if isinstance(recipe.model, FDTAConfig) else set())
    return asdict(recipe, dict_factory=lambda pairs: {name: value for name, value in pairs if name not in later})


def _recipes(label_format: str, curved: bool) -> dict[str, Recipe]:
    small, on_cpus = RECIPES["small"].model, Recipe(model=HRDBConfig(), batch_size=8, minutes=60)
    general = RECIPES["general"].model
    assert isinstance(small, DBConfig) and isinstance(general, DBConfig)
    general = replace(general, enlarge_tiny=False, fit_margins=False, skip_empty=False)
    return {
        "demo": RECIPES["demo"],
        **{name: replace(RECIPES[name], model=general) for name in ("general", "general-gpu")},
        "small": replace(RECIPES["small"], model=replace(small, curved=curved)),
        "fdta": replace(
            RECIPES["fdta"], test_size=(1280, 720), steps=62_500 if label_format == "synthtext" else 35_000
        ),
        "hrdb": replace(
            RECIPES["hrdb"],
            model=HRDBConfig(curved=curved),
            test_size=HRDB_TEST_SIZES.get(label_format.partition("-")[0], (1280, 736)),
            epochs=300 if label_format == "icdar2017" else 1200,
        ),
        "fdta-cpu": replace(on_cpus, model=FDTAConfig(backbone="resnet18.tv_in1k", widths=(48, 96))),
        "hrdb-cpu": replace(
            on_cpus, model=HRDBConfig(curved=curved, activation="relu"), crop_size=(192, 192), learning_rate=6e-4
        ),
    }
