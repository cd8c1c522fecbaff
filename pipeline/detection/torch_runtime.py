"""Running a network with torch: in batches on a GPU, and on the CPU as the reference for the graphs."""

import math
import threading
from collections.abc import Iterator, Sequence

import torch
from safetensors.torch import load
from torch import Tensor

from textsweep.models.folding import fold_batch_norms
from textsweep.models.geometry import Maps, Pixels
from textsweep.models.precision import cast_for_inference
from textsweep.pipeline.detection import on_device
from textsweep.pipeline.detection.cuda_graphs import Recorder
from textsweep.pipeline.detection.runtimes import GPU_BATCH_PIXELS, Runtime
from textsweep.pipeline.detection.specialising import Run, Specialiser
from textsweep.pipeline.model_store.folder import WEIGHTS, Model

PASS_PIXELS, PASS_PICTURES = 8 * 1280 * 768, 64
"""The most that one pass of the network takes."""
MOST_GRAPHS = 400


class TorchRuntime(Runtime):
    """By default float16 on a GPU and float32 on the CPU. `batched` takes a GPU's path on either."""

    def __init__(self, model: Model, device: str, dtype: torch.dtype | None = None, *, batched: bool = False) -> None:
        self._device, self._is_gpu = torch.device(device), device.startswith("cuda")
        self.batch_pixels = GPU_BATCH_PIXELS if batched or self._is_gpu else 0
        self.network = model.card.config.build(pretrained=False)
        self.network.load_state_dict(load(model.files[WEIGHTS]))
        if self.batch_pixels:
            fold_batch_norms(self.network)
        # float16 keeps three more bits than bfloat16, and inference needs no more range.
        cast_for_inference(self.network, dtype or (torch.float16 if self._is_gpu else torch.float32))
        self.network.eval().to(self._device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._in_bytes = bool(self.batch_pixels) and model.card.config.maps_are_probabilities
        self.decodes_jpegs = bool(self.batch_pixels) and on_device.decodes_jpegs(self._device)
        self._run: Run = self._predict
        if self._is_gpu:
            record = Recorder(self._predict, PASS_PIXELS, self._device)
            self._run = Specialiser(self._predict, record, patience=3, most_shapes=MOST_GRAPHS)
        self._lock, self._pass_pixels = threading.Lock(), PASS_PIXELS

    def load(self, pages: Sequence[Pixels]) -> Sequence[Pixels]:
        with self._lock:
            return on_device.load(pages, self._device) if self.batch_pixels else pages

    def __call__(self, pictures: Sequence[Pixels]) -> list[Maps]:
        kinds = [(isinstance(pixels, Tensor), *pixels.shape) for pixels in pictures]
        alike: dict[tuple[int, ...], list[Pixels]] = {}
        for kind, pixels in zip(kinds, pictures, strict=True):
            alike.setdefault(kind, []).append(pixels)
        with self._lock, torch.inference_mode():
            found = {kind: list(self._passes(same)) for kind, same in alike.items()}
            if self._is_gpu:  # By default a waiting thread spins, and takes a core from the other actors.
                (copied := torch.cuda.Event(blocking=True)).record(torch.cuda.current_stream(self._device))
                copied.synchronize()
        maps = {kind: (own for batch in batches for own in batch.numpy()) for kind, batches in found.items()}
        return [next(maps[kind]) for kind in kinds]

    def _passes(self, pictures: list[Pixels]) -> Iterator[Tensor]:
        """Each takes a power of two, so that few graphs serve any number. After memory ran out, they stay smaller."""
        area = math.prod(pictures[0].shape[:2])
        while pictures:
            count = 1 << max(min(len(pictures), PASS_PICTURES, self._pass_pixels // area), 1).bit_length() - 1
            try:
                maps = self._run(on_device.upload(pictures[:count], self._device))
            except torch.OutOfMemoryError as error:
                if count == 1:
                    raise MemoryError("the GPU has no room for this picture") from error
                self._pass_pixels = count // 2 * area
                continue
            yield maps.to("cpu", non_blocking=True)
            pictures = pictures[count:]

    def _predict(self, batch: Tensor) -> Tensor:
        maps = self.network.predict(batch)
        return maps.mul_(255).round_().byte() if self._in_bytes else maps
