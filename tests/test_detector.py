import json
import shutil
import subprocess
import sys

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from tests.helpers import (
    REPOSITORY,
    encoded,
    label,
    match,
    page,
    put_labels,
    read_rows,
    rectangle,
    turned_boxes,
    write_word,
)
from textsweep import Detector
from textsweep.models.geometry import Detection, clockwise, signed_area
from textsweep.pipeline.common.errors import FileError, TextsweepError, UsageError
from textsweep.pipeline.detection import tiling
from textsweep.pipeline.detection.result import Result
from textsweep.pipeline.detection.runtimes import OpenVinoRuntime, has_cuda
from textsweep.pipeline.detection.torch_runtime import TorchRuntime
from textsweep.pipeline.detection.windows import windows_around
from textsweep.pipeline.model_store.folder import SHIPPED, load_model
from textsweep.pipeline.sweep.job import sweep


def polygons(result):
    return [item.polygon.tolist() for item in result.detections]


def test_every_kind_of_input_gives_the_same_result(detector, tmp_path):
    image, words = page(ink="navy", paper="wheat")
    path = tmp_path / "wrong extension.jpg"
    path.write_bytes(encoded(image))
    expected = detector(path)
    assert match(words, expected).f_score == 1
    for picture in (str(path), path.read_bytes(), image, Image.open(path), np.asarray(image)):
        assert polygons(detector(picture)) == polygons(expected)


def test_a_pil_image_is_turned_upright(detector, tmp_path):
    image, words = page()
    exif = Image.Exif()
    exif[0x0112] = 6
    image.transpose(Image.Transpose.ROTATE_90).save(tmp_path / "turned.jpg", exif=exif)
    assert match(words, detector(Image.open(tmp_path / "turned.jpg"))).f_score == 1


def test_polygons_are_clockwise_and_inside_the_picture(detector):
    cut = page()[0].rotate(12, fillcolor="white").crop((41, 29, 400, 250))
    result = detector(cut)
    assert len(result.detections) > 10
    for item in result.detections:
        assert signed_area(item.polygon) > 0
        assert (item.polygon >= 0).all() and (item.polygon <= cut.size).all()
        assert 0 < item.score <= 1


@pytest.mark.parametrize("size", [(1, 1), (2, 3), (1, 5000), (5000, 1), (17, 17), (200_000, 2)])
def test_any_size_is_fine(detector, size):
    noise = np.random.default_rng(0).integers(100, 120, (*size[::-1], 3), np.uint8)
    result = detector(noise)
    assert (result.width, result.height, result.detections) == (*size, [])


@pytest.mark.parametrize("size", [(750, 20_000), (12_000, 700), (5000, 7000)], ids=["screenshot", "panorama", "scan"])
def test_small_text_survives_in_a_large_picture(detector, size):
    image = Image.new("RGB", size, "white")
    spots = np.linspace((10, 10), np.array(size) - (90, 40), 40).astype(int).tolist()
    words = [write_word(image, "Harbour", x, y, 16) for x, y in spots]
    assert match(words, detector(image)).f_score == 1


def test_a_large_picture_is_searched_at_full_size_only_around_small_text():
    image, model, seen = Image.linear_gradient("L").resize((4000, 3000)).convert("RGB"), load_model("default"), []
    words = [write_word(image, "MARKET", 200, 200, 120, "white"), write_word(image, "Monday", 3000, 2800, 12)]

    class Counting(OpenVinoRuntime):
        def __call__(self, pictures):
            seen.extend(pixels.size for pixels in pictures)
            return super().__call__(pictures)

    assert match(words, Detector(model, runtime=Counting(model))(image)).f_score == 1
    assert sum(seen) < 0.4 * 4000 * 3000 * 3


@given(st.lists(st.tuples(st.integers(0, 1900), st.integers(0, 1400), st.integers(1, 400)), max_size=12))
def test_windows_hold_each_word_once(words):
    polygons = [rectangle(x, y, min(x + length, 2000), y + 20) for x, y, length in words]
    windows, counts = windows_around(polygons, 2000, 1500), np.zeros((1500, 2000), np.uint8)
    for window in windows:
        counts[window] += 1
    assert counts.max() <= 1
    for (left, top), _, (right, bottom), _ in polygons:
        holding = [r for r, c in windows if r.start <= top and bottom <= r.stop and c.start <= left and right <= c.stop]
        assert len(holding) == 1


def test_a_page_of_five_thousand_words_loses_none(detector):
    image, words = page(3400, 3000, size=16)
    assert len(words) > 5000
    score = match(words, detector(image))
    assert (score.recall, score.precision) == (1, 1)


def test_seams_do_not_change_the_maps(monkeypatch):
    model = load_model("default")
    runtime, pixels = OpenVinoRuntime(model), np.asarray(page(900, 700)[0])
    (whole,) = tiling.predict_maps(runtime, [pixels], model.card)
    monkeypatch.setattr(tiling, "MAX_TILE_PIXELS", 1)
    monkeypatch.setattr(tiling, "TILE_SIDE", 320)
    (tiled,) = tiling.predict_maps(runtime, [pixels], model.card)
    assert tiled.shape == whole.shape
    assert ((tiled > 0.4) != (whole > 0.4)).mean() < 1e-3


@pytest.mark.parametrize("width", [300, 500, 800, 1280, 2000, 4000])
def test_a_word_as_large_as_the_photo_is_one_word(detector, width):
    image = Image.new("RGB", (width, width // 2), "seagreen")
    word = write_word(image, "MARKET", width // 16, width // 10, width * 2 // 9, "white")
    assert match([word], detector(image)).f_score == 1


def test_small_words_stay_beside_a_huge_one(detector):
    image = Image.new("RGB", (1600, 900), "white")
    words = [write_word(image, "MARKET", 80, 40, 360)]
    words += [write_word(image, "Monday", x, y, 22) for x in range(100, 1400, 200) for y in (560, 600, 640)]
    assert match(words, detector(image)).f_score == 1


def test_a_result_does_not_depend_on_what_came_before(detector):
    image = page()[0]
    alone = Detector(device="cpu", threads=1)(image)
    detector(page(900, 200)[0])
    for _ in range(70):  # By then the graph has been compiled for this one shape.
        assert polygons(detector(image)) == polygons(alone)


def test_documents_need_pages(detector):
    (first, first_words), (second, second_words) = page(), page(320, 200)
    document = encoded(first, "TIFF", save_all=True, append_images=[second])
    results = detector.pages(document)
    assert [match(*pair).f_score for pair in zip((first_words, second_words), results, strict=True)] == [1, 1]
    with pytest.raises(TextsweepError, match="several pages"):
        detector(document)


def test_bad_input_names_its_cause(detector, tmp_path):
    with pytest.raises(FileError, match=r"absent\.jpg: No such file"):
        detector(tmp_path / "absent.jpg")
    with pytest.raises(FileError, match="not a known image format"):
        detector(b"text")
    with pytest.raises(FileError, match=r"\(3, 20, 20\)"):
        detector(np.zeros((3, 20, 20), np.uint8))
    with pytest.raises(UsageError, match="did you mean 'default'"):
        Detector("defualt")


def test_a_model_from_a_newer_release_is_refused(tmp_path):
    folder = shutil.copytree(SHIPPED / "default", tmp_path / "model")
    card = json.loads((folder / "model.json").read_text())
    (folder / "model.json").write_text(json.dumps(card | {"format_version": 99}))
    with pytest.raises(TextsweepError, match="newer textsweep"):
        Detector(folder)


def test_damaged_weights_are_refused(tmp_path):
    folder = shutil.copytree(SHIPPED / "default", tmp_path / "model")
    (folder / "weights.safetensors").write_bytes(b"other")
    with pytest.raises(TextsweepError, match="is damaged"):
        Detector(folder)


@pytest.mark.parametrize("device", ["cpu", "cuda"])
def test_torch_and_the_graph_agree(device):
    if device == "cuda" and not has_cuda():
        pytest.skip("no GPU")
    model, pixels = load_model("default"), np.asarray(page()[0])
    in_torch, in_graph = TorchRuntime(model, device)([pixels])[0], OpenVinoRuntime(model)([pixels])[0]
    in_torch = in_torch / 255 if device == "cuda" else in_torch
    assert (in_torch > 0.5).mean() > 0.02
    assert np.abs(in_torch - in_graph).sum() < 0.1 * in_torch.sum()
    expected, found = (model.card.config.decode(maps, model.card.thresholds) for maps in (in_torch, in_graph))
    assert match([item.polygon for item in expected], Result(pixels, found)).f_score == 1


def test_detection_on_the_cpu_needs_neither_torch_nor_ray():
    program = "import sys; from textsweep import Detector; Detector(device='cpu')('samples/receipt.png');"
    program += "print({'torch', 'ray'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], cwd=REPOSITORY, text=True) == "set()\n"


def test_many_goes_on_after_a_bad_file(detector, tmp_path):
    document = encoded(page()[0], "TIFF", save_all=True, append_images=[page()[0]])
    results = list(detector.many([label(0), b"text", tmp_path / "absent.jpg", document, label(1)]))
    assert [result.error and result.error.fault for result in results] == [
        None,
        "not_an_image",
        "missing",
        "failed",
        None,
    ]
    assert [len(result.detections) for result in results] == [1, 0, 0, 0, 1]
    assert "absent.jpg" in str(results[2].error) and "Detector.pages()" in str(results[3].error)


def test_an_exception_in_detection_costs_one_page(detector):
    class Faulty(OpenVinoRuntime):
        batch_pixels = 10**9

        def __call__(self, pictures):
            if any(pixels.shape[1] > 400 for pixels in pictures):
                raise RuntimeError("no kernel")
            return super().__call__(pictures)

    model = detector.setup.model
    first, bad, last = Detector(model, runtime=Faulty(model)).many([label(0), page()[0], label(1)])
    assert (len(first.detections), len(last.detections)) == (1, 1)
    assert (bad.error.fault, bad.error.cause) == ("failed", "RuntimeError in detection: no kernel")


def test_a_lower_threshold_only_adds_detections():
    signs, found = Image.open(REPOSITORY / "samples" / "signs.jpg"), []
    pixels = np.hstack([np.asarray(signs.resize((width, 640))) for width in (960, 240, 160, 120)])
    for threshold in (0.9, 0.7, 0.5, 0.1):
        detector = Detector(threshold=threshold)
        found.append({item.score for item in detector(pixels).detections})
        assert detector.setup.settings()["thresholds"]["score"] == threshold <= min(found[-1])
        assert all({score for score in found[-1] if score >= min(higher)} == higher for higher in found)
    assert found[0] < found[1] < found[2] < found[3]
    with pytest.raises(UsageError, match="at most 1"):
        Detector(threshold=75)


@given(st.lists(turned_boxes, max_size=5))
def test_text_share_counts_overlaps_once(boxes):
    result = Result(np.empty((400, 500, 3), np.uint8), [Detection(clockwise(box), 1) for box in boxes])
    assert result.text_share == pytest.approx(
        shapely.union_all(list(map(shapely.Polygon, boxes))).area / 200_000, abs=1e-4
    )


def test_a_table_of_the_previous_default_is_continued_by_the_refusals_own_words(tmp_path):
    put_labels(tmp_path / "in", 1)
    sweep(tmp_path / "in", tmp_path / "out", model="default-1")
    put_labels(tmp_path / "in", 2)
    with pytest.raises(UsageError, match="continue it with `--model default-1`"):
        sweep(tmp_path / "in", tmp_path / "out")
    sweep(tmp_path / "in", tmp_path / "out", model="default-1")
    assert [row["model"] for row in read_rows(tmp_path / "out")] == ["general-gpu@5f562a2ce996"] * 2
