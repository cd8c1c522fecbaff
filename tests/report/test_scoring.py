"""Choosing a threshold by labels, and comparing two tables."""

import json
import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image

from tests.helpers import encoded, iou, rectangle
from tests.report.browsing import names, outlines, texts, tiles
from tests.report.tables import HEIGHT, WIDTH, row, slot, write_table
from textsweep.models.geometry import Detection
from textsweep.pipeline import storage
from textsweep.pipeline.common.errors import TextsweepError
from textsweep.pipeline.datasets.sample import Sample
from textsweep.pipeline.detection.columns import detections_column, pack
from textsweep.pipeline.evaluation.iou import score_iou
from textsweep.pipeline.evaluation.job import evaluate
from textsweep.pipeline.reports import comparison
from textsweep.pipeline.reports.job import write_report
from textsweep.pipeline.reports.steps import levels_of, totals_of
from textsweep.pipeline.reports.verdicts import judge
from textsweep.pipeline.storage import Entry

# In each image, slots 0 to 2 hold words and slot 3 is a don't-care region.
FIRST = {
    "img_0.jpg": {0: 0.9, 1: 0.9, 2: 0.9},
    "img_1.jpg": {0: 0.9, 1: 0.8, 3: 0.7, 8: 0.55, 9: 0.6},
    "img_2.jpg": {0: 0.9, 1: 0.9, 2: 0.7, 8: 0.62},
}
SECOND = {"img_0.jpg": {0: 0.95}, "img_1.jpg": {0: 0.9, 1: 0.9, 2: 0.8}, "img_2.jpg": {0: 0.9, 1: 0.9, 2: 0.9, 8: 0.8}}
FIGURES = ("precision", "recall", "f-score", "hits", "misses", "false-alarms")


def table_of(uri, images, scores, threshold):
    kept = {name: {n: score for n, score in each.items() if score >= threshold} for name, each in scores.items()}
    return write_table(uri, [row(images / name, each, has_file=True) for name, each in kept.items()], threshold)


@pytest.fixture(scope="module")
def labels(tmp_path_factory):
    folder = tmp_path_factory.mktemp("labels")
    lines = [
        ",".join(f"{value:.0f}" for value in slot(n).ravel()) + (",word\n" if n < 3 else ",###\n") for n in range(4)
    ]
    for name in FIRST:
        (folder / f"gt_{name[:-4]}.txt").write_text("".join(lines))
    return folder


@pytest.fixture(scope="module")
def tables(labels, tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")
    return table_of(folder / "a", labels, FIRST, 0.5), table_of(folder / "b", labels, SECOND, 0.755)


def test_figures_follow_the_slider_and_equal_those_of_evaluate(visit, labels, tables, tmp_path):
    tab = visit(write_report(tables[0], tmp_path / "report", labels=str(labels)))
    assert tiles(tab, *FIGURES) == ["72.7%", "88.9%", "80.0%", "8", "1", "3"]
    assert names(tab) == ["img_1.jpg", "img_2.jpg", "img_0.jpg"]
    assert outlines(tab, ".card:first-child") == ["false-alarm"] * 2 + ["hit"] * 2 + ["ignored"] * 2 + ["miss"]
    for threshold in (0.6, 0.7, 0.81):
        tab.fill("#threshold-0", str(threshold))
        swept = table_of(tmp_path / str(threshold), labels, FIRST, threshold)
        score = evaluate(str(labels), results=swept, protocol="iou").score
        assert tiles(tab, *FIGURES[:3]) == [f"{value:.1%}" for value in score.as_dict().values()]
    assert texts(tab, ".outcomes")[0] == "1 hit, 2 misses, 0 false alarms"
    assert outlines(tab, ".card:first-child") == ["hit", "ignored", "miss", "miss"]  # A hit has become a miss.

    assert "The best F is 94.1%, at threshold 0.63" in tab.inner_text("#best-0")
    assert texts(tab, "#best-0 code") == ["--threshold 0.63"]
    tab.click("#best-0 button")
    assert tiles(tab, "f-score") == ["94.1%"] and tab.input_value("#threshold-0") == "0.63"
    dashes = tab.locator("#legend polygon").evaluate_all("all => all.map(p => getComputedStyle(p).strokeDasharray)")
    assert len(set(dashes)) == 4


def test_with_labels_the_largest_differences_come_first_and_get_the_pictures(visit, labels, tables, tmp_path):
    tab = visit(write_report(tables[0], tmp_path, labels=str(labels), compare=tables[1], gallery=2))
    assert tiles(tab, "f-score") == ["80.0% 82.4%"]
    assert names(tab) == ["img_1.jpg", "img_0.jpg", "img_2.jpg"] and texts(tab, ".card:has(image) b") == names(tab)[:2]
    assert texts(tab, "#comparison") == ["B makes fewer mistakes than A in 1 row, and more in 1 row."]
    assert "at threshold 0.755" in tab.inner_text("#best-1") and "a lower one may be better" in tab.inner_text(
        "#best-1"
    )
    assert texts(tab, "#best-1 code") == ["--threshold 0.55"]
    tab.fill("#threshold-0", "0.63")
    assert names(tab) == ["img_0.jpg", "img_1.jpg", "img_2.jpg"]
    tab.select_option("[name=show]", "worse")
    assert names(tab) == ["img_0.jpg", "img_2.jpg"]
    assert outlines(tab, ".card:first-child .frame > :last-child") == ["hit", "ignored", "miss", "miss"]


def test_without_labels_tables_are_compared_even_over_a_copy_of_the_images(visit, tables, tmp_path):
    other = table_of(tmp_path / "b", tmp_path / "copy", SECOND | {"img_9.jpg": {0: 0.9}}, 0.75)
    tab = visit(write_report(tables[0], tmp_path / "report", compare=other, gallery=1))
    assert names(tab) == ["img_1.jpg", "img_0.jpg", "img_2.jpg", "img_9.jpg"]
    assert texts(tab, "#comparison") == [
        "The tables differ in 2 rows. Detections in both: 7. Only in A: 5. Only in B: 1."
    ]
    assert texts(tab, ".notice") == [f"{tables[0]} lacks 1 row of the other table, which cannot be compared."]
    assert outlines(tab, ".card:first-child") == ["only"] * 4 + ["shared"] * 4
    tab.fill("#threshold-0", "0.85")
    tab.fill("[name=name]", "img_1")
    assert texts(tab, ".outcomes li") == ["A1 detection, 0 only here", "B3 detections, 2 only here"]
    assert outlines(tab, ".card") == ["only"] * 2 + ["shared"] * 2


def test_a_labelled_image_with_no_row_is_listed_and_its_words_are_missed(visit, labels, tables, tmp_path):
    table = table_of(tmp_path / "table", labels, {"img_0.jpg": FIRST["img_0.jpg"]}, 0.5)
    tab = visit(write_report(table, tmp_path / "report", labels=str(labels)), "#show=absent")
    assert tiles(tab, "rows", "misses") == ["1", "6"] and "2 labelled images" in tab.inner_text(".notice")
    assert texts(tab, ".outcomes") == ["not in the table; 3 misses"] * 2
    assert outlines(tab, ".card:first-child") == ["ignored", "miss", "miss", "miss"]


def test_the_labels_copy_stands_in_for_an_image_that_is_gone_only_if_it_is_the_same(visit, labels, tmp_path):
    rows = [row(f"/elsewhere/{name}", scores) for name, scores in FIRST.items()]
    rows[1] = rows[1]._replace(checksum=1)
    tab = visit(write_report(write_table(tmp_path / "table", rows), tmp_path / "report", labels=str(labels)))
    assert texts(tab, ".card:has(image) b") == ["img_2.jpg", "img_0.jpg"]


@pytest.mark.parametrize("has_image", [True, False])
def test_a_picture_is_shown_in_the_frame_of_its_labels(visit, tmp_path, has_image):
    """The labels were drawn at half size, on the pixels as they are stored, before their EXIF turn."""
    stored, exif = Image.new("RGB", (HEIGHT, WIDTH), "white"), Image.Exif()
    stored.paste("black", (170, 10, 190, 90))  # Turned upright, this is slot 0.
    exif[ExifTags.Base.Orientation] = 8
    storage.write(
        uri := f"{tmp_path}/{'set' if has_image else 'photos'}/a.jpg", data := encoded(stored, "JPEG", exif=exif)
    )
    image = {"id": 1, "file_name": "a.jpg", "width": HEIGHT // 2, "height": WIDTH // 2}
    word = {"id": 1, "image_id": 1, "category_id": 1, "bbox": [85, 5, 10, 40]}
    coco = {"images": [image], "annotations": [word], "categories": [{"id": 1, "name": "text"}]}
    storage.write(f"{tmp_path}/set/labels.json", json.dumps(coco).encode())
    swept = row(uri, {0: 0.9})._replace(entry=Entry(uri, len(data), "1"), checksum=zlib.crc32(data))
    tab = visit(write_report(write_table(tmp_path / "table", [swept]), tmp_path / "out", labels=f"{tmp_path}/set"))
    picture = Image.open(tmp_path / "out" / tab.get_attribute(".card image", "href")).convert("L")
    x, y = np.array(tab.get_attribute(".card .hit", "points").split(), float).reshape(-1, 2).mean(axis=0)
    assert tab.get_attribute(".picture", "viewBox") == f"0 0 {picture.width} {picture.height}"
    assert picture.getpixel((x, y)) < 30


def test_tables_or_labels_of_other_images_are_refused(labels, tables, tmp_path):
    other = write_table(tmp_path / "other", [row("/a/cat.jpg"), row("/a/dog.jpg")])
    with pytest.raises(TextsweepError, match="have no image in common"):
        write_report(tables[0], tmp_path / "report", compare=other)
    with pytest.raises(TextsweepError, match="paired by file name"):
        write_report(other, tmp_path / "report", labels=str(labels))
    assert not (tmp_path / "report").exists()


# So close together that words and detections compete for each other.
crowded = st.builds(
    lambda x, y, width: rectangle(x, y, x + width, y + 10), *[st.integers(0, 6)] * 2, st.integers(8, 16)
)
detections = st.lists(st.builds(Detection, crowded, st.sampled_from([0.3, 0.555, 0.7, 1.0])), max_size=7)


@given(st.lists(st.tuples(crowded, st.sampled_from([False] * 5 + [True])), max_size=5), detections)
def test_verdicts_are_those_of_the_iou_protocol_at_every_threshold(words, found):
    polygons, ignored = [word for word, _ in words], [flag for _, flag in words]
    verdict = judge(Sample("name", polygons, ignored, load=None), found)
    for level in (0, 30, 31, 55, 56, 70, 71, 100):
        score = score_iou(polygons, ignored, [item.polygon for item in found if item.score >= level / 100])
        matched, hits, false_alarms = (matrix[level].sum() for matrix in verdict)
        assert (matched, hits, hits + false_alarms) == (score.recall_credit, score.recall_credit, score.detections)


@pytest.mark.parametrize("at_a_time", [5, 1000])
def test_shared_detections_are_those_that_are_each_the_best_of_the_other(at_a_time, monkeypatch):
    monkeypatch.setattr(comparison, "DETECTIONS_AT_A_TIME", at_a_time)
    random = np.random.default_rng(0)

    def words():
        corners = random.uniform((0, 0, 14, 12), (8, 8, 24, 20), (random.integers(6), 4))
        return [Detection(rectangle(*edges), 0.9) for edges in corners]

    def boxes(rows):
        column = detections_column(list(map(pack, rows)), is_read=False)
        return comparison.boxes_of(column, levels_of([0.9] * len(column.values)))

    def shared(first, second):
        overlaps = np.array([iou(a.polygon, b.polygon) for a in first for b in second]).reshape(len(first), len(second))
        best = np.maximum(overlaps.max(axis=0, initial=0.5), overlaps.max(axis=1, initial=0.5)[:, None])
        return int((overlaps == best).sum())

    first, second = ([words() for _ in range(80)] for _ in range(2))
    expected = list(map(shared, first, second, strict=True))
    assert totals_of(comparison.shared_steps(boxes(first), boxes(second))).tolist() == expected and max(expected) > 1
