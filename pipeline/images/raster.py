"""Every format but PDF, through Pillow where no faster or more exact library is at hand."""

import io
import warnings
import zlib
from collections.abc import Iterator
from contextlib import suppress

import cv2
import numpy as np
import pillow_heif
import simplejpeg
from PIL import ExifTags, Image, PngImagePlugin, TiffImagePlugin, UnidentifiedImageError

from textsweep.models.geometry import Pixels
from textsweep.pipeline.common.errors import Fault, FileError
from textsweep.pipeline.images import tiff
from textsweep.pipeline.images.colour import from_pillow
from textsweep.pipeline.images.formats import MAX_PIXELS, check_pixels, starts_like_an_image
from textsweep.pipeline.images.rescaled import searched_as

# A closed list: Pillow would otherwise hand a PostScript file named `.jpg` to Ghostscript.
FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "BMP", "DIB", "GIF", "AVIF", "HEIF", "JPEG2000", "PPM")
# For each EXIF orientation: transpose, then reverse the rows, then reverse the columns.
TURNS = {2: (0, 0, 1), 3: (0, 1, 1), 4: (0, 1, 0), 5: (1, 0, 0), 6: (1, 0, 1), 7: (1, 1, 1), 8: (1, 1, 0)}
NO_TURN = (0, 0, 0)
LEAST_STRETCH, MOST_STRETCH = 1.15, 4.5  # Less does no harm, and more is a mistake in the metadata.

pillow_heif.register_heif_opener(thumbnails=False)
if Image.MAX_IMAGE_PIXELS is not None:
    Image.MAX_IMAGE_PIXELS = max(Image.MAX_IMAGE_PIXELS, MAX_PIXELS)
# What these warn of ends up in the result, as pixels or as an error.
warnings.filterwarnings("ignore", module=r"PIL\.(Image|TiffImagePlugin|JpegImagePlugin)")


def decode_pages(data: bytes, upright: bool, start: int) -> Iterator[Pixels | FileError]:
    try:
        sizes = tiff.page_sizes(data) if data.startswith(tiff.SIGNATURES) else {}
        try:
            image = open_image(data)
        except UnidentifiedImageError:
            if not sizes:
                raise
            image = None
    except Exception as error:  # Decoders raise nearly every built-in exception on a damaged file.
        yield _explain(error, data)
        return
    for frame in (list(sizes) or [0])[start:]:
        try:
            if image is None:
                yield tiff.decode_deep(data, frame, sizes[frame])
                continue
            if sizes:
                image.seek(frame)
            yield _decode(image, data, upright)
        except Exception as error:
            yield _explain(error, data)


def open_image(data: bytes) -> Image.Image:
    return Image.open(io.BytesIO(_without_bulky_text(data) if data.startswith(b"\x89PNG") else data), formats=FORMATS)


def _without_bulky_text(png: bytes) -> bytes:
    """Pillow refuses a PNG whose metadata unpacks to over a megabyte. Small chunks stay, as they may hold a turn."""
    kept, start, at, room = [], 0, 8, PngImagePlugin.MAX_TEXT_CHUNK - 1
    while at + 12 <= len(png):
        kind, end = png[at + 4 : at + 8], at + 12 + int.from_bytes(png[at : at + 4])
        if kind in (b"tEXt", b"zTXt", b"iTXt", b"iCCP"):
            size = _unpacked_size(kind, png[at + 8 : end - 4], room) if room > 0 else 1
            if size > room:
                kept.append(png[start:at])
                start = end
            room -= min(size, room // 2 + 1) if size > room else size  # So that many bombs cost no more than two.
        at = end
    return b"".join([*kept, png[start:]]) if kept else png


def _unpacked_size(kind: bytes, chunk: bytes, enough: int) -> int:
    body = chunk.partition(b"\0")[2]
    if kind == b"tEXt" or (kind == b"iTXt" and body.startswith(b"\0")):
        return len(chunk)
    packed = body[2:].split(b"\0", 2)[-1] if kind == b"iTXt" else body[1:]
    try:
        return len(zlib.decompressobj().decompress(packed, enough + 1))
    except zlib.error:
        return enough + 1


def from_image(image: Image.Image) -> Pixels:
    """The upright pixels of an image that the caller has opened."""
    check_pixels(*image.size)
    aspect = pixel_aspect(image)
    return _finish(from_pillow(image), orientation(image), aspect)


def _explain(error: Exception, data: bytes) -> FileError:
    if isinstance(error, FileError):
        return error
    if isinstance(error, Image.DecompressionBombError):
        return FileError(Fault.TOO_LARGE, f"over the limit of {MAX_PIXELS:,} pixels")
    if isinstance(error, MemoryError):
        return FileError(Fault.OUT_OF_MEMORY, "not enough memory to decode it")
    if not isinstance(error, UnidentifiedImageError):
        return FileError(Fault.CORRUPT, " ".join(str(error).split()) or type(error).__name__)
    if starts_like_an_image(data):
        return FileError(Fault.CORRUPT, "the header is damaged, or of an unsupported variant")
    return FileError(Fault.NOT_AN_IMAGE, "not a known image format")


def _decode(image: Image.Image, data: bytes, upright: bool) -> Pixels:
    check_pixels(*image.size)
    aspect = pixel_aspect(image)
    is_deep = image.mode in ("RGB", "RGBA") and any(";16" in str(tile.args) for tile in getattr(image, "tile", ()))
    pixels = _decode_jpeg(data) if image.format in ("JPEG", "MPO") and image.mode in ("RGB", "L") else None
    if pixels is None:
        pixels = from_pillow(image)
    # Pillow keeps the top byte of 16-bit colour, which is nearly black when only 12 bits are in use.
    if is_deep and image.format in ("PNG", "TIFF") and np.asarray(image).max() < 64:
        pixels = tiff.decode_deep(data, image.tell(), image.size)
    return _finish(pixels, orientation(image) if upright else 1, aspect)


def _decode_jpeg(data: bytes) -> Pixels | None:
    """Pillow's pixels in three quarters of the time. None for an irregular file, which Pillow may still read."""
    try:
        return np.asarray(simplejpeg.decode_jpeg(data))
    except ValueError as error:
        # Pillow would make up the rest of a cut file that was closed, or left padded by a broken download.
        if "end of data segment" in str(error) or ("end of JPEG" in str(error) and data.endswith(bytes(1024))):
            raise FileError(Fault.CORRUPT, "the JPEG is truncated") from error
        return None


def pixel_aspect(image: Image.Image) -> float:
    """A pixel's height over its width: about 2 in a fax. Must be asked before the image is loaded."""
    with suppress(Exception):  # Damaged metadata does not spoil the picture.
        if isinstance(image, TiffImagePlugin.TiffImageFile):
            across, down = (image.tag_v2[tag] for tag in (ExifTags.Base.XResolution, ExifTags.Base.YResolution))
            if image.tag_v2.get(ExifTags.Base.Orientation, 1) > 4:  # The decoder will turn it.
                across, down = down, across
        else:
            across, down = next(image.info[key] for key in ("dpi", "aspect", "jfif_density") if key in image.info)
        aspect = float(across) / float(down)
        if LEAST_STRETCH <= max(aspect, 1 / aspect) <= MOST_STRETCH:
            return aspect
    return 1


def _finish(pixels: Pixels, orientation: int, aspect: float) -> Pixels:
    height, width = pixels.shape[:2]
    size = round(width * max(1 / aspect, 1)), round(height * max(aspect, 1))
    if aspect == 1 or size[0] * size[1] > MAX_PIXELS:
        return turn_upright(pixels, orientation)
    square = np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_LINEAR), np.uint8)
    return searched_as(turn_upright(pixels, orientation), turn_upright(square, orientation))


def orientation(image: Image.Image) -> int:
    """The EXIF turn that a loaded image still needs. The TIFF and HEIF decoders have made it already."""
    try:
        return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # Damaged metadata does not spoil the picture.
        return 1


def turn_upright(pixels: Pixels, orientation: int) -> Pixels:
    transpose, reverse_rows, reverse_columns = TURNS.get(orientation, NO_TURN)
    if transpose:
        pixels = np.asarray(cv2.transpose(pixels))
    if reverse_rows or reverse_columns:
        pixels = np.asarray(cv2.flip(pixels, reverse_columns - 2 * reverse_rows * reverse_columns))
    return pixels


def stored_orientation(data: bytes) -> int:
    """The turn that decoding with `upright` makes and decoding without it does not."""
    try:
        return 1 if data.startswith(tiff.SIGNATURES) else orientation(open_image(data))
    except Exception as error:
        raise _explain(error, data) from error
