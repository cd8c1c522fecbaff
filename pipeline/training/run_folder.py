"""A run's folder. It belongs to one recipe on one state of the data, and to one job at a time."""

import hashlib
import json
import os
from collections.abc import Generator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from typing import Any

from textsweep.pipeline import storage
from textsweep.pipeline.common.errors import TextsweepError, UsageError
from textsweep.pipeline.common.progress import say
from textsweep.pipeline.datasets.fingerprints import fingerprint
from textsweep.pipeline.model_store.folder import CARD
from textsweep.pipeline.table.lease import Lease
from textsweep.pipeline.training import format_1
from textsweep.pipeline.training.data import Splits
from textsweep.pipeline.training.preparing import Request, named_recipe, prepare, read_data
from textsweep.pipeline.training.recipes import Recipe

RECIPE_FILE = "recipe.json"
FORMAT_VERSION = 2
type Description = dict[str, Any]
"""What `recipe.json` holds: a recipe's fields, the data's `fingerprints`, and from format 2 `format_version`."""


@dataclass(frozen=True)
class Run:
    folder: str
    recipe: Recipe
    splits: Splits
    description: Description


def find_run(request: Request, out: str | None, prefix: str | None = None, in_format_1: Request | None = None) -> Run:
    """The run that a request begins or goes on with. It writes nothing.

    Without `out`, the folder is named by `prefix`, or else the recipe's name, and by a hash of the description.
    `in_format_1` is what the same command asked for in that format, where that differs.
    """
    named, sets = named_recipe(request), read_data(request)
    recipe, splits = prepare(named, request, sets)
    data = {"fingerprints": [fingerprint(labelled) for labelled in sets]}
    description = {"format_version": FORMAT_VERSION, **asdict(recipe), **data}
    run = Run(_folder(out, prefix or recipe.name, description), recipe, splits, description)

    request = in_format_1 or request
    stored = _stored(run.folder)
    may_be_earlier = out is None if stored is None else "format_version" not in stored
    if may_be_earlier and (earlier := format_1.recipe(request, sets[0].format if sets else "")):
        try:
            recipe, splits = prepare(earlier, request, sets)
        except UsageError:  # No run of that format can have begun with these options.
            return _if_free(run)
        fields = format_1.fields(recipe)
        begun = Run(_folder(out, prefix or recipe.name, fields), recipe, splits, fields | data)
        if stored is not None or _can_go_on(begun):
            run = begun
    return _if_free(run)


@contextmanager
def hold(run: Run) -> Generator[Lease]:
    """Ray Train would resume any run that it found in the folder, and two at once would mix their checkpoints."""
    with Lease(storage.join(run.folder, "lease.json"), run.folder) as lease:
        text = json.dumps(_if_free(run).description, indent=2)
        storage.write(storage.join(run.folder, RECIPE_FILE), text.encode())
        if not run.recipe.data:
            start = "ImageNet weights" if run.recipe.pretrained else "random weights"
            say(
                f"No --data: using generated scenes, and starting from {run.recipe.init or run.recipe.lender or start}."
            )
        yield lease


def storage_root() -> str:
    """By default outside the working directory, which a submitted job loses."""
    return storage.absolute(os.environ.get("TEXTSWEEP_STORAGE") or "~/textsweep")


def _folder(out: str | None, name: str, description: Description) -> str:
    if out is not None:
        return storage.absolute(out)
    return storage.join(storage_root(), f"{name}-{hashlib.sha256(json.dumps(description).encode()).hexdigest()[:8]}")


def _stored(folder: str) -> Description | None:
    uri = storage.join(folder, RECIPE_FILE)
    if storage.is_file(folder) or (text := storage.read_if_present(uri)) is None:
        return None
    try:
        stored = dict(json.loads(text))
    except (ValueError, TypeError) as error:
        raise TextsweepError(f"{uri} is damaged; choose another --out") from error
    if stored.get("format_version", 1) > FORMAT_VERSION:
        raise TextsweepError(f"{folder} holds a run of a newer textsweep; upgrade to go on with it")
    return stored


def _can_go_on(run: Run) -> bool:
    """Format 1 did not record its data. A run of it that has its model may have had other labels."""
    if (stored := _stored(run.folder)) is None:
        return False
    if "fingerprints" in stored:
        return bool(stored["fingerprints"] == run.description["fingerprints"])
    return storage.read_if_present(storage.join(run.folder, "model", CARD)) is None


def _if_free(run: Run) -> Run:
    folder, advice = run.folder, "choose another --out, or leave it out to get a new folder"
    if (stored := _stored(folder)) is None:
        if storage.is_file(folder) or next(storage.walk(storage.join(folder, "model"), probe=True), None):
            raise UsageError(f"{folder} holds something else; choose another --out")
        return run
    wanted = json.loads(json.dumps(run.description))
    before, now = stored.pop("fingerprints", wanted["fingerprints"]), wanted.pop("fingerprints")
    if changes := _changes(stored, wanted):
        raise UsageError(f"{folder} holds a run with other settings ({'; '.join(changes)}); {advice}")
    if changed := [uri for uri, old, new in zip(run.recipe.data, before, now, strict=True) if old != new]:
        raise UsageError(f"{folder} holds a run from before the labels or images of {changed[0]} changed; {advice}")
    return run


def _changes(old: Description, new: Description) -> Sequence[str]:
    """Settings that did not exist when the run began are not changes."""
    changes: list[str] = []
    for name in old.keys() & new.keys():
        if isinstance(old[name], dict):
            changes += _changes(old[name], new[name])
        elif old[name] != new[name]:
            changes.append(f"{name} was {old[name]}, not {new[name]}")
    return sorted(changes)
