"""What Ray Data runs. Only shard numbers and counts cross the object store."""

import os
import pickle
import time
from collections.abc import Iterator
from contextlib import closing, nullcontext
from dataclasses import dataclass
from typing import Any

import cv2
import pyarrow as pa
import ray
from ray.data import Datasource, ReadTask
from ray.data.block import BlockMetadata

from pipeline import storage
from pipeline.allocator import KEPT_BYTES, keep_freed_memory
from pipeline.detection.detector import Detector
from pipeline.errors import Fault, FileError, TextsweepError
from pipeline.images.isolated import IsolatedDecoder
from pipeline.model_folder import Device, Model
from pipeline.sweep.manifest import Shard
from pipeline.sweep.tally import Outcome
from pipeline.sweep.worker import Worker
from pipeline.table.folder import TableFolder

MAX_ATTEMPTS = 20
REPORT_SECONDS = 1.0


@dataclass(frozen=True)
class Briefing:
    folder: TableFolder
    run: str
    model: Model
    device: Device
    lanes: int
    dispatcher: Any
    s3: Any


class ShardActor:
    def __init__(self, briefing: Briefing) -> None:
        self._briefing = briefing
        self._worker: Worker | None = None

    def __call__(self, batch: pa.Table) -> pa.Table:
        numbers = batch["shard"].to_pylist()
        return pa.table({"shard": numbers, "outcome": [pickle.dumps(self._outcome(number)) for number in numbers]})

    def _outcome(self, number: int) -> Outcome | TextsweepError:
        try:
            return self._run(number)
        except TextsweepError as error:  # Raised here, it would reach the user inside pages of Ray's traceback.
            return error

    def _start(self) -> Worker:
        briefing = self._briefing
        storage.adopt_settings(briefing.s3)
        cv2.setNumThreads(0)
        keep_freed_memory(KEPT_BYTES)
        detector = Detector(briefing.model, device=briefing.device, threads=1)
        return Worker(briefing.folder, detector, briefing.lanes)

    def _run(self, number: int) -> Outcome:
        self._worker = self._worker or self._start()
        briefing, dispatcher = self._briefing, self._briefing.dispatcher
        attempt, killers = ray.get(dispatcher.begin.remote(number, ray.get_runtime_context().get_node_id()))
        if attempt > MAX_ATTEMPTS:
            raise TextsweepError(f"workers died {MAX_ATTEMPTS} times on one shard; they may be short of memory")
        try:
            shard = Shard.load(briefing.folder, briefing.run, number)
        except FileError as error:
            if error.fault != Fault.MISSING:
                raise
            hint = "on a cluster, DEST must be on S3 or a shared disk"
            raise TextsweepError(f"{os.uname().nodename} cannot see {briefing.folder.uri}; {hint}") from error
        reported_at = 0.0

        def on_file(index: int) -> None:
            nonlocal reported_at
            if attempt > 1:  # If this worker dies too, the next must know where.
                ray.get(dispatcher.reach.remote(number, index))
            elif time.monotonic() - reported_at >= REPORT_SECONDS:
                reported_at = time.monotonic()
                dispatcher.reach.remote(number, index)

        with closing(IsolatedDecoder()) if attempt > 1 else nullcontext() as isolated:
            return self._worker.run(shard, is_retry=attempt > 1, isolated=isolated, killers=killers, on_file=on_file)


class ShardNumbers(Datasource):
    """One block for each shard, as soon as the listing has published it."""

    def __init__(self, dispatcher: Any) -> None:
        super().__init__()
        self._dispatcher = dispatcher

    def estimate_inmemory_data_size(self) -> None:
        return None

    def get_read_tasks(self, *args: Any, **kwargs: Any) -> list[ReadTask]:
        dispatcher = self._dispatcher

        def read() -> Iterator[pa.Table]:
            sent = 0
            while (published := ray.get(dispatcher.published_beyond.remote(sent))) > sent:
                yield from (pa.table({"shard": [number]}) for number in range(sent, published))
                sent = published

        return [ReadTask(read, BlockMetadata(num_rows=None, size_bytes=None, input_files=None, exec_stats=None))]
