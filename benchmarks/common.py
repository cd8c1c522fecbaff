"""What the benchmarks share."""

import multiprocessing
import platform
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import psutil

ROOT = Path(__file__).resolve().parents[1]


def cores() -> int:
    return len(psutil.Process().cpu_affinity())


def hardware() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return f"{cores()} cores of {model[1] if model else platform.machine()}"


def start_detect(*arguments: object) -> subprocess.Popen[bytes]:
    return subprocess.Popen([sys.executable, ROOT / "jobs" / "detect.py", *map(str, arguments)], stdout=sys.stderr)


class Rate(NamedTuple):
    images_per_second: float
    note: str = ""

    def __str__(self) -> str:
        return f"{float(f'{self.images_per_second:.3g}'):,g}" + (f" ({self.note})" if self.note else "")


def row(what: str, own: Rate, baseline_name: str, baseline: Rate) -> str:
    ratio = own.images_per_second / baseline.images_per_second
    return f"| {what} | {own} | {baseline_name}: {baseline} | {ratio:.2f} |"


def on_every_core(function: Callable[..., Any], *arguments: object) -> list[Any]:
    """Each process gets its number, and a barrier to wait at once it is warm."""
    context = multiprocessing.get_context("spawn")
    with context.Manager() as manager, context.Pool(cores()) as pool:
        barrier = manager.Barrier(cores())
        return pool.starmap(function, [(number, barrier, *arguments) for number in range(cores())], 1)
