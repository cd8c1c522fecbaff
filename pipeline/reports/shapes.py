"""The outlines that the page draws over a picture."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

import numpy as np
from numpy.typing import NDArray

from textsweep.models.geometry import Detection, Polygon
from textsweep.pipeline.datasets.sample import Sample
from textsweep.pipeline.detection.columns import detections_column, pack
from textsweep.pipeline.reports.comparison import Boxes, boxes_of, pair_boxes
from textsweep.pipeline.reports.steps import LEVELS, levels_of
from textsweep.pipeline.reports.verdicts import judge

type Kinds = list[tuple[int, str | None]]
"""Each level at which a shape's kind changes, and the kind from there up. None is not drawn."""


class Shape(TypedDict):
    points: list[float]
    kinds: Kinds
    score: float | None
    text: str | None
    partner_level: NotRequired[int]
    """The level of the same detection in the other table."""


def _shape(polygon: Polygon, kinds: Kinds, item: Detection | None = None) -> Shape:
    points = polygon.astype(float).round(1).ravel().tolist()
    score, text = (None, None) if item is None else (round(item.score, 4), item.text)
    return Shape(points=points, kinds=kinds, score=score, text=text)


def _changes(kind_at_each_level: NDArray[np.str_]) -> Kinds:
    levels = [0, *(np.flatnonzero(kind_at_each_level[1:] != kind_at_each_level[:-1]) + 1).tolist()]
    return [(level, str(kind_at_each_level[level]) or None) for level in levels]


def found_shapes(detections: Sequence[Detection]) -> list[Shape]:
    pairs = zip(detections, levels_of([item.score for item in detections]).tolist(), strict=True)
    return [_shape(item.polygon, [(0, "found"), (level + 1, None)], item) for item, level in pairs]


def compared_shapes(*sides: Sequence[Detection]) -> list[list[Shape]]:
    shapes = [found_shapes(side) for side in sides]
    columns = (detections_column([pack(side)], is_read=False) for side in sides)
    first, second = (
        Boxes.of(boxes_of(column, levels_of([item.score for item in side])))
        for column, side in zip(columns, sides, strict=True)
    )
    for own, other in zip(*pair_boxes(first, second), strict=True):
        shapes[0][own]["partner_level"] = int(second.levels[other])
        shapes[1][other]["partner_level"] = int(first.levels[own])
    return shapes


def judged_shapes(sample: Sample, detections: Sequence[Detection]) -> list[Shape]:
    """A labelled word is drawn only while it is missed; until then its detection stands for it."""
    verdict = judge(sample, detections)
    shapes = [
        _shape(polygon, _changes(np.where(is_matched, "", "ignored" if is_ignored else "miss")))
        for polygon, is_ignored, is_matched in zip(sample.polygons, sample.ignored, verdict.is_matched.T, strict=True)
    ]
    for item, is_hit, is_false_alarm in zip(detections, verdict.is_hit.T, verdict.is_false_alarm.T, strict=True):
        kinds = np.select(
            [is_hit, is_false_alarm, levels_of(item.score) >= LEVELS], ["hit", "false-alarm", "ignored"], ""
        )
        shapes.append(_shape(item.polygon, _changes(kinds), item))
    return shapes
