import math

import cv2
import numpy as np
import pytest
import shapely
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

from tests.helpers import iou, rectangle, turned_boxes
from textsweep.models.backbones import create_backbone
from textsweep.models.db import loss
from textsweep.models.db.config import DBConfig
from textsweep.models.db.decode import expand_distance
from textsweep.models.db.targets import BAND, CORE, THRESHOLD, VALID
from textsweep.models.geometry import clockwise, depth_inside, lies_deeper, outlines_above, signed_area
from textsweep.models.hrdb.config import HRDBConfig
from textsweep.models.layers import SMU, Deformable
from textsweep.models.narrowing import narrow_resnet
from textsweep.pipeline.datasets.scenes import generate_scene

THRESHOLDS = {"pixel": 0.5, "score": 0.5}
points = st.lists(st.tuples(st.integers(0, 30), st.integers(0, 30)), min_size=3, max_size=8, unique=True)


@given(points, st.floats(0, 4))
def test_geometry_agrees_with_shapely(vertices, depth):
    polygon = np.array(sorted(vertices, key=lambda p: math.atan2(p[1] - 15.3, p[0] - 15.1)), np.float32)
    shape = shapely.Polygon(polygon)
    if not shape.is_valid:
        return
    assert signed_area(clockwise(polygon[::-1])) == pytest.approx(shape.area)
    centres = shapely.points(np.stack(np.meshgrid(np.arange(2, 28), np.arange(5, 20)), axis=-1) + 0.5)
    expected = shapely.distance(shape.exterior, centres) * np.where(shapely.contains(shape, centres), 1, -1)
    assert depth_inside(polygon, slice(5, 20), slice(2, 28)) == pytest.approx(expected, abs=1e-3)
    for outline in (polygon, polygon[::-1].copy()):
        is_clear = np.abs(expected - depth) > 1e-3
        assert (lies_deeper(outline, slice(5, 20), slice(2, 28), depth) == (expected >= depth))[is_clear].all()


def test_targets_of_a_box():
    # 100 x 20: D = 2000 * 0.84 / 240 = 7.
    maps = DBConfig().targets([rectangle(20, 20, 120, 40), rectangle(0, 50, 10, 60)], [False, True], (64, 160))
    assert maps[CORE].sum() == 86 * 6
    assert maps[CORE, 27:33, 27:113].all()
    assert np.flatnonzero(maps[BAND, :, 70]).tolist() == list(range(13, 47))
    assert maps[THRESHOLD, [5, 16, 19, 20, 30], 70] == pytest.approx([0.3, 0.5, 0.7 - 0.2 / 7, 0.7 - 0.2 / 7, 0.3])
    assert (maps[VALID] == 0).sum() == 100
    assert not maps[VALID, 50:60, :10].any()


@pytest.mark.parametrize("seed", range(8))
def test_cores_alone_equal_the_first_two_maps(seed):
    scene = generate_scene(seed, (200, 160))
    full, cores = (DBConfig(binarisation=on).targets(scene.polygons, scene.ignored, (160, 200)) for on in (True, False))
    assert (full[:2] != cores).sum() <= 2  # A centre on an outline may round either way.


def test_expanding_undoes_shrinking():
    assert expand_distance(86 * 6, 2 * (86 + 6), 0.4) == pytest.approx(7)


@given(turned_boxes, st.booleans())
def test_targets_decode_back_to_their_polygon(polygon, curved):
    config = DBConfig(curved=curved)
    (found,) = config.decode(config.targets([polygon], [False], (400, 400)), THRESHOLDS)
    assert signed_area(found.polygon) > 0 and len(found.polygon) == 4
    assert iou(found.polygon, polygon) > 0.75


def test_curved_outlines_follow_an_arc():
    angles = np.linspace(0.3, 2.8, 8)
    unit = np.stack([np.cos(angles), -np.sin(angles)], axis=1)
    arc = (np.vstack([150 * unit, 115 * unit[::-1]]) + 200).astype(np.float32)
    targets = DBConfig().targets([arc], [False], (400, 400))
    assert iou(DBConfig(curved=True).decode(targets, THRESHOLDS)[0].polygon, arc) > 0.9
    assert iou(DBConfig().decode(targets, THRESHOLDS)[0].polygon, arc) < 0.4


@pytest.mark.parametrize(("neck", "words"), [(0.6, 2), (0.8, 1)])
def test_a_core_is_cut_at_a_faint_neck(neck, words):
    probability = np.zeros((1, 40, 120), np.float32)
    probability[0, 15:25, 10:110], probability[0, 15:25, 48:52] = 0.95, neck
    assert len(DBConfig().decode(probability, THRESHOLDS)) == 1
    found = DBConfig(split_necks=True).decode(probability, THRESHOLDS)
    assert [item.polygon[:, 0].mean() for item in found] == pytest.approx([30, 80] if words == 2 else [60])


def test_a_word_inside_a_ring_of_text_is_found():
    probability = np.zeros((1, 100, 100), np.float32)
    probability[0, 10:90, 10:90], probability[0, 20:80, 20:80], probability[0, 45:55, 35:65] = 1, 0, 1
    assert len(DBConfig().decode(probability, {"pixel": 0.5, "score": 0.1})) == 2


def test_mining_takes_the_three_hardest_negatives_for_each_positive(monkeypatch):
    monkeypatch.setattr(loss, "MIN_NEGATIVES", 0)
    probability = torch.tensor([0.8, 0.9, 0.6, 0.5, 0.4, 0.1, 0.1])
    core, valid = torch.tensor([1.0, 0, 0, 0, 0, 0, 0]), torch.tensor([1.0, 0, 1, 1, 1, 1, 1])
    expected = -math.log(0.8 * 0.4 * 0.5 * 0.6) / 4
    assert loss.mined_cross_entropy(probability.logit(), core, valid).item() == pytest.approx(expected)


@pytest.mark.parametrize(("tram", "extra"), [("off", 0), ("module", 10 * 0.3), ("loss-only", 10 * 1.4 / 4)])
def test_the_whole_loss_on_four_pixels(tram, extra):
    # S = T = B = 0.5 and M = 0.2. One core pixel and one outline pixel lie in the band.
    outputs = torch.zeros(1, 3, 1, 4)
    outputs[:, 2] = 0.2
    targets = torch.tensor([[1, 0, 0, 0], [1, 1, 1, 1], [0.3, 0.7, 0.3, 0.3], [1, 1, 0, 0]]).view(1, 4, 1, 4)
    expected = 5 * math.log(2) + 5 * (1 - 1 / 3) + 10 * 0.2 + extra
    assert loss.db_loss(outputs, targets, tram).item() == pytest.approx(expected, abs=1e-4)


def test_the_balanced_loss_weighs_each_crop_alike():
    # Every score is 0.5. One crop has 200 core pixels of 400, and the other has none, and half of it does not count.
    targets = torch.zeros(2, 4, 20, 20)
    targets[0, CORE, :10], targets[0, VALID], targets[1, VALID, :10] = 1, 1, 1
    with_text, without = 400 * math.log(2) / 1200 + 1 - 300 / 500, 200 * math.log(2) / 1000 + 1 - 100 / 200
    assert loss.balanced_loss(torch.zeros(2, 1, 20, 20), targets).item() == pytest.approx((with_text + without) / 2)


def test_narrowing_drops_unused_channels_and_keeps_the_answer():
    torch.manual_seed(0)
    resnet, channels = create_backbone("resnet18", 2, (1, 2), pretrained=False).eval(), (24, 48)
    for stage, count in zip((resnet.layer1, resnet.layer2), channels, strict=True):
        width = stage[0].bn1.num_features
        shortcut = torch.randperm(width) < count
        for name, norm in [("stem", resnet.bn1)] * (stage is resnet.layer1) + list(stage.named_modules()):
            if isinstance(norm, torch.nn.BatchNorm2d):
                norm.weight.data = (torch.randperm(width) < count if name.endswith("bn1") else shortcut).float()
    pixels = torch.randn(1, 3, 32, 32)
    wide = resnet(pixels)[-1]
    narrow_resnet(resnet, channels)
    narrow = resnet(pixels)[-1]
    assert narrow.shape[1] == 48 and narrow.any()
    assert torch.allclose(narrow.sort(dim=1).values, wide.sort(dim=1).values[:, -48:], atol=1e-4)


def test_smu_follows_its_formula_and_folds_only_when_sharp():
    x, smu = torch.tensor([-2.0, -0.5, 0, 1]), SMU()
    smu.alpha.data.fill_(0.25)
    assert smu(x).tolist() == pytest.approx([-0.5, -0.125, 0, 1])
    smu.fold()
    assert smu.is_folded
    assert smu(x).tolist() == pytest.approx([-0.5, -0.125, 0, 1])
    smu.beta.data.fill_(1)
    smu.fold()
    assert smu(x).tolist() == pytest.approx([(1.25 * v + 0.75 * v * math.erf(0.75 * v)) / 2 for v in x.tolist()])


def test_a_deformable_convolution_starts_as_the_plain_one():
    plain, x = torch.nn.Conv2d(4, 4, 3, padding=1, bias=False), torch.randn(1, 4, 8, 8)
    assert torch.allclose(2 * Deformable(plain)(x), plain(x), atol=1e-5)


def test_hrnet_has_the_papers_size():
    def count(**switches):
        network = HRDBConfig(tram="off", **switches).build(pretrained=False)
        return sum(p.numel() for p in network.parameters()), sum(p.numel() for p in network.backbone.parameters())

    total, trunk = count(activation="relu")
    assert trunk == 9_562_260
    assert total == 10_034_180 - 270  # The released model has a bias before a batch norm.
    assert count(activation="smu")[0] - total == 234
    assert count(activation="relu", deformable=True)[0] - total == 1_332_504


@pytest.mark.parametrize("seed", range(20))
def test_outlines_cover_just_the_marks_of_a_map_and_their_holes(seed):
    rng, marks = np.random.default_rng(seed), np.zeros((40, 30), bool)
    top, bottom = sorted(rng.integers(0, 41, 2))
    marks[top:bottom] = rng.random((bottom - top, 30)) < 0.4
    for probability in (0.6 * marks.astype(np.float32), 153 * marks.astype(np.uint8)):
        drawn = np.zeros(marks.shape, np.uint8)
        for outline in outlines_above(probability, 0.5):
            cv2.fillPoly(drawn, [outline], 1)
        assert (drawn == ndimage.binary_fill_holes(marks)).all()
