"""`Detector`: the one path from pages to results. It needs no Ray, and on the CPU no torch."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from textsweep.models.geometry import Pixels
from textsweep.pipeline import sources, storage
from textsweep.pipeline.common.errors import Fault, FileError, last_line
from textsweep.pipeline.common.threads import map_ahead
from textsweep.pipeline.detection.photos import decode_for_gpu
from textsweep.pipeline.detection.result import Result
from textsweep.pipeline.detection.runtimes import Runtime, in_batches, open_runtime
from textsweep.pipeline.detection.search import search
from textsweep.pipeline.detection.setup import Location, Setup, load_setup
from textsweep.pipeline.detection.tracing import trace
from textsweep.pipeline.images import Decode, Page, colour, decode_pages, formats, pixels_to_search, raster
from textsweep.pipeline.model_store.folder import Device, Model

type Picture = str | os.PathLike[str] | bytes | Image.Image | NDArray[Any]


class Detector:
    """Finds words, and with `read` reads them.

    `model` is a shipped model's name or a model folder, `threshold` the least score that is kept, and `reader`
    a PP-OCR recogniser's ONNX file. `threads` limits the CPU cores used.
    """

    def __init__(
        self,
        model: Location | Model | Setup = "default",
        threshold: float | None = None,
        read: bool = False,
        *,
        reader: Location | None = None,
        device: Device = "auto",
        threads: int | None = None,
        runtime: Runtime | None = None,
    ) -> None:
        self.setup = model if isinstance(model, Setup) else load_setup(model, threshold, read, reader)
        self.card = self.setup.model.card
        self._runtime = runtime or open_runtime(self.setup.model, device, threads)
        self._reader = self.setup.reader.open(device, threads) if self.setup.reader else None
        needs_pixels = self._reader or not self._runtime.decodes_jpegs
        self.decode_for_rows: Decode = decode_pages if needs_pixels else decode_for_gpu
        """Its pages are only for `stream`, and their results may hold no pixels."""

    def __call__(self, picture: Picture) -> Result:
        """Takes a path or `s3://` URI, a file's bytes, a PIL image or an RGB array."""
        if isinstance(page := _only_page(picture), FileError):
            raise page
        return self._detect([page])[0]

    def many(self, pictures: Iterable[Picture]) -> Iterator[Result]:
        """One result for each picture, in order. That of a bad file has an `error`, and the rest go on."""
        return (result for _, result in self.stream(enumerate(map_ahead(_only_page, pictures, threads=4))))

    def pages(self, picture: Picture) -> Iterator[Result]:
        """One result for each page of a PDF or TIFF."""
        for _, result in self.stream(enumerate(read_pages(picture))):
            if result.error:
                raise result.error
            yield result

    def stream[Key](self, pages: Iterable[tuple[Key, Page]]) -> Iterator[tuple[Key, Result]]:
        """A result for each page, in order, with the key that it came with. A page that fails costs only itself.

        A GPU takes several pages at a time. On a CPU, a page is not asked for until the one before it is answered.
        """
        for batch in in_batches(pages, self._runtime):
            found = iter(self._detect_apart([page for _, page in batch if not isinstance(page, FileError)]))
            yield from (
                (key, Result.of_error(page) if isinstance(page, FileError) else next(found)) for key, page in batch
            )

    def with_each[Key](
        self, thresholds: Sequence[Mapping[str, float]], pages: Iterable[tuple[Key, Pixels]]
    ) -> Iterator[tuple[Key, list[Result]]]:
        """A page's result under each set of thresholds, from one pass of the network."""
        for batch in in_batches(pages, self._runtime):
            found = self._find([page for _, page in batch], thresholds)
            for (key, page), results in zip(batch, found, strict=True):
                yield key, [_on_page(result, page) for result in results]

    def _find(self, pages: Sequence[Pixels], thresholds: Sequence[Mapping[str, float]]) -> list[list[Result]]:
        pages = list(map(pixels_to_search, pages))
        return [
            [Result(pixels, trace(levels, self.card.config, each, pixels.shape[1::-1])) for each in thresholds]
            for pixels, levels in zip(pages, search(self._runtime, pages, self.card), strict=True)
        ]

    def _detect(self, pages: Sequence[Pixels]) -> list[Result]:
        results = [result for (result,) in self._find(pages, [self.card.thresholds])]
        return list(map(_on_page, self._reader(results) if self._reader else results, pages, strict=True))

    def _detect_apart(self, pages: Sequence[Pixels]) -> list[Result]:
        try:
            return self._detect(pages)
        except Exception as error:
            if len(pages) > 1:
                return [result for page in pages for result in self._detect_apart([page])]
            fault = Fault.OUT_OF_MEMORY if type(error).__name__.endswith("MemoryError") else Fault.FAILED
            return [Result.of_error(FileError(fault, f"{type(error).__name__} in detection: {last_line(error)}"))]


def _on_page(result: Result, page: Pixels) -> Result:
    """A scan or a fax is searched at another scale than its page's."""
    if result.pixels is page:
        return result
    size = np.array(page.shape[1::-1], np.float32)
    scale = size / np.array([result.width, result.height], np.float32)
    detections = [replace(item, polygon=np.minimum(item.polygon * scale, size)) for item in result.detections]
    return replace(result, pixels=np.asarray(page), detections=detections)


def _only_page(picture: Picture) -> Page:
    pages = read_pages(picture)
    page = next(pages)
    if next(pages, None) is None:
        return page
    return FileError(Fault.FAILED, "this file has several pages; use Detector.pages()", _uri(picture))


def _uri(picture: Picture) -> str | None:
    return os.fspath(picture) if isinstance(picture, str | os.PathLike) else None


def read_pages(picture: Picture, decode: Decode = decode_pages) -> Iterator[Page]:
    """Each page's pixels, or the error in their place."""
    uri = _uri(picture)
    try:
        for page in _decode(picture, decode):
            yield FileError(page.fault, page.cause, uri) if isinstance(page, FileError) else page
    except FileError as error:
        yield FileError(error.fault, error.cause, uri)


def _decode(picture: Picture, decode: Decode) -> Iterable[Page]:
    if isinstance(picture, np.ndarray):
        return [colour.from_array(picture)]
    if isinstance(picture, Image.Image):
        return [raster.from_image(picture)]
    if isinstance(picture, bytes | bytearray | memoryview):
        return decode(bytes(picture))
    if isinstance(picture, str | os.PathLike):
        return decode(sources.fetch(storage.absolute(picture), formats.MAX_BYTES)[0])
    raise TypeError(f"expected a path, bytes, a PIL image or an array, not {type(picture).__name__}")
