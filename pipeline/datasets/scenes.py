"""Generated pictures with exact word polygons: signs on textures, and pages."""

import functools
import math
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from models.geometry import Pixels, Polygon
from pipeline.datasets.sample import Sample

FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "/Library/Fonts", "/System/Library/Fonts")
# Symbol fonts map Latin letters to other shapes.
SYMBOL_FONTS = ("symbol", "dingbat", "d050000l", "emoji", "math", "wingding", "webding")
LETTERS = np.array(list("eeeeetttaaaooooiiinnnssshhrrrddllcumwfgypbvkjxqz"))
Colour = tuple[int, ...]
Font = ImageFont.FreeTypeFont


def generate_scene(seed: int, size: int = 320) -> Sample:
    rng = np.random.default_rng(seed)
    is_page = rng.random() < 0.5
    canvas = Image.fromarray(_background(rng, size, plain=is_page))
    _clutter(canvas, rng, count=int(rng.integers(4 if is_page else 12)))
    polygons = list((_write_page if is_page else _write_signs)(canvas, rng))
    pixels = _degrade(np.asarray(canvas), rng)
    return Sample(f"scene_{seed}", polygons, [False] * len(polygons), lambda: pixels)


@functools.cache
def _font_files() -> list[Path]:
    files = sorted(path for folder in FONT_FOLDERS for path in Path(folder).rglob("*.[ot]tf"))
    return [path for path in files if not any(word in path.name.lower() for word in SYMBOL_FONTS) and _has_latin(path)]


def _has_latin(path: Path) -> bool:
    try:
        font = ImageFont.truetype(path, 16)
        return bytes(font.getmask("i")) != bytes(font.getmask("W"))
    except OSError:  # A bitmap font has no such size.
        return False


def _font(rng: np.random.Generator, smallest: float, largest: float) -> Font:
    size = round(math.exp(rng.uniform(math.log(smallest), math.log(largest))))
    files = _font_files()
    choice = rng.integers(len(files) + 1)
    if choice < len(files):
        return ImageFont.truetype(files[choice], size, layout_engine=ImageFont.Layout.BASIC)
    built_in = ImageFont.load_default(size)
    assert isinstance(built_in, Font)
    return built_in


def _word(rng: np.random.Generator, capitals: float) -> str:
    if rng.random() < 0.1:
        return str(rng.integers(10 ** rng.integers(2, 7))) + str(rng.choice(["", "", ".50", "%", "-12", "/03"]))
    word = "".join(rng.choice(LETTERS, 2 + min(rng.poisson(3), 11)))
    case = rng.random()
    word = word.upper() if case < capitals else word.title() if case < capitals + 0.2 else word
    return word + (str(rng.choice(list(".,:"))) if rng.random() < 0.1 else "")


def _colour(rng: np.random.Generator) -> Colour:
    return tuple(rng.integers(0, 256, 3).tolist())


def _ink(rng: np.random.Generator, behind: Image.Image) -> Colour:
    is_light = np.asarray(behind.convert("L")).mean() > 125
    low, high = (0, 75) if is_light else (185, 256)
    return tuple(rng.integers(low, high, 3).tolist())


def _background(rng: np.random.Generator, size: int, *, plain: bool) -> Pixels:
    if plain:
        return np.full((size, size, 3), rng.integers(225, 256) if rng.random() < 0.7 else _colour(rng), np.uint8)
    cells = int(rng.choice([2, 4, 8, 32]))
    coarse = np.clip(rng.normal(_colour(rng), 25, (cells, cells, 3)), 0, 255).astype(np.uint8)
    return np.asarray(cv2.resize(coarse, (size, size), interpolation=cv2.INTER_CUBIC))


def _clutter(canvas: Image.Image, rng: np.random.Generator, count: int) -> None:
    draw = ImageDraw.Draw(canvas)
    for _ in range(count):
        box = np.sort(rng.integers(-20, canvas.width + 20, (2, 2)), axis=0).ravel().tolist()
        shape = (draw.line, draw.rectangle, draw.ellipse)[rng.integers(3)]
        colour = {"fill" if shape == draw.line else "outline": _colour(rng)}
        shape(box, width=int(rng.integers(1, 4)), **colour)  # type: ignore[arg-type]


def _outline(font: Font, word: str, x: float, y: float) -> Polygon:
    left, top, right, bottom = font.getbbox(word)
    pad = 0.06 * font.size
    left, top, right, bottom = x + left - pad, y + top - pad, x + right + pad, y + bottom + pad
    return np.array([[left, top], [right, top], [right, bottom], [left, bottom]], np.float32)


def _write_page(canvas: Image.Image, rng: np.random.Generator) -> Iterator[Polygon]:
    draw, ink, font = ImageDraw.Draw(canvas), _ink(rng, canvas), _font(rng, 11, 44)
    spacing, capitals = rng.uniform(1.1, 2.0), rng.choice([0.05, 0.05, 0.8])
    y = int(rng.integers(40))
    while y < canvas.height - 1.2 * font.size:
        x = int(rng.integers(canvas.width // 8))
        while x + font.getlength(word := _word(rng, capitals)) < canvas.width and rng.random() > 0.06:
            draw.text((x, y), word, ink, font)
            yield _outline(font, word, x, y)
            x += round(font.getlength(word + " ") + font.size * rng.choice([0.05, 0.1, 0.2, 0.3, 2]))
        y += round(font.size * spacing)


def _write_signs(canvas: Image.Image, rng: np.random.Generator) -> Iterator[Polygon]:
    taken = np.zeros((canvas.height, canvas.width), bool)
    for _ in range(rng.integers(12)):
        font, word = _font(rng, 16, 130), _word(rng, capitals=0.5)
        outline = _outline(font, word, 0, 0)
        side = math.ceil(np.hypot(*(outline[2] - outline[0]))) + 2
        origin = np.round(side / 2 - outline.mean(axis=0))
        degrees = rng.choice([0, 0, 15, 45, 90]) * rng.uniform(-1, 1)
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        centre = rng.integers(canvas.width // 8, canvas.width * 7 // 8, 2)
        corner = centre - side // 2
        polygon = (outline + origin - side / 2) @ np.array([[cos, -sin], [sin, cos]]) + side / 2 + corner
        left, top, right, bottom = (math.floor(edge) for edge in (*polygon.min(axis=0), *polygon.max(axis=0)))
        if min(left, top) < 0 or max(right, bottom) >= canvas.width or taken[top:bottom, left:right].any():
            continue
        taken[top:bottom, left:right] = True
        stencil = Image.new("L", (side, side))
        ImageDraw.Draw(stencil).text(tuple(origin), word, 255, font)
        ink = _ink(rng, canvas.crop((left, top, right, bottom)))
        canvas.paste(ink, tuple(corner.tolist()), stencil.rotate(degrees, Image.Resampling.BILINEAR))
        yield polygon.astype(np.float32)


def _degrade(pixels: Pixels, rng: np.random.Generator) -> Pixels:
    if rng.random() < 0.3:
        pixels = np.asarray(cv2.GaussianBlur(pixels, (5, 5), rng.uniform(0.4, 1.0)))
    if rng.random() < 0.4:
        _, jpeg = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(25, 90))])
        pixels = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))
    return pixels
