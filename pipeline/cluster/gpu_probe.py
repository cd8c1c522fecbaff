"""Whether torch can use this machine's GPU. Ray counts any that the driver software shows."""

import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import textsweep
from textsweep.pipeline.common.extras import has_extra

CRASH = "torch crashes on it"


def gpu_obstacle() -> str | None:
    if not has_extra("gpu"):
        return 'the gpu extra is not installed (pip install ".[gpu]")'
    try:
        import torch

        torch.ones(1, device="cuda").add(1).item()  # A GPU that is too old for this build fails only at a kernel.
    except Exception as error:
        return "torch cannot use it: " + str(error).strip().partition("\n")[0].partition(". ")[0].removesuffix(".")
    return None


def begin_probe() -> Callable[[], str | None]:
    """Asks in another process, so that torch loads while Ray starts. The function waits for the answer."""

    def ask() -> str | None:
        root = Path(textsweep.__file__).parents[1]
        done = subprocess.run([sys.executable, "-m", __name__], cwd=root, capture_output=True, text=True, check=False)
        return CRASH if done.returncode else done.stdout.splitlines()[-1] or None

    return ThreadPoolExecutor(1).submit(ask).result


if __name__ == "__main__":
    print(gpu_obstacle() or "")
