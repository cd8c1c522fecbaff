"""A CPU leaves out what shows no sign of text, and must find the same words."""

import numpy as np
import pytest
from PIL import Image

from tests.helpers import match, page, write_word
from textsweep import Detector
from textsweep.pipeline.detection.paper import has_large_print, paper_colour
from textsweep.pipeline.detection.runtimes import OpenVinoRuntime
from textsweep.pipeline.model_store.folder import load_model


class Counting(OpenVinoRuntime):
    pixels = 0

    def __call__(self, pictures):
        self.pixels += sum(picture.size // 3 for picture in pictures)
        return super().__call__(pictures)


def searched(image):
    """The result, and the network's work as a share of the picture."""
    runtime = Counting(model := load_model("default"))
    return Detector(model, runtime=runtime)(image), runtime.pixels / image.width / image.height


def photo():
    colours = np.random.default_rng(0).integers(20, 130, (4, 6, 3), np.uint8)
    return Image.fromarray(colours).resize((1280, 720), Image.Resampling.BICUBIC)


@pytest.mark.parametrize(
    ("ground", "ink"), [(photo, "white"), (lambda: Image.new("RGB", (1280, 720), "ivory"), "black")]
)
@pytest.mark.parametrize("size", [11, 16, 40])
def test_lone_words_are_found_for_a_part_of_the_work(ground, ink, size):
    image = ground()
    words = [write_word(image, "Platform", x, y, size, ink) for x, y in ((4, 4), (600, 350), (1090, 670))]
    result, work = searched(image)
    assert match(words, result).f_score == 1
    assert work < 0.7


@pytest.mark.parametrize("size", [110, 170, 260, 380])
def test_a_large_word_gets_its_level(size):
    for image, ink in ((photo(), "white"), (Image.new("RGB", (1280, 720), "ivory"), "black")):
        word = write_word(image, "SALE", 150, 120, size, ink)
        assert match([word], searched(image)[0]).f_score == 1


def test_large_print_is_searched_at_half_size_and_its_footnote_is_not_lost():
    image = Image.new("RGB", (1200, 1000), "white")
    text, words = page(1200, 900, size=44)
    image.paste(text)
    words += [write_word(image, word, 60 + 70 * number, 950, 12) for number, word in enumerate(["bridge", "Monday"])]
    result, work = searched(image)
    assert match(words, result).f_score == 1
    assert work < 0.6


@pytest.mark.parametrize(("size", "is_large"), [(9, False), (16, False), (24, False), (44, True)])
@pytest.mark.parametrize(("ink", "paper"), [("black", "white"), ("white", "navy")])
def test_the_size_of_print_is_told_on_any_paper(size, is_large, ink, paper):
    pixels = np.asarray(page(900, 700, size, ink, paper)[0])
    assert has_large_print(pixels, paper_colour(pixels)) == is_large
    assert paper_colour(np.asarray(photo())) is None
