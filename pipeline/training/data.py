"""A recipe's samples: the fixed validation split, and the endless stream of training crops."""

import functools
import hashlib
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from torch.utils.data import Dataset

from models.geometry import Maps, Pixels
from pipeline.datasets.augment import random_crop
from pipeline.datasets.reading import read_set
from pipeline.datasets.sample import Sample
from pipeline.datasets.scenes import generate_scene
from pipeline.errors import TextsweepError
from pipeline.training.recipes import Recipe

MAX_VALIDATION_IMAGES = 500
GENERATED_VALIDATION_IMAGES = 60  # Their seeds come first; training draws from the seeds above.


@dataclass(frozen=True)
class Splits:
    training: list[Sample]
    validation: list[Sample]


def read_splits(recipe: Recipe, on_set: Callable[[str], None] = lambda description: None) -> Splits:
    """Holds out a tenth of each set, chosen by name so that it is the same on every machine."""
    if not recipe.data:
        return Splits([], [generate_scene(seed) for seed in range(GENERATED_VALIDATION_IMAGES)])
    splits = Splits([], [])
    for location in recipe.data:
        labelled = read_set(location, "training", recipe.label_format)
        on_set(labelled.describe())
        samples = sorted(labelled.samples, key=lambda sample: hashlib.sha256(os.fsencode(sample.name)).digest())
        held_out = min(max(len(samples) // 10, 1), MAX_VALIDATION_IMAGES)
        splits.validation.extend(samples[:held_out])
        splits.training.extend(samples[held_out:])
    for name, samples in (("training", splits.training), ("validation", splits.validation)):
        if all(all(sample.ignored) for sample in samples):
            raise TextsweepError(
                f"{', '.join(recipe.data)}: the {name} split has no usable polygon; add labelled images"
            )
    return splits


class Crops(Dataset[tuple[Pixels, Maps]]):
    """Crop number n depends on the seed and n alone, so a run can resume anywhere, on any number of workers."""

    def __init__(self, recipe: Recipe, samples: Sequence[Sample], cache_bytes: int = 0) -> None:
        self.recipe, self.samples = recipe, samples
        self.cache: dict[int, Pixels] = {}
        self.cache_room = cache_bytes

    def __getitem__(self, number: int) -> tuple[Pixels, Maps]:
        recipe = self.recipe
        rng = np.random.default_rng([recipe.seed, 0, number])
        if not self.samples or rng.random() < recipe.generated_share:
            seed = int(rng.integers(GENERATED_VALIDATION_IMAGES, 2**62))
            sample = generate_scene(seed, max(recipe.crop_size * 5 // 4, 256))
            pixels = sample.load()
        else:
            epoch, position = divmod(number, len(self.samples))
            index = int(_shuffled(len(self.samples), recipe.seed, epoch)[position])
            sample, pixels = self.samples[index], self._pixels(index)
        crop, polygons = random_crop(pixels, sample, recipe.crop_size, rng)
        return crop, recipe.model.targets(polygons, sample.ignored, (recipe.crop_size, recipe.crop_size))

    def _pixels(self, index: int) -> Pixels:
        if index in self.cache:
            return self.cache[index]
        pixels = self.samples[index].load()
        if pixels.nbytes <= self.cache_room:
            self.cache[index] = pixels
            self.cache_room -= pixels.nbytes
        return pixels


@functools.lru_cache(maxsize=2)
def _shuffled(count: int, seed: int, epoch: int) -> np.ndarray:
    return np.random.default_rng([seed, 1, epoch]).permutation(count)
