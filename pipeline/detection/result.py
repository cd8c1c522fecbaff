"""What `Detector` returns."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image, ImageDraw

from textsweep.models.geometry import Detection, Pixels, union_area
from textsweep.pipeline.common.errors import FileError
from textsweep.pipeline.recognition.orientation import orient_words

if TYPE_CHECKING:
    import pyarrow as pa


@dataclass(frozen=True, eq=False)
class Result:
    """The text in one picture or page. It keeps the upright pixels that its polygons refer to."""

    pixels: Pixels = field(repr=False)
    detections: list[Detection]
    text: str | None = None
    """With reading: the lines in reading order, joined by newlines."""
    error: FileError | None = None
    """Why there are no pixels and no detections."""
    angles: list[float] | None = field(default=None, repr=False)
    """With reading: the way that each detection's text runs, in radians clockwise from the picture's right."""

    @classmethod
    def of_error(cls, error: FileError) -> Result:
        # A copy, without the traceback and the file's bytes in it.
        return cls(np.empty((0, 0, 3), np.uint8), [], error=FileError(error.fault, error.cause, error.uri))

    @property
    def width(self) -> int:
        return int(self.pixels.shape[1])

    @property
    def height(self) -> int:
        return int(self.pixels.shape[0])

    @property
    def text_share(self) -> float:
        """The share of the picture that the polygons cover."""
        return union_area([item.polygon for item in self.detections]) / max(self.width * self.height, 1)

    def draw(self, colour: str = "#00d5ff") -> Image.Image:
        """The picture with its polygons."""
        image = Image.fromarray(self.pixels)
        canvas = ImageDraw.Draw(image)
        for item in self.detections:
            points = item.polygon.tolist()
            canvas.line([*points, *points[:2]], colour, width=max(2, max(image.size) // 600), joint="curve")
        return image

    def crops(self) -> list[Image.Image]:
        """Each detection's pixels, level and unbent, for a recogniser.

        Outlines show that a page lies on its side, but only reading shows that it is upside down.
        """
        strips, _ = orient_words(self.detections)
        if self.angles is not None:
            strips = [strip.facing(angle) for strip, angle in zip(strips, self.angles, strict=True)]
        sizes = [(max(round(strip.length), 1), max(round(strip.height), 1)) for strip in strips]
        return [Image.fromarray(strip.cut(self.pixels, *size)) for strip, size in zip(strips, sizes, strict=True)]

    def to_arrow(self) -> pa.Table:
        """One row for each detection, with the result table's `polygon` and `score`."""
        import pyarrow as pa

        from textsweep.pipeline.detection.columns import detections_column, pack

        return pa.Table.from_struct_array(detections_column([pack(self.detections)], self.text is not None).values)
