"""Which detections two tables share, where there are no labels to judge them by.

Two are the same when their upright bounding boxes have an IoU above 0.5 and each is the other's best. Boxes, unlike
polygons, can be compared for a million rows in seconds.
"""

from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from textsweep.pipeline.reports.steps import Integers, flat_fields, steps_of_items

DETECTIONS_AT_A_TIME = 50_000


class Boxes(NamedTuple):
    rows: Integers
    levels: Integers
    edges: NDArray[np.float32]
    """Left, top, right and bottom: (4, boxes)."""

    @classmethod
    def of(cls, column: pa.Array) -> Boxes:
        lengths, fields = flat_fields(column)
        edges = np.stack([fields[name] for name in ("left", "top", "right", "bottom")])
        return cls(np.repeat(np.arange(len(column)), lengths), fields["level"], edges)


def boxes_of(detections: pa.ListArray, levels: Integers) -> pa.Array:
    """For each row, a list with the box and the level of each detection."""
    lengths, points = flat_fields(pc.struct_field(pc.list_flatten(detections), "polygon"))
    starts = np.cumsum(lengths) - lengths
    fields: dict[str, NDArray[Any]] = {
        "left": np.minimum.reduceat(points["x"], starts),
        "top": np.minimum.reduceat(points["y"], starts),
        "right": np.maximum.reduceat(points["x"], starts),
        "bottom": np.maximum.reduceat(points["y"], starts),
        "level": levels.astype(np.uint8),
    }
    offsets = pc.subtract(detections.offsets, detections.offsets[0])
    return pa.ListArray.from_arrays(offsets, pa.StructArray.from_arrays(list(fields.values()), list(fields)))


def pair_boxes(first: Boxes, second: Boxes) -> tuple[Integers, Integers]:
    """The indices of the pairs in each."""
    own, other = _candidates(first, second)
    a, b = first.edges[:, own], second.edges[:, other]
    shared = (np.minimum(a[2:], b[2:]) - np.maximum(a[:2], b[:2])).clip(0).prod(axis=0)
    iou = shared / np.maximum((a[2:] - a[:2]).prod(axis=0) + (b[2:] - b[:2]).prod(axis=0) - shared, 1e-9)
    order = np.flatnonzero(iou > 0.5)
    order = order[np.argsort(-iou[order], kind="stable")]
    own, other = own[order], other[order]
    best = np.intersect1d(np.unique(own, return_index=True)[1], np.unique(other, return_index=True)[1], True)
    return own[best], other[best]


def _candidates(first: Boxes, second: Boxes) -> tuple[Integers, Integers]:
    """At an IoU above 0.5 each box holds the other's centre, so only boxes on one line of one row can pair."""
    row_height = 1 + 2 * max(float(np.abs(boxes.edges).max(initial=0)) for boxes in (first, second))
    centres = second.rows * row_height + second.edges[1::2].mean(axis=0)
    order = np.argsort(centres)
    starts, ends = np.searchsorted(centres[order], first.rows * row_height + first.edges[1::2])
    counts = ends - starts
    own = np.repeat(np.arange(len(counts)), counts)
    return own, order[np.arange(len(own)) + np.repeat(ends - np.cumsum(counts), counts)]


def shared_steps(first: pa.Array, second: pa.Array) -> pa.Array:
    """For each row of two aligned columns of boxes, the steps of the detections that are in both."""
    sizes = sum(pc.list_value_length(column).fill_null(0).to_numpy() for column in (first, second))
    starts = [0, *(np.flatnonzero(np.diff(np.cumsum(sizes) // DETECTIONS_AT_A_TIME)) + 1).tolist()]
    pieces = []
    for start, end in zip(starts, [*starts[1:], len(first)], strict=True):
        a, b = Boxes.of(first[start:end]), Boxes.of(second[start:end])
        own, other = pair_boxes(a, b)
        pieces.append(steps_of_items(end - start, a.rows[own], a.levels[own], b.levels[other]))
    return pa.concat_arrays(pieces)
