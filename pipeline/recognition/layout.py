"""Words into lines, and lines into reading order.

Columns of running text are read one after another. Everything else, such as a table, a form or a receipt, is read
row by row, so that an item stays on one line with its price.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

import numpy as np
from numpy.typing import NDArray

from textsweep.pipeline.recognition.letters import is_wide
from textsweep.pipeline.recognition.phrases import direction_of, link_words, weighted_quantile
from textsweep.pipeline.recognition.strips import Floats, Strip, axes_of, unit

type Numbers = NDArray[np.int64]
NARROW_GUTTER, WIDE_GUTTER, SECTION_GAP, TITLE_HEIGHT = 0.6, 1.5, 2.5, 1.25
"""In heights of text."""
FEWEST_LINES, FEWEST_LINES_AT_NARROW_GUTTER = 3, 8
"""Spaces in a few lines can fall below each other by chance."""
DEEPEST_NESTING = 4


def arrange(words: Sequence[Strip], texts: Sequence[str], angle: float, right_to_left: bool = False) -> list[list[int]]:
    """The numbers of each line's words, from left to right. Text that runs another way than `angle` comes last."""
    turns = [round((word.angle - angle) / (math.pi / 2)) % 4 for word in words]
    lines = []
    for turn in sorted(set(turns)):
        numbers = [number for number, own in enumerate(turns) if own == turn]
        page = _Page([words[at] for at in numbers], [texts[at] for at in numbers], angle + turn * math.pi / 2)
        lines += [[numbers[at] for at in line] for line in page.lines(np.arange(len(numbers)), right_to_left)]
    return lines


class _Page:
    """Words that run one way, as boxes on the page turned level."""

    def __init__(self, words: Sequence[Strip], texts: Sequence[str], angle: float) -> None:
        chains, self.texts = link_words(words), texts
        self.heights = np.array([word.height for word in words])
        axes = axes_of(unit(_exact_angle(words, chains, angle)))
        starts, ends = (np.array([word.middle[end] for word in words]) @ axes.T for end in (0, -1))
        self.left, self.right = np.sort([starts[:, 0], ends[:, 0]], axis=0)
        self.y = (starts[:, 1] + ends[:, 1]) / 2
        self.chain = np.empty(len(words), int)
        for number, chain in enumerate(chains):
            self.chain[chain] = number

    def lines(self, words: Numbers, right_to_left: bool, depth: int = 0) -> Iterator[list[int]]:
        height = float(np.median(self.heights[words]))
        sections = [self._columns(section, height) for section in self._sections(words, height)]
        for is_split, group in groupby(sections, lambda columns: len(columns) > 1 and depth < DEEPEST_NESTING):
            parts = [part for columns in group for part in (columns[::-1] if right_to_left else columns)]
            if is_split:
                yield from (line for part in parts for line in self.lines(part, right_to_left, depth + 1))
            else:
                yield from self._rows(np.concatenate(parts))

    def _sections(self, words: Numbers, height: float) -> Iterator[Numbers]:
        """From the top down, the longest runs of rows that a gutter passes through."""
        reach, width = 0.3 * self.heights[words], self.right[words].max() - self.left[words].min()
        bands = [words[band] for band in _apart(self.y[words] - reach, self.y[words] + reach, 0)]
        gaps = [self.y[below].min() - self.y[above].max() - height for above, below in pairwise(bands)]
        is_far = [True, *(gap > SECTION_GAP * height for gap in gaps), True]
        first, covered = 0, np.empty((0, 2))
        for number, band in enumerate(bands):
            own = np.stack([self.left[band], self.right[band]], axis=1)
            joined = _merged(np.concatenate([covered, own]), NARROW_GUTTER * height)
            # A lone row far from the others is a header or a footer, and belongs to no column.
            is_lone = is_far[number] and (is_far[number + 1] or is_far[number - 1])
            # One column may start a few lines above the next, so flush lines need no gutter yet.
            is_closed = len(joined) == 1 and not (
                len(covered) == 1 and np.abs(own[:, 0].min() - covered[0, 0]) < 3 * height
            )
            follows_title = number == first + 1 and self.heights[bands[first]].min() > TITLE_HEIGHT * height
            follows_text = len(covered) == 1 and np.ptp(covered) > width / 2
            if number and (is_lone or is_closed or follows_title or follows_text):
                yield np.concatenate(bands[first:number])
                first, joined = number, _merged(own, NARROW_GUTTER * height)
            covered = joined
        yield np.concatenate(bands[first:])

    def _columns(self, words: Numbers, height: float) -> list[Numbers]:
        """From left to right, if the section is columns of running text."""
        for gutter, fewest in ((NARROW_GUTTER, FEWEST_LINES_AT_NARROW_GUTTER), (WIDE_GUTTER, FEWEST_LINES)):
            columns = [words[column] for column in _apart(self.left[words], self.right[words], gutter * height)]
            if len(columns) < 2:
                break
            rows = [self._rows(column) for column in columns]
            most = max(map(len, rows))
            is_text = [self._is_running_text(column) for column in rows]
            is_stray = [len(column) <= most / 5 for column in rows]
            if most >= fewest and sum(is_text) >= 2 and all(np.logical_or(is_text, is_stray)):
                return columns
        return [words]

    def _is_running_text(self, rows: Sequence[list[int]]) -> bool:
        """Most of its lines are several words, mostly of letters, and are not a form's questions."""
        votes = []
        for row in map(np.array, rows):
            height = float(np.median(self.heights[row]))
            # Under a headline, what looks like one column may be two.
            for line in (row[part] for part in _apart(self.left[row], self.right[row], WIDE_GUTTER * height)):
                text = " ".join(self.texts[word] for word in line)
                is_long = len(text.split()) >= 3 or sum(map(is_wide, text)) >= 5
                is_long = is_long and self.right[line].max() - self.left[line].min() >= 5 * height
                is_words = sum(map(str.isalpha, text)) > 2 * sum(map(str.isdigit, text))
                votes.append(is_long and is_words and not text.endswith(":"))
        return bool(np.mean(votes) >= 0.6)

    def _rows(self, words: Numbers) -> list[list[int]]:
        """A chain stays whole, so a line that curls or slopes is not mixed with the next."""
        ordered = words[np.lexsort((self.left[words] + self.right[words], self.chain[words]))].tolist()
        chains = [list(chain) for _, chain in groupby(ordered, self.chain.__getitem__)]
        places = sorted((self.y[chain].mean(), self.heights[chain].mean(), chain) for chain in chains)
        rows, row_y, row_height = list[list[list[int]]](), -math.inf, 0.0
        for y, height, chain in places:
            if y - row_y > (height + row_height) / 4:
                rows.append([])
                row_y, row_height = y, height
            rows[-1].append(chain)
            row_y += (y - row_y) / len(rows[-1])
            row_height = min(row_height, height)
        rows = [sorted(row, key=lambda chain: self.left[chain[0]]) for row in rows]
        return [[word for chain in row for word in chain] for row in rows]


def _apart(starts: Floats, ends: Floats, gap: float) -> list[Numbers]:
    """The numbers of spans, in groups with more than `gap` between them."""
    order = np.argsort(starts, kind="stable")
    return np.split(order, 1 + np.flatnonzero(starts[order][1:] - np.maximum.accumulate(ends[order])[:-1] > gap))


def _merged(spans: Floats, gap: float) -> Floats:
    starts, ends = spans[np.argsort(spans[:, 0])].T
    reached = np.maximum.accumulate(ends)
    is_break = starts[1:] - reached[:-1] > gap
    return np.stack([starts[np.append(True, is_break)], reached[np.append(is_break, True)]], axis=1)


def _exact_angle(words: Sequence[Strip], chains: Sequence[list[int]], rough: float) -> float:
    """One word shows a tilt only to a degree or two, which across a page is a whole line."""
    angles, lengths, is_long = [], [], []
    for chain in chains:
        x, y = direction_of([words[word] for word in chain]) if len(chain) > 1 else unit(words[chain[0]].angle)
        length = sum(words[word].length for word in chain)
        angles.append((math.atan2(y, x) - rough + math.pi) % math.tau - math.pi)
        lengths.append(length)
        is_long.append(length > 10 * words[chain[0]].height)
    angle = rough + weighted_quantile(angles, np.square(lengths))
    if sum(is_long) >= 3 or len(chains) < 6:
        return angle
    # A table of single words has no long lines. Its rows are sharpest when it is level.
    centres, height = np.array([word.middle.mean(axis=0) for word in words]), np.median([word.height for word in words])

    def sharpness(turn: float) -> float:
        gaps = np.diff(np.sort(centres @ axes_of(unit(angle + turn))[1]))
        return float(np.exp(-np.square(4 * gaps / height)).sum()) - 20 * abs(turn)

    return angle + float(max(np.radians(np.linspace(-3, 3, 41)), key=sharpness))
