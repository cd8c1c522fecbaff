"""One way to turn bytes into upright RGB pixels, whatever the format and wherever they came from."""

import io
from collections.abc import Iterator
from typing import Protocol

from PIL import Image

from textsweep.models.geometry import Pixels
from textsweep.pipeline.common.errors import Fault, FileError
from textsweep.pipeline.images import raster
from textsweep.pipeline.images.formats import is_pdf
from textsweep.pipeline.images.rescaled import pixels_to_search

__all__ = ["pixels_to_search"]

type Page = Pixels | FileError


class Decode(Protocol):
    def __call__(self, data: bytes, *, start: int = 0) -> Iterator[Page]: ...


def decode_pages(data: bytes, *, upright: bool = True, start: int = 0) -> Iterator[Page]:
    """Each page from `start` on, or the error in its place. `upright` applies the EXIF rotation.

    A file that cannot be opened gives one error, whatever `start` is.
    """
    if not data:
        return iter([FileError(Fault.NOT_AN_IMAGE, "the file is empty")])
    if is_pdf(data):
        from textsweep.pipeline.images import pdf

        return pdf.decode_pages(data, start)
    return raster.decode_pages(data, upright, start)


def decode_image(data: bytes, uri: str | None = None, *, upright: bool = True) -> Pixels:
    """The first page."""
    page = next(decode_pages(data, upright=upright))
    if isinstance(page, FileError):
        raise FileError(page.fault, page.cause, uri)
    return page


def encode(image: Image.Image, format: str) -> bytes:
    file = io.BytesIO()
    image.save(file, format)
    return file.getvalue()
