"""Scoring a network on held-out images, and choosing its thresholds there."""

import itertools
from collections.abc import Mapping, Sequence

from models.card import ModelCard
from pipeline.datasets.sample import Sample
from pipeline.detection.pyramid import decode_levels, predict_levels
from pipeline.detection.runtimes import Runtime
from pipeline.evaluation.protocols import PROTOCOLS
from pipeline.evaluation.scores import Score
from pipeline.progress import Bar


def choose_thresholds(
    runtime: Runtime, card: ModelCard, samples: Sequence[Sample], protocol: str
) -> tuple[dict[str, float], Score]:
    grid = card.config.threshold_grid
    candidates = [dict(zip(grid, values, strict=True)) for values in itertools.product(*grid.values())]
    scores = validate(runtime, card, samples, protocol, candidates)
    return max(zip(candidates, scores, strict=True), key=lambda pair: pair[1].f_score)


def validate(
    runtime: Runtime,
    card: ModelCard,
    samples: Sequence[Sample],
    protocol: str,
    candidates: Sequence[Mapping[str, float]],
) -> list[Score]:
    """One score for each set of thresholds. The network sees each image once."""
    scores = [Score()] * len(candidates)
    with Bar("images") as bar:
        for done, sample in enumerate(samples):
            bar.update(done, len(samples), f"validating {card.cpu_graph}")
            pixels = sample.load()
            levels = list(predict_levels(runtime, pixels, card))
            for index, thresholds in enumerate(candidates):
                found = decode_levels(levels, card.config, thresholds, (pixels.shape[1], pixels.shape[0]))
                scores[index] += PROTOCOLS[protocol](sample.polygons, sample.ignored, [item.polygon for item in found])
    return scores
