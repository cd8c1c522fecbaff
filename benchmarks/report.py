"""How long the report of a very large table takes to build, to open and to search. The table is generated."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import psutil
import pyarrow as pa
import pyarrow.compute as pc
import tyro
from PIL import Image
from playwright.sync_api import Page, sync_playwright

from benchmarks.common import ROOT, hardware
from tests.report.browsing import launch_chromium, settle
from textsweep.pipeline.detection.columns import POINT
from textsweep.pipeline.table.folder import TableFolder
from textsweep.pipeline.table.rows import schema_of

PART_ROWS, GALLERY, ERROR_SHARE, THRESHOLD = 100_000, 120, 0.005, 0.75
PHOTO = ROOT / "samples" / "signs.jpg"


def vocabulary(random: np.random.Generator) -> pa.Array:
    """One word in fifty is Chinese, since a browser stores and searches such text differently."""
    latin, chinese = list("etaoinshrdlucmfwypETAOINSR0123456789"), list("出口车站茶米店中山路")
    return pa.array(
        "".join(random.choice(latin if n % 50 != 49 else chinese, random.integers(2, 11))) for n in range(20_000)
    )


def generated_part(uris: list[str], has_failed: np.ndarray, words: pa.Array | None, start: int, model: int) -> pa.Table:
    """A third of the rows have no text, and the rest 15 detections on average, a few of them hundreds."""
    random, rows = np.random.default_rng(start), len(uris)
    (width, height), data = Image.open(PHOTO).size, PHOTO.read_bytes()
    counts = (random.lognormal(2, 1.2, rows).clip(1, 2000) * (random.random(rows) > 1 / 3) * ~has_failed).astype(int)
    offsets, total = np.cumsum([0, *counts], dtype=np.int32), counts.sum()
    sizes = random.lognormal(3, 0.5, (total, 1, 1)) * random.uniform((1, 1), (6, 1), (total, 1, 2))
    corners = random.uniform(0, (width, height), (total, 1, 2)) + sizes * [[0, 0], [1, 0], [1, 1], [0, 1]]
    own = np.random.default_rng([start, model])  # Each model finds the same words, a little differently.
    corners = (corners + own.normal(0, 2, corners.shape)).astype(np.float32).reshape(-1, 2)
    points = pa.StructArray.from_arrays([corners[:, 0].copy(), corners[:, 1].copy()], fields=list(POINT))
    scores = (THRESHOLD + (1 - THRESHOLD) * own.beta(3, 2, total)).astype(np.float32)
    fields = [pa.ListArray.from_arrays(np.arange(total + 1, dtype=np.int32) * 4, points), scores]
    schema, text = schema_of(words is not None), None
    if words is not None:
        read = words.take((len(words) ** random.random(total)).astype(int) - 1)  # Zipf's law.
        fields += [read, scores, np.zeros(total, np.int32)]
        text = pc.binary_join(pa.ListArray.from_arrays(offsets, read), " ")
    detections = pa.StructArray.from_arrays(fields, fields=list(schema.field("detections").type.value_type))
    same = {"page": 0, "width": width, "height": height, "size": len(data), "checksum": zlib.crc32(data)}
    columns = {name: pa.repeat(value, rows) for name, value in (same | {"model": "generated", "version": "1"}).items()}
    columns |= {
        "uri": uris,
        "detections": pa.ListArray.from_arrays(offsets, detections),
        "error": pc.if_else(has_failed, "corrupt: image file is truncated", None),
        "text_share": np.minimum(counts * random.uniform(0.001, 0.004, rows), 1).astype(np.float32),
        "text": text,
    }
    return pa.table([columns[name] for name in schema.names], schema.names).cast(schema)


def write_tables(scratch: Path, rows: int, read: bool, models: int) -> tuple[list[str], list[str]]:
    """Returns the tables and the rows' URIs. Only the files that a report without comparison shows are there."""
    random = np.random.default_rng(0)
    uris = sorted(f"{scratch}/photos/{n // 5000:05d}/{random.bytes(8).hex()}-IMG_{n:08d}.jpg" for n in range(rows))
    has_failed, words = random.random(rows) < ERROR_SHARE, vocabulary(random) if read else None
    readable = np.flatnonzero(~has_failed)
    for row in readable[np.arange(GALLERY) * len(readable) // GALLERY]:
        Path(uris[row]).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(PHOTO, uris[row])
    folders = [TableFolder(f"{scratch}/table-{model}") for model in range(models)]
    for model, folder in enumerate(folders):
        folder.create({"model": f"generated-{model}", "thresholds": {"score": THRESHOLD}})
        for start in range(0, rows, PART_ROWS):
            part = slice(start, start + PART_ROWS)
            folder.write_part(
                f"part-a-{start}.parquet", generated_part(uris[part], has_failed[part], words, start, model)
            )
        folder.mark_complete(None)
    return [folder.uri for folder in folders], uris


def build(tables: list[str], out: Path) -> None:
    command = [sys.executable, ROOT / "jobs" / "report.py", tables[0], out, *(f"--compare={t}" for t in tables[1:])]
    start = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=sys.stderr).pid, 0)
    if status:
        sys.exit("the report failed")
    seconds, size = time.perf_counter() - start, sum(path.stat().st_size for path in out.rglob("*"))
    note = f"{usage.ru_maxrss / 1e6:.1f} GB of memory, {size / 1e6:.0f} MB written"
    print(f"| Build | {seconds:.1f} | {usage.ru_utime + usage.ru_stime:.1f} | {note} |", flush=True)


def browser_seconds() -> float:
    processes = [process for process in psutil.Process().children(recursive=True) if "chrom" in process.name()]
    return sum(sum(process.cpu_times()[:2]) for process in processes)


@contextmanager
def timed(what: str, tab: Page) -> Generator[None]:
    """Until the cards are drawn."""
    start, used = time.perf_counter(), browser_seconds()
    yield
    settle(tab)
    seconds = time.perf_counter() - start
    print(f"| {what} | {seconds:.2f} | {browser_seconds() - used:.2f} | {tab.inner_text('#status')} |", flush=True)


def browse(page: Path, name: str, read: bool) -> None:
    with sync_playwright() as playwright:
        tab = launch_chromium(playwright).new_page()
        tab.set_default_timeout(300_000)
        tab.set_content("<input> The browser's own start is not timed.")
        tab.screenshot()
        time.sleep(3)
        with timed("Open", tab):
            tab.goto(page.as_uri(), wait_until="domcontentloaded")
        if read:
            with timed("Search the text, at once after opening", tab):
                tab.fill("[name=text]", "tao")
            for words in ("e", "茶米 sta"):
                with timed(f"Search the text for `{words}`", tab):
                    tab.fill("[name=text]", words)
            with timed("Clear the search", tab):
                tab.click("#clear")
        for what, words in (("one name", name), ("all names", "img")):
            with timed(f"Search for {what}", tab):
                tab.fill("[name=name]", words)
        with timed("Order by detections", tab):
            tab.select_option("[name=order]", "detections")
        with timed("Move the slider", tab):
            tab.fill("#threshold-0", "0.9")
        with timed("List the failed files", tab):
            tab.select_option("[name=show]", "failed")


def main(rows: int = 1_000_000, read: bool = False, compare: bool = False) -> None:
    """Needs Chromium.

    Args:
        rows: The table's size.
        read: Give it the text that `detect --read` adds.
        compare: Compare it with a second table.
    """
    with tempfile.TemporaryDirectory() as scratch:
        tables, uris = write_tables(Path(scratch), rows, read, 1 + compare)
        size = sum(TableFolder(tables[0]).parts().values())
        print(f"{hardware()}; {rows:,} rows in {size / 1e6:.0f} MB of Parquet\n")
        print("| Step | Seconds | Processor seconds | |\n|---|---|---|---|")
        build(tables, Path(scratch, "report"))
        browse(Path(scratch, "report", "index.html"), Path(uris[-1]).name, read)


if __name__ == "__main__":
    tyro.cli(main)
