"""A sweep as a GPU's host sees it, where decoding, the pyramid and the network cost nothing. Usage: MAPS SOURCE DEST"""

import itertools
import os
import pickle
import sys
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from textsweep import Detector
from textsweep.models.geometry import Maps, Pixels
from textsweep.pipeline.detection import detector, pixel_ops
from textsweep.pipeline.detection.photos import goes_whole
from textsweep.pipeline.detection.runtimes import GPU_BATCH_PIXELS, OpenVinoRuntime, Runtime
from textsweep.pipeline.model_store.folder import load_model
from textsweep.pipeline.sweep.actor import ShardActor

MAPS = "TEXTSWEEP_BENCHMARK_MAPS"


def record_maps(photos: Sequence[Path], file: Path) -> None:
    """The default model's real maps, by the shape of its input, so that tracing has its usual work."""
    maps = defaultdict(list)

    class Recording(OpenVinoRuntime):
        batch_pixels = GPU_BATCH_PIXELS

        def __call__(self, pictures: Sequence[Pixels]) -> list[Maps]:
            for pixels, own in zip(pictures, found := super().__call__(pictures), strict=True):
                maps[pixels.shape].append(np.rint(255 * own).astype(np.uint8))
            return found

    list(Detector(model := load_model("default"), runtime=Recording(model)).many(photos))
    file.write_bytes(pickle.dumps(dict(maps)))


class OnDevice(NamedTuple):
    shape: tuple[int, ...]

    def __getitem__(self, spans: tuple[slice, slice]) -> OnDevice:
        return OnDevice((*(len(range(side)[span]) for side, span in zip(self.shape, spans, strict=False)), 3))


class FreeRuntime(Runtime):
    batch_pixels, decodes_jpegs = GPU_BATCH_PIXELS, True

    def __init__(self, *_: object) -> None:
        recorded = pickle.loads(Path(os.environ[MAPS]).read_bytes())
        self._maps = {shape: itertools.cycle(maps) for shape, maps in recorded.items()}
        for step, factor in ((pixel_ops.halved, 0.5), (pixel_ops.doubled, 2)):
            step.register(OnDevice, lambda page, f=factor: OnDevice((*(round(f * side) for side in page.shape[:2]), 3)))
        pixel_ops.padded.register(OnDevice, lambda page, repeated, size: OnDevice((*size, 3)))

    def load(self, pages: Sequence[Pixels]) -> Sequence[Pixels]:
        return [OnDevice(page.shape) if goes_whole(page) else page for page in pages]

    def __call__(self, pictures: Sequence[Pixels]) -> list[Maps]:
        shapes = [pixels.shape for pixels in pictures]
        return [next(self._maps[s]) if s in self._maps else np.zeros((1, *s[:2]), np.uint8) for s in shapes]


class FreeActor(ShardActor):
    def __init__(self, *arguments: object) -> None:
        detector.open_runtime = FreeRuntime
        super().__init__(*arguments)


def main(maps: str, source: str, dest: str) -> None:
    import ray

    from benchmarks import free_network
    from benchmarks.common import ROOT, cores
    from textsweep.pipeline.sweep import pool
    from textsweep.pipeline.sweep.job import sweep

    os.environ.update({MAPS: maps, "PYTHONPATH": str(ROOT)})
    like_a_gpu = pool.Pool("cpu", cores(), pool.GPU_ACTOR_CPUS)
    pool.ShardActor, pool.size_pool = free_network.FreeActor, lambda *_: like_a_gpu
    ray.init(num_cpus=like_a_gpu.actors * like_a_gpu.cpus, include_dashboard=False, logging_level="ERROR")
    sweep(source, dest)


if __name__ == "__main__":
    main(*sys.argv[1:])
