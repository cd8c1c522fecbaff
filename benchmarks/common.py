"""What the benchmarks share."""

import platform
import re
import subprocess
import sys
from pathlib import Path

import psutil

ROOT = Path(__file__).resolve().parents[1]


def cores() -> int:
    return len(psutil.Process().cpu_affinity())


def hardware() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return f"{cores()} cores of {model[1] if model else platform.machine()}"


def start_detect(*arguments: object) -> subprocess.Popen[bytes]:
    return subprocess.Popen([sys.executable, ROOT / "jobs" / "detect.py", *map(str, arguments)], stdout=sys.stderr)
