"""The band that a word or a line fills, and its pixels laid level."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import cv2
import numpy as np
from numpy.typing import NDArray

from textsweep.models.geometry import Pixels, Polygon, as_quadrilateral, clockwise

type Floats = NDArray[np.float64]
OUTLINE_POINTS, SEGMENTS = 64, 16
BENT_HEIGHT = 0.75
"""A word is bent if a band that follows it needs less than this share of a straight band's height."""


@dataclass(frozen=True, eq=False)
class Strip:
    """Facing points along the top and the bottom of the text, from its left to its right. Two each if straight."""

    top: Floats
    bottom: Floats

    @classmethod
    def around(cls, polygon: Polygon) -> Strip:
        """Along the polygon's length. Which end is the start is not known yet."""
        if len(polygon) > 4 and (bent := _bent_strip(polygon)):
            return bent
        corners = as_quadrilateral(np.asarray(polygon, np.float32)).astype(float)
        strip = cls(corners[:2], corners[:1:-1])
        return strip if strip.length >= strip.height else strip.turned()

    @classmethod
    def between(cls, direction: Floats, left: float, top: float, right: float, bottom: float) -> Strip:
        """The edges are measured on the picture turned so that `direction` points right."""
        axes = axes_of(direction)
        return cls(np.array([[left, top], [right, top]]) @ axes, np.array([[left, bottom], [right, bottom]]) @ axes)

    @cached_property
    def middle(self) -> Floats:
        return (self.top + self.bottom) / 2

    @cached_property
    def length(self) -> float:
        return max(sum(math.dist(*pair) for pair in pairwise(self.middle.tolist())), 1e-3)

    @cached_property
    def height(self) -> float:
        return max(math.dist(self.top[0], self.bottom[0]), math.dist(self.top[-1], self.bottom[-1]), 1e-3)

    @cached_property
    def angle(self) -> float:
        """From its start to its end, in radians clockwise from the picture's right."""
        x, y = self.middle[-1] - self.middle[0]
        return math.atan2(y, x)

    @property
    def aspect(self) -> float:
        return self.length / self.height

    @property
    def points(self) -> Floats:
        return np.concatenate([self.top, self.bottom])

    @property
    def is_bent(self) -> bool:
        return len(self.top) > 2

    def flipped(self) -> Strip:
        return Strip(self.bottom[::-1], self.top[::-1])

    def turned(self) -> Strip:
        """A straight strip, read from its top to its bottom."""
        return Strip(np.array([self.top[-1], self.bottom[-1]]), np.array([self.top[0], self.bottom[0]]))

    def facing(self, angle: float, *, may_turn: bool = True) -> Strip:
        """The same band, read as nearly in this direction as it can be."""
        is_across = abs(math.cos(self.angle - angle)) < math.sqrt(0.5)
        strip = self.turned() if is_across and may_turn and not self.is_bent else self
        return strip if math.cos(strip.angle - angle) >= 0 else strip.flipped()

    def part(self, start: float, end: float) -> Strip:
        """Of a straight strip, between two distances from its start."""
        shares = np.array([[start], [max(end, start + 1e-3)]]) / self.length
        return Strip(*(edge[0] + shares * (edge[-1] - edge[0]) for edge in (self.top, self.bottom)))

    def padded(self, ends: float, sides: float) -> Strip:
        """With margins, in heights, at each end and on each side."""
        grown, along = sides * (self.bottom - self.top), np.zeros_like(self.top)
        for end, inner in ((0, 1), (-1, -2)):
            outward = self.middle[end] - self.middle[inner]
            along[end] = outward * ends * self.height / max(math.hypot(*outward), 1e-3)
        return Strip(self.top - grown + along, self.bottom + grown + along)

    def cut(self, pixels: Pixels, width: int, height: int) -> Pixels:
        """Its pixels, level and straight, at this size."""
        zoom = min(round(self.height / height), 4)
        if zoom > 1:  # Warping skips pixels when it shrinks, and thin strokes would break up.
            large = self._warp(pixels, zoom * width, zoom * height)
            return np.asarray(cv2.resize(large, (width, height), interpolation=cv2.INTER_AREA), np.uint8)
        return self._warp(pixels, width, height)

    def _warp(self, pixels: Pixels, width: int, height: int) -> Pixels:
        steps = np.cumsum([0, *np.linalg.norm(np.diff(self.middle, axis=0), axis=1) + 1e-6])
        parts = []
        for index, (start, stop) in enumerate(pairwise(np.rint(steps * width / steps[-1]).astype(int).tolist())):
            if stop > start:
                corners = np.concatenate([self.top[index : index + 2], self.bottom[index : index + 2]])
                parts.append(_warp_quadrilateral(pixels, corners, stop - start, height))
        return np.concatenate(parts, axis=1)


def unit(angle: float) -> Floats:
    return np.array([math.cos(angle), math.sin(angle)])


def axes_of(direction: Floats) -> Floats:
    """Unit rows: along the text, and down from it."""
    x, y = direction / max(math.hypot(*direction), 1e-9)
    return np.array([[x, y], [-y, x]])


def _warp_quadrilateral(pixels: Pixels, corners: Floats, width: int, height: int) -> Pixels:
    # OpenCV warps no picture with a side of 32,767 pixels, so it gets only the part that it needs.
    left, top = near = np.clip(corners.min(axis=0) - 3, 0, np.array(pixels.shape[1::-1]) - 1).astype(int)
    right, bottom = np.maximum(corners.max(axis=0) + 4, near + 1).astype(int)
    level = np.array([[0, 0], [width, 0], [0, height], [width, height]], np.float32)
    # OpenCV puts whole coordinates on pixel centres; polygons put them on pixel corners.
    warp = cv2.getPerspectiveTransform(level - 0.5, (corners - near - 0.5).astype(np.float32))
    flags, part = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, pixels[top:bottom, left:right]
    warped = cv2.warpPerspective(part, warp, (width, height), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(warped, np.uint8)


def _bent_strip(polygon: Polygon) -> Strip | None:
    """None if the outline is straight, or too stubby to have a middle line."""
    outline = _spaced(np.asarray([*(ring := clockwise(polygon)), ring[0]], float), OUTLINE_POINTS + 1)[:-1]
    one_side, other_side = _sides(outline)
    middle = _spaced((one_side + other_side) / 2, 2 * SEGMENTS)
    length = np.linalg.norm(np.diff(middle, axis=0), axis=1).sum()
    thickness = np.median(np.linalg.norm(one_side - other_side, axis=1))
    if not length > 2 * thickness > 0:
        return None
    # A low degree follows an arc, but not the steps that tall letters make in the outline.
    degree = 2 if length < 4 * thickness else 3 if length < 6 * thickness else 5
    places = np.linspace(-1, 1, len(middle))
    weights = np.where((1 - np.abs(places)) * length < thickness, 0.1, 1)  # At its ends it veers to a corner.
    curve = np.polynomial.polynomial.polyfit(places, middle, degree, w=weights)
    fine = np.polynomial.polynomial.polyval(np.linspace(-1, 1, 8 * SEGMENTS + 1), curve).T
    along = np.gradient(fine, axis=0, edge_order=2)
    down = along[:, ::-1] * [-1, 1] / np.maximum(np.linalg.norm(along, axis=1, keepdims=True), 1e-9)
    nearest = np.linalg.norm(outline[:, None] - fine, axis=2).argmin(axis=1)
    above, below = np.quantile(((outline - fine[nearest]) * down[nearest]).sum(axis=1), [0.08, 0.92])
    if below - above < BENT_HEIGHT * np.ptp(np.quantile(outline @ axes_of(fine[-1] - fine[0])[1], [0.04, 0.96])):
        return Strip((fine + above * down)[::8], (fine + below * down)[::8])
    return None


def _sides(outline: Floats) -> tuple[Floats, Floats]:
    """Splits the outline at the word's two ends: where points that walk both ways round stay closest together."""
    count, walked = len(outline), np.linspace(0, 1, 2 * SEGMENTS)
    starts, spans = (grid.reshape(-1, 1) for grid in np.mgrid[:count, count // 4 : count // 2 + 1])
    one, other = (outline[np.rint(starts + way * walked).astype(int) % count] for way in (spans, spans - count))
    best = np.square(one - other).sum(axis=(1, 2)).argmin()
    return one[best], other[best]


def _spaced(path: Floats, count: int) -> Floats:
    """Points at even distances along a path."""
    walked = np.cumsum([0, *np.linalg.norm(np.diff(path, axis=0), axis=1)])
    return np.stack([np.interp(np.linspace(0, walked[-1], count), walked, axis) for axis in path.T], axis=1)
