"""What runs a network, and OpenVINO as that on the CPU. A runtime may be called from several threads."""

import ctypes
import math
import threading
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Protocol

import numpy as np

from textsweep.models.geometry import Maps, Pixels
from textsweep.pipeline.common.errors import TextsweepError, UsageError
from textsweep.pipeline.common.extras import has_extra, require_extra
from textsweep.pipeline.detection.specialising import Run, Specialiser
from textsweep.pipeline.images import pixels_to_search
from textsweep.pipeline.model_store.folder import FLOAT_GRAPH, INT8_GRAPH, INT8_WEIGHTS, Device, Model

GPU_BATCH_PIXELS = 32 * 1280 * 720


class Runtime(Protocol):
    batch_pixels: int
    """How many pixels are worth gathering for one call. 0 where batches gain nothing."""
    decodes_jpegs: bool = False

    def __call__(self, pictures: Sequence[Pixels]) -> list[Maps]:
        """The pictures may differ in size."""

    def load(self, pages: Sequence[Pixels]) -> Sequence[Pixels]:
        """The pages, where their views are best made. On a GPU they are tensors, which only `pixel_ops` may read."""
        return pages


def in_batches[Keyed: tuple[Any, Any]](pictures: Iterable[Keyed], runtime: Runtime) -> Iterator[list[Keyed]]:
    """Of pairs of a key and pixels. An error in the pixels' place weighs nothing."""
    batch, pixels = [], 0
    for pair in pictures:
        batch.append(pair)
        pixels += math.prod(getattr(pixels_to_search(pair[1]), "shape", (0,))[:2])
        if pixels >= runtime.batch_pixels:
            yield batch
            batch, pixels = [], 0
    if batch:
        yield batch


def has_driver() -> bool:
    try:
        ctypes.CDLL("libcuda.so.1")  # With no driver there is no need to pay for importing torch.
    except OSError:
        return False
    return True


def has_cuda() -> bool:
    if not (has_driver() and has_extra("gpu")):
        return False
    import torch

    return torch.cuda.is_available()


def resolve_device(device: Device) -> Device:
    if device not in ("auto", "cpu", "cuda"):
        raise UsageError(f"the device must be auto, cpu or cuda, not {device!r}")
    if device != "cpu" and has_cuda():
        return "cuda"
    if device == "cuda":
        require_extra("gpu", "the device cuda")
        raise UsageError("this machine has no usable GPU; use the device cpu or auto")
    return "cpu"


def open_runtime(model: Model, device: Device, threads: int | None) -> Runtime:
    if resolve_device(model.device(device)) == "cpu":
        return OpenVinoRuntime(model, threads)
    from textsweep.pipeline.detection.torch_runtime import TorchRuntime

    return TorchRuntime(model, "cuda")


class OpenVinoRuntime(Runtime):
    """A float graph runs in bfloat16 where the CPU has it, unless it must be `exact`."""

    batch_pixels = 0

    def __init__(self, model: Model, threads: int | None = None, *, exact: bool = False) -> None:
        import openvino

        # Pinned threads of separate processes would all land on the first core.
        # Kernels are cached by input shape, and by default the cache outgrows the model many times over.
        settings = {"ENABLE_CPU_PINNING": False, "CPU_RUNTIME_CACHE_CAPACITY": 2400}
        if threads is not None:
            settings["INFERENCE_NUM_THREADS"] = threads
        if exact or model.card.cpu_graph == INT8_GRAPH:  # So that an int8 graph answers alike on every machine.
            settings["INFERENCE_PRECISION_HINT"] = openvino.Type.f32
        core = openvino.Core()
        try:
            if model.card.cpu_graph == INT8_GRAPH:
                graph = core.read_model(model.files[INT8_GRAPH], model.files[INT8_WEIGHTS])
            else:
                graph = core.read_model(model.files[FLOAT_GRAPH])
            if normalisation := model.card.config.input_normalisation:
                graph = from_pixels(graph, *normalisation)
            self._run: Run = core.compile_model(graph, "CPU", settings).create_infer_request().infer
        except RuntimeError as error:
            raise TextsweepError(f"{model.card.cpu_graph} of {model.card.identity} is damaged") from error

        def fixed_to(example: Pixels) -> Run:
            (fixed := graph.clone()).reshape(list(example.shape))
            run: Run = core.compile_model(fixed, "CPU", settings).create_infer_request().infer
            return run

        if model.card.cpu_graph == INT8_GRAPH:  # Whole numbers add up alike in any order, so no answer changes.
            self._run = Specialiser(self._run, fixed_to, patience=60, most_shapes=24, most_pixels=4_000_000)
        self._lock = threading.Lock()
        side = model.card.config.size_multiple
        self([np.zeros((side, side, 3), np.uint8)])  # A first inference beside another thread's can deadlock.

    def __call__(self, pictures: Sequence[Pixels]) -> list[Maps]:
        with self._lock:
            return [self._run(pixels[None])[0][0] for pixels in pictures]


def from_pixels(graph: Any, mean: Sequence[float], std: Sequence[float]) -> Any:
    """Puts the normalisation into the graph, so that it takes uint8 RGB as the others do."""
    from openvino import Layout, Type, preprocess

    builder = preprocess.PrePostProcessor(graph)
    builder.input().tensor().set_element_type(Type.u8).set_layout(Layout("NHWC"))
    builder.input().model().set_layout(Layout("NCHW"))
    steps = (
        builder.input().preprocess().convert_layout(Layout("NCHW")).convert_element_type(Type.f32).reverse_channels()
    )
    steps.mean([255 * value for value in mean]).scale([255 * value for value in std])
    return builder.build()
