import sys
from pathlib import Path
from typing import Literal

if not __package__:
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from textsweep.jobs.cli import run
from textsweep.pipeline.common.extras import require_extra


def train(
    recipe: str | None = None,
    /,
    data: tuple[str, ...] = (),
    weights: tuple[float, ...] = (),
    set: tuple[str, ...] = (),
    out: str | None = None,
    workers: int | None = None,
    steps: int | None = None,
    minutes: float | None = None,
    init: str | None = None,
    format: str | None = None,
    device: Literal["auto", "cpu", "cuda"] = "auto",
    checkpoint_seconds: float = 120,
    finish: Literal["int8", "float", "none"] = "int8",
) -> None:
    """Trains a detector and leaves a model folder in OUT/model. Running it again goes on from the last checkpoint.

    Example: textsweep train --init default --data data/icdar2015 --minutes 10

    Args:
        recipe: demo, small, general, general-gpu, general-documents, fdta, fdta-fast, fdta-small, fdta-cpu, hrdb,
            hrdb-fast or hrdb-cpu. By default general, or with no data, demo.
        data: Labelled data sets: folders or zips, local or on S3. With none, it trains on generated scenes.
        weights: How often each data set is drawn from. By default, every image equally often.
        set: Changes to the recipe, such as model.tram=off or learning_rate=0.002.
        out: The run's folder. By default one under $TEXTSWEEP_STORAGE, or else under ~/textsweep.
        workers: How many GPUs or CPU processes share each batch.
        steps: The budget, in steps.
        minutes: The budget, in minutes of training.
        init: A model to start from. With no recipe named, it is fine-tuned gently.
        format: The label format, when it cannot be told from the files.
        device: Where to train.
        checkpoint_seconds: The training time between checkpoints, which is the most that a lost node can cost.
        finish: What follows the last step. float leaves out int8, and none leaves only the checkpoint.
    """
    require_extra("train", "training")
    from textsweep.pipeline.model_store.folder import load_model
    from textsweep.pipeline.training import job
    from textsweep.pipeline.training.preparing import Request

    request = Request(
        recipe=recipe,
        data=data,
        label_format=format,
        weights=weights,
        settings=set,
        steps=steps,
        minutes=minutes,
        first=None if init is None else load_model(init, every_graph=True),
    )
    print(job.train(request, out, workers, device, checkpoint_seconds, finish))


if __name__ == "__main__":
    run(train)
