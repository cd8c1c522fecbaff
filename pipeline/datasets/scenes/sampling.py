"""Random draws that the parts of a scene share."""

import math
from collections.abc import Sequence

import numpy as np

Rng = np.random.Generator
type Colour = tuple[int, ...]


def pick[Item](rng: Rng, items: Sequence[Item]) -> Item:
    return items[int(rng.random() * len(items))]


def log_uniform(rng: Rng, low: float, high: float) -> float:
    return math.exp(rng.uniform(math.log(low), math.log(high)))


def colour(rng: Rng, grey: float | None = None) -> Colour:
    """Around this grey level, and mostly dull, as real things are."""
    tint = rng.normal(0, pick(rng, (3, 15, 40, 80)), 3)
    level = rng.uniform(0, 255) if grey is None else grey
    return tuple(np.clip(level + tint - tint.mean(), 0, 255).astype(int).tolist())


def contrasting(rng: Rng, grey: float, least: float = 55) -> Colour:
    """A colour that can be read on this grey level."""
    is_darker = rng.random() < (grey - least) / (255 - 2 * least)
    low, high = (0, grey - least) if is_darker else (grey + least, 255)
    return colour(rng, rng.uniform(low, high))
