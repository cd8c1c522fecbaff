"""Pages as a new file in the format of an old one. Only its format, colour mode and scale are used."""

import io
import itertools
from collections.abc import Iterator
from contextlib import closing
from typing import Any

import pypdfium2 as pdfium
from PIL import Image, TiffImagePlugin

from textsweep.models.geometry import Pixels
from textsweep.pipeline.images import formats, raster

UNWRITABLE = frozenset({"heic", "heif", "hif"})
"""There is no encoder for these extensions, so such files become JPEGs."""
OPTIONS: dict[str, dict[str, Any]] = {
    "JPEG": {"quality": 95},
    "WEBP": {"quality": 95},
    "AVIF": {"quality": 90, "speed": 8},
    "TIFF": {"compression": "tiff_adobe_deflate"},
}


def encode_like(original: bytes, pages: Iterator[Pixels]) -> tuple[bytes, str]:
    """The new file, and an extension for it. The pages are encoded as they come."""
    # The original is not parsed here until it has given a page in the decoder's own process.
    pages, file = itertools.chain([next(pages)], pages), io.BytesIO()
    if formats.is_pdf(original):
        _write_pdf(original, pages, file)
        return file.getvalue(), "pdf"
    kind, was_grey, dots = _describe(original)
    options = OPTIONS.get(kind, {}) | ({"dpi": dots} if dots else {})
    if kind == "TIFF":
        writer = TiffImagePlugin.AppendingTiffWriter(file)
        for pixels in pages:
            _as_image(pixels, was_grey).save(writer, kind, **options)
            writer.newFrame()
    else:
        _as_image(next(pages), was_grey).save(file, kind, **options)
    return file.getvalue(), {"JPEG": "jpg", "JPEG2000": "jp2"}.get(kind, kind.lower())


def _describe(data: bytes) -> tuple[str, bool, tuple[float, ...] | None]:
    """The format to write, whether the picture is grey, and its resolution, without which a fax shows squashed."""
    try:
        image = Image.open(io.BytesIO(data), formats=raster.FORMATS)
    except OSError, ValueError:  # Some PNGs and TIFFs are decoded although Pillow refuses them as they are.
        return "PNG" if data.startswith(b"\x89PNG") else "TIFF", False, None
    dots = tuple(map(float, image.info.get("dpi", ())))
    kind = "JPEG" if image.format in ("MPO", "HEIF") else str(image.format)
    return kind, image.mode.startswith(("1", "L", "I", "F")), dots if all(1 < each < 65_536 for each in dots) else None


def _as_image(pixels: Pixels, prefers_grey: bool) -> Image.Image:
    return Image.fromarray(pixels[..., 0] if prefers_grey and (pixels == pixels[..., :1]).all() else pixels)


def _write_pdf(original: bytes, pages: Iterator[Pixels], file: io.BytesIO) -> None:
    """Each page is one picture, so no text layer, annotation, attachment or earlier revision comes along."""
    with closing(pdfium.PdfDocument(original)) as old, closing(pdfium.PdfDocument.new()) as new:
        for number, pixels in enumerate(pages):
            size, jpeg = old.get_page_size(number), io.BytesIO()
            _as_image(pixels, True).save(jpeg, "JPEG", **OPTIONS["JPEG"])
            jpeg.seek(0)
            picture = pdfium.PdfImage.new(new)
            picture.load_jpeg(jpeg, inline=True)
            picture.set_matrix(pdfium.PdfMatrix().scale(*size))
            with closing(new.new_page(*size)) as page:
                page.insert_obj(picture)
                page.gen_content()
        new.save(file)
