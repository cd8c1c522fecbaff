"""A shipped model keeps its filters once. Its graph has them blanked, and gets them back from the weights' file."""

import io
from collections.abc import Iterable

import numpy as np

HOLLOW_GRAPH = "model-hollow.npz"


def hollowed(graph: bytes, weights: bytes, tensors: Iterable[bytes]) -> bytes:
    blanked, copies = bytearray(graph), []
    for tensor in tensors:
        if (start := graph.find(tensor)) >= 0 and (source := weights.find(tensor)) >= 0:
            blanked[start : start + len(tensor)] = bytes(len(tensor))
            copies.append((start, source, len(tensor)))
    np.savez_compressed(file := io.BytesIO(), graph=np.frombuffer(blanked, np.uint8), copies=np.array(copies))
    return file.getvalue()


def filled(hollow: bytes, weights: bytes) -> bytes:
    with np.load(io.BytesIO(hollow), allow_pickle=False) as stored:
        graph = bytearray(stored["graph"])
        for start, source, length in stored["copies"].tolist():
            graph[start : start + length] = weights[source : source + length]
    return bytes(graph)
