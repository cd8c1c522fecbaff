"""CUDA graphs. A small network spends longer launching its kernels from Python than running them."""

import torch
from torch import Tensor

from textsweep.pipeline.detection.specialising import Run


class Recorder:
    """Its graphs share one input, one output and their working memory, so an answer lasts until the next run of any."""

    def __init__(self, run: Run, most_pixels: int, device: torch.device) -> None:
        self._run, self._pool = run, torch.cuda.graph_pool_handle()
        self._input, self._output = (torch.empty(3 * most_pixels, dtype=torch.uint8, device=device) for _ in range(2))

    def __call__(self, example: Tensor) -> Run:
        like = self._run(example)  # Each thread sets cuDNN up on its first call, which cannot be recorded.
        if max(example.nbytes, like.nbytes) > len(self._input):
            return self._run
        graph, held, answer = torch.cuda.CUDAGraph(), laid_in(self._input, example), laid_in(self._output, like)
        with torch.cuda.graph(graph, self._pool, capture_error_mode="thread_local"):
            answer.copy_(self._run(held))

        def replay(batch: Tensor) -> Tensor:
            held.copy_(batch)
            graph.replay()
            return answer

        return replay


def laid_in(buffer: Tensor, like: Tensor) -> Tensor:
    return buffer[: like.nbytes].view(like.dtype).view(like.shape)
