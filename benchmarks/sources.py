"""The same photos as loose objects, tar shards and Parquet files on S3: rates, memory, and rows after kills."""

import io
import itertools
import os
import random
import subprocess
import tarfile
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, Literal, NamedTuple

import psutil
import tyro

from tests.confinement import confine

type Form = Literal["tar", "parquet", "one-tar", "one-parquet"]
type Photos = Iterable[tuple[int, bytes]]
SHARDS = 20
BUCKET = "s3://bench"


class Run(NamedTuple):
    seconds: float
    actor_cpu_seconds: float
    actor_megabytes: float
    driver_megabytes: float


def numbered_photos(folder: Path, count: int) -> Iterator[tuple[int, bytes]]:
    """The number after each one's end makes it unlike the others, so that Parquet cannot store it once."""
    paths = itertools.cycle(sorted(folder.rglob("*.jpg")))
    return ((number, next(paths).read_bytes() + b"%d" % number) for number in range(count))


def write_tar(file: BinaryIO, photos: Photos) -> None:
    with tarfile.open(fileobj=file, mode="w|") as archive:
        for number, photo in photos:
            for suffix, data in (("jpg", photo), ("txt", b"a caption")):
                (header := tarfile.TarInfo(f"{number:07d}.{suffix}")).size = len(data)
                archive.addfile(header, io.BytesIO(data))


def write_parquet(file: BinaryIO, photos: Photos) -> None:
    """In row groups of 100, as Hugging Face writes pictures."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    schema = pa.schema([("image", pa.struct([("bytes", pa.binary()), ("path", pa.string())]))])
    rows = ({"image": {"bytes": photo, "path": f"{number}.jpg"}} for number, photo in photos)
    with pq.ParquetWriter(file, schema) as writer:
        for group in itertools.batched(rows, 100, strict=False):
            writer.write_table(pa.Table.from_pylist(group, schema))


def store(form: str, photos: Photos, count: int) -> None:
    from textsweep.pipeline import storage

    kind, shards = form.removeprefix("one-"), 1 if form.startswith("one-") else SHARDS
    writers: dict[str, Callable[[BinaryIO, Photos], None]] = {"tar": write_tar, "parquet": write_parquet}
    if form == "loose":
        for number, photo in photos:
            storage.write(f"{BUCKET}/{form}/{number:07d}.jpg", photo)
        return
    for shard, own in itertools.groupby(photos, lambda pair: pair[0] * shards // count):
        with storage.open_writer(f"{BUCKET}/{form}/{shard:05d}.{kind}") as file:
            writers[kind](file, own)


def watch(job: subprocess.Popen[bytes]) -> Run:
    started, cpu_seconds, actors, driver = time.perf_counter(), {}, 0, 0
    while job.poll() is None:
        with suppress(psutil.Error):
            driver = max(driver, (parent := psutil.Process(job.pid)).memory_info().rss)
            for process in parent.children(recursive=True):
                if "MapWorker" in process.name():
                    actors = max(actors, process.memory_info().rss)
                    cpu_seconds[process.pid] = sum(process.cpu_times()[:2])
        with suppress(subprocess.TimeoutExpired):
            job.wait(0.5)
    assert job.returncode == 0
    return Run(time.perf_counter() - started, sum(cpu_seconds.values()), actors / 2**20, driver / 2**20)


def kill_after(job: subprocess.Popen[bytes], seconds: float) -> bool:
    """The driver and all of its cluster, as a power cut would. False if the job ended first."""
    with suppress(subprocess.TimeoutExpired):
        job.wait(seconds)
        return False
    for process in [parent := psutil.Process(job.pid), *parent.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    job.wait()
    return True


def main(
    photos: Path | None = None,
    count: int = 20_000,
    forms: tuple[Form, ...] = ("tar", "parquet", "one-tar", "one-parquet"),
    kills: int = 3,
    seed: int = 0,
) -> None:
    """Set TEXTSWEEP_TEST_MINIO to a MinIO binary: moto's server is too slow for this.

    Args:
        photos: A folder of JPEG photos, which are repeated as needed. By default the samples.
        count: How many photos each job sweeps.
        forms: What to compare with loose objects: 20 shards, or one file that holds all.
        kills: Each form is swept a second time, with so many kills at random moments. 0 leaves that out.
        seed: Chooses the moments.
    """
    confine()
    import boto3

    from benchmarks.common import ROOT, cores, hardware, start_detect
    from tests.servers import s3_server
    from textsweep.pipeline.table.folder import TableFolder

    def rows_of(table: str) -> list[tuple[int, int, int]]:
        """Each row as its picture's checksum and size, and a hash of all that does not name the source."""
        folder = TableFolder(table)
        batches = (batch for part in folder.read_parts(folder.readable_parts()) for batch in part.to_batches(1000))
        rows = (row for batch in batches for row in batch.drop_columns(["uri", "version"]).to_pylist())
        return sorted((row["checksum"], row["size"], hash(repr(row))) for row in rows)

    rng, expected = random.Random(seed), None
    print(f"{count:,} photos, on {hardware()}\n")
    print(
        "| Form | Photos/s | Actors' CPU ms a photo | Peak MB, actor | Peak MB, driver | Kills |\n" + "|---" * 6 + "|"
    )
    with tempfile.TemporaryDirectory() as folder, s3_server(folder) as endpoint:
        os.environ["AWS_ENDPOINT_URL"] = endpoint
        boto3.client("s3").create_bucket(Bucket="bench")
        for form in ("loose", *forms):
            store(form, numbered_photos(photos or ROOT / "samples", count), count)
            source, table, options = f"{BUCKET}/{form}", f"{BUCKET}/tables/{form}", ("--workers", cores())
            run, landed = watch(start_detect(source, table, *options)), 0
            expected = expected or rows_of(table)
            assert len(expected) == count and rows_of(table) == expected
            if kills and form != "loose":
                for _ in range(kills):
                    moment = rng.uniform(0.5, 1.5) * run.seconds / (kills + 1)
                    landed += kill_after(start_detect(source, f"{table}-killed", *options), moment)
                watch(start_detect(source, f"{table}-killed", *options))
                assert rows_of(f"{table}-killed") == expected
            cells = count / run.seconds, 1000 * run.actor_cpu_seconds / count
            memory = f"{run.actor_megabytes:.0f} | {run.driver_megabytes:.0f}"
            print(f"| {form} | {cells[0]:.1f} | {cells[1]:.1f} | {memory} | {landed} |", flush=True)
    print("\nEvery table has the same rows.")


if __name__ == "__main__":
    tyro.cli(main)
