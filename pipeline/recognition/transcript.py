"""From the readings of a page's phrases to the text of each word and of the page."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from textsweep.pipeline.detection.result import Result
from textsweep.pipeline.recognition.bidi import in_logical_order, is_right_to_left
from textsweep.pipeline.recognition.crops import with_margins
from textsweep.pipeline.recognition.layout import arrange
from textsweep.pipeline.recognition.letters import Reading, is_wide
from textsweep.pipeline.recognition.phrases import Phrase
from textsweep.pipeline.recognition.strips import Strip, unit

LEGIBLE = 0.7
"""A phrase with a lower score has no text."""
SPACE_REACH = 0.4
"""In heights: how far inside a word's outline the space beside it may be read."""
FAINT_SPACE, SURE_GAP = 0.1, 0.4
"""Two outlines are two words if a space came this near to being read there, or if they are this many heights apart."""


class Word(NamedTuple):
    strip: Strip
    text: str
    """As it stands in the picture, from left to right."""
    score: float
    joins: int | None = None
    """The word that it follows with no space between."""


def transcribe(
    result: Result, strips: Sequence[Strip], phrases: Sequence[Phrase], readings: Mapping[Strip, Reading], angle: float
) -> Result:
    words: dict[int, Word] = {}
    for phrase in phrases:
        reading = readings[phrase.strip]
        words |= share_out(reading if reading.score >= LEGIBLE else reading.part(0, 0), phrase, strips)
    legible = [number for number in range(len(strips)) if words[number].text]
    texts = [words[number].text for number in legible]
    right_to_left = is_right_to_left("".join(texts))
    arranged = arrange([words[number].strip for number in legible], texts, angle, right_to_left)
    lines = [[legible[at] for at in line] for line in arranged]

    detections, angles, line_numbers = [], [], _line_numbers(lines, words)
    for number, item in enumerate(result.detections):
        text = in_logical_order(words[number].text, is_right_to_left(words[number].text))
        detections.append(replace(item, text=text, text_score=words[number].score, line=line_numbers[number]))
        angles.append(words[number].strip.angle)
    text = "\n".join(in_logical_order(_joined(line, words), right_to_left) for line in lines)
    return replace(result, detections=detections, text=text, angles=angles)


def share_out(reading: Reading, phrase: Phrase, strips: Sequence[Strip]) -> dict[int, Word]:
    """Every letter goes to one word, also a letter that lies between two outlines."""
    if len(phrase.words) == 1:
        return {phrase.words[0]: Word(phrase.strip, reading.text, reading.score)}
    band = with_margins(phrase.strip)
    along, places, reach = unit(band.angle), reading.places * band.length, SPACE_REACH * band.height
    reached = [(strips[number].points - band.middle[0]) @ along for number in phrase.words]
    starts, ends = [float(each.min()) for each in reached], [float(each.max()) for each in reached]
    breaks = np.append(0, (places[1:] + places[:-1]) / 2)[: len(places)]  # Before each letter.
    cuts, joins = [0], list[int | None]([None])
    for before, end, start in zip(phrase.words, ends, starts[1:], strict=False):
        distances = np.abs(breaks - (end + start) / 2)
        spaces = reading.spaces * (distances < abs(start - end) / 2 + reach)
        is_spaced = spaces.max(initial=0) > FAINT_SPACE
        # Of two likely spaces, the nearer.
        cut = int(np.argmax(spaces / (reach + distances)) if is_spaced else np.searchsorted(places, (end + start) / 2))
        cuts.append(max(cut, cuts[-1]))
        joins.append(None if is_spaced or start - end > SURE_GAP * band.height else before)

    words, last_written = dict[int, Word](), None
    for at, number in enumerate(phrase.words):
        part = reading.part(cuts[at], cuts[at + 1] if at + 1 < len(cuts) else len(places))
        last_written = last_written if joins[at] is not None else None
        words[number] = Word(band.part(starts[at], ends[at]), part.text, part.score, last_written)
        last_written = number if part.text else last_written
    return words


def _joined(line: Sequence[int], words: Mapping[int, Word]) -> str:
    parts = [words[line[0]].text]
    for before, number in pairwise(line):
        left, right = words[before], words[number]
        is_unspaced_script = is_wide(left.text[-1]) and is_wide(right.text[0])
        is_close = is_unspaced_script and math.dist(left.strip.middle[-1], right.strip.middle[0]) < left.strip.height
        parts += [right.text] if is_close or right.joins == before else [" ", right.text]
    return "".join(parts)


def _line_numbers(lines: Sequence[Sequence[int]], words: Mapping[int, Word]) -> dict[int, int]:
    """A word with no text is on the line of the nearest word that has some."""
    numbers = {word: number for number, line in enumerate(lines) for word in line}
    if not numbers or not (blank := [word for word in words if word not in numbers]):
        return dict.fromkeys(words, 0) | numbers
    from scipy.spatial import KDTree

    written, wanted = ([words[word].strip.middle.mean(axis=0) for word in group] for group in (numbers, blank))
    nearest = np.array(list(numbers.values()))[KDTree(written).query(wanted)[1]]
    return numbers | dict(zip(blank, nearest.tolist(), strict=True))
