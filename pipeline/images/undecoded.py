"""JPEGs that are known to be sound, and are left for a GPU to decode."""

from dataclasses import dataclass

import numpy as np
import simplejpeg

from textsweep.models.geometry import Pixels
from textsweep.pipeline.images import raster

EXIF, SCAN = 0xE1, 0xDA
COLOUR_SPACES, SUBSAMPLINGS = ("YCbCr", "Gray"), ("444", "422", "420", "Gray")


@dataclass(frozen=True, eq=False)
class UndecodedJpeg:
    """It stands in for a page's pixels, and `np.asarray` decodes it."""

    data: bytes
    shape: tuple[int, int, int]
    """Of the upright page."""
    orientation: int
    preview: Pixels
    """At an eighth of the size, and not turned."""

    @property
    def nbytes(self) -> int:
        return self.shape[0] * self.shape[1] * 3

    def __array__(self, dtype: object = None, copy: object = None) -> Pixels:
        return raster.turn_upright(np.asarray(simplejpeg.decode_jpeg(self.data)), self.orientation)


def undecoded_jpeg(data: bytes, least_pixels: int, most_pixels: int) -> UndecodedJpeg | None:
    """None for other files, and for a JPEG that is unusual or damaged: the CPU's decoders give those their rows."""
    if not data.startswith(b"\xff\xd8\xff"):
        return None
    try:
        height, width, colours, subsampling = simplejpeg.decode_jpeg_header(data)
        if colours not in COLOUR_SPACES or subsampling not in SUBSAMPLINGS:
            return None
        image = raster.open_image(data)
        if not least_pixels < height * width <= most_pixels or "progressive" in image.info:
            return None
        if raster.pixel_aspect(image) != 1:
            return None
        # nvJPEG does not report damage. The smallest preview reads every byte, in a part of the time of the picture.
        preview = simplejpeg.decode_jpeg(data, min_height=1, min_width=1)
        data = _without_exif(data)
    except Exception:  # Decoders raise nearly every built-in exception on a damaged file.
        return None
    orientation = raster.orientation(image)
    is_transposed = raster.TURNS.get(orientation, raster.NO_TURN)[0]
    shape = (width, height, 3) if is_transposed else (height, width, 3)
    return UndecodedJpeg(data, shape, orientation, preview)


def _without_exif(data: bytes) -> bytes:
    """TorchCodec would turn the picture by its own reading of it, which is not always Pillow's."""
    kept, at = [data[:2]], 2
    while data[at + 1] != SCAN:
        end = at + (1 if data[at + 1] == 0xFF else 2 + int.from_bytes(data[at + 2 : at + 4]))  # 0xFF is padding.
        if data[at + 1] != EXIF:
            kept.append(data[at:end])
        at = end
    return b"".join([*kept, memoryview(data)[at:]])
