"""Scoring a model on held-out images, choosing its thresholds there, and telling a gain from chance."""

import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from textsweep.pipeline.datasets.sample import Sample
from textsweep.pipeline.detection.detector import Detector
from textsweep.pipeline.evaluation.protocols import PROTOCOLS
from textsweep.pipeline.evaluation.scores import Score
from textsweep.pipeline.training.ranks import from_every_rank, rank_and_count

type Thresholds = Mapping[str, float]
type OnImage = Callable[[int, int], object]
"""Takes how many images are done, and how many there are."""

MIN_IMAGES_FOR_THRESHOLDS, MIN_WORDS_FOR_THRESHOLDS = 25, 200
BEYOND_THE_GRID = [round(0.05 * number, 2) for number in range(1, 20)]
RESAMPLES = 1000


@dataclass(frozen=True)
class Scores:
    by_image: list[Score]

    @property
    def total(self) -> Score:
        return sum(self.by_image, Score())

    @property
    def f_score(self) -> float:
        return self.total.f_score

    def beats(self, other: Scores, confidence: float) -> bool:
        """True if it is ahead in this share of redrawn sets of the same images (a paired bootstrap)."""
        count = len(self.by_image)
        draws = np.random.default_rng(0).multinomial(count, np.full(count, 1 / count), RESAMPLES)
        return bool(np.mean(self._redrawn(draws) > other._redrawn(draws)) >= confidence)

    def _redrawn(self, draws: np.ndarray) -> np.ndarray:
        rows = [(s.recall_credit, s.precision_credit, s.truths, s.detections) for s in self.by_image]
        return np.array([Score(*totals).f_score for totals in draws @ np.array(rows)])


@dataclass(frozen=True)
class Validator:
    samples: Sequence[Sample]
    protocol: str
    on_image: OnImage = lambda done, total: None

    def score(self, detector: Detector) -> Scores:
        return self.score_each(detector, [detector.card.thresholds])[0]

    def score_each(self, detector: Detector, candidates: Sequence[Thresholds]) -> list[Scores]:
        """Workers share the images, and each image is seen exactly once."""
        (rank, ranks), samples, score = rank_and_count(), self.samples, PROTOCOLS[self.protocol]
        own: dict[int, list[Score]] = {}
        pages = ((index, samples[index].load()) for index in range(rank, len(samples), ranks))
        for index, results in detector.with_each(candidates, pages):
            self.on_image(index + 1, len(samples))
            sample, found = samples[index], ([item.polygon for item in result.detections] for result in results)
            own[index] = [score(sample.polygons, sample.ignored, polygons) for polygons in found]
        # In the images' order, so that even the rounding is the same for any number of workers.
        by_image = sorted(pair for shard in from_every_rank(own) for pair in shard.items())
        return [Scores([scores[column] for _, scores in by_image]) for column in range(len(candidates))]

    def choose_thresholds(self, detector: Detector, start: Thresholds | None = None) -> tuple[Thresholds, Scores]:
        """Those of the model that the run started from, `start`, move only on strong evidence."""
        if start is None:
            return self._best(detector, self._try(detector, _on_grid(detector.card.config.threshold_grid)))
        words = sum(sample.ignored.count(False) for sample in self.samples)
        if len(self.samples) < MIN_IMAGES_FOR_THRESHOLDS or words < MIN_WORDS_FOR_THRESHOLDS:
            return self._try(detector, [start])[0]
        kept, *tried = self._try(detector, [start, *_on_grid(detector.card.config.threshold_grid)])
        best = self._best(detector, tried)
        return best if best[1].beats(kept[1], confidence=0.95) else kept

    def _try(self, detector: Detector, candidates: Sequence[Thresholds]) -> list[tuple[Thresholds, Scores]]:
        return list(zip(candidates, self.score_each(detector, candidates), strict=True))

    def _best(self, detector: Detector, tried: list[tuple[Thresholds, Scores]]) -> tuple[Thresholds, Scores]:
        """Where F still rises at an edge of the grid, the values beyond it are tried too."""
        best, scores = max(tried, key=lambda pair: pair[1].f_score)
        wider = {}
        for name, values in detector.card.config.threshold_grid.items():
            edge, (low, high) = best[name], (min(values), max(values))
            is_rising = all(other.f_score < scores.f_score for at, other in tried if at[name] != edge)
            beyond = [value for value in BEYOND_THE_GRID if value < edge == low or value > edge == high]
            wider[name] = [edge, *beyond * is_rising]
        if len(further := _on_grid(wider)) == 1:
            return best, scores
        return max(self._try(detector, further), key=lambda pair: pair[1].f_score)


def _on_grid(grid: Mapping[str, Sequence[float]]) -> list[Thresholds]:
    return [dict(zip(grid, values, strict=True)) for values in itertools.product(*grid.values())]
