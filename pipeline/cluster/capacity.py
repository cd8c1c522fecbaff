"""What a Ray cluster has, what its autoscaler can add, and waiting for that."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import ray

from textsweep.pipeline import storage
from textsweep.pipeline.cluster import autoscaler
from textsweep.pipeline.cluster.gpu_probe import CRASH, gpu_obstacle
from textsweep.pipeline.common.errors import UsageError
from textsweep.pipeline.common.progress import say

LOOK_SECONDS = 60
type Probe = Callable[[], str | None]


@dataclass(frozen=True)
class Node:
    cpus: int
    gpus: int


@dataclass(frozen=True)
class Capacity:
    nodes: list[Node]
    """Those that are up, or under an autoscaler all that it may run."""
    device: str = "auto"
    is_open: bool = False
    """True when nodes may join that cannot be foreseen."""

    @property
    def use_gpu(self) -> bool:
        return self.device == "cuda" or (self.device == "auto" and any(node.gpus for node in self.nodes))

    @property
    def unit(self) -> str:
        return "GPU" if self.use_gpu else "CPU"

    @property
    def room(self) -> int:
        """How many workers fit, with a GPU or a CPU each."""
        return sum(node.gpus if self.use_gpu else node.cpus for node in self.nodes)

    @property
    def cpus_per_gpu(self) -> int:
        """What every GPU can count on."""
        return min((node.cpus // node.gpus for node in self.nodes if node.gpus), default=1)

    def now(self) -> Capacity:
        """The part that is up."""
        return Capacity(_up(), "cuda" if self.use_gpu else "cpu")


def probe_on_a_worker() -> str | None:
    try:
        obstacle: str | None = ray.get(ray.remote(gpu_obstacle).options(num_cpus=0, num_gpus=0.01).remote())
    except ray.exceptions.WorkerCrashedError:
        return CRASH
    return obstacle


def await_capacity(device: str, is_shared: bool, needed: int = 1, probe: Probe = probe_on_a_worker) -> Capacity:
    """Refuses a request that can never fit, and otherwise returns once there is room for a first worker.

    GPUs that torch cannot use do not count for the device `auto`.
    """
    capacity = _survey(device) if is_shared else Capacity(_up(), device)
    if (present := capacity.now().room) and _must_fall_back(capacity, probe):
        return await_capacity("cpu", is_shared, needed)
    if capacity.room < needed and not capacity.is_open:
        raise UsageError(f"the job needs {needed} x {capacity.unit}, and the cluster can have {capacity.room} at most")
    if present < needed:
        say(f"{capacity.unit}s in the cluster: {present}; waiting for a node to join, from the autoscaler or by hand.")
    if not present:  # A task that cannot be placed is what makes an autoscaler act.
        wanted = {"num_cpus": 0, "num_gpus": 1} if capacity.use_gpu else {"num_cpus": 0.01}
        ray.get(ray.remote(lambda: None).options(**wanted).remote())
        capacity = replace(_survey(device), is_open=capacity.is_open)
        if _must_fall_back(capacity, probe):
            return await_capacity("cpu", is_shared, needed)
    return capacity


def _must_fall_back(capacity: Capacity, probe: Probe) -> bool:
    if capacity.device != "auto" or not capacity.use_gpu:
        return False
    if obstacle := probe():
        say(f"Using CPUs: the cluster has a GPU, but {obstacle}.")
    return bool(obstacle)


def _survey(device: str) -> Capacity:
    up, config = _up(), autoscaler.find_config()
    if config is None:
        return Capacity(up, device, is_open=True)
    if config:
        return Capacity(max(planned_nodes(config), up, key=lambda nodes: Capacity(nodes, device).room), device)
    # A head that can do no work is waiting for nodes that someone adds by hand.
    return Capacity(up, device, is_open=not any(node.cpus or node.gpus for node in up))


def planned_nodes(config: dict[str, Any]) -> list[Node]:
    """The head, and as many workers as a cluster's YAML file allows, largest first."""
    kinds, most = config["available_node_types"], config.get("max_workers", 2)
    workers = [
        _node(kind.get("resources", {}))
        for name, kind in kinds.items()
        for _ in range(kind.get("max_workers", 0 if name == config["head_node_type"] else most))
    ]
    workers.sort(key=lambda node: (node.gpus, node.cpus), reverse=True)
    return [_node(kinds[config["head_node_type"]].get("resources", {})), *workers[:most]]


def check_reachable(files: Iterable[str]) -> None:
    """These files are there for the driver. Every node that can hold a worker must see them too."""
    paths = [uri for uri in files if not storage.is_remote(uri)]
    here = ray.get_runtime_context().get_node_id()
    others = [node for node in _live_nodes() if node["NodeID"] != here and _node(node["Resources"]) != Node(0, 0)]
    look = ray.remote(lambda: [path for path in paths if not os.path.exists(path)])
    selectors = [{"ray.io/node-id": node["NodeID"]} for node in others] if paths else []
    answers = [look.options(num_cpus=0, label_selector=selector).remote() for selector in selectors]
    for node, answer in zip(others, answers, strict=False):
        with suppress(ray.exceptions.RayError):  # A node that is lost meanwhile will hold no worker.
            for path in ray.get(answer, timeout=LOOK_SECONDS):
                raise UsageError(f"the node {node['NodeManagerAddress']} cannot see {path}; use S3 or a shared disk")


def nodes_without_gpus() -> dict[str, int]:
    """The CPUs of each, by its ID."""
    nodes = {node["NodeID"]: _node(node["Resources"]) for node in _live_nodes()}
    return {name: node.cpus for name, node in nodes.items() if node.cpus and not node.gpus}


def _live_nodes() -> list[dict[str, Any]]:
    return [node for node in ray.nodes() if node["Alive"]]


def _up() -> list[Node]:
    return [_node(node["Resources"]) for node in _live_nodes()]


def _node(resources: dict[str, float]) -> Node:
    return Node(int(resources.get("CPU", 0)), int(resources.get("GPU", 0)))
