"""What is on a generated page, and where."""

from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np

from textsweep.pipeline.datasets.scenes.backgrounds import draw_code, draw_shape
from textsweep.pipeline.datasets.scenes.lettering import Pen, Stencil, choose_pen
from textsweep.pipeline.datasets.scenes.sampling import Rng, log_uniform, pick
from textsweep.pipeline.datasets.scenes.words import AMOUNTS, COUNTS, NUMBERS, make_number, make_word

type Layout = Callable[[Page, float, Pen], None]


class Page:
    """Each layout draws one row at a baseline."""

    def __init__(self, stencil: Stencil, em: int, rng: Rng) -> None:
        self.stencil, self.panels, self._em, self._rng = stencil, np.zeros_like(stencil.ink), em, rng
        body = choose_pen(rng, em, is_sign=False)
        self._pens = (body, body, body, choose_pen(rng, em, is_sign=False, script=body.script))
        self._pitch = em * rng.uniform(
            *{"latin": (1.1, pick(rng, (1.5, 2.4))), "urdu": (2, 2.8)}.get(body.script, (1.35, 2.4))
        )
        self._left = pick(rng, (0, 2 * em, rng.uniform(0, 0.4) * stencil.ink.shape[1]))
        self._right = stencil.ink.shape[1] * pick(rng, (1, 1, rng.uniform(0.7, 1)))
        self._columns = self._left + np.cumsum([0, *em * rng.uniform(3, 11, stencil.ink.shape[1] // (3 * em))])
        self._has_grid = rng.random(2) < 0.7
        self._digits = choose_pen(rng, em, is_sign=False, script="latin")
        self._pattern = pick(rng, pick(rng, (AMOUNTS, COUNTS, COUNTS, NUMBERS)))
        self._cell_height = em * log_uniform(rng, 1.2, 2.8)
        self._cell_width = self._digits.width(self._pattern.replace("#", "0")) + em * log_uniform(rng, 0.6, 5)
        self._filled, self._shaded = pick(rng, (1, 1, 0.8, 0.4)), pick(rng, (0, 0, 0, 0.4))
        self._alignment = pick(rng, (0, 0.5, 0.5, 1))

    def fill(self, row: Layout) -> None:
        rng, baseline = self._rng, self._em * self._rng.uniform(1, 3)
        gaps = pick(rng, (0, 0.1, 0.3, 0.6))
        if row == Page.grid:
            self._pitch, gaps = self._cell_height, 0
        if row == Page.scattered:
            gaps = 0
        while baseline < len(self.stencil.ink):
            row(self, baseline, pick(rng, self._pens))
            baseline += self._pitch * (1 + (rng.random() < gaps) * rng.uniform(0.5, 3))

    def prose(self, baseline: float, pen: Pen) -> None:
        end = self._phrase(pen, self._left, baseline, self._right, words=pick(self._rng, (99, 99, 99, 3)))
        if self._rng.random() < 0.06:
            self._underline(self._left, end, baseline)

    def figures(self, baseline: float, pen: Pen) -> None:
        """Numbers a space apart, whose points and commas must not be taken for spaces."""
        x, pen = self._left, self._digits
        while x < self._right:
            number = make_number(self._rng, pick(self._rng, (self._pattern, *AMOUNTS)))
            x = self.stencil.write(pen, number, x, baseline) + pen.space

    def grid(self, baseline: float, pen: Pen) -> None:
        """Equal cells of like numbers, which line up as the letters of an upright sign do."""
        rng, pen, width, padding = self._rng, self._digits, self._cell_width, 0.3 * self._em
        top = baseline - 0.35 * self._em - self._pitch / 2
        for start in np.arange(self._left, self._right, width).tolist():
            if rng.random() < self._filled:
                number = make_number(rng, self._pattern)
                x = start + padding + self._alignment * (width - 2 * padding - pen.width(number))
                self.stencil.write(pen, number, x, baseline)
            if rng.random() < self._shaded:
                cv2.rectangle(
                    self.panels,
                    (round(start) + 1, round(top) + 1),
                    (round(start + width) - 1, round(top + self._pitch) - 1),
                    255,
                    -1,
                )
            if self._has_grid.any():
                self.stencil.rule((start, top), (start, top + self._pitch))
        if self._has_grid[0]:
            self.stencil.rule((self._left, top), (self._right, top))

    def scattered(self, baseline: float, pen: Pen) -> None:
        """Page numbers, lone words and QR codes, with nothing near them."""
        rng, ink = self._rng, self.stencil.ink
        x, kind = rng.uniform(0, ink.shape[1] - self._em), rng.random()
        if ink[
            max(round(baseline) - 2 * self._em, 0) :, max(round(x) - 4 * self._em, 0) : round(x) + 4 * self._em
        ].any():
            return
        if kind < 0.45:
            self.stencil.write(self._digits, make_number(rng, pick(rng, ("#", "#", "#", "##"))), x, baseline)
        elif kind < 0.7:
            self._phrase(pen, x / 2, baseline, ink.shape[1], 1)
        elif kind < 0.82:
            draw_code(ink, round(x / 2), round(baseline - self._em), (255,), rng)

    def spaced(self, baseline: float, pen: Pen) -> None:
        """A heading whose letters stand far apart."""
        rng = self._rng
        if self.stencil.ink[max(round(baseline) - 3 * self._em, 0) :].any():
            return
        pen, x = replace(self._digits, tracking=self._em * rng.uniform(0.3, 1.6)), self._em * rng.uniform(1, 3)
        word = "".join(make_word(rng, "latin", "upper", numbers=0, punctuation=0) for _ in range(3))[:9]
        while word and x + pen.width(word) - pen.tracking > self.stencil.ink.shape[1]:
            word = word[:-1]
        if len(word) > 2:
            self.stencil.write(pen, word, x, baseline)

    def form(self, baseline: float, pen: Pen) -> None:
        rng, x = self._rng, self._left + self._em * pick(self._rng, (0, 0, 3))
        while x < self._right:
            x = self._phrase(pen, x, baseline, self._right, int(rng.integers(1, 4)), punctuation=0.4) + self._em / 2
            blank = self._em * rng.uniform(3, 16)
            if rng.random() < 0.15:
                draw_shape(self.stencil.ink, x + self._em, baseline - 0.35 * self._em, 0.45 * self._em, (255,), rng)
            else:
                self._phrase(self._pens[-1], x + self._em, baseline, x + blank, int(rng.integers(4)), numbers=0.35)
                if self._has_grid[0]:
                    self._underline(x, x + blank, baseline)
            x += blank + self._em * rng.uniform(1, 6)

    def table(self, baseline: float, pen: Pen) -> None:
        top = baseline - 0.3 * self._em - self._pitch / 2
        for start, end in zip(self._columns, self._columns[1:], strict=False):
            self._phrase(pen, start + 0.4 * self._em, baseline, end, pick(self._rng, (0, 1, 1, 1, 2)), numbers=0.6)
            if self._has_grid[1]:
                self.stencil.rule((start, top), (start, top + self._pitch))
        if self._has_grid[0]:
            self.stencil.rule((self._left, top), (self._right, top))

    def receipt(self, baseline: float, pen: Pen) -> None:
        rng, kind, x = self._rng, self._rng.random(), self._left
        if kind < 0.8:
            self._phrase(pen, x, baseline, self._right - 7 * self._em, int(rng.integers(1, 4)))
            self._phrase(pen, self._right - 6 * self._em, baseline, self._right, 1, numbers=1)
            return
        dash = self._em * rng.uniform(0.1, 0.5)
        while (x := x + (2 * dash if kind < 0.92 else rng.integers(1, 5))) < self._right:  # Dashes, or a barcode.
            self.stencil.rule((x, baseline), (x + dash, baseline) if kind < 0.92 else (x, baseline - self._em))

    def screen(self, baseline: float, pen: Pen) -> None:
        rng, em, x = self._rng, self._em, self._left
        while x < self._right:
            if rng.random() < 0.4:
                draw_shape(self.stencil.ink, x + em / 2, baseline - 0.35 * em, 0.5 * em, (255,), rng)
                x += 1.7 * em
            end = self._phrase(pen, x, baseline, self._right, int(rng.integers(1, 5)))
            if rng.random() < 0.35:
                top = baseline - 0.3 * em - self._pitch / 2
                corners = (round(x - em / 2), round(top)), (round(end + em / 2), round(top + self._pitch))
                cv2.rectangle(self.panels, *corners, 255, -1)
            x = end + em * rng.uniform(1.5, 10)

    def _phrase(self, pen: Pen, x: float, baseline: float, limit: float, words: int, **shares: float) -> float:
        """Returns where it ends."""
        end = x
        for _ in range(words):
            word = make_word(self._rng, pen.script, pen.case, **shares)
            if x + pen.width(word) > limit:
                break
            end = self.stencil.write(pen, word, x, baseline)
            x = end + pen.space
        return end

    def _underline(self, start: float, end: float, baseline: float) -> None:
        y = baseline + self._em * self._rng.uniform(pick(self._rng, (0.05, 0.05, -0.3)), 0.3)  # Typists miss the line.
        self.stencil.rule((start, y), (end, y), 1 + self._em // 24)
