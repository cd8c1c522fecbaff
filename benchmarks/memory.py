"""One actor's memory over many images of random sizes."""

import tempfile
import time
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np
import psutil
import pyarrow.parquet as pq
import tyro

from benchmarks.common import ROOT, hardware, start_detect


def write_images(folder: Path, count: int, largest: int) -> None:
    """Each side is drawn on its own, evenly in its logarithm."""
    rng, photo = np.random.default_rng(0), cv2.imread(str(ROOT / "samples" / "signs.jpg"))
    wall = np.tile(photo, (largest // len(photo) + 2, largest // photo.shape[1] + 2, 1))
    for number in range(count):
        width, height = np.exp(rng.uniform(np.log(16), np.log(largest), 2)).astype(int)
        x, y = rng.integers(len(photo), size=2)
        cv2.imwrite(str(folder / f"{number:06d}.jpg"), wall[y : y + height, x : x + width])


def main(count: int = 20_000, largest: int = 2500) -> None:
    with tempfile.TemporaryDirectory() as source, tempfile.TemporaryDirectory() as dest:
        write_images(Path(source), count, largest)
        job, megabytes, actors = start_detect(source, dest, "--workers", 1), [], set()
        while job.poll() is None:
            time.sleep(0.5)
            with suppress(psutil.Error):
                for process in psutil.Process(job.pid).children(recursive=True):
                    if "MapWorker" in process.name():
                        actors.add(process.pid)
                        megabytes.append(process.memory_info().rss / 2**20)
        assert job.returncode == 0 and len(actors) == 1 and pq.read_table(dest).num_rows == count
    print(f"{count:,} images with sides from 16 to {largest}, on {hardware()}")
    print("Peak MB in each tenth of the run:", *(f"{part.max():.0f}" for part in np.array_split(megabytes, 10)))


if __name__ == "__main__":
    tyro.cli(main)
