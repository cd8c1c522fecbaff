"""Polygons in pixel coordinates: x right, y down, and pixel (0, 0) covers [0, 1) x [0, 1)."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
import pyclipper
from numpy.typing import NDArray

type Polygon = NDArray[np.float32]  # (vertices, 2)
type Pixels = NDArray[np.uint8]  # (height, width, 3), RGB
type Maps = NDArray[np.float32]  # (channels, height, width). From a GPU, probabilities come as bytes.

CLIPPER_SCALE = 256  # Clipper counts in whole numbers.


@dataclass(frozen=True, eq=False)
class Detection:
    """One piece of text: a clockwise polygon and a confidence from 0 to 1. Reading fills in the rest."""

    polygon: Polygon
    score: float
    text: str | None = None
    text_score: float | None = None
    line: int | None = None
    """The number of its line in the page's text, from 0."""


def above(probability: NDArray[Any], level: float) -> NDArray[np.uint8]:
    """1 where a map of floats or bytes is over this level, and 0 elsewhere."""
    return (probability > (int(255 * level) if probability.dtype == np.uint8 else level)).view(np.uint8)


def outlines_above(probability: NDArray[Any], level: float) -> list[NDArray[Any]]:
    """Of the marks of a map, in whole coordinates and without their holes."""
    rows = np.flatnonzero(above(probability.max(axis=1), level))  # Most of a photo's rows have none.
    if not len(rows):
        return []
    marks, offset = above(probability[rows[0] : rows[-1] + 1], level), (0, int(rows[0]))
    contours, hierarchy = cv2.findContours(marks, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE, offset=offset)
    return [contour for contour, parent in zip(contours, hierarchy[0, :, 3], strict=True) if parent < 0]


def signed_area(polygon: Polygon) -> float:
    """Positive when the vertices run clockwise on screen."""
    return float(cv2.contourArea(np.asarray(polygon, np.float32), oriented=True))


def perimeter(polygon: Polygon) -> float:
    return float(cv2.arcLength(np.asarray(polygon, np.float32), True))


def union_area(polygons: Sequence[Polygon]) -> float:
    """Of clockwise polygons."""
    clipper = pyclipper.Pyclipper()
    try:
        clipper.AddPaths([_to_clipper(polygon) for polygon in polygons], pyclipper.PT_SUBJECT)
    except pyclipper.ClipperException:  # None of them has an area.
        return 0.0
    rings = clipper.Execute(pyclipper.CT_UNION, pyclipper.PFT_NONZERO, pyclipper.PFT_NONZERO)
    return float(sum(map(pyclipper.Area, rings))) / CLIPPER_SCALE**2


def grow(polygon: Polygon, distance: float) -> Polygon:
    """The outline moved out by this many pixels. Corners stay sharp, as they do when an outline is moved in."""
    offset = pyclipper.PyclipperOffset()
    offset.AddPath(_to_clipper(polygon), pyclipper.JT_MITER, pyclipper.ET_CLOSEDPOLYGON)
    rings = offset.Execute(distance * CLIPPER_SCALE)
    return np.array(max(rings, key=pyclipper.Area), np.float32) / np.float32(CLIPPER_SCALE) if rings else polygon


def _to_clipper(polygon: Polygon) -> list[list[int]]:
    return list(np.rint(polygon * CLIPPER_SCALE).astype(np.int64).tolist())


def clockwise(polygon: Polygon) -> Polygon:
    """The same outline, clockwise from the vertex nearest the top left."""
    if signed_area(polygon) < 0:
        polygon = polygon[::-1]
    first = int((polygon[:, 0] + polygon[:, 1]).argmin())
    return np.concatenate([polygon[first:], polygon[:first]]) if first else polygon


def as_quadrilateral(polygon: Polygon) -> Polygon:
    """Clockwise, from the vertex that makes the top and bottom edges point most nearly right."""
    corners = clockwise(polygon if len(polygon) == 4 else np.asarray(cv2.boxPoints(cv2.minAreaRect(polygon))))
    turns = np.stack([np.roll(corners, -shift, axis=0) for shift in range(4)])
    x, y = (turns[:, 1] - turns[:, 0] + turns[:, 2] - turns[:, 3]).T
    return np.asarray(turns[np.argmin(np.abs(np.arctan2(y, x)))])


def depth_inside(polygon: Polygon, rows: slice, columns: slice) -> NDArray[np.float32]:
    """Distance from each pixel centre of a window to the outline: positive inside, negative outside."""
    x = np.arange(columns.start, columns.stop, dtype=np.float32)[None, None, :] + 0.5
    y = np.arange(rows.start, rows.stop, dtype=np.float32)[None, :, None] + 0.5
    start_x, start_y = polygon.T[:, :, None, None]
    end_x, end_y = np.concatenate([polygon[1:], polygon[:1]]).T[:, :, None, None]
    edge_x, edge_y, to_x, to_y = end_x - start_x, end_y - start_y, x - start_x, y - start_y

    along = np.clip((to_x * edge_x + to_y * edge_y) / np.maximum(edge_x**2 + edge_y**2, 1e-12), 0, 1)
    distance = np.sqrt(((to_x - along * edge_x) ** 2 + (to_y - along * edge_y) ** 2).min(axis=0))
    crosses = ((start_y > y) != (end_y > y)) & ((to_x * edge_y < to_y * edge_x) == (edge_y > 0))
    return np.asarray(np.where(np.logical_xor.reduce(crosses, axis=0), distance, -distance))


def lies_deeper(polygon: Polygon, rows: slice, columns: slice, depth: float) -> NDArray[np.bool_]:
    """Where `depth_inside` reaches a depth of 0 or more. A convex polygon needs only the lines of its edges."""
    if not cv2.isContourConvex(polygon):
        return depth_inside(polygon, rows, columns) >= depth
    edges = (np.concatenate([polygon[1:], polygon[:1]]) - polygon) * math.copysign(1, signed_area(polygon))
    x = np.arange(columns.start + 0.5, columns.stop, dtype=np.float32) - polygon[:, :1]
    y = np.arange(rows.start + 0.5, rows.stop, dtype=np.float32) - polygon[:, 1:]
    by_row = y * edges[:, :1] - depth * np.hypot(edges[:, :1], edges[:, 1:])
    return np.asarray((by_row[:, :, None] >= (x * edges[:, 1:])[:, None]).all(axis=0))
