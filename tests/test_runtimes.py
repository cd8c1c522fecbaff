"""The path that a GPU takes, on the CPU where there is none."""

import cv2
import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image

from tests.helpers import REPOSITORY, encoded, match, page
from textsweep import Detector, Fault
from textsweep.pipeline.detection import cuda_graphs, on_device, pixel_ops
from textsweep.pipeline.detection.runtimes import has_cuda
from textsweep.pipeline.detection.specialising import Specialiser
from textsweep.pipeline.detection.tiling import padded_sizes
from textsweep.pipeline.detection.torch_runtime import TorchRuntime
from textsweep.pipeline.images import decode_pages
from textsweep.pipeline.images.undecoded import UndecodedJpeg
from textsweep.pipeline.model_store.folder import load_model

DEVICE = "cuda" if has_cuda() else "cpu"
PICTURES = [np.asarray(page(150 + size + 128 * (size % 2), 96, size)[0]) for size in range(16, 28)]
PHOTO = Image.open(REPOSITORY / "samples" / "signs.jpg").resize((701, 437))
JPEG = encoded(PHOTO, "JPEG", quality=92)


@pytest.fixture(scope="module")
def batched():
    model = load_model("default")
    return Detector(model, runtime=TorchRuntime(model, DEVICE, batched=True))


def results(detector, files):
    return [result for _, result in detector.stream(enumerate(next(detector.decode_for_rows(data)) for data in files))]


def turned(orientation):
    exif, undo = Image.Exif(), {2: 0, 3: 3, 4: 1, 5: 5, 6: 2, 7: 6, 8: 4}[orientation]
    exif[ExifTags.Base.Orientation] = orientation
    return encoded(PHOTO.transpose(Image.Transpose(undo)), "JPEG", quality=92, exif=exif)


ON_DEVICE = {"plain": JPEG, "grey": encoded(PHOTO.convert("L"), "JPEG"), "trailer": JPEG + b"more"}
ON_DEVICE |= {f"turn {orientation}": turned(orientation) for orientation in range(2, 9)}
ON_HOST = {
    "progressive": encoded(PHOTO, "JPEG", progressive=True),
    "cmyk": encoded(PHOTO.convert("CMYK"), "JPEG"),
    "rgb": encoded(PHOTO, "JPEG", keep_rgb=True),
    "stretched": encoded(PHOTO, "JPEG", dpi=(200, 100)),
    "png": encoded(PHOTO),
    "document": encoded(page(700, 500)[0], "JPEG"),
}
DAMAGED = {"cut": JPEG[:30_000], "closed": JPEG[:30_000] + b"\xff\xd9", "padded": JPEG[:30_000] + bytes(9000)}
DAMAGED |= {"header": JPEG[:100], "empty": b""}


def test_every_kind_of_jpeg_gives_the_row_that_a_cpu_gives(batched):
    files = ON_DEVICE | ON_HOST | DAMAGED
    reference = Detector(model := batched.setup.model, runtime=TorchRuntime(model, "cpu"))
    pairs = zip(results(batched, files.values()), results(reference, files.values()), strict=True)
    for name, (found, expected) in zip(files, pairs, strict=True):
        assert isinstance(found.pixels, UndecodedJpeg) == (name in ON_DEVICE), name
        assert (str(found.error), found.width, found.height) == (str(expected.error), expected.width, expected.height)
        assert bool(found.error) == (name in DAMAGED) != bool(found.detections), name
        assert found.error or match([item.polygon for item in expected.detections], found).f_score > 0.9, name


@pytest.mark.parametrize("name", ON_DEVICE)
def test_the_device_decodes_the_pixels_that_the_cpu_does(batched, name):
    jpeg, expected = next(batched.decode_for_rows(ON_DEVICE[name])), next(decode_pages(ON_DEVICE[name]))
    (pixels,) = on_device.load([jpeg], torch.device(DEVICE))
    assert np.abs(pixels.cpu().numpy().astype(int) - expected).mean() < 1.5
    assert np.array_equal(np.asarray(jpeg), expected)


def test_the_cpu_takes_a_batch_that_the_device_refuses(batched, monkeypatch):
    def refuse(*arguments, **options):
        raise RuntimeError("nvJPEG")

    (expected,) = results(batched, [JPEG])
    monkeypatch.setattr("torchcodec.decoders.decode_jpeg", refuse)
    assert match([item.polygon for item in expected.detections], results(batched, [JPEG])[0]).f_score == 1
    assert not on_device.decodes_jpegs(torch.device(DEVICE))


@given(st.integers(8, 70), st.integers(8, 70))
def test_tensors_are_scaled_and_padded_as_arrays_are(height, width):
    pixels = cv2.resize(np.asarray(PHOTO.crop((300, 100, 308, 108))), (width, height))
    steps = [(pixel_ops.halved, ()), (pixel_ops.doubled, ()), (pixel_ops.padded, ((70, 96), (80, 128)))]
    for step, arguments in [*steps, (pixel_ops.resized, (90, 80))]:
        found, expected = step(torch.from_numpy(pixels), *arguments).numpy(), step(pixels, *arguments)
        assert found.shape == expected.shape
        assert np.abs(found.astype(int) - expected).max() <= 1


def test_pictures_of_any_size_share_few_shapes():
    sizes = np.random.default_rng(0).integers(300, 1600, (2000, 2))
    shapes = np.array([padded_sizes(*size, 32, np.inf)[1] for size in sizes.tolist()])
    assert (shapes >= sizes).all() and not (shapes % 32).any()
    assert len(np.unique(shapes, axis=0)) <= 100
    assert shapes.prod(axis=1).sum() < 1.25 * sizes.prod(axis=1).sum()
    assert padded_sizes(720, 1280, 32, 32_000)[1] == (736, 1280)


def test_graphs_of_any_type_share_one_buffer():
    buffer, maps = torch.zeros(100, dtype=torch.uint8), torch.rand(2, 3, 4)
    assert torch.equal(cuda_graphs.laid_in(buffer, maps).copy_(maps), cuda_graphs.laid_in(buffer, maps))


@pytest.mark.parametrize("fits", [100, 2])
def test_batches_of_mixed_sizes_give_each_page_its_own_result(fits, monkeypatch):
    model = load_model("default")
    runtime, sizes = TorchRuntime(model, "cpu", batched=True), []
    detector = Detector(model, runtime=runtime)
    alone, run = [detector(pixels) for pixels in PICTURES], runtime._run

    def on_a_small_gpu(batch):
        sizes.append(len(batch))
        if len(batch) > fits or batch.shape[2] > 800:
            raise torch.OutOfMemoryError
        return run(batch)

    monkeypatch.setattr(runtime, "_run", on_a_small_gpu)
    *together, too_wide = detector.many([*PICTURES, np.asarray(page(900, 96)[0])])
    assert too_wide.error.fault == Fault.OUT_OF_MEMORY
    assert max(sizes) >= 4
    for expected, found in zip(alone, together, strict=True):
        assert expected.detections
        np.testing.assert_allclose(*([item.polygon for item in r.detections] for r in (found, expected)), atol=0.01)


def test_only_shapes_that_keep_coming_and_fit_get_a_specialist():
    made = []

    def specialise(example):
        made.append(example.shape)
        return lambda batch: -batch.sum()

    run = Specialiser(np.sum, specialise, patience=3, most_shapes=9, most_pixels=25)
    assert [run(np.ones(size)) for size in range(10, 20)] == list(range(10, 20))
    assert [run(np.full(2, value)) for value in range(1, 6)] == [2, 4, 6, -8, -10]
    assert [[run(np.ones(size)) for _ in range(5)][-1] for size in (20, 4)] == [-20, 4]
    assert made == [(2,), (20,)]
