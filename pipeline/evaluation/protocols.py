"""The protocols by name. Each scores one image."""

from collections.abc import Callable, Sequence

from textsweep.models.geometry import Polygon
from textsweep.pipeline.evaluation.coverage import score_coverage
from textsweep.pipeline.evaluation.deteval import score_deteval, score_total_text
from textsweep.pipeline.evaluation.iou import score_iou
from textsweep.pipeline.evaluation.scores import Score
from textsweep.pipeline.evaluation.td500 import score_td500

type Protocol = Callable[[Sequence[Polygon], Sequence[bool], Sequence[Polygon]], Score]
"""Takes the labelled polygons, which of them are don't-care, and the detections."""

PROTOCOLS: dict[str, Protocol] = {
    "iou": score_iou,
    "deteval": score_deteval,
    "totaltext": score_total_text,
    "td500": score_td500,
    "coverage": score_coverage,
}
