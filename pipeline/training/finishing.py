"""From a trained network to a model: its thresholds, its graphs, and whether int8 is good enough."""

import hashlib
import math
from dataclasses import dataclass, replace

import torch
from safetensors.torch import load

from textsweep.models.card import ModelCard
from textsweep.models.export import export_onnx, pack_weights
from textsweep.models.network import Network
from textsweep.models.precision import fast_dtype
from textsweep.pipeline.common.progress import say
from textsweep.pipeline.datasets.fingerprints import record_images
from textsweep.pipeline.detection.detector import Detector
from textsweep.pipeline.detection.torch_runtime import TorchRuntime
from textsweep.pipeline.model_store.folder import FLOAT_GRAPH, INT8_GRAPH, WEIGHTS, Model, load_model
from textsweep.pipeline.model_store.quantising import quantise
from textsweep.pipeline.storage import base_name
from textsweep.pipeline.training.checkpoint import Position, RunState
from textsweep.pipeline.training.data import Crops, Splits
from textsweep.pipeline.training.history import History
from textsweep.pipeline.training.ranks import from_first_rank
from textsweep.pipeline.training.recipes import Recipe
from textsweep.pipeline.training.validating import Scores, Validator

MAX_INT8_LOSS = 0.005
CALIBRATION_CROPS = 200
CALIBRATION_PIXELS = CALIBRATION_CROPS * 256 * 256
SAMPLE_PICTURES, SAMPLE_SIDE = 4, 800


@dataclass(frozen=True)
class Validated:
    model: Model
    scores: Scores
    """Of that model, on the held-out images."""
    position: Position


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


def with_card(model: Model, **changes: object) -> Model:
    return Model(replace(model.card, **changes), model.files)  # type: ignore[arg-type]


def torch_runtime(model: Model, device: torch.device) -> TorchRuntime:
    return TorchRuntime(model, str(device), None if device.type == "cuda" else fast_dtype(device))


def validate_average(
    state: RunState, recipe: Recipe, validator: Validator, first: Model | None = None, history: History | None = None
) -> Validated:
    """Every rank calls it. The model is the average of the weights with its thresholds, and has no graphs."""
    model = from_first_rank(bare_model(state.average, recipe))  # Each worker's batch norm has its own statistics.
    runtime = torch_runtime(model, state.average.mean.device)
    start = first.card.thresholds if first else None
    thresholds, scores = validator.choose_thresholds(Detector(model, runtime=runtime), start)
    model = with_card(model, thresholds=dict(thresholds))
    if history:
        detector = Detector(model, runtime=runtime)
        pictures = [detector(sample.load()).draw() for sample in validator.samples[:SAMPLE_PICTURES]]
        for picture in pictures:
            picture.thumbnail((SAMPLE_SIDE, SAMPLE_SIDE))
        history.note("validation", state.position.step, scores.total.as_dict())
        history.save(pictures)
    return Validated(model, scores, state.position)


def exported(validated: Validated, recipe: Recipe, splits: Splits, first: Model | None) -> Validated:
    """With its float graph, and with how it was trained and what it scored on its card."""
    model, position = validated.model, validated.position
    network = recipe.model.build(pretrained=False).eval()
    network.load_state_dict(load(model.files[WEIGHTS]))
    files = model.files | {FLOAT_GRAPH: export_onnx(network, recipe.model.size_multiple)}

    # A model is passed around, so it names its data without saying where that was kept.
    training = {name: value for name, value in vars(recipe).items() if name not in ("name", "model")}
    training |= {"data": [base_name(uri.removesuffix("/")) for uri in recipe.data]}
    training |= {"steps": position.step, "seconds": round(position.seconds), "images": sum(map(len, splits.training))}
    earlier = first or (load_model(recipe.lender) if recipe.lender else None)
    training |= record_images(splits.training, earlier.card.training if earlier else None)
    validation = {"protocol": splits.protocol, "images": len(splits.validation)}
    validation |= {"float": validated.scores.total.as_dict()}
    card = replace(model.card, training=training, scores={"validation": validation})
    return replace(validated, model=Model(card, files))


def in_int8(floats: Validated, recipe: Recipe, splits: Splits, validator: Validator) -> Validated:
    """The int8 model, unless it loses half a point of F, and by more than chance. Its score is recorded either way."""
    crops, count = Crops(recipe, splits.training), math.ceil(CALIBRATION_PIXELS / math.prod(recipe.crop_size))
    say(f"Calibrating int8 on {min(count, CALIBRATION_CROPS)} crops.")
    calibration = [crops[number][0] for number in range(min(count, CALIBRATION_CROPS))]
    card, files = floats.model.card, floats.model.files
    int8 = Model(replace(card, cpu_graph=INT8_GRAPH), files | quantise(files[FLOAT_GRAPH], calibration))
    scores = validator.score(Detector(int8, device="cpu"))
    is_worse = floats.scores.f_score - scores.f_score >= MAX_INT8_LOSS and floats.scores.beats(scores, confidence=0.8)
    chosen = floats if is_worse else replace(floats, model=int8, scores=scores)
    return with_score(chosen, "int8", scores)


def with_score(validated: Validated, name: str, scores: Scores) -> Validated:
    validation = validated.model.card.scores["validation"] | {name: scores.total.as_dict()}
    return replace(validated, model=with_card(validated.model, scores={"validation": validation}))
