"""What a sweep has done, for its progress bar and its closing summary."""

import json
from collections import Counter
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any, NamedTuple

from rich.filesize import decimal

from textsweep.pipeline.common.errors import Fault, TextsweepError
from textsweep.pipeline.common.progress import counted

BREAKDOWNS = frozenset({Fault.UNREACHABLE, Fault.FAILED, Fault.OUT_OF_MEMORY})


@dataclass
class Outcome:
    """Of one file or one shard, or the sum of many."""

    files: int = 0
    """Those that were searched or failed. A container's members count as files."""
    fetched: int = 0
    fetched_bytes: int = 0
    unchanged: int = 0
    others: Counter[str] = field(default_factory=Counter)
    """Files that turned out to be no images, by extension."""
    rows: int = 0
    rows_searched: int = 0
    rows_with_text: int = 0
    detections: int = 0
    faults: Counter[str] = field(default_factory=Counter)
    breakdowns: int = 0
    """Faults that may be the job's and not the file's, but for those that an earlier run met too."""
    failed_with_row: Counter[str] = field(default_factory=Counter)
    failed_without_row: Counter[str] = field(default_factory=Counter)
    """Containers that went out of reach: of their first share, which writes the error row, and of any other."""
    busy_seconds: float = 0.0
    first_error: str = ""
    last_breakdown: str = ""

    @classmethod
    def from_dict(cls, fields: dict[str, object]) -> Outcome:
        values: Any = {name: Counter(value) if isinstance(value, dict) else value for name, value in fields.items()}
        return cls(**values)

    @classmethod
    def sum(cls, *parts: Outcome) -> Outcome:
        total = cls()
        for part in parts:
            total.add(part)
        return total

    def add(self, other: Outcome) -> None:
        for name, value in vars(other).items():
            if value and not isinstance(value, str):
                setattr(self, name, getattr(self, name) + value)
        self.first_error = self.first_error or other.first_error
        self.last_breakdown = other.last_breakdown or self.last_breakdown


class Estimate(NamedTuple):
    """Of the whole job, from a sample."""

    files: int
    seconds: float | None
    """With the same workers, once they have started. None if this run swept nothing."""
    table_bytes: int


@dataclass
class Summary:
    others: Counter[str] = field(default_factory=Counter)
    already_done: int = 0
    planned: int = 0
    """Loose files and containers."""
    planned_bytes: int = 0
    has_containers: bool = False
    is_listed: bool = False
    outcome: Outcome = field(default_factory=Outcome)
    """The workers' share. The fields above are the listing's."""
    workers: int = 1
    seconds: float = 0.0
    estimate: Estimate | None = None
    failure: str | None = None
    """Why the table is not complete."""

    def progress(self) -> tuple[int, int | None]:
        """Files done, and their total if it is known. With containers, which are not listed, that is an estimate."""
        outcome = self.outcome
        if not self.has_containers:
            return outcome.files + outcome.unchanged + outcome.others.total(), self.planned if self.is_listed else None
        if not (self.is_listed and outcome.fetched_bytes):
            return outcome.files, None
        return outcome.files, max(outcome.files, round(outcome.files * self.planned_bytes / outcome.fetched_bytes))

    def check(self) -> None:
        if self.failure:
            raise TextsweepError(self.failure)

    def summary(self) -> str:
        done = self.outcome
        lines = [
            f"Swept {counted(done.files, 'file')} in {self.seconds:,.1f} s ({done.files / self.seconds:,.1f}/s): "
            f"{counted(done.rows, 'row')}, {done.rows_with_text:,} with text, {counted(done.detections, 'detection')}."
        ]
        if already_done := self.already_done + done.unchanged:
            lines.append(f"Already in the table: {counted(already_done, 'file')}.")
        if done.faults:
            kinds = ", ".join(f"{count:,} {fault}" for fault, count in done.faults.most_common())
            lines.append(f"Errors: {kinds}. The `error` column has the causes.")
        if others := self.others + done.others:
            kinds = ", ".join(f"{count:,} {kind}" for kind, count in others.most_common(5))
            lines.append(f"Not images: {counted(others.total(), 'file')} ({kinds}{', ...' * (len(others) > 5)}).")
        if self.estimate:
            files, seconds, size = self.estimate
            time = "" if seconds is None else f", {timedelta(seconds=round(seconds))} with these workers"
            lines.append(f"The whole job, estimated: {counted(files, 'file')}{time}, a table of {decimal(size)}.")
        return "\n".join(lines)

    def to_json(self) -> str:
        done = self.outcome
        counts = {name: getattr(done, name) for name in ("files", "rows", "rows_with_text", "detections")}
        return json.dumps(
            {
                "complete": self.failure is None,
                **counts,
                "already_done": self.already_done + done.unchanged,
                "errors": dict(done.faults),
                "not_images": dict(self.others + done.others),
                "seconds": round(self.seconds, 3),
                "files_per_second": round(done.files / self.seconds, 3),
                "estimate": self.estimate and self.estimate._asdict(),
            }
        )
