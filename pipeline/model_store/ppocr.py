"""A PP-OCR detection graph that a user supplies, with the settings that PaddleOCR exports beside it."""

import hashlib
from typing import Any

import yaml

from textsweep.models.card import ModelCard
from textsweep.models.ppocr import PPOCRConfig
from textsweep.pipeline import storage
from textsweep.pipeline.common.errors import UsageError

SETTINGS = "inference.yml"
THRESHOLDS = {"pixel": 0.3, "score": 0.5}


def describe_graph(uri: str, graph: bytes, file_name: str) -> ModelCard:
    _check_graph(uri, graph)
    settings = storage.join(uri.rpartition("/")[0], SETTINGS)
    config, thresholds = PPOCRConfig(), THRESHOLDS
    if (text := storage.read_if_present(settings)) is not None:
        try:
            config, thresholds = _parse(yaml.safe_load(text))
        except (yaml.YAMLError, KeyError, TypeError, ValueError, AttributeError) as error:
            cause = f"{error} is missing" if isinstance(error, KeyError) else " ".join(str(error).split())
            raise UsageError(f"{settings} is not the settings of a PP-OCR detector: {cause}") from error
    return ModelCard(
        name=storage.base_name(uri).rpartition(".")[0],
        config=config,
        weights_sha256=hashlib.sha256(graph).hexdigest(),
        normalisation={"mean": list(config.mean)[::-1], "std": list(config.std)[::-1]},
        thresholds=thresholds,
        cpu_graph=file_name,
    )


def _parse(settings: Any) -> tuple[PPOCRConfig, dict[str, float]]:
    steps = {name: values for step in settings["PreProcess"]["transform_ops"] for name, values in step.items()}
    mean, std = ([float(value) for value in steps["NormalizeImage"][name]] for name in ("mean", "std"))
    if len(mean) != 3 or len(std) != 3 or not min(std) > 0:
        raise ValueError("mean and std must be three numbers each, and std above 0")
    if steps.get("DecodeImage", {}).get("img_mode", "BGR") != "BGR":
        raise ValueError("img_mode must be BGR")
    boxes = settings["PostProcess"]
    dilate = bool(boxes.get("use_dilation"))
    config = PPOCRConfig(mean=mean, std=std, unclip_ratio=float(boxes["unclip_ratio"]), dilate=dilate)
    return config, {"pixel": float(boxes["thresh"]), "score": float(boxes["box_thresh"])}


def _check_graph(uri: str, graph: bytes) -> None:
    import openvino

    try:
        model = openvino.Core().read_model(graph)
    except RuntimeError as error:
        raise UsageError(f"{uri} is not a whole ONNX file") from error
    shapes = [port.get_partial_shape() for port in (*model.inputs, *model.outputs)]
    wanted = [openvino.PartialShape(shape) for shape in ([1, 3, 64, 96], [1, 1, 64, 96])]
    if len(shapes) != 2 or not all(map(openvino.PartialShape.compatible, shapes, wanted, strict=True)):
        kind = "a PP-OCR detector, from pictures of any size to one map"
        raise UsageError(f"{uri} is not {kind}; for a textsweep model, give its folder")
