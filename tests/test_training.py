"""Crops, optimisers, the loop and recipes, all without Ray."""

import itertools
import os
from dataclasses import replace

import cv2
import numpy as np
import pytest
import torch
from safetensors import safe_open
from safetensors.torch import load, load_file, save_file
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from tests.helpers import in_own_process, page, read_history, rectangle, write_icdar_set
from textsweep.models.db.config import DBConfig
from textsweep.pipeline import storage
from textsweep.pipeline.common.errors import TextsweepError, UsageError
from textsweep.pipeline.datasets import scenes
from textsweep.pipeline.datasets.augment import AUGMENTATIONS
from textsweep.pipeline.datasets.sample import Sample
from textsweep.pipeline.model_store.folder import WEIGHTS, load_model
from textsweep.pipeline.training.batches import batches
from textsweep.pipeline.training.checkpoint import FILE_NAME, Position, RunState
from textsweep.pipeline.training.data import Crops, read_sets, split_sets
from textsweep.pipeline.training.finishing import validate_average
from textsweep.pipeline.training.history import History
from textsweep.pipeline.training.loop import Training, first_network, train_network
from textsweep.pipeline.training.optimisers import build_optimiser
from textsweep.pipeline.training.overrides import override
from textsweep.pipeline.training.recipes import RECIPES, Recipe
from textsweep.pipeline.training.validating import Validator

TINY_MODEL = DBConfig(blocks=(1, 1), channels=(8, 24), widths=(8, 16))
TINY = Recipe(model=TINY_MODEL, pretrained=False, crop_size=(64, 64), batch_size=4, steps=6)
CPU = {"device": torch.device("cpu"), "cores": 1}


def flat_sample(level):
    return Sample("flat", [], [], lambda: np.full((400, 400, 3), level, np.uint8))


@pytest.mark.parametrize("name", AUGMENTATIONS)
@pytest.mark.parametrize("seed", range(8))
def test_polygons_follow_the_pixels(name, seed, monkeypatch):
    for step in ("_recolour", "_swap_colours", "degrade"):
        monkeypatch.setattr(f"textsweep.pipeline.datasets.augment.{step}", lambda pixels, rng, **options: pixels)
    pixels = np.full((300, 400, 3), 128, np.uint8)
    pixels[100:130, 150:230] = 255
    sample = Sample("white word", [rectangle(150, 100, 230, 130)], [False], lambda: pixels)
    view, (polygon,), _ = AUGMENTATIONS[name](pixels, sample, (320, 256), np.random.default_rng(seed))
    assert view.shape == (256, 320, 3)
    inside = cv2.fillPoly(np.zeros((256, 320), np.uint8), [((polygon - 0.5) * 16).astype(np.int32)], 1, shift=4) > 0
    is_word = (view > 191).all(axis=2) & (np.ptp(view, axis=2) == 0)
    assert (inside != is_word).sum() <= 0.15 * inside.sum()


def test_sets_mix_by_weight():
    crops = Crops(replace(TINY, weights=(1, 3), augmentation="fdta"), [[flat_sample(0)] * 50, [flat_sample(255)]])
    assert np.mean([crops[number][0][32, 32, 0] > 0 for number in range(400)]) == pytest.approx(0.75, abs=0.06)


def test_a_later_set_may_have_no_text(tmp_path):
    write_icdar_set(tmp_path / "words", [page(200, 100)] * 2)
    write_icdar_set(tmp_path / "plain", [(page(200, 100, ink="white")[0], [])] * 3)
    words, plain = str(tmp_path / "words"), str(tmp_path / "plain")
    splits = split_sets(read_sets([words, plain], None))
    assert [len(samples) for samples in splits.training] == [1, 2]
    assert [bool(sample.polygons) for sample in splits.validation] == [True, False]
    with pytest.raises(TextsweepError, match="no usable polygon"):
        split_sets(read_sets([plain, words], None))


def test_a_gpus_loaders_make_the_same_batches(tmp_path):
    in_own_process(compare_forked_loaders, tmp_path)


def compare_forked_loaders(tmp_path):
    write_icdar_set(tmp_path, [page(200, 100), page(300, 200), page(100, 100)])
    recipe, sets = replace(TINY, generated_share=0.5), split_sets(read_sets([str(tmp_path)], None)).training
    here, forked = (itertools.islice(batches(recipe, sets, 7, loaders), 3) for loaders in (0, 2))
    for expected, made in zip(here, forked, strict=True):
        assert all(map(torch.equal, expected, made, strict=True))


def test_a_gpus_loaders_share_the_decoded_pictures():
    in_own_process(load_from_the_parents_cache)


def load_from_the_parents_cache():
    parent = os.getpid()

    def load():  # It cannot be pickled, so only a forked loader can start.
        assert os.getpid() == parent
        return np.zeros((400, 400, 3), np.uint8)

    assert next(batches(replace(TINY, generated_share=0), [[Sample("flat", [], [], load)] * 3], 0, loaders=2))


def test_long_lines_teach_nothing_among_words(tmp_path):
    write_icdar_set(tmp_path / "words", [page(200, 100)] * 2)
    for name in "ab":
        storage.write(f"{tmp_path}/lines/{name}.gt", b"0 0 0 0 80 20 0\n1 0 0 40 180 20 0\n")
        page(200, 100)[0].save(tmp_path / "lines" / f"{name}.jpg")
    words, lines = read_sets([f"{tmp_path}/words", f"{tmp_path}/lines"], None)
    assert split_sets([words, lines]).training[1][0].ignored == [False, True]
    assert split_sets([lines, words]).training[0][0].ignored == [False, False]


def test_muon_steps_as_torchs_own_does():
    torch.manual_seed(0)
    network = torch.nn.Sequential(*(torch.nn.Conv2d(8, 32, 3, bias=False) for _ in range(2)))
    weights = list(network.to(memory_format=torch.channels_last).parameters())
    firsts = [weight.detach().flatten(1).clone() for weight in weights]
    ours = build_optimiser(network, replace(TINY, optimiser="muon"), torch.float32)
    flats = [first.clone() for first in firsts]
    theirs = torch.optim.Muon(flats, weight_decay=TINY.weight_decay, momentum=0.9, adjust_lr_fn="match_rms_adamw")
    for _ in range(5):
        for weight, flat, scale in zip(weights, flats, (1, 100), strict=True):
            weight.grad = scale * torch.randn_like(weight)
            flat.grad = weight.grad.flatten(1).clone()
        ours.step()
        theirs.step()
    for weight, flat, first in zip(weights, flats, firsts, strict=True):
        assert (weight.flatten(1) - flat).norm() < 0.03 * (flat - first).norm()


def test_a_long_gradient_is_cut():
    recipe = replace(TINY, optimiser="sgd", schedule="polynomial", learning_rate=1, weight_decay=0, max_gradient=0.01)
    training = Training(recipe, [], **CPU)
    before = torch.cat([weight.detach().flatten() for weight in training.state.network.parameters()])
    next(training.bursts())
    after = torch.cat([weight.detach().flatten() for weight in training.state.network.parameters()])
    assert (after - before).norm().item() == pytest.approx(0.01, rel=0.01)


def test_steps_taken_together_are_one_larger_batch_at_a_higher_rate():
    together, large = [], []
    train_network(TINY, [], together.append, **CPU, together=2)
    train_network(replace(TINY, batch_size=8, steps=3, learning_rate=2**0.5 / 1000), [], large.append, **CPU)
    assert [step.position.step for step in together] == [2, 4, 6]
    assert [step.loss for step in together] == pytest.approx([step.loss for step in large], rel=1e-4)


@pytest.mark.parametrize("optimiser", ["adamw", "muon", "sgd"])
def test_a_resumed_run_ends_with_the_same_weights(tmp_path, optimiser):
    recipe = replace(TINY, optimiser=optimiser)
    whole = Training(recipe, [], **CPU)
    for (step,) in whole.bursts(0):
        if step.position.step == 3:
            whole.state.save(tmp_path)
    steps = []
    resumed = train_network(recipe, [], steps.append, **CPU, resume_from=tmp_path)
    assert [step.position.step for step in steps] == [4, 5, 6]
    torch.testing.assert_close(resumed.network.state_dict(), whole.state.network.state_dict())
    torch.testing.assert_close(resumed.average.state_dict(), whole.state.average.state_dict())

    # The first release kept no average.
    with safe_open(path := tmp_path / FILE_NAME, "pt") as file:
        metadata = file.metadata()
    save_file({k: v.clone() for k, v in load_file(path).items() if not k.startswith("average/")}, path, metadata)
    resumed = train_network(recipe, [], **CPU, resume_from=tmp_path)
    torch.testing.assert_close(resumed.network.state_dict(), whole.state.network.state_dict())


def test_the_average_lags_by_a_tenth_of_the_steps():
    state = RunState(network := torch.nn.Linear(1, 1), None)
    for step in range(1, 1001):
        network.weight.data.fill_(step)
        state.update_average()
        state.position = Position(step)
    assert state.average.weight.item() == pytest.approx(1000 - 1000 / 11, abs=1)


def test_the_history_and_tensorboard_hold_each_step_once_after_a_resume(tmp_path):
    steps, recipe = [], replace(TINY, steps=4)
    state = train_network(recipe, [], steps.append, **CPU)
    for first in (0, 2):
        history = History(str(tmp_path))
        for step in steps[first:]:
            history.note_steps([step])
            history.save()
    validated = validate_average(state, recipe, Validator([scenes.generate_scene(0, (96, 96))], "iou"), None, history)

    rows, losses = read_history(tmp_path), [step.loss for step in steps]
    assert [row["loss"] for row in rows] == pytest.approx(losses)
    assert rows[-1]["f_score"] == pytest.approx(validated.scores.f_score)
    board = EventAccumulator(str(tmp_path / "tensorboard")).Reload()
    assert [event.value for event in board.Scalars("training/loss")] == pytest.approx(losses)
    assert (board.Images("validation/sample_0")[-1].step, board.Scalars("validation/f_score")[-1].step) == (4, 4)


def test_a_time_budget_ends_the_run():
    *earlier, last = Training(replace(TINY, steps=None, minutes=0.01), [], **CPU).bursts(0.1)
    assert last[-1].position.seconds >= 0.6
    assert all(steps[-1].position.seconds < 0.6 for steps in earlier)


def test_a_run_that_is_not_finite_stops_and_saves_nothing(tmp_path):
    training = Training(replace(TINY, learning_rate=float("inf")), [], **CPU)
    next(bursts := training.bursts())
    with pytest.raises(TextsweepError, match="not finite"):
        training.state.save(tmp_path)
    assert not list(tmp_path.iterdir())
    with pytest.raises(TextsweepError, match="not finite at step 2"):
        next(bursts)


def test_the_schedules():
    fdta, hrdb, fast = RECIPES["fdta"], RECIPES["hrdb"], RECIPES["fdta-fast"]
    rates = [fdta.learning_rate_at(step / 35_000) for step in (500, 24_999, 25_001, 30_001)]
    assert rates == pytest.approx([1e-3, 1e-3, 1e-4, 1e-5])
    assert hrdb.learning_rate_at(0.5) == pytest.approx(0.007 * 0.5**0.9)
    assert [fast.learning_rate_at(done) for done in (0, 0.02, 0.3, 0.65)] == pytest.approx([2e-5, 1e-3, 1e-3, 5e-4])


def test_any_field_can_be_set():
    settings = ["model.tram=off", "model.deformable=true", "crop_size=[320,320]", "learning_rate=1e-2", "steps=5"]
    recipe = override(RECIPES["hrdb"], settings)
    assert (recipe.model.tram, recipe.model.deformable, recipe.crop_size) == ("off", True, [320, 320])
    assert (recipe.learning_rate, recipe.steps, recipe.epochs) == (0.01, 5, None)
    with pytest.raises(UsageError, match=r"did you mean 'model\.tram'"):
        override(recipe, ["model.trams=off"])
    with pytest.raises(UsageError, match="cannot be 'on'"):
        override(recipe, ["model.tram=on"])


def test_a_backbone_can_come_from_a_shipped_model_of_another_family():
    recipe, lent = RECIPES["fdta-small"], load(load_model("default").files[WEIGHTS])
    own = first_network(recipe, None).state_dict()
    assert all(own[name].equal(lent[name].to(own[name].dtype)) for name in lent if name.startswith("backbone."))
    assert override(recipe, ["pretrained=false"]).lender is override(recipe, ["backbone_from=null"]).lender is None
    with pytest.raises(UsageError, match="another backbone"):
        first_network(override(recipe, ["model.blocks=[1,1,1,1]"]), None)
