"""RapidOCR's detector over a folder, as a user who wants speed would run it. It writes a result file for each image.

Usage: rapidocr_job.py SOURCE DEST PROCESSES THREADS
"""

import multiprocessing
import os
import sys
from pathlib import Path

os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"


def work(paths: list[Path], dest: Path, threads: int) -> None:
    import cv2
    import rapidocr

    cv2.setNumThreads(threads)
    engine = rapidocr.RapidOCR(
        params={
            "Global.use_cls": False,
            "Global.use_rec": False,
            "Global.log_level": "critical",
            "Det.engine_type": rapidocr.EngineType.OPENVINO,
            "Det.model_path": str(Path(rapidocr.__file__).parent / "models" / "PP-OCRv6_det_small.onnx"),
            "EngineConfig.openvino.inference_num_threads": threads,
            "EngineConfig.openvino.enable_cpu_pinning": "NO",
        }
    )
    for path in paths:
        # Its own loader goes through Pillow and copies twice, so it is given decoded pixels.
        boxes = getattr(engine(cv2.imread(str(path))), "boxes", None)
        lines = [",".join(map(str, box.ravel().tolist())) for box in ([] if boxes is None else boxes)]
        (dest / f"{path.stem}.txt").write_text("\n".join(lines))


if __name__ == "__main__":
    images, folder = sorted(Path(sys.argv[1]).iterdir()), Path(sys.argv[2])
    processes, threads = int(sys.argv[3]), int(sys.argv[4])
    folder.mkdir()
    with multiprocessing.Pool(processes) as pool:
        pool.starmap(work, [(images[start::processes], folder, threads) for start in range(processes)])
