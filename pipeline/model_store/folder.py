"""Model folders, on disk or on S3. Nothing in one is unpickled."""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from textsweep import models
from textsweep.models.card import ModelCard
from textsweep.pipeline import storage
from textsweep.pipeline.common.errors import TextsweepError, UsageError, unknown_name
from textsweep.pipeline.model_store.hollow import HOLLOW_GRAPH, filled

type Device = Literal["auto", "cpu", "cuda"]
CARD = "model.json"
WEIGHTS = "weights.safetensors"
FLOAT_GRAPH = "model.onnx"
INT8_GRAPH = "model-int8.xml"
INT8_WEIGHTS = "model-int8.bin"
SHIPPED = Path(models.__file__).parent / "pretrained"


@dataclass(frozen=True)
class Model:
    """A model in memory, so that it can be sent to machines that cannot see its folder."""

    card: ModelCard
    files: dict[str, bytes]

    def device(self, wanted: Device) -> Device:
        """An ONNX file has no weights for torch, so it keeps to the CPU."""
        if WEIGHTS in self.files:
            return wanted
        if wanted == "cuda":
            raise UsageError(f"{self.card.name} is an ONNX file, which runs on CPUs only")
        return "cpu" if wanted == "auto" else wanted


def shipped_models() -> list[str]:
    return sorted(card.parent.name for card in SHIPPED.glob(f"*/{CARD}"))


def load_model(name_or_path: str | os.PathLike[str], *, every_graph: bool = False) -> Model:
    shipped = shipped_models()
    folder = str(SHIPPED / name_or_path) if name_or_path in shipped else storage.absolute(name_or_path)
    if folder.lower().endswith(".onnx") and storage.is_file(folder):
        from textsweep.pipeline.model_store.ppocr import describe_graph

        if every_graph:
            raise UsageError(f"{folder} is an ONNX file; give a model folder")
        data = storage.read(folder)
        return Model(describe_graph(folder, data, FLOAT_GRAPH), {FLOAT_GRAPH: data})
    # A training run's folder stands for the model in it.
    for place in (folder.removesuffix(f"/{CARD}"), storage.join(folder, "model")):
        if (text := storage.read_if_present(storage.join(place, CARD))) is not None:
            break
    else:
        raise unknown_name("model", os.fspath(name_or_path), [*shipped, f"a folder with {CARD}"])
    try:
        card = ModelCard.from_json(text)
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise TextsweepError(f"{storage.join(place, CARD)} cannot be read: {error}") from error
    graph = [INT8_GRAPH, INT8_WEIGHTS] if card.cpu_graph == INT8_GRAPH else []
    if every_graph or not graph:
        graph.append(FLOAT_GRAPH)
    hollow = storage.read_if_present(storage.join(place, HOLLOW_GRAPH)) if FLOAT_GRAPH in graph else None
    stored = (name for name in (WEIGHTS, *graph) if not (hollow and name == FLOAT_GRAPH))
    files = {name: storage.read(storage.join(place, name)) for name in stored}
    if hashlib.sha256(files[WEIGHTS]).hexdigest() != card.weights_sha256:  # The hash is what a table knows it by.
        raise TextsweepError(f"{storage.join(place, WEIGHTS)} is damaged, or is not the one that {CARD} describes")
    return Model(card, files | {FLOAT_GRAPH: filled(hollow, files[WEIGHTS])} if hollow else files)


def save_model(model: Model, folder: str) -> None:
    """The card comes last, so a folder that has one is whole."""
    storage.delete(storage.join(folder, name) for name in (CARD, INT8_GRAPH, INT8_WEIGHTS, HOLLOW_GRAPH))
    for name, data in model.files.items():
        storage.write(storage.join(folder, name), data)
    storage.write(storage.join(folder, CARD), model.card.to_json().encode() + b"\n")
