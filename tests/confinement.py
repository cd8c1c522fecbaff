"""Keeps the tests on loopback. Ray, the AWS SDKs and OpenVINO call metadata and telemetry hosts by default."""

import atexit
import ctypes
import fcntl
import os
import shutil
import socket
import struct
import sys
import tempfile
from pathlib import Path

CLONE_NEWNET, SIOCSIFFLAGS, IFF_UP = 0x40000000, 0x8914, 0x1


def confine():
    """Must run before those libraries are imported."""
    home = Path(tempfile.mkdtemp(prefix="ts", dir="/tmp"))  # Short, since Ray's socket paths have a length limit.
    atexit.register(shutil.rmtree, home, ignore_errors=True)
    (home / "ray_bootstrap_config.yaml").write_text("{}")  # Only this file stops Ray's cloud probe.
    for name in list(os.environ):
        if name.upper().startswith(("AWS_", "RAY_")) or name.upper().endswith("_PROXY") or name == "TEXTSWEEP_STORAGE":
            del os.environ[name]
    os.environ.update(
        HOME=str(home),
        RAY_TMPDIR=str(home),
        RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0",
        RAY_ENABLE_UV_RUN_RUNTIME_ENV="0",
        RAY_USAGE_STATS_ENABLED="0",
        RAY_USAGE_STATS_REPORT_URL="http://127.0.0.1:9/",
        GLOO_SOCKET_IFNAME="lo" if sys.platform == "linux" else "lo0",
        AWS_EC2_METADATA_DISABLED="true",
        AWS_ENDPOINT_URL="http://127.0.0.1:9",
        AWS_DEFAULT_REGION="us-east-1",
        AWS_ACCESS_KEY_ID="textsweep",
        AWS_SECRET_ACCESS_KEY="textsweep-tests",
        OPENVINO_TELEMETRY_OPTOUT="1",
        NNCF_CI="1",
        HF_HUB_OFFLINE="1",
    )
    # torch's rendezvous listens on every interface whatever it is told. Where we may, we leave it only one.
    if sys.platform == "linux" and ctypes.CDLL(None).unshare(CLONE_NEWNET) == 0:
        with socket.socket() as handle:
            fcntl.ioctl(handle, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))
