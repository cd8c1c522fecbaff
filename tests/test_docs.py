"""The manual's links lead somewhere, and its examples run."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import REPOSITORY, page, run_job, thorough, write_icdar_set
from textsweep.jobs.cli import COMMANDS

PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").glob("*.md"))]
BLOCK = re.compile(r"(<!-- not run.*\n)?```(sh|python)\n((?:.*\n)*?)```")
SET_UP = re.compile(r"python3\.14 -m venv \.venv && \.venv/bin/pip install -q (-e )?\S+ && \.venv/bin/")


def examples(path):
    return [(kind, code) for is_skipped, kind, code in BLOCK.findall(path.read_text()) if not is_skipped]


def shortened(line):
    """Set-up is left to CI, and training gets three steps from weights that need no download."""
    line = SET_UP.sub("", line).replace("pytest", "pytest --version").replace("jobs/", f"{REPOSITORY}/jobs/")
    if line.startswith(("textsweep train", "textsweep ablation")):
        return re.sub(r" --(steps|minutes) \d+", "", line) + " --steps 3 --set pretrained=false 'crop_size=[64,64]'"
    return line


@thorough
@pytest.mark.parametrize("path", [path for path in PAGES if examples(path)], ids=lambda path: path.name)
def test_examples_run(path, tmp_path):
    shutil.copytree(REPOSITORY / "samples", tmp_path / "samples")
    for split in ("training", "test"):
        write_icdar_set(tmp_path / "data" / "icdar2015" / f"ch4_{split}_images", [page(200, 100)] * 3)
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    for kind, code in examples(path):
        script = "\n".join(map(shortened, code.splitlines()))
        command = [sys.executable, "-c", code] if kind == "python" else ["bash", "-ec", script]
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 0, f"{code}\n{done.stderr}"


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text()):
        linked = path.parent / target if target else path
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", linked.read_text())
            assert anchor in [heading.lower().replace("'", "").replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example(name):
    assert f"Example: textsweep {name}" in run_job(name, "--help").stdout
