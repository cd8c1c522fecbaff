"""A grid's outcome: a Parquet table, a Markdown table beside the paper's, and a plot of each factor's effect."""

import io
import math
import statistics
from collections.abc import Mapping, Sequence
from typing import Any

import pyarrow as pa
from matplotlib.figure import Figure

from textsweep.pipeline import storage
from textsweep.pipeline.ablation.grids import Grid, points
from textsweep.pipeline.ablation.trial import Trial
from textsweep.pipeline.table.rows import to_parquet

type Row = dict[str, Any]
MEASURES = ("precision", "recall", "f_score", "parameters", "images_per_second", "split", "protocol", "error")
EXTRAS = ("model", "stopped_at")
BLUE = "#2563b8"


def write_results(out: str, grid: Grid, axes: Mapping[str, Sequence[str]], trials: Sequence[Trial]) -> tuple[str, int]:
    """Returns the Markdown, and how many trials failed."""
    rows = []
    for trial in trials:
        result, recipe = trial.result() or {}, trial.recipe
        if result.get("split") != trial.split and not result.keys() & {"error", "stopped_at"}:
            result = {"error": "the trial did not end"}
        row = trial.point | {"seed": recipe.seed, "backbone": vars(recipe.model)["backbone"], "steps": recipe.steps}
        row |= {name: result.get(name) for name in (*MEASURES, *EXTRAS)}
        rows.append(row | {"paper_f": grid.paper_score(trial.point)})
    markdown = _markdown(axes, rows)
    storage.write(storage.join(out, "results.parquet"), to_parquet(pa.Table.from_pylist(rows)))
    storage.write(storage.join(out, "results.md"), markdown.encode() + b"\n")
    storage.write(storage.join(out, "effects.svg"), plot_effects(effects(axes, rows)))
    return markdown, sum(bool(row["error"]) for row in rows)


def effects(axes: Mapping[str, Sequence[str]], rows: Sequence[Row]) -> dict[str, list[float]]:
    """For each value of a factor, and each seed: the mean change in F over trials that differ in that alone."""
    scored = [row for row in rows if row["f_score"] is not None]
    scores = {(row["seed"], *(row[name] for name in axes)): 100 * row["f_score"] for row in scored}
    found = {}
    for position, (name, (baseline, *values)) in enumerate(axes.items(), start=1):
        for value in values:
            by_seed: dict[int, list[float]] = {}
            for key, score in scores.items():
                other = (*key[:position], baseline, *key[position + 1 :])
                if key[position] == value and other in scores:
                    by_seed.setdefault(key[0], []).append(score - scores[other])
            if by_seed:
                found[f"{name}: {baseline} to {value}"] = list(map(statistics.fmean, by_seed.values()))
    return found


def plot_effects(effects: Mapping[str, Sequence[float]]) -> bytes:
    """For each factor, a dot for each seed and a bar at their mean. As SVG."""
    figure, file = Figure(figsize=(7, 1 + 0.45 * len(effects)), layout="constrained"), io.BytesIO()
    axes = figure.subplots()
    for row, changes in enumerate(effects.values()):
        axes.barh(row, statistics.fmean(changes), height=0.5, color=BLUE, alpha=0.3)
        axes.scatter(changes, [row] * len(changes), color=BLUE, s=16)
    axes.set_xlabel("Change in F, in points; one dot for each seed")
    axes.set_yticks(range(len(effects)), list(effects), parse_math=False)
    axes.spines[["top", "right"]].set_visible(False)
    axes.axvline(0, color="black", linewidth=0.8)
    axes.invert_yaxis()
    figure.savefig(file, format="svg")
    return file.getvalue()


def _markdown(axes: Mapping[str, Sequence[str]], rows: Sequence[Row]) -> str:
    header = [name.removeprefix("model.") for name in axes] + ["P", "R", "F", "Paper's F", "Parameters", "Images/s"]
    table = [header, ["---"] * len(header)]
    for point in points(axes):
        own = [row for row in rows if point.items() <= row.items()]
        paper = f"{own[0]['paper_f'] or ''}"
        if not (done := [row for row in own if row["f_score"] is not None]):
            why = "failed" if any(row["error"] for row in own) else "stopped early"
            table.append([*point.values(), "", "", why, paper, "", ""])
            continue
        mean = {name: statistics.fmean(row[name] for row in done) for name in MEASURES[:5]}
        scores = [f"{100 * mean[name]:.1f}" for name in MEASURES[:3]]
        if len(done) > 1:
            scores[2] += f" ± {100 * statistics.stdev(row['f_score'] for row in done):.1f}"
        costs = [f"{mean['parameters'] / 1e6:.2f} M", f"{mean['images_per_second']:.1f}"]
        table.append([*point.values(), *scores, paper, *costs])

    backbones, seeds = ", ".join(dict.fromkeys(row["backbone"] for row in rows)), len({row["seed"] for row in rows})
    notes = [
        f"Backbone {backbones}; {rows[0]['steps']:,} steps. The paper's F is on ICDAR2015, after its full schedule."
    ]
    notes += list({f"Scored on the {row['split']} split, protocol {row['protocol']}." for row in rows if row["split"]})
    notes.append(
        f"± is the deviation over {seeds} seeds." if seeds > 1 else "With one seed, any difference may be noise."
    )
    notes += [
        f"{name}: {statistics.fmean(changes):+.1f} F, with a standard error of {_standard_error(changes):.1f}."
        for name, changes in effects(axes, rows).items()
        if len(changes) > 1
    ]
    notes += [
        f"Failed: {[row[name] for name in axes]}, seed {row['seed']}: {row['error']}" for row in rows if row["error"]
    ]
    return "\n".join([*(f"| {' | '.join(cells)} |" for cells in table), "", *notes])


def _standard_error(by_seed: Sequence[float]) -> float:
    return statistics.stdev(by_seed) / math.sqrt(len(by_seed))
