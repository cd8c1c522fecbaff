"""A PP-OCR recogniser's ONNX file and its alphabet."""

import hashlib
import os
from dataclasses import dataclass, field
from importlib.metadata import distribution
from typing import TYPE_CHECKING, Any

import yaml

from textsweep.pipeline import storage
from textsweep.pipeline.common.errors import UsageError
from textsweep.pipeline.common.extras import require_extra

if TYPE_CHECKING:
    from textsweep.pipeline.model_store.folder import Device
    from textsweep.pipeline.recognition.reader import Reader

DEFAULT_FILE = "rapidocr/models/PP-OCRv6_rec_small.onnx"
SETTINGS = "inference.yml"
USUAL_HEIGHT = 48


@dataclass(frozen=True)
class ReaderModel:
    """A recogniser in memory, so that it can be sent to machines that cannot see its file."""

    name: str
    digest: str
    """Of its graph and its alphabet."""
    graph: bytes = field(repr=False)
    alphabet: tuple[str, ...] = field(repr=False)
    """The letter of each class. The first class is CTC's blank, which has none."""
    height: int
    """Of the crops that it was trained on."""

    @property
    def identity(self) -> str:
        return f"{self.name}@{self.digest[:12]}"

    def open(self, device: Device = "auto", threads: int | None = None) -> Reader:
        from textsweep.pipeline.recognition.networks import open_network
        from textsweep.pipeline.recognition.reader import Reader

        return Reader(open_network(self, device, threads), self.alphabet)


def load_reader(location: str | os.PathLike[str] | None = None) -> ReaderModel:
    """With no location, the recogniser that the `read` extra installs."""
    if location is None:
        require_extra("read", "reading")
        location = str(distribution("rapidocr").locate_file(DEFAULT_FILE))
    if not storage.is_file(uri := storage.absolute(location)):
        raise UsageError(f"the reader must be a PP-OCR recogniser's ONNX file, and {uri} is not a file")
    data = storage.read(uri)
    graph = _read_graph(uri, data)
    height, classes = _sizes(uri, graph)
    alphabet = ("", *_letters(uri, graph), " ")
    if classes not in (len(alphabet), len(alphabet) - 1):  # Some have no class for the space.
        raise UsageError(f"{uri} has {classes:,} classes, which do not fit an alphabet of {len(alphabet) - 2:,}")
    digest = hashlib.sha256(data + "\n".join(alphabet).encode()).hexdigest()
    return ReaderModel(storage.base_name(uri).removesuffix(".onnx"), digest, data, alphabet, height)


def _read_graph(uri: str, data: bytes) -> Any:
    import openvino

    try:
        return openvino.Core().read_model(data)
    except RuntimeError as error:
        raise UsageError(f"{uri} is not a whole ONNX file") from error


def _sizes(uri: str, graph: Any) -> tuple[int, int]:
    """The height of its crops and the number of its classes."""
    if [port.partial_shape.rank.get_min_length() for port in (*graph.inputs, *graph.outputs)] == [4, 3]:
        (_, colours, height, width), classes = graph.input().partial_shape, graph.output().partial_shape[2]
        if colours.get_min_length() in (0, 3) and width.is_dynamic and classes.is_static:
            return height.get_length() if height.is_static else USUAL_HEIGHT, classes.get_length()
    raise UsageError(f"{uri} is not a PP-OCR recogniser, from lines of any width to classes at each step")


def _letters(uri: str, graph: Any) -> list[str]:
    if graph.has_rt_info(key := ["framework", "character"]):
        return str(graph.get_rt_info(key).astype(str)).removesuffix("\n").split("\n")
    settings = storage.join(uri.rpartition("/")[0], SETTINGS)
    if (text := storage.read_if_present(settings)) is None:
        raise UsageError(f"{uri} has no alphabet: none in its metadata, and no {SETTINGS} beside it")
    try:
        # The base loader keeps every letter as text, where another would take 0 for a number and ~ for nothing.
        return [letter + "" for letter in yaml.load(text, yaml.BaseLoader)["PostProcess"]["character_dict"]]
    except (yaml.YAMLError, KeyError, TypeError) as error:
        raise UsageError(f"{settings} has no list of letters under PostProcess, character_dict") from error
