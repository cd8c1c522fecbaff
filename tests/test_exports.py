"""Labels, crops and submissions, and what every export promises about faults and corrections."""

import ast
import io
import json
import os
import re
import subprocess
import sys
import zipfile
from types import SimpleNamespace

import numpy as np
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pycocotools.coco import COCO

from tests.helpers import REPOSITORY, encoded, label, match, page, put_labels, read_rows, run_job
from tests.tables import files_in, word, write_table
from textsweep import Detector
from textsweep.models.geometry import Detection, signed_area
from textsweep.pipeline import storage
from textsweep.pipeline.common.errors import TextsweepError, UsageError
from textsweep.pipeline.datasets.reading import read_set
from textsweep.pipeline.detection.columns import detections_of
from textsweep.pipeline.exports import pictures, tasks
from textsweep.pipeline.exports.formats.icdar import Icdar2015
from textsweep.pipeline.exports.job import export
from textsweep.pipeline.images import decode_pages
from textsweep.pipeline.model_store.folder import SHIPPED
from textsweep.pipeline.storage import Entry
from textsweep.pipeline.sweep.job import sweep
from textsweep.pipeline.table.reading import is_same_file

TEXTS = ["true, false", '"quoted\\"', "nullify 😀", "2048", ""]


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    """Its pictures all differ in width. They share names, are turned, are pages of one file, or are blank."""
    source = tmp_path_factory.mktemp("source")
    exif = Image.Exif()
    exif[0x0112] = 6
    (source / "more").mkdir()
    (source / "1.jpg").write_bytes(encoded(page(300, 200)[0].rotate(8, fillcolor="white"), "JPEG"))
    (source / "more" / "01.png").write_bytes(label(1))
    (source / "gt_tab\there.jpg").write_bytes(encoded(page(310, 120)[0].rotate(90, expand=True), "JPEG", exif=exif))
    (source / "scan.tif").write_bytes(
        encoded(page(320, 99)[0], "TIFF", save_all=True, append_images=[page(330, 99)[0]])
    )
    (source / "blank.png").write_bytes(encoded(page(9, 9)[0]))
    (source / "bad.png").write_bytes(b"")
    sweep(source, source / "table")
    return str(source / "table")


@pytest.fixture
def read_table(tmp_path):
    words = [word(10 + 20 * number, 8, 25 + 20 * number, 30, text) for number, text in enumerate(TEXTS)]
    return write_table(tmp_path / "table", put_labels(tmp_path / "in", 1), words)


@pytest.mark.parametrize("kind", ["coco", "paddleocr", "labelme"])
def test_labels_read_back_to_the_same_polygons_on_the_same_pixels(table, tmp_path, kind):
    summary = export(kind, table, tmp_path / "out")
    assert summary.endswith(": 6 images written; 1 images left out, since their rows are errors")
    rows = {(row["height"], row["width"]): row for row in read_rows(table) if not row["error"]}
    labelled = read_set(str(tmp_path / "out"), "training")
    assert (labelled.format, len(labelled.samples)) == (kind, 6)
    for sample in labelled.samples:
        expected = [item.polygon for item in detections_of(rows.pop(sample.load().shape[:2]))]
        np.testing.assert_allclose(sample.polygons, expected, atol=0.006)
        assert not any(sample.ignored)
    assert not list((tmp_path / "out").rglob(".*"))


@pytest.mark.filterwarnings("ignore::DeprecationWarning:pycocotools")
def test_pycocotools_loads_the_labels_and_results_for_them(read_table, tmp_path):
    export("coco", read_table, tmp_path / "out")
    coco = COCO(tmp_path / "out" / "annotations.json")
    words = coco.loadAnns(coco.getAnnIds(imgIds=[1]))
    assert [item["text"] for item in words] == TEXTS
    assert coco.annToMask(words[0]).sum() == words[0]["area"] == 15 * 22
    assert len(coco.loadRes(words).anns) == len(TEXTS) and coco.dataset["info"]


def test_ppocrlabel_finds_the_labels_in_its_cache_with_their_text_intact(read_table, tmp_path):
    export("paddleocr", read_table, tmp_path / "out")
    files = files_in(tmp_path / "out" / "images")
    assert files["Cache.cach"] == files["Label.txt"]
    name, line = files["Cache.cach"].decode().split("\t")
    as_python = line.replace("false", "False").replace("true", "True").replace("null", "None")
    assert name == "images/0000.png" and ast.literal_eval(as_python) == json.loads(line)
    assert [item["transcription"] for item in json.loads(line)] == [*TEXTS[:-1], "TEMPORARY"]


def test_labelme_and_crops_carry_the_text(read_table, tmp_path):
    export("labelme", read_table, tmp_path / "labels")
    shapes = json.loads((tmp_path / "labels" / "0000.json").read_text())["shapes"]
    assert [shape["description"] for shape in shapes] == TEXTS
    export("crops", read_table, tmp_path / "crops")
    index = pq.read_table(tmp_path / "crops" / "crops.parquet").to_pylist()
    assert [row["text"] for row in index] == TEXTS
    assert [row["polygon"] for row in index] == [item["polygon"] for item in read_rows(read_table)[0]["detections"]]


@pytest.mark.parametrize(
    ("kind", "name", "numbers"),
    [
        ("icdar2013", "res_ts_img_1.txt", "30,8,45,30"),
        ("icdar2015", "res_ts_img_1.txt", "30,8,45,8,45,30,30,30"),
        ("icdar2017", "res_img_1.txt", "30,8,45,8,45,30,30,30,0.9000"),
    ],
)
def test_each_competitions_form(tmp_path, kind, name, numbers):
    (tmp_path / "ts_img_1.png").write_bytes(label(0))
    table = write_table(tmp_path / "table", [tmp_path / "ts_img_1.png"], [word(30.2, 7.9, 45.1, 30, '"a\\b", c')])
    export(kind, table, tmp_path / "find.zip", text=False)
    assert zipfile.ZipFile(tmp_path / "find.zip").read(name).decode() == f"{numbers}\r\n"
    export(kind, table, tmp_path / "read.zip")
    assert zipfile.ZipFile(tmp_path / "read.zip").read(name).decode() == numbers + r',"\"a\\b\", c"' + "\r\n"


@given(st.lists(st.tuples(st.floats(0, 4), st.floats(0, 4)), min_size=4, max_size=6))
def test_submitted_corners_are_never_anticlockwise(points):
    numbers = Icdar2015.numbers(None, Detection(np.array(points, np.float32), 1))
    assert signed_area(np.array(numbers, np.float32).reshape(4, 2)) >= 0


def test_a_submission_reads_back_to_whole_pixels(table, tmp_path):
    export("icdar", table, tmp_path / "submit.zip")
    samples = {sample.name: sample for sample in read_set(str(tmp_path / "submit.zip"), "scoring").samples}
    assert len(samples) == 6
    (row,) = (row for row in read_rows(table) if row["uri"].endswith("/1.jpg"))
    np.testing.assert_allclose(samples["1"].polygons, [item.polygon for item in detections_of(row)], atol=0.5)


def test_names_in_a_submission_are_clean_and_distinct(tmp_path):
    paths = [tmp_path / name for name in ("..\\..\\x.png", "C:a\nb.png", "v1.2 é.png", "C_a_b.png")]
    for path in paths:
        path.write_bytes(label(0))
    export("icdar", write_table(tmp_path / "table", paths[:3]), tmp_path / "a.zip")
    assert zipfile.ZipFile(tmp_path / "a.zip").namelist() == ["res__.__._x.txt", "res_C_a_b.txt", "res_v1.2 é.txt"]
    with pytest.raises(TextsweepError, match=r"would both be res_C_a_b\.txt"):
        export("icdar", write_table(tmp_path / "both", paths), tmp_path / "b.zip")
    assert not (tmp_path / "b.zip").exists()


def test_crops_and_the_score_filter_through_the_command(table, tmp_path):
    scores = [item["score"] for row in read_rows(table) for item in row["detections"]]
    least = float(np.median(scores))
    run_job("export", "crops", table, tmp_path / "crops", "--min-score", least)
    index = pq.read_table(tmp_path / "crops" / "crops.parquet").to_pylist()
    assert [row["score"] for row in index] == [score for score in scores if score >= least]
    assert all(np.greater(*Image.open(tmp_path / "crops" / row["file"]).size) for row in index)


@pytest.mark.parametrize(
    ("kind", "options", "message"),
    [
        ("redacted", {"min_score": 0.9}, "takes no --min-score"),
        ("coco", {"max_text_share": 0}, "takes no --max-text-share"),
        ("filtered", {}, "needs --max-text-share"),
        ("filtered", {"max_text_share": 5}, "from 0 to 1"),
        ("filtered", {"max_text_share": 0.1, "min_text_share": 0.2}, "nothing could pass"),
    ],
)
def test_options_that_cannot_work_are_refused(table, tmp_path, kind, options, message):
    with pytest.raises(UsageError, match=message):
        export(kind, table, tmp_path / "out", **options)
    assert not (tmp_path / "out").exists()


def test_a_folder_in_use_is_refused(table, tmp_path):
    (tmp_path / "1.json").write_text("corrected")
    with pytest.raises(UsageError, match="already exists"):
        export("labelme", table, tmp_path)
    assert files_in(tmp_path) == {"1.json": b"corrected"}


def test_a_replaced_image_is_left_out_and_a_copied_one_is_not(tmp_path):
    images = [page(200, 60)[0], page(200, 60)[0].rotate(180)]
    paths = [tmp_path / f"{name}.bmp" for name in ("copied", "gone", "replaced")]
    for path in paths:
        images[0].save(path)
    table, before = write_table(tmp_path / "table", paths), paths[2].stat()
    os.utime(paths[0], (1, 1))
    paths[1].unlink()
    images[1].save(paths[2])
    os.utime(paths[2], ns=(before.st_atime_ns, before.st_mtime_ns))
    summary = export("labelme", table, tmp_path / "out")
    assert re.search("1 images written; 1 images left out, since they are gone; 1 images .* have changed", summary)
    assert set(files_in(tmp_path / "out")) == {"copied.json", "copied.png"}


@pytest.mark.parametrize(
    ("uri", "data", "version", "is_same"),
    [
        ("/a", b"BM..", "1", True),
        ("/a", b"BM..", "2", False),
        ("/a", b"\x89PNG", "2", True),
        ("/a", b"\x89PNG.", "1", False),
        ("s3://b/a", b"\x89PNG", "2", False),
    ],
)
def test_rows_without_a_checksum_go_by_version_and_length(uri, data, version, is_same):
    assert is_same_file({"size": 4, "version": "1"}, data, Entry(uri, len(data), version)) == is_same


def test_with_nothing_written_the_export_fails_and_leaves_its_place_free(tmp_path):
    (path,) = put_labels(tmp_path / "in", 1)
    table = write_table(tmp_path / "table", [path])
    storage.write(path, label(500))
    with pytest.raises(TextsweepError, match="0 images written; 1 images left out") as failure:
        export("coco", table, tmp_path / "out")
    assert failure.value.exit_code == 1 and not files_in(tmp_path / "out")


def test_an_unfinished_table_is_said_to_be_so(read_table, tmp_path):
    assert "unfinished" not in export("icdar", read_table, tmp_path / "a.zip").partition(": ")[2]
    storage.delete([f"{read_table}/_textsweep/complete.json"])
    assert export("icdar", read_table, tmp_path / "b.zip").endswith("the table is unfinished")


@pytest.mark.parametrize("is_corrected", [False, True])
def test_a_store_that_refuses_is_a_failure_that_the_same_command_mends(bucket, proxy, tmp_path, is_corrected):
    table, labels = write_table(tmp_path / "table", put_labels(bucket, 3)), tmp_path / "out" / "images" / "Label.txt"
    proxy.fault = lambda method, path: (403, "AccessDenied") if "0001" in path else None
    with pytest.raises(TextsweepError, match="2 images written; 1 images could not be reached"):
        export("paddleocr", table, tmp_path / "out")
    assert len(labels.read_text().splitlines()) == 2
    if is_corrected:
        labels.write_text("corrected")
    asked = []
    proxy.fault = lambda method, path: asked.append(storage.base_name(path))
    assert export("paddleocr", table, tmp_path / "out").endswith("3 images written")
    assert asked == ["0001.png"]
    files = files_in(labels.parent)
    assert [line[:15] for line in files["Cache.cach"].decode().splitlines()] == [f"images/000{n}.png" for n in "012"]
    expected = (b"corrected", files["Cache.cach"]) if is_corrected else (files["Cache.cach"], None)
    assert (files["Label.txt"], files.get("Label.txt.new")) == expected


@pytest.mark.parametrize("kind", ["labelme", "coco"])
def test_an_export_stopped_at_any_write_goes_on_and_keeps_corrections(tmp_path, monkeypatch, kind):
    monkeypatch.setattr(tasks, "TASK_ITEMS", 2)
    monkeypatch.setattr(pictures, "IsolatedDecoder", lambda: SimpleNamespace(decode_pages=decode_pages, close=list))
    table = write_table(tmp_path / "table", put_labels(tmp_path / "in", 3))
    export(kind, table, tmp_path / "whole")
    out, write, stops = tmp_path / "out", storage.write, 0
    expected = files_in(tmp_path / "whole")

    def write_once_more(uri, data):
        if not uri.endswith("settings.json") and uri not in written:
            if len(written) >= stops:
                raise KeyboardInterrupt
            written.append(uri)
        write(uri, data)

    written = []
    monkeypatch.setattr(storage, "write", write_once_more)
    while True:
        try:
            assert export(kind, table, out).endswith("3 images written")
            break
        except KeyboardInterrupt:
            stops += 1
        if (out / "0000.json").exists():
            (out / "0000.json").write_bytes(b"corrected")
            expected["0000.json"] = b"corrected"
        (out / ".killed.unfinished").write_bytes(b"half")
    assert stops >= 6 and files_in(out) == expected


def test_an_unfinished_export_is_not_mixed_with_another(read_table, tmp_path, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(storage, "open_writer", lambda uri: 1 / 0)
        export("coco", read_table, tmp_path / "out")
    with pytest.raises(UsageError, match="unfinished export with format coco, not labelme"):
        export("labelme", read_table, tmp_path / "out")
    with pytest.raises(UsageError, match=r"unfinished export with min_score 0, not 0\.5"):
        export("coco", read_table, tmp_path / "out", min_score=0.5)
    write_table(read_table, put_labels(tmp_path / "in", 2))
    with pytest.raises(UsageError, match="the table as it was earlier"):
        export("coco", read_table, tmp_path / "out")


def test_a_table_of_format_1_is_exported(bucket, format_1_bucket, tmp_path):
    for path in (REPOSITORY / "samples").iterdir():
        storage.write(f"s3://format-1/samples/{path.name}", path.read_bytes())
    table = str(REPOSITORY / "tests" / "fixtures" / "table-format-1")
    assert "3 images written" in export("coco", table, f"{bucket}/coco")
    coco = json.loads(storage.read(f"{bucket}/coco/annotations.json"))
    assert len(coco["annotations"]) == sum(len(row["detections"]) for row in read_rows(table)) > 0
    assert len(files_in(f"{bucket}/coco")) == 4
    export("filtered", table, tmp_path / "with-text.txt", min_text_share=0.001)
    assert len((tmp_path / "with-text.txt").read_text().splitlines()) == 3


def test_models_as_onnx_and_int8_without_torch(table, tmp_path):
    script = (
        "import sys; sys.modules.update(dict.fromkeys(['torch', 'onnx', 'matplotlib', 'pydantic']))\n"
        "from textsweep.pipeline.exports.job import export\n"
        "export('onnx', 'default', sys.argv[1] + '/default.onnx')\n"
        "export('int8', 'default', sys.argv[1] + '/int8', images=sys.argv[2])"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path, os.path.dirname(table)], cwd=REPOSITORY, check=True)
    assert (tmp_path / "default.onnx").read_bytes() == (SHIPPED / "default" / "model.onnx").read_bytes()
    image, words = page()
    assert match(words, Detector(tmp_path / "int8")(image)).f_score == 1


def test_a_result_draws_crops_and_turns_into_arrow(detector):
    level = Image.open(io.BytesIO(label(0))).crop((0, -40, 160, 88))
    level.paste("white", (0, 0, 160, 40))
    level.paste("white", (0, 88, 160, 128))
    straight, slanted = detector.many([level, level.rotate(25, Image.Resampling.BICUBIC, fillcolor="white")])
    (first,), (second,) = straight.crops(), slanted.crops()
    assert second.size == pytest.approx(first.size, abs=8)
    small = [np.asarray(crop.convert("L").resize((12, 3), Image.Resampling.BOX)).ravel() for crop in (first, second)]
    assert np.corrcoef(small)[0, 1] > 0.6

    (item,) = straight.detections
    assert straight.draw("red").getpixel(tuple(item.polygon[:2].mean(axis=0).astype(int))) == (255, 0, 0)
    (row,) = straight.to_arrow().to_pylist()
    assert [[point["x"], point["y"]] for point in row["polygon"]] == item.polygon.tolist()
    assert detector(page(9, 9)[0]).to_arrow().num_rows == 0
