"""A trained network to the files of a model folder."""

import logging
import warnings
from typing import Any

import numpy as np
import onnx
import torch
import torchvision  # noqa: F401 - registers its operators
from onnx import helper, numpy_helper
from onnxscript import opset20, optimizer
from safetensors.torch import save
from torch import Tensor, nn

from textsweep.models.network import Network


def pack_weights(network: Network) -> bytes:
    """Filters are stored as float16, which halves the file and is finer than the arithmetic they were trained in."""
    filters = {name for name, parameter in network.named_parameters() if parameter.ndim > 1}
    state = network.state_dict()
    return save({name: (t.half() if name in filters else t.clone()).cpu().contiguous() for name, t in state.items()})


class _Predicting(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, pixels: Tensor) -> Tensor:
        return self.network.predict(pixels)


def export_onnx(network: Network, size_multiple: int, *, fold: bool = True) -> bytes:
    """From uint8 RGB (1, H, W, 3) to the maps that decoding needs, for any H and W that are multiples.

    Without `fold`, batch norm stays apart, so that the filters are the very ones of `pack_weights`.
    """
    example = torch.zeros(1, 128 + size_multiple, 192 + size_multiple, 3, dtype=torch.uint8)
    sides = {1: torch.export.Dim.DYNAMIC, 2: torch.export.Dim.DYNAMIC}
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            _Predicting(network).eval(),
            (example,),
            output_names=["maps"],
            dynamic_shapes=(sides,),
            verbose=False,
            opset_version=20,
            optimize=fold,
            custom_translation_table={torch.ops.torchvision.deform_conv2d.default: _deformable},
        )
    assert program is not None
    if not fold:
        optimizer.fold_constants(program.model)
        optimizer.remove_unused_nodes(program.model)
    model = program.model_proto
    graph = model.graph
    # The exporter notes stack traces here, with the paths of the machine that trained.
    item: Any
    for item in (model, graph, *graph.node, *graph.input, *graph.output, *graph.value_info, *graph.initializer):
        item.ClearField("metadata_props")
    _halve_filters(graph)
    return bytes(model.SerializeToString())


def _deformable(x: Any, weight: Any, offsets: Any, mask: Any, bias: Any, *settings: Any) -> Any:
    stride_y, stride_x, pad_y, pad_x = settings[:4]
    return opset20.DeformConv(x, weight, offsets, bias, mask, strides=[stride_y, stride_x], pads=[pad_y, pad_x] * 2)


def _halve_filters(graph: onnx.GraphProto) -> None:
    for tensor in graph.initializer:
        values, name = numpy_helper.to_array(tensor), tensor.name
        if values.dtype == np.float32 and values.size > 1024 and np.abs(values).max() < np.finfo(np.float16).max:
            tensor.CopyFrom(numpy_helper.from_array(values.astype(np.float16), f"{name}.half"))
            graph.node.insert(0, helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT))
