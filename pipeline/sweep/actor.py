"""What Ray Data runs. Only shard numbers and counts cross the object store."""

import os
import pickle
import threading
import time
from contextlib import closing
from dataclasses import dataclass
from typing import Any

import cv2
import pyarrow as pa
import ray

from textsweep.pipeline import storage
from textsweep.pipeline.common.allocator import KEPT_BYTES, keep_freed_memory
from textsweep.pipeline.common.errors import TextsweepError, last_line
from textsweep.pipeline.detection.detector import Detector
from textsweep.pipeline.detection.runtimes import resolve_device
from textsweep.pipeline.detection.setup import Setup
from textsweep.pipeline.images.isolated import IsolatedDecoder
from textsweep.pipeline.model_store.folder import Device
from textsweep.pipeline.sources.container import Columns
from textsweep.pipeline.sweep.dispatcher import Attempt
from textsweep.pipeline.sweep.manifest import Shard
from textsweep.pipeline.sweep.summary import Outcome
from textsweep.pipeline.sweep.worker import Worker
from textsweep.pipeline.table.folder import DESCRIPTION, TableFolder

MAX_ATTEMPTS = 20
REPORT_SECONDS = 1.0
GPU_MEMORY_SHARE = 0.75


@dataclass(frozen=True)
class ActorSettings:
    folder: TableFolder
    run: str
    setup: Setup
    kept: Columns
    stores: Any
    device: Device
    threads: int = 1
    gpus: float = 0
    borrows: bool = False
    """For spare CPUs beside a pool of GPUs. The numbers that they are given are only tickets."""


class _Stopped(Exception):
    """The driver is ending the job."""


class ShardActor:
    """Holds two shards. While one has the turn, the other makes its first requests or writes its rows."""

    def __init__(self, settings: ActorSettings, dispatcher: Any) -> None:
        self._settings, self._dispatcher = settings, dispatcher
        self._worker: Worker | None = None
        self._turn, self._starting = threading.Lock(), threading.Lock()

    def __call__(self, batch: pa.Table) -> pa.Table:
        dispatcher, node = self._dispatcher, ray.get_runtime_context().get_node_id()
        for number in batch["shard"].to_pylist():
            result: Outcome | TextsweepError | None = None
            shard = -1 if self._settings.borrows else number
            try:
                with self._starting:
                    worker = self._worker = self._worker or self._start()
                if self._settings.borrows:
                    shard, attempt = ray.get(dispatcher.borrow.remote(number, node)) or (shard, None)
                else:
                    attempt = ray.get(dispatcher.begin.remote(shard, node))
                result = self._run(worker, shard, attempt) if attempt else None
            except _Stopped:
                pass
            except TextsweepError as error:  # Raised here, it would reach the user inside pages of Ray's traceback.
                result = error
            except ray.exceptions.RayError:
                raise
            except Exception as error:  # Ray Data would end its traceback with advice, and not with the cause.
                result = TextsweepError(f"a worker failed with {type(error).__name__}: {last_line(error)}")
            ray.get(dispatcher.end.remote(shard, result))
        return batch

    def _start(self) -> Worker:
        settings = self._settings
        storage.adopt_settings(settings.stores)
        if settings.folder.read_note(DESCRIPTION) is None:
            hint = "on a cluster, DEST must be on S3 or a shared disk"
            raise TextsweepError(f"{os.uname().nodename} cannot see {settings.folder.uri}; {hint}")
        cv2.setNumThreads(0)
        keep_freed_memory(KEPT_BYTES)
        if resolve_device(settings.device) == "cuda" and settings.gpus < 1:
            import torch

            # Each then shrinks its own batches, and none starves another. CUDA's contexts take the rest.
            torch.cuda.set_per_process_memory_fraction(GPU_MEMORY_SHARE * settings.gpus)
        detector = Detector(settings.setup, device=settings.device, threads=1)
        return Worker(settings.folder, detector, settings.threads, settings.kept)

    def _run(self, worker: Worker, number: int, begun: Attempt) -> Outcome:
        dispatcher, (attempt, blamed, stores) = self._dispatcher, begun
        if stores:
            storage.adopt_settings(pickle.loads(stores))
        if attempt > MAX_ATTEMPTS:
            raise TextsweepError(f"workers died {MAX_ATTEMPTS} times on one shard; they may be short of memory")
        shard = Shard.load(self._settings.folder, self._settings.run, number, worker.layout.kept)
        reported_at = 0.0

        def on_progress(outcome: Outcome) -> None:
            nonlocal reported_at
            if time.monotonic() - reported_at >= REPORT_SECONDS:
                reported_at = time.monotonic()
                if not ray.get(dispatcher.report.remote(number, outcome)):
                    raise _Stopped

        def on_file(file: int) -> None:
            """If this worker dies too, the next must know where."""
            ray.get(dispatcher.reach.remote(number, file))

        if attempt == 1:
            return worker.run(shard, on_progress=on_progress, turn=self._turn)
        # A retry runs alone, or its file could be blamed for a death that the other shard caused.
        with self._turn, closing(IsolatedDecoder()) as isolated:
            return worker.run(
                shard, is_retry=True, isolated=isolated, blamed=blamed, on_file=on_file, on_progress=on_progress
            )
