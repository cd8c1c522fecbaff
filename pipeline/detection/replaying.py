"""CUDA graphs. A small network spends longer launching its kernels from Python than running them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from torch import Tensor

Run = Callable[["Tensor"], "Tensor"]
WARM_UPS = 3
MAX_RECORDINGS = 24
MAX_COUNTED_SHAPES = 10_000


class Replayer:
    """Records the work for a shape that keeps coming, and replays it from then on. For one thread at a time.

    An answer lasts until the next call.
    """

    def __init__(self, run: Run, record: Callable[[Run, Tensor], Run]) -> None:
        self._run, self._record = run, record
        self._seen: Counter[tuple[int, ...]] = Counter()
        self._recordings: dict[tuple[int, ...], Run] = {}

    def __call__(self, batch: Tensor) -> Tensor:
        shape = tuple(batch.shape)
        if shape not in self._recordings and len(self._recordings) < MAX_RECORDINGS:
            if len(self._seen) > MAX_COUNTED_SHAPES:
                self._seen.clear()
            self._seen[shape] += 1
            if self._seen[shape] > WARM_UPS:
                self._recordings[shape] = self._record(self._run, batch)
        return self._recordings.get(shape, self._run)(batch)


def record_cuda_graph(run: Run, example: Tensor, pool: Any) -> Run:
    """Graphs that never run at the same time can share a memory `pool`."""
    import torch

    graph, held = torch.cuda.CUDAGraph(), example.clone()
    with torch.cuda.graph(graph, pool, capture_error_mode="thread_local"):
        answer = run(held)

    def replay(batch: Tensor) -> Tensor:
        held.copy_(batch)
        graph.replay()
        return answer

    return replay
