"""Copies a trained model into models/pretrained, with its filters stored once."""

from dataclasses import replace

import tyro
from safetensors.torch import load

from textsweep.models.export import export_onnx
from textsweep.pipeline.model_store.folder import FLOAT_GRAPH, SHIPPED, WEIGHTS, Model, load_model, save_model
from textsweep.pipeline.model_store.hollow import HOLLOW_GRAPH, hollowed


def main(folder: str, name: str, /) -> None:
    model = load_model(folder)
    config, weights = model.card.config, model.files[WEIGHTS]
    network = config.build(pretrained=False).eval()
    network.load_state_dict(tensors := load(weights))
    graph = export_onnx(network, config.size_multiple, fold=False)
    hollow = hollowed(graph, weights, (tensor.numpy().tobytes() for tensor in tensors.values() if tensor.ndim > 1))
    files = {file: data for file, data in model.files.items() if file != FLOAT_GRAPH} | {HOLLOW_GRAPH: hollow}
    save_model(Model(replace(model.card, name=name), files), str(SHIPPED / name))


if __name__ == "__main__":
    tyro.cli(main)
