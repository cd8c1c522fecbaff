"""DetEval, which gives partial credit for splits and merges: ICDAR2013's form and Total-Text's."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from textsweep.models.geometry import Polygon
from textsweep.pipeline.datasets.formats.shapes import box
from textsweep.pipeline.evaluation.overlaps import Overlaps
from textsweep.pipeline.evaluation.scores import Score

type Matrix = NDArray[np.float64]
type Flags = NDArray[np.bool_]
SPLIT_CREDIT = 0.8


def score_deteval(truths: Sequence[Polygon], ignored: Sequence[bool], found: Sequence[Polygon]) -> Score:
    """On upright boxes whose right and bottom edges are inclusive."""
    truths, found = ([box(*p.min(axis=0), *p.max(axis=0) + 1) for p in polygons] for polygons in (truths, found))
    overlaps = Overlaps(truths, ignored, found, dont_care_share=0.4)
    fits = (overlaps.of_truth >= 0.8) & (overlaps.of_found >= 0.4)
    recall, precision = overlaps.counted(overlaps.of_truth), overlaps.counted(overlaps.of_found)
    # The official test of centre distance is left out: two boxes that overlap always pass it.
    pairs = overlaps.counted(_alone(fits)) & _alone(recall > 0)
    free_truths, free_found = ~pairs.any(axis=1), ~pairs.any(axis=0)

    score = Score(int(pairs.sum()), int(pairs.sum()), *pairs.shape)
    for count in _groups(recall, precision >= 0.4, free_truths, free_found, needed=0.8, digits=4):
        score += Score(1, 1) if count == 1 else Score(SPLIT_CREDIT, SPLIT_CREDIT * count)
    for count in _groups(precision.T, recall.T >= 0.8, free_found, free_truths, needed=0.4, digits=4):
        score += Score(count, 1)
    return score


def score_total_text(truths: Sequence[Polygon], ignored: Sequence[bool], found: Sequence[Polygon]) -> Score:
    overlaps = Overlaps(truths, ignored, found)
    recall, precision = (overlaps.counted(matrix).round(2) for matrix in (overlaps.of_truth, overlaps.of_found))
    by_recall, by_precision = _alone(recall > 0.7), _alone(precision > 0.6)
    is_paired = by_recall.any(axis=1) & by_precision.any(axis=1)
    free_truths, free_found = np.asarray(~is_paired), np.asarray(~by_recall[is_paired].any(axis=0))

    score = Score(int(is_paired.sum()), int(is_paired.sum()), *recall.shape)
    for count in _groups(recall, precision >= 0.6, free_truths, free_found, needed=0.7):
        score += Score(1, 1) if count == 1 else Score(SPLIT_CREDIT, SPLIT_CREDIT * count)
    # The official script lets a word join a merge at 0.6, but asks 0.7 of one that stands alone.
    for count in _groups(precision.T, recall.T >= 0.6, free_found, free_truths, 0.6, recall.T >= 0.7):
        score += Score(1, 1) if count == 1 else Score(SPLIT_CREDIT * count, SPLIT_CREDIT)
    return score


def _alone(fits: Flags) -> Flags:
    """Pairs that are the only one in their row and in their column."""
    return np.asarray(fits & (fits.sum(axis=1, keepdims=True) == 1) & (fits.sum(axis=0, keepdims=True) == 1))


def _groups(
    share: Matrix,
    may_join: Flags,
    free_rows: Flags,
    free_columns: Flags,
    needed: float,
    may_stand_alone: Flags | None = None,
    digits: int = 17,
) -> Iterator[int]:
    """Matches each free row that touches several columns to those that together cover it, and yields their number."""
    for row in np.flatnonzero(free_rows & ((share > 0).sum(axis=1) >= 2)):
        members = np.flatnonzero(may_join[row] & free_columns)
        if len(members) == 1 and may_stand_alone is not None and not may_stand_alone[row, members[0]]:
            continue
        if round(float(share[row, members].sum()), digits) >= needed:
            free_rows[row] = free_columns[members] = False
            yield len(members)
