"""A whole ablation. Running it again does only the trials that have not finished."""

import contextlib
import hashlib
import io
import json
import os
from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

import ray.tune

from pipeline import cluster, storage
from pipeline.ablation.grids import find_grid, points, with_axes
from pipeline.ablation.results import write_results
from pipeline.ablation.trial import Trial
from pipeline.detection.runtimes import Device
from pipeline.errors import UsageError, check_positive
from pipeline.progress import Bar, say
from pipeline.training.overrides import override
from pipeline.training.preparing import Request, checked, claim, out_folder, prepare
from pipeline.training.ray_train import Crew, size_crew

DEMO_SETTINGS = ("pretrained=false", "crop_size=[128,128]", "batch_size=8")
DEMO_STEPS, CPU_STEPS = 150, 1500
DRIVER_CPUS = 0.01  # Tune refuses a trial that asks for nothing, so its worker asks for a little less than a core.


def run_ablation(
    name: str,
    request: Request,
    *,
    axes: Sequence[str] = (),
    seeds: int = 1,
    out: str | None = None,
    device: Device = "auto",
) -> tuple[str, str, int]:
    """Returns the folder, the Markdown table and how many trials failed."""
    check_positive(seeds=seeds)
    grid, can_grow = find_grid(name), cluster.is_shared()
    chosen = with_axes(grid, axes)
    if {"seed", "steps", "epochs", "minutes"} & set(chosen):
        raise UsageError("all trials get the same budget and seeds; use --steps and --seeds")
    with cluster.connect() as nodes:
        use_gpu = size_crew(nodes, 2, device, 1, can_grow).use_gpu
        request = replace(request, recipe=grid.gpu_recipe if use_gpu and request.data else grid.cpu_recipe)
        if not request.data:
            request = replace(request, settings=(*DEMO_SETTINGS, *request.settings), steps=request.steps or DEMO_STEPS)
        base, splits = prepare(request)
        if base.minutes:  # Equal time would give the faster networks more steps.
            base = replace(base, steps=CPU_STEPS, minutes=None)
        out = out_folder(out, f"ablation-{name}", asdict(base))

        trials = []
        for point in points(chosen):
            recipe = checked(override(base, [f"{key}={value}" for key, value in point.items()]), splits)
            key = hashlib.sha256(json.dumps(point, sort_keys=True).encode()).hexdigest()[:8]
            for seed in range(base.seed, base.seed + seeds):
                trials.append(Trial(point, replace(recipe, seed=seed), storage.join(out, "trials", f"{key}-{seed}")))
        claim(out, base)
        waiting = [trial for trial in trials if not trial.is_finished()]
        say(f"{len(waiting)} of {len(trials)} trials to run, in {out}.")
        if waiting:
            _tune(waiting, out, nodes, use_gpu, can_grow)
    return out, write_results(out, grid, chosen, trials), sum(not trial.is_finished() for trial in trials)


def _tune(trials: list[Trial], out: str, nodes: list[cluster.Node], use_gpu: bool, can_grow: bool) -> None:
    """One worker for each trial: a GPU or a core. Tune starts no more trials than there is room for workers."""
    room = cluster.room(nodes, use_gpu)
    cores = size_crew(nodes, 2, "cuda", 1, can_grow).cores if use_gpu else 1
    crew = Crew(1, cores, use_gpu, cpus=0 if use_gpu else 0.9)
    s3 = storage.settings_for_workers(out, *trials[0].recipe.data)

    def run(config: dict[str, Any]) -> None:
        storage.adopt_settings(s3)
        trials[config["trial"]].run(crew)

    os.environ.setdefault("TUNE_DISABLE_AUTO_CALLBACK_LOGGERS", "1")
    filesystem, path = storage.arrow_filesystem(out)
    # Tune prints its own tables whatever its verbosity.
    with Bar("trials") as bar, contextlib.redirect_stdout(io.StringIO()):
        ray.tune.Tuner(
            ray.tune.with_resources(run, {"cpu": DRIVER_CPUS}),
            param_space={"trial": ray.tune.grid_search(list(range(len(trials))))},
            tune_config=ray.tune.TuneConfig(max_concurrent_trials=max(room, 8 if can_grow and use_gpu else 1)),
            run_config=ray.tune.RunConfig(
                name="tune",
                storage_path=path,
                storage_filesystem=filesystem,
                verbose=0,
                callbacks=[_Progress(bar, len(trials))],
            ),
        ).fit()


class _Progress(ray.tune.Callback):
    def __init__(self, bar: Bar, total: int) -> None:
        self._bar, self._total = bar, total

    def __getstate__(self) -> dict[str, Any]:
        return {}  # Tune stores its callbacks, and a bar cannot be stored.

    def on_step_end(self, iteration: int, trials: list[Any], **info: Any) -> None:
        self._bar.update(sum(trial.is_finished() for trial in trials), self._total)
