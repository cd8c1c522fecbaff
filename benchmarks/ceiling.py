"""What the pipeline itself costs: listing, fetching, checking JPEGs, tracing, writing rows, and Ray."""

import itertools
import os
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import boto3
import psutil

from benchmarks import free_network
from benchmarks.common import ROOT
from benchmarks.jobs import ADDED_SECONDS
from tests.helpers import read_rows
from tests.servers import faulty_proxy, s3_server
from textsweep.pipeline import storage
from textsweep.pipeline.common.threads import map_ahead

FEW, MANY = 500, 10_000
RECORDED = 100


def rows(photos: list[Path], scratch: Path, scale: float) -> Iterator[str]:
    """The rate is that of the photos which a long job has more than a short one, so starting Ray is told apart."""
    free_network.record_maps(photos[:RECORDED], maps := scratch / "maps")
    counts = {"all/few": FEW, "all": FEW + round(MANY * scale)}
    (scratch / "all" / "few").mkdir(parents=True)
    names = [f"all/{'few/' * (number < FEW)}{number}.jpg" for number in range(counts["all"])]
    for name, photo in zip(names, itertools.cycle(photos)):
        (scratch / name).symlink_to(photo)

    def measured(what: str, root: str) -> str:
        short, long = (
            _processor_seconds(maps, f"{root}/{name}", f"{root}/{count}", count) for name, count in counts.items()
        )
        each = (long - short) / (counts["all"] - FEW)
        rate = f"{1 / each:.0f} ({short - FEW * each:.0f} processor seconds to start)"
        return f"| Photos a processor second with a free network, {what} | {rate} | | |"

    yield measured("from disk", str(scratch))
    with s3_server(scratch / "server") as endpoint, faulty_proxy(endpoint) as proxy:
        os.environ["AWS_ENDPOINT_URL"] = endpoint
        boto3.client("s3").create_bucket(Bucket="bench")
        list(map_ahead(lambda name: storage.write(f"s3://bench/{name}", (scratch / name).read_bytes()), names, 4))
        os.environ["AWS_ENDPOINT_URL"], proxy.fault = proxy.endpoint, lambda method, path: time.sleep(ADDED_SECONDS)
        yield measured("from S3 50 ms away", "s3://bench")


def _processor_seconds(maps: Path, source: str, dest: str, count: int) -> float:
    """Of the job and all of Ray. Nothing waits for Ray's workers, so they are watched while they live."""
    job, used = psutil.Popen([sys.executable, "-m", free_network.__name__, maps, source, dest], cwd=ROOT), {}
    while job.poll() is None:
        for process in [job, *job.children(recursive=True)]:
            with suppress(psutil.Error):
                used[process] = sum(process.cpu_times()[:2])
        time.sleep(0.1)
    assert [found["error"] for found in read_rows(dest)] == [None] * count
    return sum(used.values())
