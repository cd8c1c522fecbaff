"""Numbers and outlines, as label files give them."""

import math
import reprlib
from typing import Any

import numpy as np

from textsweep.models.geometry import Polygon
from textsweep.pipeline.datasets.formats.base import MalformedError
from textsweep.pipeline.datasets.sample import Size

MAX_COORDINATE = 1e7


def number(value: Any) -> float:
    try:
        if abs(result := float(value)) <= MAX_COORDINATE:
            return result
    except ValueError, TypeError, OverflowError:
        pass
    raise MalformedError(f"{reprlib.repr(value)} is not a number within {MAX_COORDINATE:,.0f}")


def declared_size(width: Any, height: Any) -> Size | None:
    """Tools write 0, or nothing, for a size that they do not know."""
    size = round(number(width or 0)), round(number(height or 0))
    return size if min(size) > 0 else None


def outline(coordinates: Any) -> Polygon:
    try:
        values = np.array(coordinates, np.float64)
    except (ValueError, TypeError, OverflowError) as error:
        raise MalformedError(f"expected x,y pairs of numbers, found {reprlib.repr(coordinates)}") from error
    if values.size % 2 or (values.ndim > 1 and values.shape[-1] != 2):
        raise MalformedError("coordinates must come in pairs of x and y")
    if not (np.abs(values) <= MAX_COORDINATE).all():
        raise MalformedError(f"a coordinate is not a number within {MAX_COORDINATE:,.0f}")
    return values.astype(np.float32).reshape(-1, 2)


def box(*edges: Any) -> Polygon:
    """From its left, top, right and bottom."""
    if len(edges) != 4:
        raise MalformedError(f"a box has 4 numbers, not {len(edges)}")
    left, top, right, bottom = edges
    return outline([left, top, right, top, right, bottom, left, bottom])


def sized_box(*values: Any) -> Polygon:
    """From its left, top, width and height."""
    if len(values) != 4:
        raise MalformedError(f"a box has 4 numbers, not {len(values)}")
    left, top, width, height = map(number, values)
    return box(left, top, left + width, top + height)


def box_around(points: Polygon) -> Polygon:
    return box(*points.min(axis=0), *points.max(axis=0))


def turned(polygon: Polygon, degrees: Any, pivot: Polygon | None = None) -> Polygon:
    """Clockwise on screen, about its centre unless a pivot is given."""
    if not (angle := math.radians(number(degrees or 0))):
        return polygon
    pivot = polygon.mean(axis=0) if pivot is None else pivot
    cos, sin = math.cos(angle), math.sin(angle)
    return outline((polygon - pivot) @ np.array([[cos, sin], [-sin, cos]]) + pivot)
