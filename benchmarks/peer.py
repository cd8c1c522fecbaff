"""The whole detect job beside RapidOCR at its best, start-up included, on the same files and cores."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pyarrow.parquet as pq
import tyro

from benchmarks.common import ROOT, cores, hardware, start_detect
from pipeline.evaluation.job import evaluate

TRIAL_IMAGES = 100


def link_images(images: list[Path], folder: Path, count: int) -> Path:
    """The first round keeps the images' names, so that it can be scored."""
    folder.mkdir()
    for number in range(count):
        turn, index = divmod(number, len(images))
        (folder / (f"copy{turn}-" * (turn > 0) + images[index].name)).symlink_to(images[index].resolve())
    return folder


def time_peer(source: Path, dest: Path, processes: int, threads: int) -> float:
    started = time.perf_counter()
    script = ROOT / "benchmarks" / "rapidocr_job.py"
    subprocess.run([sys.executable, script, source, dest, str(processes), str(threads)], check=True)
    return time.perf_counter() - started


def main(images: Path, /, count: int = 3000, labels: Path | None = None) -> None:
    """Times both on COUNT files, repeating those in the folder IMAGES. With labels, it scores both too."""
    with tempfile.TemporaryDirectory() as name:
        scratch, paths = Path(name), sorted(images.iterdir())
        trial = link_images(paths, scratch / "trial", TRIAL_IMAGES)
        trials = {}
        for layout in {(cores(), 1), (1, cores())}:
            trials[layout] = time_peer(trial, scratch / f"trial{layout[0]}", *layout)
            print(f"RapidOCR trial, {layout[0]} x {layout[1]} threads: {TRIAL_IMAGES / trials[layout]:.1f} images/s")

        source = link_images(paths, scratch / "images", count)
        seconds = {"RapidOCR": time_peer(source, scratch / "RapidOCR", *min(trials, key=trials.__getitem__))}
        started = time.perf_counter()
        assert start_detect(source, scratch / "textsweep", "--device", "cpu").wait() == 0
        seconds["textsweep"] = time.perf_counter() - started
        errors = pq.read_table(scratch / "textsweep")["error"]
        assert len(errors) == errors.null_count == len(list((scratch / "RapidOCR").iterdir())) == count

        print(f"{count:,} images on {hardware()}")
        for tool, taken in seconds.items():
            line = f"{tool:<10} {taken:6.1f} s  {count / taken:5.1f} images/s  {seconds['RapidOCR'] / taken:.2f}x"
            for protocol in ("iou", "coverage") if labels else ():
                score = evaluate(str(labels), results=str(scratch / tool), protocol=protocol).score
                line += f"  {protocol} F {100 * score.f_score:.1f}"
            print(line)


if __name__ == "__main__":
    tyro.cli(main)
