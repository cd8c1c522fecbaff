"""One suite over all networks."""

import dataclasses
import itertools
import os
from dataclasses import replace

import cv2
import numpy as np
import pytest
import torch
from safetensors.torch import load

from tests.helpers import page, rectangle, thorough
from textsweep import Detector
from textsweep.models.db.config import DBConfig
from textsweep.models.export import export_onnx
from textsweep.models.fdta.config import FDTAConfig
from textsweep.models.folding import fold_batch_norms
from textsweep.models.hrdb.config import HRDBConfig
from textsweep.models.layers import SMU
from textsweep.pipeline.datasets.augment import AUGMENTATIONS
from textsweep.pipeline.datasets.scenes import generate_scene
from textsweep.pipeline.detection.runtimes import OpenVinoRuntime
from textsweep.pipeline.detection.search import search
from textsweep.pipeline.detection.torch_runtime import TorchRuntime
from textsweep.pipeline.detection.tracing import trace
from textsweep.pipeline.evaluation.iou import score_iou
from textsweep.pipeline.model_store.folder import FLOAT_GRAPH, WEIGHTS, Model, load_model, save_model
from textsweep.pipeline.model_store.hollow import HOLLOW_GRAPH, hollowed
from textsweep.pipeline.training.finishing import bare_model, validate_average
from textsweep.pipeline.training.loop import train_network
from textsweep.pipeline.training.recipes import RECIPES, Recipe
from textsweep.pipeline.training.validating import Validator

FDTA, HRDB = FDTAConfig(backbone="resnet18"), HRDBConfig(backbone="resnet18")
LOSSES = [DBConfig(blocks=(1, 1, 1)), *(dataclasses.replace(HRDB, tram=tram) for tram in ("module", "loss-only"))]
LOSSES += [
    RECIPES["general"].model,
    *(dataclasses.replace(FDTA, dr_loss=on, diagonal_factor=on) for on in (True, False)),
    *(dataclasses.replace(config, balanced=True) for config in (FDTA, HRDB)),
]
NETWORKS = {
    "fdta resnet18": RECIPES["fdta-cpu"].model,
    "fdta darknet53, no switches": FDTAConfig(attention=False, diagonal_factor=False, dr_loss=False),
    "dbnet resnet18, smu, tram, deformable": dataclasses.replace(HRDB, deformable=True, curved=True),
    "hrdb on a small hrnet": HRDBConfig(backbone="hrnet_w18_small"),
    "db mobilenetv3": DBConfig(backbone="mobilenetv3_large_100"),
}
WHOLE = rectangle(-50, -50, 150, 150)


def targets_of(config, polygons, ignored):
    return torch.tensor(np.stack([config.targets(polygons, ignored, (32, 32))] * 2))


@pytest.mark.parametrize("config", LOSSES, ids=lambda config: config.family)
def test_losses_and_gradients_stay_finite(config):
    with torch.no_grad(), torch.autocast("cpu", torch.bfloat16):
        outputs = config.build(pretrained=False)(torch.randint(0, 256, (2, 32, 32, 3), dtype=torch.uint8))
    for polygons, ignored in [([], []), ([WHOLE], [False]), ([WHOLE], [True])]:
        loss = config.loss(outputs.requires_grad_(), targets_of(config, polygons, ignored))
        (gradient,) = torch.autograd.grad(loss, outputs)
        assert loss.isfinite() and gradient.isfinite().all()
        assert polygons or gradient.any(), "false alarms go unpunished"


@pytest.mark.parametrize("config", LOSSES, ids=lambda config: config.family)
def test_a_gpus_form_of_a_loss_is_the_same_and_reads_no_value(config, monkeypatch):
    """A tensor on the meta device has no values, so whatever would make the host wait for a GPU fails there."""
    torch.manual_seed(0)
    targets = targets_of(config, [rectangle(4, 8, 26, 19)], [False])
    with torch.no_grad():
        outputs = torch.randn_like(config.build(pretrained=False)(torch.zeros(2, 32, 32, 3, dtype=torch.uint8)))
    config.loss(outputs.to("meta").requires_grad_(), targets.to("meta")).backward()
    expected = config.loss(outputs, targets).item()
    monkeypatch.setattr(torch.Tensor, "is_cpu", False)
    assert config.loss(outputs, targets).item() == pytest.approx(expected, rel=1e-5)


def test_smu_starts_as_relu_and_loads_as_it_was_saved():
    x, smu = torch.tensor([-2.0, 0, 1]), SMU()
    assert smu(x).tolist() == [0, 0, 1]
    smu.load_state_dict({"alpha": torch.tensor([1.5]), "beta": torch.tensor([1e6])})
    assert smu(x).tolist() == [-2, 0, 1.5]


LEARNERS = {
    "db": dataclasses.replace(RECIPES["general"].model, blocks=(1, 1), channels=(24, 32), widths=(24, 32)),
    "fdta": dataclasses.replace(RECIPES["fdta-cpu"].model, backbone="resnet10t", widths=(32,)),
    "hrdb": dataclasses.replace(RECIPES["hrdb-cpu"].model, backbone="hrnet_w18_small"),
}


@pytest.mark.parametrize("name", LEARNERS)
def test_a_network_overfits_a_few_generated_scenes(name, monkeypatch):
    monkeypatch.setattr("textsweep.models.hrdb.network.WIDTH", 48)
    monkeypatch.setitem(AUGMENTATIONS, "words", lambda pixels, sample, *_: (pixels, sample.polygons, sample.ignored))
    scenes = (generate_scene(seed, (64, 64)) for seed in itertools.count())
    scenes = list(itertools.islice(filter(has_a_few_whole_words, scenes), 3))
    recipe = dataclasses.replace(RECIPES["fdta-cpu"], model=LEARNERS[name], pretrained=False, crop_size=(64, 64))
    recipe = dataclasses.replace(recipe, batch_size=3, learning_rate=1e-2, minutes=None, steps=60)
    state = train_network(recipe, [scenes], device=torch.device("cpu"), cores=1)
    assert validate_average(state, recipe, Validator(scenes, "iou")).scores.f_score > 0.85


def has_a_few_whole_words(scene):
    is_whole = [0 <= word.min() < word.max() <= 64 and min(cv2.minAreaRect(word)[1]) > 10 for word in scene.polygons]
    return bool(is_whole) and all(is_whole)


@thorough
@pytest.mark.parametrize("name", NETWORKS)
def test_a_network_trains_exports_and_detects_as_in_torch(name, tmp_path):
    config = NETWORKS[name]
    recipe = Recipe(model=config, pretrained=False, crop_size=(64, 64), batch_size=4, learning_rate=3e-3, steps=16)
    network = train_network(recipe, [], device=torch.device("cpu"), cores=1).network.eval()
    model = bare_model(network, recipe)
    card, files = model.card, model.files
    network.load_state_dict(load(files[WEIGHTS]))
    files[FLOAT_GRAPH] = export_onnx(network, config.size_multiple)
    assert os.fsencode(torch.__path__[0]) not in files[FLOAT_GRAPH]

    pixels = np.asarray(page(288, 96)[0])[:72]
    (in_torch,) = search(TorchRuntime(Model(card, files), "cpu"), [pixels], card)
    ((exact,),) = search(OpenVinoRuntime(Model(card, files), exact=True), [pixels], card)
    assert np.abs(exact.maps - in_torch[0].maps).max() < 0.02 * in_torch[0].maps.std() + 1e-5
    (in_graph,) = search(OpenVinoRuntime(Model(card, files)), [pixels], card)
    assert np.abs(in_graph[0].maps[0] - exact.maps[0]).mean() < 0.02

    # So little training leaves no fixed threshold that finds anything, and maps so flat that rounding redraws
    # their outlines. So the job is held to the graph's maps, which are held to torch's above.
    levels = [*np.quantile(in_graph[0].maps[0], (0.8, 0.5, 0.2)).tolist(), 0]
    candidates = (dict(zip(config.threshold_grid, (level, 0), strict=True)) for level in levels)
    thresholds = next(each for each in candidates if trace(in_graph, config, each, (288, 72)))
    save_model(Model(dataclasses.replace(card, thresholds=thresholds), files), str(tmp_path / "model"))
    found = Detector(tmp_path / "model", device="cpu")(pixels).detections
    expected = trace(in_graph, config, thresholds, (288, 72))
    assert [item.polygon.round().tolist() for item in found] == [item.polygon.round().tolist() for item in expected]


@pytest.mark.parametrize("config", [RECIPES["general"].model, HRDB, FDTAConfig()], ids=lambda config: config.family)
def test_folding_batch_norm_keeps_the_maps(config, monkeypatch):
    torch.manual_seed(0)
    network, pixels = config.build(pretrained=False), torch.randint(0, 256, (4, 64, 64, 3), dtype=torch.uint8)
    with torch.no_grad():
        for module in network.modules():
            if isinstance(module, torch.nn.BatchNorm2d):
                module.momentum = 1
                module.weight.uniform_(0.2, 0.5)
                module.bias.normal_(std=0.2)
        network(pixels)
        expected = network.eval().predict(pixels)
        fold_batch_norms(network)
        monkeypatch.setattr(torch.nn.functional, "batch_norm", None)
        assert (network.predict(pixels) - expected).abs().max() < 0.02 * expected.std()


def test_a_hollow_graph_is_filled_from_the_weights(tmp_path):
    model = load_model("default", every_graph=True)
    network = model.card.config.build(pretrained=False).eval()
    network.load_state_dict(tensors := load(model.files[WEIGHTS]))
    graph = export_onnx(network, model.card.config.size_multiple, fold=False)
    hollow = hollowed(
        graph, model.files[WEIGHTS], (tensor.numpy().tobytes() for tensor in tensors.values() if tensor.ndim > 1)
    )
    assert len(hollow) < len(graph) / 20
    card = replace(model.card, cpu_graph=FLOAT_GRAPH)
    save_model(Model(card, {WEIGHTS: model.files[WEIGHTS], HOLLOW_GRAPH: hollow}), str(tmp_path))
    assert load_model(tmp_path).files == {WEIGHTS: model.files[WEIGHTS], FLOAT_GRAPH: graph}


@pytest.mark.parametrize("size", [(640, 360), (333, 901), (2300, 1500)])
def test_the_shipped_fdta_finds_words_on_pictures_of_any_shape(size):
    image, words = page(*size)
    found = [item.polygon for item in Detector("fdta", device="cpu")(image).detections]
    assert score_iou(words, [False] * len(words), found).f_score > 0.9


def test_the_shipped_fdta_has_a_float_graph_that_agrees_with_its_weights():
    model, pixels = load_model("fdta", every_graph=True), np.asarray(page(288, 96)[0])
    model = Model(replace(model.card, cpu_graph=FLOAT_GRAPH), model.files)
    (expected,), (maps,) = TorchRuntime(model, "cpu")([pixels]), OpenVinoRuntime(model, exact=True)([pixels])
    assert np.abs(maps - expected).max() < 0.01
