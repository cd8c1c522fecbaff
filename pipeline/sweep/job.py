"""A whole sweep, from a source to a finished table. Running it again does only what is missing."""

import itertools
import os
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, suppress

from textsweep.pipeline import sources, storage
from textsweep.pipeline.cluster import session
from textsweep.pipeline.common.errors import TextsweepError, UsageError, check_positive
from textsweep.pipeline.common.extras import has_extra
from textsweep.pipeline.common.progress import Bar
from textsweep.pipeline.common.scratch import scratch_errors_explained
from textsweep.pipeline.detection.detector import Detector
from textsweep.pipeline.detection.runtimes import has_driver, resolve_device
from textsweep.pipeline.detection.setup import Setup, load_setup
from textsweep.pipeline.images.isolated import IsolatedDecoder
from textsweep.pipeline.model_store.folder import Device
from textsweep.pipeline.sources.uris import to_uri
from textsweep.pipeline.sweep import selecting
from textsweep.pipeline.sweep.early_stop import EarlyStop
from textsweep.pipeline.sweep.listing import Listed, Listing
from textsweep.pipeline.sweep.manifest import Item, cut_shards, missing_work
from textsweep.pipeline.sweep.summary import Estimate, Outcome, Summary
from textsweep.pipeline.sweep.worker import Worker
from textsweep.pipeline.table.counts import gather_counts
from textsweep.pipeline.table.drafts import keep_drafts
from textsweep.pipeline.table.folder import TableFolder
from textsweep.pipeline.table.index import TableIndex
from textsweep.pipeline.table.layout import check_columns, describe_columns, layout_of
from textsweep.pipeline.table.lease import Lease
from textsweep.pipeline.table.merging import finish_merge, merge_parts
from textsweep.pipeline.table.migrating import migrate
from textsweep.pipeline.table.revisions import apply_revisions
from textsweep.pipeline.table.rows import to_parquet

HANDFUL = 100  # In 720p photos: about what one process finishes while Ray starts.
FEW_FILES = 16  # However large they are: one process spreads each picture over all cores.


@scratch_errors_explained()
def sweep(
    source: str,
    dest: str,
    *,
    model: str = "default",
    threshold: float | None = None,
    read: bool = False,
    reader: str | None = None,
    column: str | None = None,
    keep: Sequence[str] = (),
    device: Device = "auto",
    workers: int | None = None,
    limit: int | None = None,
    sample: int | None = None,
) -> Summary:
    """Raises if it had to stop. If it came to its end without success, the summary's `failure` says why."""
    started, summary = time.monotonic(), Summary()
    check_positive(workers=workers, limit=limit, sample=sample)
    if limit and sample:
        raise UsageError("give --limit or --sample, not both")
    source, folder = storage.absolute(source), TableFolder(storage.absolute(dest))
    setup = load_setup(model, threshold, read, reader)
    if storage.is_within(source, folder.uri):
        raise UsageError(f"{folder.uri} holds the source; choose an empty folder")
    device = setup.model.device(device)
    if device == "cuda" and not session.is_shared() and not (has_driver() and has_extra("gpu")):
        resolve_device(device)  # It refuses at once. Any other obstacle needs torch, which only workers load.
    listing = Listing(source, folder.uri, summary.others, column, keep)
    _check(folder, setup, listing)

    with folder.lease() as lease, Bar("files") as bar:
        _check(folder, setup, listing)  # Another job may have come and gone meanwhile.
        _prepare(folder, lease, setup, listing)
        index = TableIndex(folder, lambda rows: bar.update(0, None, f"read {rows:,} earlier rows"))
        counts, early_stop = gather_counts(folder, lease), EarlyStop(summary, index.has_results)

        def show() -> None:
            done, total = summary.progress()
            bar.update(done, total, f"{summary.planned + summary.already_done:,} listed" * (total is None))
            lease.progress = {"done": done, "total": total, "rate": bar.rate}

        def on_progress(outcome: Outcome) -> None:
            summary.outcome = outcome
            early_stop.check()
            show()

        listed: Iterable[Listed] = listing
        folders = [uri for uri in index.unlisted_folders if storage.is_within(uri, source) and not (limit or sample)]
        if limit:
            listed = selecting.first(listing, limit, counts, folder.image_column())
        elif sample:
            listed, population = selecting.at_random(listing, sample, folder.image_column())
        items = early_stop.sampling(missing_work(listed, index, counts, summary, show, folders))
        try:
            summary.workers = _run(folder, lease.run, listing, items, setup, device, workers, on_progress)
        except KeyboardInterrupt, TextsweepError:
            with suppress(TextsweepError):
                keep_drafts(folder, lease)
            raise
        done, _ = summary.progress()
        bar.update(done, done, "merging parts")
        _finish(folder, lease, set(index.parts))
        if (failure := early_stop.failure(source)) is None:
            folder.mark_complete(limit, sample)
        else:
            summary.failure = failure
            folder.mark_incomplete()
        if sample:
            summary.estimate = _estimate(folder, summary, population, len(index))
    summary.seconds = time.monotonic() - started
    return summary


def _check(folder: TableFolder, setup: Setup, listing: Listing) -> None:
    if folder.check_usable(setup.settings()):
        check_columns(folder, listing.kept, listing.image_column)


def _prepare(folder: TableFolder, lease: Lease, setup: Setup, listing: Listing) -> None:
    """Makes the table, or completes what a killed job left of it."""
    folder.create(setup.settings(), **describe_columns(listing.kept))
    migrate(folder, lease)
    column = listing.image_column or folder.image_column()
    folder.describe(sources=sorted({*folder.sources(), to_uri(listing.source)}), column=column)
    finish_merge(folder, lease)
    keep_drafts(folder, lease)
    apply_revisions(folder, lease)


def _run(
    folder: TableFolder,
    run: str,
    listing: Listing,
    items: Iterator[Item],
    setup: Setup,
    device: Device,
    workers: int | None,
    on_progress: Callable[[Outcome], None],
) -> int:
    """Gives the number of workers."""
    first, is_handful = _peek(items)
    if not first:
        return 1
    folder.mark_incomplete()
    if is_handful and workers is None and not session.is_shared():
        _run_here(
            Worker(folder, Detector(setup, device=device), kept=listing.kept_in_containers), run, first, on_progress
        )
        return 1
    from textsweep.pipeline.sweep.actor import ActorSettings  # Ray is slow to import.
    from textsweep.pipeline.sweep.pool import run_on_ray

    files = [sources.split(item.entry.uri)[0] for item in first]
    stores = storage.settings_for_workers(listing.source, folder.uri, *files)
    settings = ActorSettings(folder, run, setup, listing.kept_in_containers, stores, device)
    examples = list(itertools.islice(filter(os.path.exists, files), 1))
    return run_on_ray(settings, itertools.chain(first, items), workers, examples, on_progress)


def _peek(items: Iterator[Item]) -> tuple[list[Item], bool]:
    """The first items, and whether they are all."""
    first, cost, files = [], 0.0, 0.0
    for item in items:
        first.append(item)
        cost, files = cost + item.cost, files + (item.cost if item.members else 1)
        if cost > HANDFUL and files > FEW_FILES:
            return first, False
    return first, True


def _run_here(worker: Worker, run: str, items: list[Item], on_progress: Callable[[Outcome], None]) -> None:
    total = Outcome()
    # Nothing would restart this process, so decoders get no chance to bring it down.
    with closing(IsolatedDecoder()) as isolated:
        next(isolated.decode_pages(b""))  # Its start must not count as work in an estimate.
        for shard in cut_shards(run, items, workers=1, full_cost=HANDFUL):
            total.add(
                worker.run(shard, isolated=isolated, on_progress=lambda own: on_progress(Outcome.sum(total, own)))
            )
            on_progress(total)


def _finish(folder: TableFolder, lease: Lease, earlier_parts: set[str]) -> None:
    # A part that was neither seen at the start nor made by this run is a dead job's last word; its files were redone.
    late = [name for name in folder.parts() if name not in earlier_parts and lease.run not in name]
    lease.check()
    storage.delete(map(folder.part, late))
    folder.remove_leftovers()
    apply_revisions(folder, lease)
    gather_counts(folder, lease)
    merge_parts(folder, lease)


def _estimate(folder: TableFolder, summary: Summary, population: int, earlier_files: int) -> Estimate:
    done, parts = summary.outcome, folder.parts()
    frame = len(to_parquet(layout_of(folder).table([])))  # What a part takes however few its rows.
    bytes_per_file = max(sum(parts.values()) - frame * len(parts), 0) / max(earlier_files + done.files, 1)
    seconds = population * done.busy_seconds / done.files / summary.workers if done.files else None
    return Estimate(population, seconds, round(frame + population * bytes_per_file))
