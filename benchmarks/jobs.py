"""Whole detect jobs, start-up and writing included, beside RapidOCR on the same files and cores."""

import functools
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import boto3
import cv2
import numpy as np
import psutil

from benchmarks import rapidocr_job
from benchmarks.common import ROOT, Rate, cores, row, start_detect
from tests.helpers import read_rows
from tests.servers import faulty_proxy, s3_server
from textsweep.pipeline import storage
from textsweep.pipeline.datasets.reading import read_set
from textsweep.pipeline.datasets.sample import Sample
from textsweep.pipeline.evaluation.job import evaluate

PHOTOS, FEWER_PHOTOS = 10_000, 3000
LARGE_PIXELS = 12e6
ADDED_SECONDS = 0.05


class Jobs:
    def __init__(self, data: Path, scratch: Path, scale: float, receipts: Path | None = None) -> None:
        self._data, self._scratch, self._scale, self._receipts = data, scratch, scale, receipts
        self.icdar_photos = _images(data / "icdar2015")

    def photos(self) -> Iterator[str]:
        source = self._linked(self.icdar_photos, PHOTOS)
        own, count = self._own(source, labels=self._data / "icdar2015"), len(os.listdir(source))
        yield row(f"{count:,} photos of 1280 x 720", own, "RapidOCR", self._peer_on_photos)

    def large(self) -> Iterator[str]:
        labels = self._folder()
        for sample in list(read_set(str(self._data / "MSRA-TD500"), "scoring").samples)[: self._scaled(50)]:
            _write_enlarged(sample, labels)
        yield self._beside_peer("photos of 12 megapixels", labels, 1000, 50)

    def pages(self) -> Iterator[str]:
        yield self._beside_peer("scanned forms", self._data / "funsd", 3000, 150)

    def receipts(self) -> Iterator[str]:
        if self._receipts:
            yield self._beside_peer("scanned receipts", self._receipts, 2000, 100)

    def ppocr(self) -> Iterator[str]:
        source, model = self._linked(self.icdar_photos, FEWER_PHOTOS), rapidocr_job.model_file()
        own = self._own(source, "--model", model, labels=self._data / "icdar2015")
        what = f"RapidOCR's model on {len(os.listdir(source)):,} photos"
        yield row(what, own, "RapidOCR", self._peer_on_photos)
        installed = Rate(rapidocr_job.as_installed(self.icdar_photos[: self._scaled(60)]))
        yield row(what, own, "RapidOCR as installed", installed)

    def s3(self) -> Iterator[str]:
        folder, from_disk = self._from_disk
        with s3_server(self._folder()) as endpoint, faulty_proxy(endpoint) as proxy:
            os.environ["AWS_ENDPOINT_URL"] = proxy.endpoint
            boto3.client("s3").create_bucket(Bucket="bench")
            for path in folder.iterdir():
                storage.write(f"s3://bench/in/{path.name}", path.read_bytes())
            proxy.fault = lambda method, path: time.sleep(ADDED_SECONDS)
            servers = [psutil.Process(), *psutil.Process().children()]
            before = sum(sum(server.cpu_times()[:2]) for server in servers)
            rate = _timed_job("s3://bench/in", "s3://bench/out", count := len(os.listdir(folder)))
            taken = (sum(sum(server.cpu_times()[:2]) for server in servers) - before) * rate / count / cores()
        own = Rate(rate, f"the server and its proxy took {taken:.0%} of the cores")
        yield row(f"{count:,} photos from and to S3, 50 ms away", own, "From disk", from_disk)

    @functools.cached_property
    def _from_disk(self) -> tuple[Path, Rate]:
        return (source := self._linked(self.icdar_photos, FEWER_PHOTOS)), self._own(source)

    @functools.cached_property
    def _peer_on_photos(self) -> Rate:
        return self._peer(self._data / "icdar2015", len(self.icdar_photos))

    def _beside_peer(self, what: str, labels: Path, count: int, peer_count: int) -> str:
        source = self._linked(_images(labels), count)
        own, peer = self._own(source, labels=labels), self._peer(labels, peer_count)
        return row(f"{len(os.listdir(source)):,} {what}", own, "RapidOCR", peer)

    def _own(self, source: Path, *options: object, labels: Path | None = None) -> Rate:
        rate = _timed_job(source, dest := self._folder(), len(os.listdir(source)), *options)
        return Rate(rate, _coverage(labels, dest) if labels else "")

    def _peer(self, labels: Path, count: int) -> Rate:
        source, dest = self._linked(_images(labels), count), self._folder() / "results"
        return Rate(rapidocr_job.at_its_best(sorted(source.iterdir()), dest), _coverage(labels, dest))

    def _linked(self, images: list[Path], count: int) -> Path:
        """A folder that repeats the images. The first round keeps their names, so that it can be scored."""
        folder = self._folder()
        for number in range(self._scaled(count)):
            turn, index = divmod(number, len(images))
            (folder / (f"copy{turn}-" * (turn > 0) + images[index].name)).symlink_to(images[index])
        return folder

    def _scaled(self, count: int) -> int:
        return max(round(count * self._scale), 2)

    def _folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self._scratch))


def commands(photo: Path, scratch: Path) -> Iterator[str]:
    for what, arguments in (("One photo from the command line", [photo, "out"]), ("`--help`", ["--help"])):
        seconds = []
        for _ in range(5):
            command, started = [sys.executable, ROOT / "jobs" / "detect.py", *arguments], time.perf_counter()
            subprocess.run(command, cwd=tempfile.mkdtemp(dir=scratch), check=True, capture_output=True)
            seconds.append(time.perf_counter() - started)
        yield f"| {what} | {statistics.median(seconds):.2f} s | | |"


def _timed_job(source: object, dest: object, count: int, *options: object) -> float:
    started = time.perf_counter()
    assert start_detect(source, dest, "--device", "cpu", *options).wait() == 0
    seconds = time.perf_counter() - started
    assert [found["error"] for found in read_rows(dest)] == [None] * count
    return count / seconds


def _images(labels: Path) -> list[Path]:
    return [Path(sample.path) for sample in read_set(str(labels), "scoring").samples]


def _coverage(labels: Path, results: Path) -> str:
    return f"F {100 * evaluate(str(labels), results=str(results), protocol='coverage').score.f_score:.1f}"


def _write_enlarged(sample: Sample, folder: Path) -> None:
    """With a sensor's noise, so that the file is as slow to decode as a camera's."""
    pixels = sample.load()
    zoom = (3 * LARGE_PIXELS / pixels.size) ** 0.5
    large = cv2.resize(pixels[..., ::-1], None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC)
    noise = np.random.default_rng(0).integers(0, 12, large.shape, np.uint8)
    cv2.imwrite(str(folder / f"{sample.name}.jpg"), cv2.add(large, noise), [cv2.IMWRITE_JPEG_QUALITY, 92])
    lines = [
        ",".join([*(f"{value:.0f}" for value in zoom * polygon.ravel()), "###" if ignored else "text"])
        for polygon, ignored in zip(sample.polygons, sample.ignored, strict=True)
    ]
    (folder / f"gt_{sample.name}.txt").write_text("\n".join(lines))
