"""The plots, as SVG."""

import io
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import NDArray

BLUE = "#2563b8"


def _axes(x_label: str, y_label: str = "", size: tuple[float, float] = (4.4, 2.8)) -> Axes:
    axes = Figure(figsize=size, layout="constrained").subplots()
    axes.set(xlabel=x_label, ylabel=y_label)
    axes.spines[["top", "right"]].set_visible(False)
    return axes


def _svg(axes: Axes) -> bytes:
    file = io.BytesIO()
    axes.figure.savefig(file, format="svg")  # type: ignore[union-attr]
    return file.getvalue()


def plot_scores(counts: NDArray[Any], edges: NDArray[Any]) -> bytes:
    axes = _axes("Score", "Detections")
    axes.stairs(counts, edges, fill=True, color=BLUE)
    return _svg(axes)


def plot_heights(heights: Sequence[float]) -> bytes:
    axes = _axes("Height of a word in pixels, in a sample of rows", "Detections")
    edges = 2 ** np.arange(2, 10.01, 0.25)
    axes.stairs(np.histogram(np.clip(heights, edges[0], edges[-1]), edges)[0], edges, fill=True, color=BLUE)
    axes.set_xscale("log", base=2)
    axes.xaxis.set_major_formatter("{x:g}")
    return _svg(axes)


def plot_precision_recall(is_hit_by_score: Sequence[bool], words: int) -> bytes:
    """`is_hit_by_score` runs from the surest detection down."""
    axes, hits = _axes("Recall", "Precision"), np.cumsum(is_hit_by_score)
    axes.plot(hits / max(words, 1), hits / np.arange(1, len(hits) + 1), color=BLUE)
    axes.set(xlim=(0, 1), ylim=(0, 1.02))
    return _svg(axes)


def plot_effects(effects: Mapping[str, Sequence[float]]) -> bytes:
    """For each factor, a dot for each seed and a bar at their mean."""
    axes = _axes("Change in F, in points; one dot for each seed", size=(7, 1 + 0.45 * len(effects)))
    for row, changes in enumerate(effects.values()):
        axes.barh(row, np.mean(changes), height=0.5, color=BLUE, alpha=0.3)
        axes.scatter(changes, [row] * len(changes), color=BLUE, s=16)
    axes.set_yticks(range(len(effects)), list(effects), parse_math=False)
    axes.axvline(0, color="black", linewidth=0.8)
    axes.invert_yaxis()
    return _svg(axes)
