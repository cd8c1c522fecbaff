"""Phrases: words that follow each other closely on one line."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from textsweep.pipeline.recognition.strips import Floats, Strip, axes_of, unit

WIDEST_GAP, DEEPEST_OVERLAP, LARGEST_STEP = 1.5, 0.8, 0.4
"""Between neighbours, in the taller one's height. The step is across the line."""
LARGEST_STRAY, LONGEST_BAND = 0.35, 32
"""Of what is read at once, in its height."""
HELD = 0.8
"""The share of a phrase's length whose words fit wholly under its top edge, and the same above its bottom edge."""
NEIGHBOURS = 5


class Phrase(NamedTuple):
    words: list[int]
    """Their numbers, from the strip's start to its end."""
    strip: Strip

    def flipped(self) -> Phrase:
        return Phrase(self.words[::-1], self.strip.flipped())


def link_words(words: Sequence[Strip]) -> list[list[int]]:
    """Chains that hold every word once. Each word is joined to the nearest that starts where it ends."""
    following: dict[int, int] = {}
    followers: set[int] = set()
    for first, second in _neighbours(words):
        if first not in following and second not in followers:
            following[first] = second
            followers.add(second)
    chains, left = [], set(range(len(words)))
    # A ring of words, as on a seal, has no first word, so every word is tried as a start in the end.
    for word in sorted(left, key=lambda word: (word in followers, word)):
        chain = []
        while word in left:
            left.remove(word)
            chain.append(word)
            word = following.get(word, -1)
        if chain:
            chains.append(chain)
    return chains


def _neighbours(words: Sequence[Strip]) -> list[list[int]]:
    """Pairs of a word and one that may come next, the closest first."""
    if len(words) < 2:
        return []
    from scipy.spatial import KDTree

    starts, ends = (np.array([word.middle[end] for word in words]) for end in (0, -1))
    heights, lengths = np.array([(word.height, word.length) for word in words]).T
    count = min(NEIGHBOURS, len(words))
    first, second = np.repeat(np.arange(len(words)), count), KDTree(starts).query(ends, count)[1].ravel()
    spans, jump = ends - starts, starts[second] - ends[first]
    along = spans[first] + spans[second]
    along /= np.maximum(np.linalg.norm(along, axis=1, keepdims=True), 1e-9)
    lower, taller = np.sort([heights[first], heights[second]], axis=0)
    gap = (jump * along).sum(axis=1) / taller
    step = np.abs(jump[:, 1] * along[:, 0] - jump[:, 0] * along[:, 1]) / taller
    angles, is_stubby = np.array([word.angle for word in words]), lengths < 1.5 * heights
    is_parallel = np.cos(angles[first] - angles[second]) > np.where(is_stubby[first] | is_stubby[second], 0.7, 0.9)
    is_ahead = (jump * along).sum(axis=1) > -np.minimum(lengths[first], lengths[second]) * 0.9
    is_near = (gap < WIDEST_GAP) & (gap > -DEEPEST_OVERLAP) & (step < LARGEST_STEP) & (taller < 2 * lower)
    (kept,) = np.nonzero(is_near & is_parallel & is_ahead & (first != second))
    kept = kept[np.argsort((gap + 2 * step)[kept], kind="stable")]
    return list(np.stack([first[kept], second[kept]], axis=1).tolist())


def find_phrases(words: Sequence[Strip]) -> list[Phrase]:
    """Chains, cut into pieces that a straight band holds tightly. A bent word is a phrase of its own."""
    phrases = [phrase for chain in link_words(words) for phrase in _straight_pieces(words, chain)]
    return _without_overlaps(words, phrases) if len(phrases) > 1 else phrases


def _without_overlaps(words: Sequence[Strip], phrases: list[Phrase]) -> list[Phrase]:
    """A phrase that lies in a longer one's band joins it, or its letters would be read twice."""
    import shapely

    phrases = sorted(phrases, key=lambda phrase: -phrase.strip.length)
    bands = [phrase.strip for phrase in phrases]
    outlines = shapely.polygons([[band.top[0], band.top[-1], band.bottom[-1], band.bottom[0]] for band in bands])
    middles = shapely.points([band.middle.mean(axis=0) for band in bands])
    members = {number: list(phrase.words) for number, phrase in enumerate(phrases)}
    for outer, inner in shapely.STRtree(middles).query(outlines, "contains").T.tolist():
        is_alike = 0.4 < bands[inner].height / bands[outer].height < 2 and not bands[outer].is_bent
        if outer < inner and is_alike and outer in members and inner in members:
            members[outer] += members.pop(inner)
    for number, joined in members.items():
        if len(joined) > len(phrases[number].words):
            along = unit(bands[number].angle)
            joined.sort(key=lambda word: words[word].middle.mean(axis=0) @ along)
            phrases[number] = Phrase(joined, _band([words[word] for word in joined], along)[0])
    return [phrases[number] for number in members]


def _band(words: Sequence[Strip], direction: Floats) -> tuple[Strip, float]:
    """A band that holds all but the odd tall word, and how far the words' middles stray across it."""
    axes = axes_of(direction)
    starts, ends = (np.array([word.middle[end] for word in words]) @ axes.T for end in (0, -1))
    heights, lengths = np.array([(word.height, word.length) for word in words]).T
    middles, along = (starts[:, 1] + ends[:, 1]) / 2, np.concatenate([starts[:, 0], ends[:, 0]])
    top, bottom = (side * weighted_quantile(side * middles + heights / 2, lengths, HELD) for side in (-1, 1))
    return Strip.between(direction, along.min(), top, along.max(), bottom), float(np.ptp(middles))


def weighted_quantile(values: ArrayLike, weights: ArrayLike, share: float = 0.5) -> float:
    order = np.argsort(values := np.asarray(values))
    reached = np.cumsum(np.asarray(weights)[order])
    return float(values[order[np.searchsorted(reached, share * reached[-1])]])


def _straight_pieces(words: Sequence[Strip], chain: list[int]) -> Iterator[Phrase]:
    if len(chain) == 1:
        yield Phrase(chain, words[chain[0]])
        return
    members = [words[word] for word in chain]
    band, stray = _band(members, direction_of(members))
    is_tight = stray <= LARGEST_STRAY * band.height and band.length <= LONGEST_BAND * band.height
    if is_tight and not any(word.is_bent for word in members):
        yield Phrase(chain, band)
        return
    # The widest gap near the middle is the least likely to lie inside a number or a word.
    places = range(max(len(chain) // 4, 1), len(chain) - len(chain) // 4)
    cut = max(places, key=lambda at: (members[at].middle[0] - members[at - 1].middle[-1]) @ unit(band.angle))
    yield from _straight_pieces(words, chain[:cut])
    yield from _straight_pieces(words, chain[cut:])


def direction_of(words: Sequence[Strip]) -> Floats:
    """Of the straight line that lies closest to the words' own middle lines."""
    starts, ends = (np.array([word.middle[end] for word in words]) for end in (0, -1))
    spans, lengths = ends - starts, np.array([word.length for word in words])
    offsets = (starts + ends) / 2 - np.average((starts + ends) / 2, axis=0, weights=lengths)
    (xx, xy), (_, yy) = (offsets.T * lengths) @ offsets + (spans.T * lengths) @ spans / 12
    direction = unit(np.arctan2(2 * xy, xx - yy) / 2)
    return direction if direction @ spans.sum(axis=0) >= 0 else -direction
