"""From a trained network to a model: graphs, thresholds and scores, all decided on the validation split."""

import hashlib
import itertools
import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from safetensors.torch import load

from models.card import ModelCard
from models.export import export_onnx, pack_weights
from models.network import Network
from pipeline.detection.pyramid import decode_levels, predict_levels
from pipeline.detection.runtimes import OpenVinoRuntime
from pipeline.evaluation.protocols import PROTOCOLS
from pipeline.evaluation.scores import Score
from pipeline.model_folder import FLOAT_GRAPH, INT8_GRAPH, WEIGHTS, Model
from pipeline.progress import Bar
from pipeline.training.data import Crops, Splits
from pipeline.training.quantising import quantise
from pipeline.training.recipes import Recipe

MAX_INT8_LOSS = 0.005
CALIBRATION_PIXELS = 200 * 256 * 256


def finish_model(network: Network, recipe: Recipe, splits: Splits, training: dict[str, Any]) -> Model:
    family, weights = recipe.model, pack_weights(network)
    network.load_state_dict(load(weights))  # So that the graph holds what the folder stores.
    files = {WEIGHTS: weights, FLOAT_GRAPH: export_onnx(network, family.size_multiple)}
    card = ModelCard(
        name=recipe.name,
        config=family,
        weights_sha256=hashlib.sha256(weights).hexdigest(),
        normalisation={
            name: [round(value / 255, 6) for value in values.flatten().tolist()]
            for name, values in (("mean", network.mean), ("std", network.std))
        },
        thresholds={},
        cpu_graph=FLOAT_GRAPH,
        test_size=recipe.test_size,
        training=training,
    )
    grid = family.threshold_grid
    candidates = [dict(zip(grid, values, strict=True)) for values in itertools.product(*grid.values())]
    scores = validate(Model(card, files), splits, candidates, "choosing thresholds")
    thresholds, float_score = max(zip(candidates, scores, strict=True), key=lambda pair: pair[1].f_score)

    crops = Crops(recipe, splits.training)
    count = min(math.ceil(CALIBRATION_PIXELS / math.prod(recipe.crop_size)), 200)
    int8_files = files | quantise(files[FLOAT_GRAPH], [crops[number][0] for number in range(count)])
    int8_card = replace(card, cpu_graph=INT8_GRAPH)
    (int8_score,) = validate(Model(int8_card, int8_files), splits, [thresholds], "checking int8")
    if float_score.f_score - int8_score.f_score < MAX_INT8_LOSS:
        card, files = int8_card, int8_files

    validation = {"protocol": splits.protocol, "images": len(splits.validation)}
    validation |= {"float": float_score.as_dict(), "int8": int8_score.as_dict()}
    return Model(replace(card, thresholds=thresholds, scores={"validation": validation}), files)


def validate(model: Model, splits: Splits, candidates: Sequence[Mapping[str, float]], note: str) -> list[Score]:
    """One score for each set of thresholds. The network sees each image once."""
    runtime, family = OpenVinoRuntime(model), model.card.config
    samples, protocol = splits.validation, PROTOCOLS[splits.protocol]
    scores = [Score()] * len(candidates)
    with Bar("images") as bar:
        for done, sample in enumerate(samples):
            bar.update(done, len(samples), note)
            pixels = sample.load()
            levels = list(predict_levels(runtime, pixels, model.card))
            for index, thresholds in enumerate(candidates):
                found = decode_levels(levels, family, thresholds, (pixels.shape[1], pixels.shape[0]))
                scores[index] += protocol(sample.polygons, sample.ignored, [item.polygon for item in found])
    return scores
