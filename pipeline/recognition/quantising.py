"""The default recogniser, made cheaper for CPUs: lower crops, and int8 in the layers that take the time.

The weights are rounded when the graph is opened. The range of each layer's input was measured once, by
`python -m benchmarks.reading_ranges`, and is shipped, so that every machine makes the same graph.
"""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from textsweep.pipeline.recognition.model import ReaderModel

type Ranges = Mapping[str, Sequence[Sequence[float]]]
"""For each layer, the least and the greatest value of each input channel."""
RANGES_FILE = Path(__file__).with_name("ranges.json")
QUICK_HEIGHT = 32
LARGEST_WEIGHT = 63
"""Without VNNI a CPU adds pairs of products in 16 bits, which 8-bit weights would overflow."""


def shipped_ranges(model: ReaderModel) -> Ranges | None:
    ranges: Ranges | None = json.loads(RANGES_FILE.read_bytes()).get(model.digest)
    return ranges


def of_any_height(graph: Any) -> Any:
    """Only the pooling of the last rows into one depends on a crop's height."""
    import openvino.opset13 as ops

    (pooling,) = (node for node in graph.get_ops() if node.get_type_name() == "AvgPool")
    pooling.input(0).replace_source_output(ops.reduce_mean(pooling.input_value(0), [2], keep_dims=True).output(0))
    pooling.set_kernel([1, 2])
    pooling.set_strides([1, 2])
    graph.reshape([1, 3, -1, -1])
    return graph


def costly_layers(graph: Any) -> list[Any]:
    """The full convolutions that run across the crop, but for the first, and the product that scores the classes."""
    nodes = graph.get_ordered_ops()
    convolutions = [node for node in nodes if node.get_type_name() == "Convolution"]
    products = [node for node in nodes if node.get_type_name() == "MatMul"]
    return [node for node in convolutions[1:] if node.input(0).get_partial_shape()[3].is_dynamic] + products[-1:]


def channel_shape(layer: Any) -> tuple[int, ...]:
    """The shape of one value for each channel of its input."""
    if layer.get_type_name() == "Convolution":
        return 1, -1, 1, 1
    return (1, -1, 1) if layer.get_attributes()["transpose_a"] else (1, 1, -1)


def quantised(graph: Any, ranges: Ranges) -> Any:
    for layer in costly_layers(graph):
        _quantise(layer, *np.array(ranges[layer.friendly_name]))
    graph.validate_nodes_and_infer_types()
    return graph


def source(output: Any) -> Any:
    """The node that computes a value."""
    node = output.get_node()
    return source(node.input_value(0)) if node.get_type_name() == "Identity" else node


def _quantise(layer: Any, least: Any, greatest: Any) -> None:
    """Each input channel gets its own scale, which goes into the weights, and its own zero, which goes into a bias."""
    import openvino.opset13 as ops

    is_product = layer.get_type_name() == "MatMul"

    def constant(values: Any, shape: Sequence[int] = channel_shape(layer)) -> Any:
        return ops.constant(np.asarray(values, np.float32).reshape(shape))

    spans = np.maximum(greatest - least, 1e-3 * (greatest - least).max())
    # Halfway to one scale for all, or the weights of narrow channels would be left with too few bits.
    steps = np.sqrt(spans * spans.max()) / 255
    zeros = np.rint(255 * -least / spans)
    limits = -zeros * steps, (255 - zeros) * steps, 0, 255
    layer.input(0).replace_source_output(ops.fake_quantize(layer.input_value(0), *map(constant, limits), 256).output(0))

    weights = source(layer.input_value(1)).get_data()
    weights = (weights.T[..., None, None] if is_product else weights) * steps[:, None, None]  # (out, in, rows, columns)
    scales = np.maximum(np.abs(weights).max(axis=(1, 2, 3), keepdims=True), 1e-12) / LARGEST_WEIGHT
    whole = np.rint(weights / scales)
    bias = -(whole * zeros[:, None, None]).sum(axis=(1, 2, 3)) * scales.ravel()
    if is_product:
        whole, scales = whole[..., 0, 0].T, scales[..., 0, 0].T
    stored = ops.convert(ops.constant(np.ascontiguousarray(whole, np.int8)), np.float32)
    layer.input(1).replace_source_output(ops.multiply(stored, ops.constant(scales.astype(np.float32))).output(0))
    if zeros.any():  # Never in a layer that pads its input, since those follow a ReLU.
        readers = layer.output(0).get_target_inputs()
        shifted = ops.add(layer, constant(bias, (1, 1, -1) if is_product else (1, -1, 1, 1)))
        for reader in readers:
            reader.replace_source_output(shifted.output(0))
