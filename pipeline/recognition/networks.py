"""Running a recogniser: OpenVINO on the CPU, ONNX Runtime on CUDA. Both may be called from several threads."""

import itertools
import os
import threading
from collections.abc import Sequence
from importlib.util import find_spec
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from textsweep.models.geometry import Pixels
from textsweep.pipeline.detection.runtimes import from_pixels, resolve_device
from textsweep.pipeline.model_store.folder import Device
from textsweep.pipeline.recognition import quantising
from textsweep.pipeline.recognition.model import ReaderModel

os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # ONNX Runtime reports home as it is imported.

CUDA = "CUDAExecutionProvider"
NEGLIGIBLE = 1e-3
"""Where the second class has lower odds than this, the thousands after it are not added up."""
GPU_BATCH_WIDTH = 8192
"""Of a batch's crops end to end. The probabilities of such a batch take 80 MB."""


class Steps(NamedTuple):
    """The two likeliest classes at each step across a crop, and their probabilities, each (steps, 2).

    Where the blank is first, only the ratio of the two probabilities holds.
    """

    classes: NDArray[np.int64]
    scores: NDArray[np.float32]


class Network(Protocol):
    height: int
    quick_height: int
    """The lowest crops that it reads well."""

    def __call__(self, crops: Sequence[Pixels]) -> list[Steps]:
        """The crops have one size, and no answer depends on another crop."""


def open_network(model: ReaderModel, device: Device, threads: int | None) -> Network:
    if resolve_device(device) == "cuda" and find_spec("onnxruntime") and find_spec("onnx"):
        import onnxruntime

        if CUDA in onnxruntime.get_available_providers() and (network := OnnxNetwork(model, CUDA)).provider == CUDA:
            return network
    return OpenVinoNetwork(model, threads)


class OpenVinoNetwork:
    """The default recogniser runs in int8 on lower crops, unless it must be `exact`."""

    def __init__(self, model: ReaderModel, threads: int | None = None, *, exact: bool = False) -> None:
        import openvino

        core = openvino.Core()
        graph, self.height, self.quick_height = core.read_model(model.graph), model.height, model.height
        if not exact and (ranges := quantising.shipped_ranges(model)):
            graph = quantising.quantised(quantising.of_any_height(graph), ranges)
            self.quick_height = quantising.QUICK_HEIGHT
        last = quantising.source(graph.get_results()[0].input_value(0))
        self._gives_logits = last.get_type_name() == "Softmax"
        if self._gives_logits:  # Only the steps with a doubtful letter need a softmax.
            graph = openvino.Model([last.input_value(0)], graph.get_parameters())
        # Kernels are cached by shape: about 60 for each size of crop.
        settings = {"ENABLE_CPU_PINNING": False, "CPU_RUNTIME_CACHE_CAPACITY": 2500, "INFERENCE_PRECISION_HINT": "f32"}
        if threads is not None:
            settings["INFERENCE_NUM_THREADS"] = threads
        compiled = core.compile_model(from_pixels(graph, [0.5] * 3, [0.5] * 3), "CPU", settings)
        self._request, self._lock = compiled.create_infer_request(), threading.Lock()
        self([np.zeros((self.height, 32, 3), np.uint8)])  # A first inference beside another thread's can deadlock.

    def __call__(self, crops: Sequence[Pixels]) -> list[Steps]:
        with self._lock:
            return [self._best(self._request.infer(crop[None], share_outputs=True)[0][0]) for crop in crops]

    def _best(self, output: NDArray[np.float32]) -> Steps:
        steps, best = np.arange(len(output)), output.argmax(axis=1)
        highest, output[steps, best] = output[steps, best], -np.inf
        classes = np.stack([best, output.argmax(axis=1)], axis=1)
        scores = np.stack([highest, output[steps, classes[:, 1]]], axis=1)
        if self._gives_logits:
            scores = np.exp(scores - highest[:, None])
            rest = scores[:, 1].copy()
            (close,) = np.nonzero((best != 0) & (rest > NEGLIGIBLE))
            rest[close] = np.exp(output[close] - highest[close, None]).sum(axis=1)
            scores /= 1 + rest[:, None]
        return Steps(classes, scores)


class OnnxNetwork:
    def __init__(self, model: ReaderModel, provider: str) -> None:
        import onnx
        import onnxruntime

        # The best classes are taken on the device: all the probabilities of one page are hundreds of megabytes.
        graph = (proto := onnx.load_from_string(model.graph)).graph
        graph.initializer.append(onnx.numpy_helper.from_array(np.array([2], np.int64), "best_count"))
        graph.node.append(onnx.helper.make_node("TopK", [graph.output.pop().name, "best_count"], ["best", "class"]))
        graph.output.extend(map(onnx.helper.make_empty_tensor_value_info, ["class", "best"]))
        self._session: Any = onnxruntime.InferenceSession(proto.SerializeToString(), providers=[provider])
        self.height = self.quick_height = model.height
        self.provider, self._input = self._session.get_providers()[0], graph.input[0].name

    def __call__(self, crops: Sequence[Pixels]) -> list[Steps]:
        # Each width has one batch size, so that it gets the same kernels and the same sums whatever the batch holds.
        size, steps = max(min(GPU_BATCH_WIDTH // crops[0].shape[1], 32), 1), list[Steps]()
        for part in itertools.batched(crops, size, strict=False):
            batch = np.zeros((size, 3, *crops[0].shape[:2]), np.float32)
            batch[: len(part)] = np.stack(part)[..., ::-1].transpose(0, 3, 1, 2)
            classes, scores = self._session.run(None, {self._input: batch / 127.5 - 1})
            steps += map(Steps, classes[: len(part)], scores[: len(part)], strict=True)
        return steps
