"""From a recogniser's steps to letters."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from textsweep.pipeline.recognition.networks import Steps
from textsweep.pipeline.recognition.strips import Floats

CLOSE_SECOND = 0.03
"""The odds of the second likeliest letter at which its neighbours may choose it."""
DOUBTFUL_ACCENT = 0.3
"""The odds of the bare letter at which its accent is taken for a speck."""


class Reading(NamedTuple):
    """The letters of a strip, from its start to its end."""

    letters: list[str]
    places: Floats
    """From 0 to 1 along the strip."""
    scores: Floats
    spaces: Floats
    """1 where a space was read before the letter, and otherwise the odds that it had."""

    @property
    def score(self) -> float:
        return float(self.scores.mean()) if self.letters else 0.0

    @property
    def text(self) -> str:
        spaced = zip(self.letters, self.spaces.tolist(), strict=True)
        return "".join(" " * (space == 1) + letter for letter, space in spaced).lstrip()

    def part(self, start: int, stop: int) -> Reading:
        return Reading(self.letters[start:stop], *(values[start:stop] for values in self[1:]))


def decode(steps: Steps, alphabet: Sequence[str]) -> Reading:
    """CTC: a run of steps with one class is one letter, and the blank is none."""
    best, second = steps.classes.T
    odds = steps.scores[:, 1] / steps.scores[:, 0]
    starts = np.flatnonzero(np.diff(best, prepend=-1))
    starts, stops = (ends[best[starts] != 0] for ends in (starts, np.append(starts[1:], len(best))))
    peaks = [start + int(steps.scores[start:stop, 0].argmax()) for start, stop in zip(starts, stops, strict=True)]
    letters = [alphabet[best[peak]] for peak in peaks]
    for at, peak in enumerate(peaks):
        other = alphabet[second[peak]]
        is_speck = odds[peak] > DOUBTFUL_ACCENT and unicodedata.normalize("NFD", letters[at])[0] == other
        if (is_speck and other.isascii()) or (odds[peak] > CLOSE_SECOND and _fits_better(other, letters, at)):
            letters[at] = other
    kept = [at for at, letter in enumerate(letters) if not letter.isspace()]
    space_odds = odds * (second == len(alphabet) - 1)
    space_odds[np.delete(starts, kept)] = 1
    spaces = np.maximum.reduceat(space_odds, np.append(0, starts[kept]))[:-1]
    places, scores = (starts + stops) / (2 * len(best)), steps.scores[peaks, 0].astype(float)
    return Reading([letters[at] for at in kept], places[kept], scores[kept], spaces)


def _fits_better(other: str, letters: list[str], at: int) -> bool:
    """O and 0 or l and 1 can look the same, and then the neighbours decide."""
    around = "".join(letters[max(at - 1, 0) : at] + letters[at + 1 : at + 2]).strip()
    if letters[at].isdigit():
        return other.isalpha() and other.isascii() and around.isalpha() and len(around) == 2
    return letters[at].isalpha() and other.isdigit() and around.isdigit() and len(around) == 2


def is_wide(letter: str) -> bool:
    """Of Chinese and Japanese, which put no spaces between words. Korean does."""
    return unicodedata.east_asian_width(letter) in "WF" and not unicodedata.name(letter, "").startswith("HANGUL")
