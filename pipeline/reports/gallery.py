"""The rows that get a picture, and their pictures and outlines."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from PIL import Image

from textsweep.models.geometry import Detection, Pixels
from textsweep.pipeline.common.errors import Fault, FileError, TextsweepError
from textsweep.pipeline.common.progress import Bar
from textsweep.pipeline.datasets.image_file import choose_frame, header_of
from textsweep.pipeline.datasets.sample import Sample
from textsweep.pipeline.detection.columns import detections_of
from textsweep.pipeline.images import decode_image, encode
from textsweep.pipeline.reports.folder import ReportFolder
from textsweep.pipeline.reports.index import Index
from textsweep.pipeline.reports.scan import Scan
from textsweep.pipeline.reports.shapes import Shape, compared_shapes, found_shapes, judged_shapes
from textsweep.pipeline.reports.steps import totals_of
from textsweep.pipeline.reports.verdicts import Judgement
from textsweep.pipeline.storage import Entry
from textsweep.pipeline.table.reading import ChangedError, TableRow, is_same_file, with_pixels

PICTURE_SIDE = 1280
GONE, CHANGED, UNREADABLE = "the image is gone", "the image has changed since its sweep", "the image could not be read"
_COLUMNS = ["uri", "page", "width", "height", "detections", "size", "version", "checksum"]

type Fetched = tuple[TableRow, bytes, Pixels | FileError]


def choose_rows(index: Index, count: int) -> list[int]:
    """The first rows in the page's own order, if it ranks them, and else evenly spaced ones. They come sorted."""
    has_rows = [side["uri"].is_valid().to_numpy() for side in index.sides]
    has_results = [pc.and_(side["uri"].is_valid(), side["error"].is_null()).to_numpy() for side in index.sides]
    rows = np.flatnonzero(np.any(has_results, axis=0))
    if index.has_labels:
        rows = np.flatnonzero(index.keys["sample"].is_valid().to_numpy())
        words = index.keys["words"].fill_null(0).to_numpy()
        mistakes = [words - totals_of(side["hits"]) + totals_of(side["false_alarms"]) for side in index.sides]
        rank = mistakes[0] if len(mistakes) == 1 else np.abs(mistakes[0] - mistakes[1]) * np.all(has_rows, axis=0)
    elif index.shared is not None:
        found = sum(totals_of(side["found"]) for side in index.sides)
        rank = (found - 2 * totals_of(index.shared)) * np.all(has_rows, axis=0)
    else:
        count = min(count, len(rows))
        return [int(rows[number * len(rows) // count]) for number in range(count)]
    return sorted(rows[np.argsort(-rank[rows], kind="stable")[:count]].tolist())


def write_gallery(
    out: ReportFolder,
    index: Index,
    rows: list[int],
    scans: Sequence[Scan],
    samples: Sequence[Sample],
    judgements: Sequence[Judgement],
) -> Counter[str]:
    """Writes `picture-ROW` for each row, with an item for each table. Returns how many rows had each problem."""
    chosen = pa.array(rows, pa.int64())
    sides = [_fetch(each, side.take(chosen)) for each, side in zip(scans, index.sides, strict=True)]
    problems: Counter[str] = Counter()
    with Bar("pictures") as bar:
        for done, (row, *fetched) in enumerate(zip(rows, *sides, strict=True)):
            bar.update(done, len(rows))
            if index.has_labels:
                number = index.keys["sample"][row].as_py()
                results = (judged.found[number] for judged in judgements)
                shapes = [judged_shapes(samples[number], found.detections if found else []) for found in results]
                pages = [_labelled_page(samples[number], item) for item in fetched]
            else:
                shapes, pages = _unlabelled_shapes(fetched), [item and item[2] for item in fetched]
            pictures = [_saved(out, page, outlines) for page, outlines in zip(pages, shapes, strict=True)]
            problems.update({_problem(page) for page in pages if isinstance(page, FileError)})
            out.write_data(f"picture-{row}", pictures)
    return problems


def _fetch(scan: Scan, chosen: pa.Table) -> Iterator[Fetched | None]:
    """The whole row and the picture for each of a listing's rows. None where the table has no result."""
    usable = chosen.filter(pc.and_(chosen["uri"].is_valid(), chosen["error"].is_null()))
    whole: dict[tuple[str, int], TableRow] = {}
    names = [scan.parts[number] for number in pc.unique(usable["part"]).to_pylist()]
    for part in scan.folder.read_parts(names, _COLUMNS):
        rows = part.filter(pc.is_in(part["uri"], usable["uri"]))
        whole |= {(row["uri"], row["page"]): row for row in rows.to_pylist() if row["width"] is not None}
    wanted = [whole.get((row["uri"], row["page"])) for row in chosen.select(["uri", "page"]).to_pylist()]
    fetched = with_pixels(filter(None, wanted), scan.folder.image_column())
    return (next(fetched) if row else None for row in wanted)


def _unlabelled_shapes(fetched: Sequence[Fetched | None]) -> list[list[Shape]]:
    detections: list[list[Detection]] = [detections_of(item[0]) if item else [] for item in fetched]
    return compared_shapes(*detections) if len(detections) > 1 else [found_shapes(detections[0])]


def _labelled_page(sample: Sample, fetched: Fetched | None) -> Pixels | FileError | None:
    """In the labels' frame, which may have another size, or be that of the pixels before their EXIF turn."""
    if fetched is None:
        with suppress(TextsweepError):
            return sample.load()
        return None
    row, data, pixels = fetched
    with suppress(TextsweepError):
        # The table may come from another machine, and the labels with a copy of the image.
        if sample.read_image and (
            not isinstance(pixels, FileError) or is_same_file(row, sample.read_image(), Entry(sample.path))
        ):
            return sample.load()
    if isinstance(pixels, FileError):
        return pixels
    if sample.size is None:
        return pixels if sample.is_upright else decode_image(data, upright=False)
    is_upright = choose_frame(sample.size, header_of(data, row["uri"]), sample.is_upright, row["uri"])
    return np.asarray(Image.fromarray(decode_image(data, upright=is_upright)).resize(sample.size))


def _problem(error: FileError) -> str:
    return CHANGED if isinstance(error, ChangedError) else GONE if error.fault == Fault.MISSING else UNREADABLE


def _saved(out: ReportFolder, page: Pixels | FileError | None, shapes: list[Shape]) -> dict[str, Any]:
    if page is None:
        return {"problem": "the table has no result for it"}
    if isinstance(page, FileError):
        problem = _problem(page)
        return {"problem": f"{problem} ({page.fault}: {page.cause})" if problem == UNREADABLE else problem}
    image = Image.fromarray(page)
    image.thumbnail((PICTURE_SIDE, PICTURE_SIDE))
    data = encode(image, "JPEG")
    file = f"{hashlib.sha256(data).hexdigest()[:16]}.jpg"  # So two tables share one copy.
    out.write_file(file, data)
    return {"file": file, "width": page.shape[1], "height": page.shape[0], "shapes": shapes}
