"""Reads the words that a detector found: which way up the page is, then every phrase, then the doubtful ones again."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from textsweep.models.geometry import Pixels
from textsweep.pipeline.detection.result import Result
from textsweep.pipeline.recognition.crops import (
    PAGE_STRETCH,
    SIGN_STRETCH,
    close_crop,
    close_width,
    quick_crop,
    stretch_for,
)
from textsweep.pipeline.recognition.letters import Reading, decode
from textsweep.pipeline.recognition.networks import Network
from textsweep.pipeline.recognition.orientation import STUBBY, is_steep, orient_words
from textsweep.pipeline.recognition.phrases import Phrase, find_phrases
from textsweep.pipeline.recognition.strips import Strip
from textsweep.pipeline.recognition.transcript import LEGIBLE, transcribe

MANY_PHRASES = 16
"""A page with fewer is taken for a photo, whose signs have no typeface in common."""
SURE, SURE_LETTER, CLEARLY_BETTER = 0.9, 0.8, 0.1
UPRIGHT, FLIPPED = 0.85, 0.8
"""A page that scores less than the first is tried upside down, where it must reach the second.

Text that is read the wrong way up scores about 0.65.
"""
FINE_HEIGHT = 18
"""In pixels. Smaller print has no more detail for a second reading to find."""
CLOSE_WIDTH_A_PAGE = 2500
"""Second readings stop at crops of this width in all, so that a poor scan costs little more than a clean one."""


class _Page:
    """A page while it is read."""

    def __init__(self, result: Result) -> None:
        self.result = result
        self.words, self.angle = orient_words(result.detections)
        self.phrases = find_phrases(self.words)
        self.is_document = len(self.phrases) >= MANY_PHRASES
        self.stretch: float = PAGE_STRETCH if self.is_document else SIGN_STRETCH
        self.readings: dict[Strip, Reading] = {}

    def samples(self) -> list[Phrase]:
        """The longest phrases, which tell which way up the page is and how wide its type."""
        along = [phrase for phrase in self.phrases if not is_steep(phrase.strip.angle - self.angle)]
        return sorted(along, key=lambda phrase: -phrase.strip.aspect)[: 4 if self.is_document else 2]

    def fit_stretch(self) -> None:
        read = [(strip, reading) for strip, reading in self.readings.items() if reading.score >= SURE]
        if self.is_document and len(read) >= 3:
            self.stretch = stretch_for(float(np.median([len(each.text) / strip.aspect for strip, each in read])))

    def score(self, *phrases: Phrase) -> float:
        scores = [self.readings[phrase.strip].score for phrase in phrases]
        return float(np.average(scores, weights=[phrase.strip.aspect for phrase in phrases]))

    def other_ways(self, phrase: Phrase) -> list[Phrase]:
        """A phrase may run another way than its page, as a stamp or a label in the margin does."""
        strip, is_across = phrase.strip, is_steep(phrase.strip.angle - self.angle)
        if self.score(phrase) >= SURE - CLEARLY_BETTER and not is_across:
            return []
        others = [phrase.flipped()] if is_across or (strip.aspect > 3 and self.is_document) else []
        if len(phrase.words) == 1 and not strip.is_bent and strip.aspect < 4:  # It may be one narrow letter.
            upright = [angle for angle in (self.angle, 0) if is_steep(strip.angle - angle)]
            others += [Phrase(phrase.words, strip.facing(angle)) for angle in upright[:1]]
        if len(phrase.words) == 1 and strip.aspect < 1 / STUBBY:  # Or the narrow letter a short word on its side.
            others += [turned := Phrase(phrase.words, strip.turned()), turned.flipped()]
        return others

    def doubtful(self) -> Iterator[Strip]:
        """Those that a second reading is most likely to mend come first: nearly right, but for a letter."""
        room = CLOSE_WIDTH_A_PAGE
        for _, strip in sorted(self.phrases, key=lambda phrase: -self.readings[phrase.strip].score):
            reading = self.readings[strip]
            is_doubtful = reading.score >= LEGIBLE - CLEARLY_BETTER and reading.scores.min() < SURE_LETTER
            is_crowded = stretch_for(len(reading.text) / strip.aspect) > self.stretch
            may_gain = is_crowded or not self.is_document or strip.height >= FINE_HEIGHT
            if is_doubtful and may_gain and (width := close_width(len(reading.text))) <= room:
                room -= width
                yield strip


class Reader:
    def __init__(self, network: Network, alphabet: Sequence[str]) -> None:
        self._network, self._alphabet = network, alphabet

    def __call__(self, results: Sequence[Result]) -> list[Result]:
        """Crops from all the pages share batches, but every choice rests on one page alone."""
        pages = [_Page(result) for result in results]
        self._turn_upright(pages)
        for page in pages:
            page.fit_stretch()
        self._read([(page, phrase) for page in pages for phrase in page.phrases])
        self._try_other_ways(pages)
        self._read_closely(pages)
        return [transcribe(page.result, page.words, page.phrases, page.readings, page.angle) for page in pages]

    def _turn_upright(self, pages: Sequence[_Page]) -> None:
        samples = {page: sample for page in pages if (sample := page.samples())}
        self._read([(page, phrase) for page, sample in samples.items() for phrase in sample])
        doubtful = [page for page, sample in samples.items() if page.score(*sample) < UPRIGHT or is_steep(page.angle)]
        flipped = {page: [phrase.flipped() for phrase in samples[page]] for page in doubtful}
        self._read([(page, phrase) for page, sample in flipped.items() for phrase in sample])
        for page, sample in flipped.items():
            own = page.score(*samples[page])
            if page.score(*sample) > (own if is_steep(page.angle) else max(own + CLEARLY_BETTER, FLIPPED)):
                known = {old.strip: new for old, new in zip(samples[page], sample, strict=True)}
                page.phrases = [known.get(phrase.strip) or phrase.flipped() for phrase in page.phrases]
                page.angle += math.pi

    def _try_other_ways(self, pages: Sequence[_Page]) -> None:
        others = [
            (page, number, other)
            for page in pages
            for number, phrase in enumerate(page.phrases)
            for other in page.other_ways(phrase)
        ]
        self._read([(page, other) for page, _, other in others])
        for page, number, other in others:
            own = page.phrases[number]
            margin = 0 if is_steep(own.strip.angle - page.angle) else 2 * CLEARLY_BETTER
            if page.score(other) > page.score(own) + margin:
                page.phrases[number] = other

    def _read(self, phrases: Sequence[tuple[_Page, Phrase]]) -> None:
        unread = [(page, strip) for page, (_, strip) in phrases if strip not in page.readings]
        crops = [
            quick_crop(page.result.pixels, strip, self._network.quick_height, page.stretch) for page, strip in unread
        ]
        for (page, strip), reading in zip(unread, self._recognise(crops), strict=True):
            page.readings[strip] = reading

    def _read_closely(self, pages: Sequence[_Page]) -> None:
        doubtful = [(page, strip) for page in pages for strip in page.doubtful()]
        crops = [
            close_crop(page.result.pixels, strip, self._network.height, len(page.readings[strip].text))
            for page, strip in doubtful
        ]
        for (page, strip), reading in zip(doubtful, self._recognise(crops), strict=True):
            if reading.score > page.readings[strip].score:
                page.readings[strip] = reading

    def _recognise(self, crops: Sequence[Pixels]) -> list[Reading]:
        by_shape, readings = defaultdict(list), {}
        for number, crop in enumerate(crops):
            by_shape[crop.shape].append(number)
        for numbers in by_shape.values():
            for number, steps in zip(numbers, self._network([crops[number] for number in numbers]), strict=True):
                readings[number] = decode(steps, self._alphabet)
        return [readings[number] for number in range(len(crops))]
