"""What is done with a detector: detection, training and evaluation."""

import importlib
import os
from typing import TYPE_CHECKING, Any

# These libraries read their switches at import, and some report home on that very import.
os.environ.setdefault("OPENVINO_TELEMETRY_OPTOUT", "1")
os.environ.setdefault("NNCF_CI", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")

if TYPE_CHECKING:
    from pipeline.detection.detector import Detector
    from pipeline.detection.result import Result
    from pipeline.detection.stage import DetectStage

__all__ = ["DetectStage", "Detector", "Result"]
_HOMES = {"DetectStage": "stage", "Detector": "detector", "Result": "result"}


def __getattr__(name: str) -> Any:
    # On demand, so that `--help` loads neither NumPy nor OpenCV.
    if name in _HOMES:
        return getattr(importlib.import_module(f"pipeline.detection.{_HOMES[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
