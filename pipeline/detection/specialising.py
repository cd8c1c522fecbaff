"""A network runs faster once it is fixed to one input shape, which pays only for shapes that keep coming."""

import math
from collections import Counter
from collections.abc import Callable
from typing import Any

type Run = Callable[[Any], Any]
MAX_COUNTED_SHAPES = 10_000


class Specialiser:
    """After a shape has come `patience` times, `specialise` makes a run for it alone. For one thread at a time.

    If each holds its own memory, together their inputs may have `most_pixels`.
    """

    def __init__(
        self, run: Run, specialise: Callable[[Any], Run], patience: int, most_shapes: int, most_pixels: float = math.inf
    ) -> None:
        self._run, self._specialise, self._patience, self._room = run, specialise, patience, most_pixels
        self._most_shapes = most_shapes
        self._seen: Counter[tuple[int, ...]] = Counter()
        self._specialists: dict[tuple[int, ...], Run] = {}

    def __call__(self, batch: Any) -> Any:
        shape = tuple(batch.shape)
        pixels = math.prod(shape[:3])
        if shape not in self._specialists and pixels <= self._room and len(self._specialists) < self._most_shapes:
            if len(self._seen) > MAX_COUNTED_SHAPES:
                self._seen.clear()
            self._seen[shape] += 1
            if self._seen[shape] > self._patience:
                self._specialists[shape] = self._specialise(batch)
                self._room -= pixels
        return self._specialists.get(shape, self._run)(batch)
