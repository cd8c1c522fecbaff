"""The limit on a page's decoding, each time in a process that it may end."""

import os
import subprocess
import sys

import pytest

PROGRAM = """
import ctypes, sys, threading, time
from textsweep.pipeline.sweep.decoding import watched_pages

def decode(work):
    list(watched_pages(b"", decode=lambda data, start: (work() for _ in range(1))))

def busy_for(seconds):
    for _ in range(10 * seconds):
        decode(lambda: time.sleep(0.1))
"""


@pytest.mark.parametrize(
    ("work", "exit_code"),
    [
        ("busy_for(2); time.sleep(2)", 0),
        ("decode(lambda: ctypes.PyDLL(None).sleep(30))", 1),
        ("threading.Thread(target=decode, args=[lambda: time.sleep(30)], daemon=True).start(); busy_for(10)", 1),
    ],
    ids=["many pages and a pause", "stuck with the GIL", "stuck beside other pages"],
)
def test_only_a_page_that_is_stuck_ends_the_process(work, exit_code):
    settings = os.environ | {"TEXTSWEEP_DECODE_SECONDS": "1"}
    ended = subprocess.run([sys.executable, "-c", PROGRAM + work], env=settings, capture_output=True, text=True)
    assert (ended.returncode, "Timeout" in ended.stderr) == (exit_code, bool(exit_code))
