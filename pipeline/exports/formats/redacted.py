"""Copies of the pictures with every word filled in."""

import itertools
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import cached_property
from typing import Any

import cv2
import numpy as np

from textsweep.models.geometry import Detection, Pixels, Polygon, grow
from textsweep.pipeline import sources
from textsweep.pipeline.common.errors import FileError
from textsweep.pipeline.detection.columns import detections_of
from textsweep.pipeline.detection.runtimes import Runtime, open_runtime
from textsweep.pipeline.detection.search import search
from textsweep.pipeline.detection.tracing import trace
from textsweep.pipeline.exports.base import ERROR_ROWS, WRITTEN, Outcome, Request
from textsweep.pipeline.exports.encoding import UNWRITABLE, encode_like
from textsweep.pipeline.exports.names import Layout
from textsweep.pipeline.exports.pictures import File, PictureExport
from textsweep.pipeline.exports.tasks import Item
from textsweep.pipeline.images import pixels_to_search
from textsweep.pipeline.images.formats import extension, is_pdf
from textsweep.pipeline.model_store.folder import load_model
from textsweep.pipeline.table.reading import PICTURE_COLUMNS, TableRow, by_file, read_rows

# These were chosen on ICDAR2015's held-out training photos. benchmarks/redaction.py measures them.
THRESHOLD = 0.05
COARSE_THRESHOLD = 0.4  # For the reduced views that look for tall words. There a paragraph is a faint word.
MARGIN_PIXELS, MARGIN_HEIGHTS = 4, 0.25
SUBPIXEL_BITS = 4


class Redacted(PictureExport):
    """A table holds the words that the model was sure of, so each picture is searched again for any sign of text."""

    options = ("limit", "model", "workers")
    cost_per_megapixel = 1.5

    def __init__(self, request: Request) -> None:
        super().__init__(request)
        self._model = load_model(request.model)

    @cached_property
    def _runtime(self) -> Runtime:
        return open_runtime(self._model, "cpu", self.threads)

    def settings(self) -> dict[str, Any]:
        return super().settings() | {"model": self._model.card.identity}

    def plan(self) -> Iterator[Item]:
        files = by_file(read_rows(self.table, PICTURE_COLUMNS))
        with closing(Layout(self.table, self.request.dest)) as layout:
            for rows in itertools.islice(files, self.request.limit):
                if any(row["error"] for row in rows):  # A document that lacks a page would pass for the whole.
                    self.counts[ERROR_ROWS] += len(rows)
                else:
                    uri = rows[0]["uri"]
                    yield self.item(layout.place(uri, ".jpg" * (extension(uri) in UNWRITABLE)), rows)

    def convert(self, item: Item, data: bytes, pages: Iterator[Pixels | FileError], outcome: Outcome) -> Iterator[File]:
        content, kind = encode_like(data, self._filled(item.rows, pages, is_pdf(data)))
        is_unnamed = sources.split(item.uri)[1] is not None and not extension(item.name)  # A row of a Parquet file.
        yield item.name + f".{kind}" * is_unnamed, content
        outcome.count(WRITTEN, len(item.rows))

    def _filled(self, rows: list[TableRow], pages: Iterator[Pixels | FileError], is_drawn: bool) -> Iterator[Pixels]:
        for row, page in zip(rows, pages, strict=True):
            if isinstance(page, FileError):
                raise page
            # A scan or a fax is searched at another scale than its page's. A PDF keeps the finer of the two.
            searched = pixels_to_search(page)
            pixels = searched if is_drawn else np.asarray(page)
            sure, faint = (
                np.divide(pixels.shape[1::-1], each.shape[1::-1], dtype=np.float32) for each in (page, searched)
            )
            polygons = [item.polygon * sure for item in detections_of(row)]
            yield fill(pixels, polygons + [item.polygon * faint for item in self._signs_of_text(searched)])

    def _signs_of_text(self, pixels: Pixels) -> Iterator[Detection]:
        """Each level is traced alone: where two see the same text, both outlines are wanted."""
        card = self._model.card
        for level in search(self._runtime, [pixels], card, everywhere=True)[0]:
            least = COARSE_THRESHOLD if level.heights[0] else THRESHOLD
            # The pixel threshold falls too, so a faint first or last letter joins its word.
            thresholds = {name: min(value, least) for name, value in card.thresholds.items()}
            yield from trace([level], card.config, thresholds, pixels.shape[1::-1])


def fill(pixels: Pixels, polygons: Iterable[Polygon]) -> Pixels:
    """A copy in which each polygon, and a margin around it, is black."""
    filled = pixels.copy()
    for polygon in polygons:
        outline = grow(polygon, MARGIN_PIXELS + MARGIN_HEIGHTS * min(cv2.minAreaRect(polygon)[1]))
        # One call each: OpenCV leaves unfilled what two polygons of one call share.
        points = np.rint((outline - 0.5) * 2**SUBPIXEL_BITS).astype(np.int32)
        cv2.fillPoly(filled, [points], (0, 0, 0), shift=SUBPIXEL_BITS)
    return filled
