"""RapidOCR's detector over a folder. It writes a result file for each image, and its start-up is not timed."""

import os
import threading
import time
from importlib.util import find_spec
from pathlib import Path

from benchmarks.common import cores, on_every_core

os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
DETECTION_ONLY = {"Global.use_cls": False, "Global.use_rec": False, "Global.log_level": "critical"}


def model_file() -> Path:
    return Path(find_spec("rapidocr").origin).parent / "models" / "PP-OCRv6_det_small.onnx"


def at_its_best(paths: list[Path], dest: Path) -> float:
    """Images a second on OpenVINO, with one unpinned process for each core."""
    dest.mkdir()
    return len(paths) / max(on_every_core(_work, paths, dest))


def as_installed(paths: list[Path]) -> float:
    """Images a second on ONNX Runtime, in one process."""
    import rapidocr

    engine = rapidocr.RapidOCR(params=DETECTION_ONLY)
    engine(paths[0])
    started = time.perf_counter()
    for path in paths:
        engine(path)
    return len(paths) / (time.perf_counter() - started)


def _work(number: int, barrier: threading.Barrier, paths: list[Path], dest: Path) -> float:
    import cv2
    import rapidocr

    cv2.setNumThreads(1)
    settings = {
        "Det.engine_type": rapidocr.EngineType.OPENVINO,
        "Det.model_path": str(model_file()),
        "EngineConfig.openvino.inference_num_threads": 1,
        "EngineConfig.openvino.enable_cpu_pinning": "NO",
    }
    engine = rapidocr.RapidOCR(params=DETECTION_ONLY | settings)
    engine(cv2.imread(str(paths[0])))
    barrier.wait()
    started = time.perf_counter()
    for path in paths[number :: cores()]:
        # Its own loader goes through Pillow and copies twice, so it is given decoded pixels.
        boxes = getattr(engine(cv2.imread(str(path))), "boxes", None)
        lines = [",".join(map(str, box.ravel().tolist())) for box in ([] if boxes is None else boxes)]
        (dest / f"{path.stem}.txt").write_text("\n".join(lines))
    return time.perf_counter() - started
