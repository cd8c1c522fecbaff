"""From a trained network to a model: graphs, thresholds and scores, all decided on the validation split."""

import hashlib
import math
from dataclasses import replace
from typing import Any

from safetensors.torch import load

from models.card import ModelCard
from models.export import export_onnx, pack_weights
from models.network import Network
from pipeline.detection.runtimes import OpenVinoRuntime
from pipeline.model_folder import FLOAT_GRAPH, INT8_GRAPH, WEIGHTS, Model
from pipeline.training.data import Crops, Splits
from pipeline.training.quantising import quantise
from pipeline.training.recipes import Recipe
from pipeline.training.validating import choose_thresholds, validate

MAX_INT8_LOSS = 0.005
CALIBRATION_CROPS = 200
CALIBRATION_PIXELS = CALIBRATION_CROPS * 256 * 256


def bare_model(network: Network, recipe: Recipe) -> Model:
    """Weights and a card, with no graphs and no thresholds yet."""
    weights = pack_weights(network)
    card = ModelCard(
        name=recipe.name,
        config=recipe.model,
        weights_sha256=hashlib.sha256(weights).hexdigest(),
        normalisation={
            name: [round(value / 255, 6) for value in values.flatten().tolist()]
            for name, values in (("mean", network.mean), ("std", network.std))
        },
        thresholds={},
        cpu_graph=FLOAT_GRAPH,
        test_size=recipe.test_size,
    )
    return Model(card, {WEIGHTS: weights})


def finish_model(network: Network, recipe: Recipe, splits: Splits, training: dict[str, Any]) -> Model:
    model = bare_model(network, recipe)
    network.load_state_dict(load(model.files[WEIGHTS]))  # So that the graph holds what the folder stores.
    model.files[FLOAT_GRAPH] = export_onnx(network, recipe.model.size_multiple)
    held_out = splits.validation, splits.protocol
    thresholds, float_score = choose_thresholds(OpenVinoRuntime(model), model.card, *held_out)

    crops, count = Crops(recipe, splits.training), math.ceil(CALIBRATION_PIXELS / math.prod(recipe.crop_size))
    calibration = [crops[number][0] for number in range(min(count, CALIBRATION_CROPS))]
    int8 = Model(
        replace(model.card, cpu_graph=INT8_GRAPH), model.files | quantise(model.files[FLOAT_GRAPH], calibration)
    )
    (int8_score,) = validate(OpenVinoRuntime(int8), int8.card, *held_out, [thresholds])
    if float_score.f_score - int8_score.f_score < MAX_INT8_LOSS:
        model = int8

    validation = {"protocol": splits.protocol, "images": len(splits.validation)}
    validation |= {"float": float_score.as_dict(), "int8": int8_score.as_dict()}
    card = replace(model.card, thresholds=thresholds, training=training, scores={"validation": validation})
    return Model(card, model.files)
