"""A table that release 0.1 wrote, from the samples and one empty file under s3://format-1/samples."""

import itertools
import json
import os
import shutil

import duckdb
import pandas
import polars
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import shapely

from tests.helpers import REPOSITORY, label, read_rows, snapshot
from textsweep.pipeline import sources, storage
from textsweep.pipeline.common.errors import UsageError
from textsweep.pipeline.detection.setup import load_setup
from textsweep.pipeline.model_store.folder import SHIPPED, load_model
from textsweep.pipeline.sweep.job import sweep
from textsweep.pipeline.table.drafts import keep_drafts
from textsweep.pipeline.table.folder import TableFolder
from textsweep.pipeline.table.migrating import migrate
from textsweep.pipeline.table.rows import SCHEMA
from textsweep.pipeline.table.settings import conflict

FIXTURE = REPOSITORY / "tests" / "fixtures" / "table-format-1"
SOURCE = "s3://format-1/samples"


@pytest.fixture(scope="module")
def old_model():
    """The name under which the fixture's model ships today."""
    return next(path.name for path in SHIPPED.iterdir() if load_model(path.name).card.identity.endswith("5f562a2ce996"))


@pytest.fixture
def table(tmp_path):
    return shutil.copytree(FIXTURE, tmp_path / "table")


def test_readers_get_the_text_share_of_old_rows():
    folder = TableFolder(str(FIXTURE))
    (rows,) = folder.read_parts(folder.readable_parts())
    assert rows.schema == SCHEMA and folder.is_finished()
    assert rows.drop_columns(["text_share", "checksum"]).to_pylist() == read_rows(FIXTURE)
    empty, *pictures = rows.to_pylist()
    assert empty["text_share"] is None and len(pictures) == 3
    for row in pictures:
        words = [shapely.Polygon([(at["x"], at["y"]) for at in word["polygon"]]) for word in row["detections"]]
        assert row["text_share"] == pytest.approx(shapely.union_all(words).area / row["width"] / row["height"], 1e-3)
    assert next(folder.read_parts(folder.parts(), ["text_share", "uri", "text"])) == rows.select(["text_share", "uri"])


def test_an_old_table_is_continued_with_one_schema(format_1_bucket, table, old_model):
    for path in (REPOSITORY / "samples").iterdir():
        storage.write(f"{SOURCE}/{path.name}", path.read_bytes())
    storage.write(f"{SOURCE}/empty.png", b"")
    storage.write(f"{SOURCE}/zebra.png", label(0))
    assert sweep(SOURCE, table, model=old_model).outcome.rows == 1
    rows = pq.read_table(table)
    assert rows.drop_columns(["text_share", "checksum"]).to_pylist()[:4] == read_rows(FIXTURE)
    assert len(rows["model"].unique()) == 1
    assert pandas.read_parquet(table)["text_share"].count() == 4
    assert polars.read_parquet(f"{table}/*.parquet")["text_share"].count() == 4
    assert duckdb.sql(f"SELECT count(text_share) FROM '{table}/*.parquet'").fetchall() == [(4,)]


def test_a_migration_killed_at_any_write_is_finished_by_the_next(tmp_path, monkeypatch):
    write = storage.write
    for steps in itertools.count():
        table = shutil.copytree(FIXTURE, tmp_path / str(steps))
        shutil.copy(next(table.glob("*.parquet")), table / "part-a-1.parquet")
        folder, left = TableFolder(str(table)), [write] * steps
        with folder.lease() as lease:
            with monkeypatch.context() as patch:
                patch.setattr(storage, "write", lambda *arguments, left=left: left.pop()(*arguments))
                try:
                    migrate(folder, lease)
                    break
                except IndexError:
                    pass
            migrate(folder, lease)
        assert [pq.read_schema(part).names for part in table.glob("*.parquet")] == [SCHEMA.names] * 2
        assert "migrating" not in folder.description()
    assert steps == 4


def test_an_old_row_of_a_name_that_is_not_utf8_finds_its_file(table, tmp_path):
    (tmp_path / os.fsdecode(b"caf\xe9.png")).write_bytes(b"stray")
    (tmp_path / "spelt\\xe9.png").write_bytes(b"spelt")
    (tmp_path / os.fsdecode(b"spelt\xe9.png")).write_bytes(b"its twin")
    part, twin = next(table.glob("*.parquet")), storage.stat(f"{tmp_path}/spelt\udce9.png")
    entries = [{"uri": f"{tmp_path}/{name}\\xe9.png"} for name in ("caf", "spelt", "spelt")]
    entries[2] |= {"size": twin.size, "version": twin.version}
    rows = [row | entry for row, entry in zip(read_rows(table), entries, strict=False)]
    pq.write_table(pa.Table.from_pylist(rows, pq.read_schema(part)), part)
    (rows,) = TableFolder(str(table)).read_parts([part.name])
    assert [sources.fetch(uri)[0] for uri in rows["uri"].to_pylist()] == [b"stray", b"spelt", b"its twin"]


def test_an_old_jobs_draft_is_kept(table):
    rows = pq.read_table(part := next(table.glob("*.parquet")))
    (drafts := table / "_textsweep" / "drafts").mkdir()
    pq.write_table(rows.replace_schema_metadata({"progress": "{}"}), drafts / part.name)
    part.unlink()
    with (folder := TableFolder(str(table))).lease() as lease:
        keep_drafts(folder, lease)
    assert pq.read_table(part).select(rows.column_names).to_pylist() == rows.to_pylist()
    assert pq.read_schema(part).names == SCHEMA.names


def test_a_refusal_gives_the_options_that_continue_a_table(table, old_model):
    before = snapshot(table)
    with pytest.raises(UsageError, match=f"made with thresholds .* with `--model {old_model}`"):
        sweep(REPOSITORY / "samples", table, model=old_model, threshold=0.9)
    assert snapshot(table) == before

    old = json.loads((table / "_textsweep" / "table.json").read_text())["settings"]
    assert conflict(old, old | {"model": "renamed@5f562a2ce996", "reader": None}) is None
    assert "was made with model" in conflict(old, old | {"model": "general-gpu-int8@5f562a2ce996"})
    assert "made without reading" in conflict(old, old | {"reader": "any@1"})
    strict = load_setup(old_model, threshold=0.9, read=True).settings()
    assert f"`--model {old_model} --threshold 0.9 --read`" in conflict(strict, old | {"model": "new@0123456789ab"})
