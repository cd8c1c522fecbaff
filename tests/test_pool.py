"""Sweeps on real Ray: small clusters, hostile files, and kills at random moments."""

import os
import random
import signal
import threading
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

import psutil
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import ray

from tests.helpers import (
    IS_THOROUGH,
    encoded,
    finish_job,
    in_own_process,
    is_complete,
    label,
    page,
    put_labels,
    read_rows,
    run_job,
    start_job,
    thorough,
)
from tests.servers import several_nodes
from tests.sweeps import errors, tar_of, widths
from textsweep.pipeline import storage
from textsweep.pipeline.cluster import capacity, session
from textsweep.pipeline.cluster.capacity import Capacity, Node
from textsweep.pipeline.common.errors import TextsweepError
from textsweep.pipeline.sweep import pool, ray_data
from textsweep.pipeline.sweep.job import sweep
from textsweep.pipeline.sweep.pool import Pool, size_pool
from textsweep.pipeline.table.status import table_status

KILL_SEEDS = int(os.environ.get("TEXTSWEEP_TEST_KILLS", 4 if IS_THOROUGH else 1))
HOSTILE = {"PYTHONPATH": str(Path(__file__).parent / "hostile_decoder"), "TEXTSWEEP_DECODE_SECONDS": "4"}


@pytest.mark.parametrize(
    ("nodes", "device", "workers", "expected"),
    [
        ([Node(1, 0)], "auto", None, Pool("cpu", 1, 1)),
        ([Node(0, 0), Node(8, 0), Node(4, 0)], "auto", None, Pool("cpu", 12, 1)),
        ([Node(8, 0)], "auto", 3, Pool("cpu", 3, 1)),
        ([Node(8, 0), Node(16, 4), Node(32, 1)], "auto", None, Pool("cuda", 10, 2, 0.5)),
        ([Node(0, 0), Node(16, 1), Node(16, 1)], "auto", None, Pool("cuda", 16, 2, 0.125)),
        ([Node(32, 2)], "auto", 2, Pool("cuda", 2, 8, 1)),
        ([Node(16, 1)], "cpu", None, Pool("cpu", 16, 1)),
        ([Node(1, 2)], "auto", None, Pool("cuda", 2, 0, 1)),
        ([Node(0, 0)], "cuda", None, Pool("cuda", 1, 1, 1)),
    ],
)
def test_the_pool_is_sized_from_the_cluster(nodes, device, workers, expected):
    assert size_pool(Capacity(nodes, device), workers) == expected


def outcomes(dest):
    return {Path(row["uri"]).stem: str(row["error"]).split(":")[0] for row in read_rows(dest)}


def test_a_decoder_that_crashes_or_hangs_costs_one_row_without_ray(tmp_path):
    for name, marker in {"a": b"", "b": b"CRASH", "c": b"", "d": b"HANG", "e": b""}.items():
        (tmp_path / f"{name}.png").write_bytes(label(0) + marker)
    run_job("detect", tmp_path, tmp_path / "out", env=HOSTILE)
    assert outcomes(tmp_path / "out") == {"a": "None", "b": "crashed", "c": "None", "d": "timed_out", "e": "None"}


def test_files_that_bring_actors_down_cost_one_row_each(tmp_path):
    put_labels(tmp_path / "in", 12)
    for number, marker in {3: b"CRASH", 6: b"HANG"}.items():
        (tmp_path / "in" / f"{number:04d}.png").write_bytes(label(0) + marker)
    members = [("a.png", label(0)), ("b.png", label(0) + b"KILL WORKER"), ("c.png", label(0))]
    (tmp_path / "in" / "shard.tar").write_bytes(tar_of(members))
    run_job("detect", tmp_path / "in", tmp_path / "out", "--workers", 2, env=HOSTILE)
    assert len(outcomes(tmp_path / "out")) == len(read_rows(tmp_path / "out")) == 15
    assert errors(tmp_path / "out") == {"0003.png": "crashed", "0006.png": "timed_out", "shard.tar::b.png": "crashed"}


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    """Loose files, a tar and a Parquet file, and their rows."""
    folder = tmp_path_factory.mktemp("kills")
    pictures = [(f"{number:02d}.png", encoded(page(700 + number, 480)[0])) for number in range(96)]
    for name, data in [*pictures[:48], ("a.tar", tar_of(pictures[48:72]))]:
        storage.write(f"{folder}/in/{name}", data)
    pq.write_table(pa.table({"image": [data for _, data in pictures[72:]]}), folder / "in" / "b.parquet")
    sweep(folder / "in", folder / "out")
    return folder / "in", read_rows(folder / "out")


@pytest.fixture(scope="module")
def cluster():
    with several_nodes(1) as started:
        yield started


def wait_for_parts(job, dest, count, at_most=300):
    deadline = time.monotonic() + at_most
    while len(list(dest.glob("*.parquet"))) < count and time.monotonic() < deadline:
        assert job.poll() is None, job.communicate()
        time.sleep(0.02)


def kill_an_actor(rng):
    actors = []
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            if "MapWorker" in child.name() and child.status() != psutil.STATUS_ZOMBIE:
                actors.append(child)
    rng.choice(actors).kill()


@pytest.mark.parametrize("seed", range(KILL_SEEDS))
def test_a_kill_at_a_random_moment_changes_nothing(undisturbed, cluster, tmp_path, seed):
    (source, expected), dest, rng = undisturbed, tmp_path / "out", random.Random(seed)
    victim = ("driver", "actor", "node", "driver and its own cluster")[seed % 4]
    env = {} if "own cluster" in victim else {"RAY_ADDRESS": cluster.address}
    job = start_job("detect", source, dest, "--workers", 1 if env else 2, env=env)
    if "driver" in victim and seed // 4 % 2:  # While it starts up.
        wait_for_parts(job, dest, 1, at_most=rng.uniform(0.5, 9))
    else:
        wait_for_parts(job, dest, rng.randint(1, 4))
        time.sleep(rng.uniform(0, 0.3))
    assert not is_complete(dest)

    if victim == "actor":
        kill_an_actor(rng)
    elif victim == "node":
        cluster.remove_node(next(iter(cluster.worker_nodes)), allow_graceful=False)
        cluster.add_node(num_cpus=1)
    else:
        job.kill()
    finish_job(job, -signal.SIGKILL if "driver" in victim else 0)
    if "driver" not in victim:
        assert read_rows(dest) == expected
    run_job("detect", source, dest, env=env)
    assert read_rows(dest) == expected
    assert is_complete(dest)


@thorough
def test_ctrl_c_leaves_a_readable_table_and_a_second_job_is_refused(undisturbed, tmp_path):
    (source, expected), dest = undisturbed, tmp_path / "out"
    # A test runner that was started in the background would pass on its deafness to Ctrl-C.
    as_in_a_terminal = {"start_new_session": True, "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    job = start_job("detect", source, dest, "--workers", 1, **as_in_a_terminal)
    while not (dest / "_textsweep" / "table.json").exists():
        assert job.poll() is None
        time.sleep(0.05)
    assert "in use by another job" in run_job("detect", source, dest, exit_code=1).stderr
    wait_for_parts(job, dest, 1)
    os.killpg(job.pid, signal.SIGINT)
    stderr = finish_job(job, exit_code=1).stderr
    assert stderr.splitlines()[-1].startswith("Interrupted")
    assert "Traceback" not in stderr
    rows = read_rows(dest)
    assert 0 < len(rows) < len(expected)
    assert all(row in expected for row in rows)
    sweep(source, dest)
    assert read_rows(dest) == expected


def test_sigterm_saves_what_the_actors_have_done(cluster, tmp_path):
    picture, dest = encoded(page(700, 480)[0], "WEBP"), tmp_path / "out"
    (tmp_path / "a.tar").write_bytes(tar_of((f"{number:04d}.webp", picture) for number in range(1000)))
    job = start_job("detect", tmp_path / "a.tar", dest, env={"RAY_ADDRESS": cluster.address})
    done = 0
    while not done:
        assert job.poll() is None, job.communicate()
        time.sleep(0.2)
        with suppress(TextsweepError, KeyError):  # There is no table yet, or no progress.
            done = table_status(dest).job["done"]
    job.terminate()
    (line,) = [line for line in finish_job(job, exit_code=1).stderr.splitlines() if " files" not in line]
    assert line.startswith("Interrupted")
    assert done <= len(widths(dest)) < 1000 and table_status(dest).state == "stopped"


@pytest.fixture
def joined(cluster):
    ray.init(address=cluster.address)
    yield
    ray.shutdown()


def test_ray_data_streams_single_blocks_and_can_be_cancelled(cluster):
    in_own_process(stream_and_cancel, cluster.address)


def stream_and_cancel(address):
    ray.init(address=address)

    def read():
        yield from (pa.table({"number": [number]}) for number in range(3))
        time.sleep(3600)

    dataset = ray_data.stream_of_blocks(read, session.this_node(), per_actor=2)
    dataset.set_name("endless")
    batches = iter(dataset.iter_batches(batch_size=None, batch_format="pyarrow", prefetch_batches=0))
    assert next(batches).to_pydict() == {"number": [0]}
    (executor,) = [thread for thread in threading.enumerate() if "endless" in thread.name]
    ray_data.cancel("endless")
    with suppress(Exception):  # The iterator's own threads must end before Ray does.
        list(batches)
    executor.join(60)
    assert not executor.is_alive()


@thorough
def test_signed_urls_reach_the_actors_and_counters_reach_rays_metrics(joined, bucket, proxy, tmp_path):
    import boto3

    put_labels(bucket, 20)
    proxy.fault = lambda method, path: None if "Signature" in path else (403, "AccessDenied")
    client, name = boto3.client("s3"), bucket.removeprefix("s3://")
    urls = [client.generate_presigned_url("get_object", {"Bucket": name, "Key": f"{n:04d}.png"}) for n in range(21)]
    (tmp_path / "list.txt").write_text("\n".join(urls))
    sweep(tmp_path / "list.txt", tmp_path / "out")
    assert errors(tmp_path / "out") == {"0020.png": "missing"}

    def counters():
        (head,) = [node for node in ray.nodes() if node["NodeID"] == ray.get_runtime_context().get_node_id()]
        token = (Path.home() / ".ray" / "auth_token").read_text().strip()  # The test cluster's, in the tests' own home.
        url, headers = f"http://127.0.0.1:{head['MetricsExportPort']}/metrics", {"Authorization": f"Bearer {token}"}
        with urllib.request.urlopen(urllib.request.Request(url, headers=headers)) as answer:
            lines = [line for line in answer.read().decode().splitlines() if line.startswith("ray_textsweep_")]
        return {(line.partition("{")[0], float(line.split()[-1])) for line in lines}

    expected, deadline = {("ray_textsweep_files_total", 21), ("ray_textsweep_errors_total", 1)}, time.monotonic() + 90
    while not expected <= counters() and time.monotonic() < deadline:
        time.sleep(1)
    assert expected <= counters()


@thorough
@pytest.mark.parametrize("is_lost", [False, True])
def test_nodes_without_a_gpu_work_beside_those_with_one(tmp_path, is_lost):
    in_own_process(_sweep_beside_a_gpu, tmp_path, is_lost)
    assert widths(tmp_path / "out") == {f"{number:04d}.png": 160 + number % 500 for number in range(600)}


def _sweep_beside_a_gpu(folder, is_lost):
    """Ray takes a node's word that it has a GPU, and that node's actor runs on its CPU."""
    put_labels(folder / "in", 600)
    watch, loans = pool._watch, {}

    def noting_loans(dispatcher, ends, on_progress):
        def note(outcome):
            loans.update(ray.get(dispatcher.__ray_call__.remote(lambda own: own._loans)))
            if is_lost and loans and spare in cluster.worker_nodes:
                cluster.remove_node(spare)
            on_progress(outcome)

        watch(dispatcher, ends, note)

    with several_nodes(1) as cluster, pytest.MonkeyPatch.context() as patch:
        (spare,) = cluster.worker_nodes
        cluster.add_node(num_cpus=1, num_gpus=1)
        patch.setenv("RAY_ADDRESS", cluster.address)
        patch.setattr(capacity, "_must_fall_back", lambda *_: False)
        patch.setattr(pool, "size_pool", lambda *_: Pool("cpu", 1, 1, 1))
        patch.setattr(pool, "SHARDS_WHILE_BORROWED", 2)
        patch.setattr(pool, "_watch", noting_loans)
        assert sweep(str(folder / "in"), str(folder / "out")).outcome.files == 600
    assert loans


def test_an_unforeseen_error_in_an_actor_is_named(joined, tmp_path, monkeypatch):
    class Broken(pool.ShardActor):
        def _run(self, *_):
            raise KeyError("the cause")

    put_labels(tmp_path / "in", 2)
    monkeypatch.setattr(pool, "ShardActor", Broken)
    with pytest.raises(TextsweepError, match="a worker failed with KeyError: 'the cause'"):
        sweep(tmp_path / "in", tmp_path / "out", workers=1)
