"""A recipe's samples: the fixed validation split, and the endless stream of training crops."""

import functools
import hashlib
import os
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from torch.utils.data import Dataset

from models.geometry import Maps, Pixels
from pipeline.datasets.augment import AUGMENTATIONS
from pipeline.datasets.reading import LabelledSet, read_set
from pipeline.datasets.sample import Sample
from pipeline.datasets.scenes import generate_scene
from pipeline.errors import TextsweepError
from pipeline.training.recipes import Recipe

MAX_VALIDATION_IMAGES = 500
GENERATED_VALIDATION_IMAGES = 60  # Their seeds come first; training draws from the seeds above.


@dataclass(frozen=True)
class Splits:
    training: list[list[Sample]]
    """One list for each data set."""
    validation: list[Sample]
    protocol: str = "iou"


def read_sets(locations: Sequence[str], label_format: str | None) -> list[LabelledSet]:
    return [read_set(location, "training", label_format) for location in locations]


def split_sets(sets: Sequence[LabelledSet]) -> Splits:
    """Holds out a tenth of each set, chosen by name so that it is the same on every machine."""
    if not sets:
        return Splits([], [generate_scene(seed) for seed in range(GENERATED_VALIDATION_IMAGES)])
    splits = Splits([], [], sets[0].protocol)
    for labelled in sets:
        samples = sorted(labelled.samples, key=lambda sample: hashlib.sha256(os.fsencode(sample.name)).digest())
        held_out = min(max(len(samples) // 10, 1), MAX_VALIDATION_IMAGES)
        splits.validation.extend(samples[:held_out])
        splits.training.append(samples[held_out:])
        if not _has_text(samples[held_out:]):
            raise TextsweepError(f"{labelled.name} has no usable polygon to train on, once a tenth is held out")
    if not _has_text(splits.validation):
        raise TextsweepError("the images held out for validation have no usable polygon; add labelled images")
    return splits


def _has_text(samples: Sequence[Sample]) -> bool:
    return any(not all(sample.ignored) for sample in samples)


class Crops(Dataset[tuple[Pixels, Maps]]):
    """Crop number n depends on the seed and n alone, so a run can resume anywhere, on any number of workers."""

    def __init__(self, recipe: Recipe, sets: Sequence[Sequence[Sample]], cache_bytes: int = 0) -> None:
        self.recipe, self.sets = recipe, sets
        self.samples = [sample for samples in sets for sample in samples]
        self.cache: dict[Sample, Pixels] = {}
        self.cache_room = cache_bytes

    def __getitem__(self, number: int) -> tuple[Pixels, Maps]:
        recipe = self.recipe
        rng = np.random.default_rng([recipe.seed, 0, number])
        width, height = recipe.crop_size
        if not self.samples or rng.random() < recipe.generated_share:
            seed = int(rng.integers(GENERATED_VALIDATION_IMAGES, 2**62))
            sample = generate_scene(seed, max(height * 5 // 4, 256))
            pixels = sample.load()
        else:
            sample = self._choose(number, rng)
            pixels = self._pixels(sample)
        crop, polygons, ignored = AUGMENTATIONS[recipe.augmentation](pixels, sample, (width, height), rng)
        return crop, recipe.model.targets(polygons, ignored, (height, width))

    def _choose(self, number: int, rng: np.random.Generator) -> Sample:
        if weights := self.recipe.weights:
            samples = self.sets[rng.choice(len(weights), p=np.array(weights) / sum(weights))]
            return samples[int(rng.integers(len(samples)))]
        epoch, position = divmod(number, len(self.samples))
        return self.samples[int(_shuffled(len(self.samples), self.recipe.seed, epoch)[position])]

    def _pixels(self, sample: Sample) -> Pixels:
        if sample in self.cache:
            return self.cache[sample]
        pixels = sample.load()
        if pixels.nbytes <= self.cache_room:
            self.cache[sample] = pixels
            self.cache_room -= pixels.nbytes
        return pixels


@functools.lru_cache(maxsize=2)
def _shuffled(count: int, seed: int, epoch: int) -> np.ndarray:
    return np.random.default_rng([seed, 1, epoch]).permutation(count)
