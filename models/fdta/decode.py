"""FDTA's maps to quadrilaterals, without torch."""

import cv2
import numpy as np
from numpy.typing import NDArray

from textsweep.models.fdta.targets import SIGNS, STRIDE
from textsweep.models.geometry import Detection, Maps, clockwise

type Cells = NDArray[np.intp]

MAX_OVERLAP = 0.2
MERGE_REACH = 2  # In cells, each way.
MERGE_DISTANCE = 0.5  # Of the shortest edge: how far a neighbour's vertices may lie, on average, from the peak's.


def decode_quadrilaterals(maps: Maps, text_threshold: float, score_threshold: float, merge: bool) -> list[Detection]:
    """Local peaks of score times centerness propose a word each. Their number has no cap."""
    scores = maps[0].astype(np.float32) * maps[1]
    is_peak = scores >= cv2.dilate(scores, np.ones((3, 3), np.uint8))
    rows, columns = np.nonzero(is_peak & (maps[0] > text_threshold) & (scores > score_threshold))
    corners = _merged(maps, scores, rows, columns) if merge else _corners(maps, rows, columns)
    peaks = scores[rows, columns]
    return [Detection(clockwise(corners[index]), float(peaks[index])) for index in suppress(corners, peaks)]


def _corners(maps: Maps, rows: Cells, columns: Cells) -> NDArray[np.float32]:
    """(..., 4, 2), in pixels."""
    centres = np.stack([columns, rows], axis=-1) + 0.5
    offsets = np.moveaxis(maps[2:, rows, columns], 0, -1).reshape(*rows.shape, 4, 2)
    return np.asarray(STRIDE * (centres[..., None, :] + offsets * SIGNS), np.float32)


def _merged(maps: Maps, scores: NDArray[np.float32], rows: Cells, columns: Cells) -> NDArray[np.float32]:
    """Each peak's quadrilateral, averaged by score with those around it that outline the same word."""
    down, across = np.mgrid[-MERGE_REACH : MERGE_REACH + 1, -MERGE_REACH : MERGE_REACH + 1].reshape(2, -1)
    near = np.clip(rows[:, None] + down, 0, len(scores) - 1), np.clip(columns[:, None] + across, 0, scores.shape[1] - 1)
    own, others = _corners(maps, rows, columns)[:, None], _corners(maps, *near)
    shortest = np.linalg.norm(own - np.roll(own, 1, axis=2), axis=3).min(axis=2)
    weights = scores[near] * (np.linalg.norm(others - own, axis=3).mean(axis=2) <= MERGE_DISTANCE * shortest)
    return np.asarray(np.einsum("nk,nkvx->nvx", weights / weights.sum(axis=1, keepdims=True), others), np.float32)


def suppress(polygons: NDArray[np.float32], scores: NDArray[np.float32]) -> list[int]:
    """Greedy NMS, best first, that drops self-crossing polygons. Only a kept polygon's neighbours are measured."""
    import shapely

    shapes = shapely.polygons(polygons) if len(polygons) else np.empty(0, object)
    areas, tree = shapely.area(shapes), shapely.STRtree(shapes)
    is_open = shapely.is_valid(shapes) & (areas > 0)
    kept = []
    for index in np.argsort(-scores, kind="stable").tolist():
        if not is_open[index]:
            continue
        kept.append(index)
        is_open[index] = False
        near = tree.query(shapes[index])
        near = near[is_open[near]]
        shared = shapely.area(shapely.intersection(shapes[near], shapes[index]))
        is_open[near[shared > MAX_OVERLAP * (areas[near] + areas[index] - shared)]] = False
    return kept
