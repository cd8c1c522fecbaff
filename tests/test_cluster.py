"""Commands on a Ray cluster, and the files that describe one."""

import inspect
import json
import os
import pickle
import re
import signal
import subprocess
import sys
import tomllib

import kubernetes_validate
import pytest
import ray
import yaml

from tests.helpers import REPOSITORY, finish_job
from textsweep import __version__
from textsweep.jobs import cli
from textsweep.pipeline import storage
from textsweep.pipeline.cluster import autoscaler, capacity, gpu_probe

COMMAND = """
import os, signal, sqlite3, sys, time
from textsweep.jobs.cli import run

def {name}() -> None:
    {body}

run({name})
"""
SAVING = """import ray
    from textsweep.pipeline.cluster import gpu_probe, session
    with session.connect():
        try:
            print("started", file=sys.__stdout__, flush=True)
            ray.get(ray.remote(lambda: time.sleep(600)).remote())
        finally:
            os.kill(os.getpid(), signal.SIGTERM)
            time.sleep(0.1)
            print("saved", file=sys.__stdout__)"""


def start(name, body):
    command, pipe = [sys.executable, "-c", COMMAND.format(name=name, body=body)], subprocess.PIPE
    return subprocess.Popen(command, stdout=pipe, stderr=pipe, text=True, cwd=REPOSITORY)


def test_sigterm_unwinds_once_ray_has_started():
    job = start("detect", SAVING)
    assert job.stdout.readline() == "started\n"
    job.send_signal(signal.SIGTERM)
    done = finish_job(job, exit_code=1)
    assert (done.stdout, done.stderr) == ("saved\n", "Interrupted. The same command goes on from here.\n")


@pytest.mark.parametrize(
    ("body", "line"),
    [
        ("os.kill(os.getpid(), signal.SIGTERM); time.sleep(600)", r"Interrupted\."),
        ("os.write(os.open('/dev/full', os.O_WRONLY), b'x')", "error: No space left on device; .*TMPDIR.*"),
        ("open('/absent/file')", "error: /absent/file: No such file or directory"),
        (
            "sqlite3.connect('').executescript('PRAGMA max_page_count=1; CREATE TABLE t (a)')",
            "error: .*disk is full.*TMPDIR.*",
        ),
    ],
)
def test_a_failure_is_one_line(body, line):
    assert re.fullmatch(f"{line}\n", finish_job(start("evaluate", body), exit_code=1).stderr)


@pytest.mark.parametrize("program", [["jobs/detect.py"], ["-c", "from textsweep.jobs.cli import main; main()"]])
def test_version(program):
    answer = subprocess.check_output([sys.executable, *program, "--version"], cwd=REPOSITORY, text=True)
    assert answer == f"textsweep {__version__}\n"


@pytest.fixture(scope="module")
def false_gpu():
    """A cluster that counts a GPU which is not there, and whose workers have no AWS settings."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(REPOSITORY))
        patch.setenv("CUDA_VISIBLE_DEVICES", "99")
        for name in ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"):
            patch.delenv(name)
        patch.setenv("AWS_ENDPOINT_URL", "http://127.0.0.1:9")
        ray.init(address="local", num_cpus=1, num_gpus=1, include_dashboard=False, log_to_driver=False)
    yield
    ray.shutdown()


def test_auto_falls_back_to_cpus_when_torch_cannot_use_the_gpu(false_gpu, capfd):
    assert not capacity.await_capacity("auto", is_shared=False).use_gpu
    assert len(re.findall("Using CPUs: the cluster has a GPU, but torch cannot use it: ", capfd.readouterr().err)) == 1
    assert capacity.await_capacity("cuda", is_shared=False).use_gpu


def test_a_missing_gpu_extra_is_named(monkeypatch):
    monkeypatch.setattr(gpu_probe, "has_extra", lambda extra: False)
    assert "gpu extra is not installed" in gpu_probe.gpu_obstacle()


def test_a_job_with_its_own_cluster_tries_the_gpu_in_another_process(monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "99")
    assert gpu_probe.begin_probe()().startswith("torch cannot use it: ")


def test_keys_reach_workers_though_no_pickle_holds_them(false_gpu, bucket):
    storage.write(f"{bucket}/a", b"content")
    filesystem, path = storage.arrow_filesystem(bucket)
    stored = pickle.dumps(filesystem)

    def read():
        from textsweep.pipeline.storage import s3_client

        return pickle.loads(stored).open_input_file(f"{path}/a").read(), s3_client.connection().keys[1]

    secret = os.environ["AWS_SECRET_ACCESS_KEY"]
    assert secret.encode() not in stored
    assert ray.get(ray.remote(read).remote()) == (b"content", secret)


def test_rays_monitor_is_still_started_as_we_expect(false_gpu):
    from ray._private.services import start_monitor

    assert autoscaler.find_config() == {}
    assert f"{autoscaler.CONFIG_OPTION}=" in inspect.getsource(start_monitor)


def test_ray_still_reads_the_variables_that_commands_set():
    from ray._private import auto_init_hook, ray_constants

    source = inspect.getsource(ray_constants) + inspect.getsource(auto_init_hook)
    names = re.findall(r"RAY_ENABLE_\w+", inspect.getsource(cli))
    assert len(names) == 3 and all(name in source for name in names)


def test_the_dockerfile_parses_and_installs_what_cluster_yaml_does():
    # Docker's own parser, in a process of its own since it brings Go's signal handlers.
    parse = "import dockerfile as d, json; print(json.dumps([d.all_cmds(), d.parse_file('Dockerfile')]))"
    known, steps = json.loads(subprocess.check_output([sys.executable, "-c", parse], cwd=REPOSITORY))
    assert {step[0].lower() for step in steps} <= set(known)
    image, config = (REPOSITORY / "Dockerfile").read_text(), yaml.safe_load((REPOSITORY / "cluster.yaml").read_text())
    setup = "\n".join(config["setup_commands"])
    extras, packages = re.search(r"project\[(.*)\]", setup)[1], re.search("recommends (.*)", setup)[1]
    assert all(part in image for part in (f"BASE={config['docker']['image']}\n", f"EXTRAS={extras}\n", packages))
    project = tomllib.loads((REPOSITORY / "pyproject.toml").read_text())
    assert {"train", "read"} <= set(extras.split(",")) <= set(project["project"]["optional-dependencies"])
    copied = set(re.findall("^!(.*)", (REPOSITORY / ".dockerignore").read_text(), re.MULTILINE))
    assert {*project["tool"]["setuptools"]["package-dir"].values(), project["project"]["readme"]} <= copied


def test_the_rayjobs_pods_fit_kubernetes_and_its_cluster_fits_rays_autoscaler():
    from ray.autoscaler._private.kuberay.autoscaling_config import _derive_autoscaling_config_from_ray_cr

    cluster = yaml.safe_load((REPOSITORY / "rayjob.yaml").read_text())["spec"]["rayClusterSpec"]
    for group in (cluster["headGroupSpec"], *cluster["workerGroupSpecs"]):
        pod = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "node"}} | group["template"]
        assert kubernetes_validate.validate(pod, kubernetes_validate.latest_version(), strict=True)
    config = _derive_autoscaling_config_from_ray_cr({"metadata": {"name": "a", "namespace": "b"}, "spec": cluster})
    assert capacity.planned_nodes(config) == [capacity.Node(0, 0)] + [capacity.Node(15, 1)] * 8
    assert f"ray:{cluster['rayVersion']}-" in (REPOSITORY / "Dockerfile").read_text()
