"""Every speed figure beside its baseline from the same run, as a Markdown table."""

import tempfile
from pathlib import Path
from typing import Literal

import tyro

from tests.confinement import confine

type Part = Literal[
    "photos", "large", "pages", "receipts", "ppocr", "s3", "ceiling", "reading", "models", "training", "commands"
]


def main(
    data: Path,
    /,
    receipts: Path | None = None,
    models: tuple[str, ...] = (),
    only: tuple[Part, ...] = (),
    scale: float = 1,
) -> None:
    """Needs an idle machine. Set TEXTSWEEP_TEST_MINIO to a MinIO binary: moto's server would take a core.

    Args:
        data: A folder that holds icdar2015, MSRA-TD500 and funsd.
        receipts: A labelled set of receipts, such as SROIE's.
        models: Trained model folders to time against their eager float32 form.
        only: The parts to run. By default all.
        scale: Multiplies the number of files in each job.
    """
    confine()
    from benchmarks import ceiling, networks, reading
    from benchmarks.common import hardware
    from benchmarks.jobs import Jobs, commands

    with tempfile.TemporaryDirectory() as scratch:
        jobs = Jobs(data, Path(scratch), scale, receipts)
        parts = {name: getattr(jobs, name) for name in ("photos", "large", "pages", "receipts", "ppocr", "s3")}
        parts["ceiling"] = lambda: ceiling.rows(jobs.icdar_photos, Path(scratch), scale)
        parts["reading"] = lambda: reading.whole_jobs(data / "icdar2015", data / "funsd", Path(scratch), scale)
        parts["models"] = lambda: networks.inference(models, data / "icdar2015", scale)
        parts["training"] = lambda: networks.training(data / "icdar2015", scale)
        parts["commands"] = lambda: commands(jobs.icdar_photos[0], Path(scratch))
        print(f"{hardware()}\n\n| What | textsweep | Baseline | Ratio |\n|---|---|---|---|")
        for name in only or parts:
            for row in parts[name]():
                print(row, flush=True)


if __name__ == "__main__":
    tyro.cli(main)
