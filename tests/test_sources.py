"""Tar, zip and Parquet files, each with the whole promise of a sweep."""

import gzip
import io
import itertools
import os
import random
import tarfile
import zipfile
from collections import Counter

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import is_complete, label, read_rows, snapshot
from tests.sweeps import Killed, document, errors, in_process, kill_at_detection, tar_of, widths, zip_of  # noqa: F401
from textsweep.pipeline import sources, storage
from textsweep.pipeline.common.errors import Fault, FileError, TextsweepError, UsageError
from textsweep.pipeline.datasets.archives import Archives
from textsweep.pipeline.sources import container
from textsweep.pipeline.sources.container import Share
from textsweep.pipeline.sweep import job, manifest, output
from textsweep.pipeline.sweep.job import sweep

pytestmark = pytest.mark.usefixtures("in_process")
KINDS = ["tar", "tar.gz", "tar.bz2", "tar.xz", "tar.zst", "zip", "parquet"]


def parquet_of(columns, **options):
    pq.write_table(pa.table(columns), sink := io.BytesIO(), **options)
    return sink.getvalue()


def pack(folder, kind, pictures, stem="shard"):
    """A container, with a caption beside each picture. Gives its path and the pictures' names in it."""
    path, names = f"{folder}/{stem}.{kind}", [f"{number:03d}.png" for number in range(len(pictures))]
    files = [each for pair in zip(names, pictures, strict=True) for each in (pair, (f"{pair[0][:3]}.txt", b"caption"))]
    if kind == "parquet":
        names = [str(number) for number in range(len(pictures))]
        data = parquet_of(
            {"id": names, "image": [{"bytes": each, "path": None} for each in pictures]}, row_group_size=4
        )
    else:
        data = zip_of(files) if kind == "zip" else tar_of(files, kind[4:])
    storage.write(path, data)
    return path, names


def labels(count):
    return [label(number) for number in range(count)]


@pytest.fixture
def opened(monkeypatch):
    """How often each container is opened."""
    counts, open_container = Counter(), sources.open_container

    def counting(entry, *arguments):
        counts[storage.base_name(entry.uri)] += 1
        return open_container(entry, *arguments)

    monkeypatch.setattr(sources, "open_container", counting)
    return counts


@pytest.mark.parametrize("kind", KINDS)
def test_a_container_gives_the_rows_of_loose_files(tmp_path, kind, opened):
    pictures = [*labels(3), document(2), label(4, "JPEG")[:-300], b""]
    path, names = pack(tmp_path / "in", kind, pictures)
    for name, data in zip(names, pictures, strict=True):
        storage.write(f"{tmp_path}/loose/{name}.png", data)
    summary = sweep(tmp_path / "in", tmp_path / "out")
    sweep(tmp_path / "loose", tmp_path / "expected")
    rows, unnamed = read_rows(tmp_path / "out"), {"uri": None, "version": None}
    assert [row | unnamed for row in rows] == [row | unnamed for row in read_rows(tmp_path / "expected")]
    assert list(dict.fromkeys(row["uri"] for row in rows)) == [f"{path}::{name}" for name in names]
    assert summary.outcome.others == ({} if kind == "parquet" else {".txt": 6})

    opened.clear()
    assert (sweep(tmp_path / "in", tmp_path / "out").already_done, opened) == (6, {})
    data, entry = sources.fetch(rows[1]["uri"])
    assert (data, entry.size, entry.version) == (pictures[1], rows[1]["size"], rows[1]["version"])


@pytest.mark.parametrize("kind", KINDS)
def test_members_are_fetched_in_any_order_from_two_passes(tmp_path, kind, monkeypatch):
    pictures = [random.Random(number).randbytes(20_000) for number in range(60)]
    path, names = pack(tmp_path, kind, pictures)
    read = []

    class Counting(io.FileIO):
        def read(self, count=-1):
            read.append(data := super().read(count))
            return data

    monkeypatch.setattr(storage, "open_stream", lambda uri, version: Counting(uri))
    monkeypatch.setattr("textsweep.pipeline.sources.parquet.OPEN_GROUPS", 15)
    for number in random.Random(0).sample(range(60), 60):
        assert sources.fetch(f"{path}::{names[number]}")[0] == pictures[number]
    assert sum(map(len, read)) < 2.3 * os.path.getsize(path)
    with pytest.raises(FileError, match="no such member"):
        sources.fetch(f"{path}::60")
    pack(tmp_path, kind, [b"replaced"])
    assert sources.fetch(f"{path}::{names[0]}")[0] == b"replaced"


@given(st.sampled_from(["tar", "zip", "parquet"]), st.integers(0, 14), st.integers(1, 6))
def test_shares_hold_each_member_once_and_are_even(tmp_path_factory, kind, count, of):
    path, names = pack(tmp_path_factory.getbasetemp(), kind, [b"%d" % number for number in range(count)])
    with sources.open_container(path) as file:
        shares = [[(m.name, m.read()) for m in file.members(Share(n, of)) if m.is_image] for n in range(of)]
    assert Counter(pair for share in shares for pair in share) == {(name, b"%d" % n): 1 for n, name in enumerate(names)}
    assert max(map(len, shares)) - min(map(len, shares)) <= 1


@pytest.mark.parametrize("kind", ["tar", "zip", "parquet"])
def test_a_kill_in_a_shared_container_loses_and_repeats_nothing(tmp_path, kind, monkeypatch, opened):
    monkeypatch.setattr(output, "CHUNK_FILES", 2)
    monkeypatch.setattr(manifest, "LEAST_SHARE_COST", 0.1)
    monkeypatch.setattr(job, "cut_shards", lambda run, items, **_: manifest.cut_shards(run, items, 2, 100))
    (path, names), dest = pack(tmp_path, kind, labels(11)), tmp_path / "out"
    for step in (6, 5):
        with kill_at_detection(step), pytest.raises(Killed):
            sweep(path, dest)
    assert 0 < sweep(path, dest).outcome.rows <= 5
    expected = {f"shard.{kind}::{name}": 160 + number for number, name in enumerate(names)}
    assert widths(dest) == expected and is_complete(dest)

    opened.clear()
    assert sweep(path, dest).planned == 0 and not opened
    next(dest.glob("*.parquet")).unlink()  # The parts alone say what is done.
    sweep(path, dest)
    assert widths(dest) == expected


def test_only_new_and_changed_shards_are_read_again(bucket, opened):
    for stem, kind in {"a": "tar", "b": "zip", "c": "parquet"}.items():
        pack(f"{bucket}/in", kind, labels(2), stem)
    storage.write(f"{bucket}/in/a.parquet", parquet_of({"url": ["x"], "sha256": [b"\1" * 32]}))
    assert sweep(f"{bucket}/in", f"{bucket}/out").outcome.others == {".txt": 4, ".parquet": 1}
    pack(f"{bucket}/in", "zip", [label(7), label(1), label(8)], "b")
    pack(f"{bucket}/in", "tar.gz", [label(9)], "d")
    opened.clear()
    sweep(f"{bucket}/in", f"{bucket}/out")
    assert opened == {"b.zip": 1, "d.tar.gz": 1}
    assert list(widths(f"{bucket}/out").values()) == [160, 161, 167, 161, 168, 160, 161, 169]


def test_a_shard_that_cannot_be_fetched_is_a_row_until_it_can(bucket, proxy, tmp_path):
    for stem in "ab":
        pack(f"{bucket}/in", "tar", labels(1), stem)
    proxy.fault = lambda method, path: (403, "AccessDenied") if path.endswith("b.tar") and method == "GET" else None
    sweep(f"{bucket}/in", tmp_path)
    assert errors(tmp_path) == {"b.tar": "denied"}
    proxy.fault = lambda method, path: None
    sweep(f"{bucket}/in", tmp_path)
    assert widths(tmp_path) == {"a.tar::000.png": 160, "b.tar::000.png": 160}


def test_a_share_that_fails_alone_leaves_the_table_unfinished(tmp_path, monkeypatch):
    monkeypatch.setattr(manifest, "LEAST_SHARE_COST", 0.5)
    monkeypatch.setattr(job, "cut_shards", lambda run, items, **_: manifest.cut_shards(run, items, 2, 100))
    (path, _), open_container, calls = pack(tmp_path, "tar", labels(4)), sources.open_container, itertools.count()

    def second_is_denied(*arguments):
        if next(calls) == 1:
            raise FileError(Fault.DENIED, "not now")
        return open_container(*arguments)

    monkeypatch.setattr(sources, "open_container", second_is_denied)
    assert "a part of" in sweep(path, dest := tmp_path / "out").failure and not is_complete(dest)
    assert sweep(path, dest).outcome.rows == 2 and len(widths(dest)) == 4


@pytest.mark.filterwarnings("ignore:Duplicate name")
@pytest.mark.parametrize("kind", ["tar", "zip"])
def test_odd_members_get_a_row_each(tmp_path, kind):
    names = ["a.png", "a.png", "a.png#2", "../b::c.png", "./bare", "文字/" * 40 + "d.png"]
    files = [(name, label(number)) for number, name in enumerate(names)]
    files += [("__MACOSX/._a.png", b"\0\5\x16\7"), ("README", b"words"), ("inner.tar", tar_of(files))]
    (path := tmp_path / os.fsdecode(b"caf\xe9." + kind.encode())).write_bytes(
        (tar_of if kind == "tar" else zip_of)(files)
    )
    assert sweep(path, tmp_path / "out").outcome.others.total() == 3
    rows = sorted(read_rows(tmp_path / "out"), key=lambda row: row["width"])
    assert [sources.split(row["uri"])[1] for row in rows] == ["a.png", "a.png#2", "a.png#2#2", *names[3:]]
    assert [sources.fetch(row["uri"])[0] for row in rows] == labels(6)
    assert sweep(path, tmp_path / "out").planned == 0


def test_links_stray_bytes_and_joined_tars(tmp_path):
    with tarfile.open(path := tmp_path / "a.tar", "w") as archive:
        (tmp_path / "file.png").write_bytes(label(1))
        os.link(tmp_path / "file.png", tmp_path / "hard.png")
        os.symlink("file.png", tmp_path / "soft.png")
        os.symlink(tmp_path / "file.png", tmp_path / "outside.png")
        for name in ("file.png", "hard.png", "soft.png", "outside.png"):
            archive.add(tmp_path / name, name)
    path.write_bytes(path.read_bytes() + tar_of([("\udcff.png", label(2)), ("\\xff.png", label(3))]))
    sweep(path, tmp_path / "out")
    expected = {"file.png": 161, "hard.png": 161, "soft.png": 161, "outside.png": None}
    expected |= {"\\xff.png": 162, "\\xff.png#2": 163}
    assert widths(tmp_path / "out") == {f"a.tar::{name}": width for name, width in expected.items()}


@given(st.sampled_from(KINDS), st.floats(0, 0.8), st.booleans())
def test_damage_is_a_file_error_and_a_cut_is_never_silent(tmp_path_factory, kind, where, is_cut):
    path, _ = pack(tmp_path_factory.getbasetemp(), kind, labels(6))
    data = storage.read(path)
    at = int(where * len(data.rstrip(b"\0")))
    storage.write(path, data[:at] + (b"" if is_cut else b"\xa5" * 40 + data[at + 40 :]))
    try:
        with sources.open_container(path) as file:
            found = [member.read() for member in file.members() if member.is_image]
    except FileError as error:
        assert error.fault in (Fault.CORRUPT, Fault.TOO_LARGE)
    else:
        assert not is_cut and len(found) == 6


def test_a_cut_tar_keeps_its_first_members_and_is_mended_later(tmp_path, opened):
    path, _ = pack(tmp_path, "tar", labels(3))
    with tarfile.open(path) as archive:
        os.truncate(path, archive.getmember("002.png").offset)
    sweep(path, dest := tmp_path / "out")
    assert (errors(dest), list(widths(dest).values())) == ({"shard.tar": "corrupt"}, [None, 160, 161])
    assert sweep(path, dest).planned == 0
    pack(tmp_path, "tar", labels(3))
    sweep(path, dest)
    assert list(widths(dest).values()) == [160, 161, 162]


def test_bombs_and_locked_members_are_refused_unread(tmp_path, monkeypatch):
    monkeypatch.setattr(container, "FREE_BYTES", 1000)
    (header := tarfile.TarInfo("a.png")).size = 1 << 40
    (tmp_path / "bomb.tgz").write_bytes(gzip.compress(header.tobuf()))
    (tmp_path / "bomb.zip").write_bytes(zip_of([("a.png", bytes(2_000_000))], zipfile.ZIP_DEFLATED))
    (tmp_path / "bomb.parquet").write_bytes(
        parquet_of({"image": [bytes(2_000_000)]}, compression="zstd", write_statistics=False)
    )
    locked = bytearray(zip_of([("a.png", label(0)), ("b.png", label(1))]))
    locked[locked.index(b"PK\1\2") + 8] |= 1
    (tmp_path / "locked.zip").write_bytes(locked)
    sweep(tmp_path, tmp_path / "out")
    bombs = {f"bomb.{kind}": "too_large" for kind in ("tgz", "zip", "parquet")}
    assert errors(tmp_path / "out") == bombs | {"locked.zip::a.png": "encrypted"}


@pytest.mark.parametrize("method", ["ZIP_DEFLATED", "ZIP_BZIP2", "ZIP_LZMA", "ZIP_ZSTANDARD"])
def test_a_zips_damaged_member_costs_only_itself(method, tmp_path):
    if method == "ZIP_ZSTANDARD":
        pytest.importorskip("compression.zstd")
    data = bytearray(zip_of([("a.png", label(0)), ("b.png", label(1))], getattr(zipfile, method)))
    start = data.index(b"a.png") + len("a.png") + 4
    data[start : start + 8] = b"\xff" * 8
    storage.write(path := f"{tmp_path}/shard.zip", bytes(data))
    sweep(path, tmp_path / "out")
    assert errors(tmp_path / "out") == {"shard.zip::a.png": "corrupt"}
    assert list(widths(tmp_path / "out").values()) == [None, 161]
    with pytest.raises(TextsweepError, match="cannot be unpacked"):
        Archives().read(f"{path}/a.png", path)


def test_parquet_columns_are_chosen_and_kept(tmp_path):
    columns = {
        "before": labels(2),
        "after": [label(5), None],
        "hash": [b"\1", b"\2"],
        "id": [7, 8],
        "Width": [1.5, None],
    }
    storage.write(path := f"{tmp_path}/in/a.parquet", parquet_of(columns | {"tags": [["x"], []]}))
    dest = tmp_path / "out"
    for source in (path, tmp_path / "in"):
        with pytest.raises(UsageError, match=r"several columns hold pictures \(before, after\)"):
            sweep(source, dest)
        with pytest.raises(UsageError, match="did you mean 'after'"):
            sweep(source, dest, column="aftr")
    assert not dest.exists()

    sweep(tmp_path / "in", dest, column="after", keep=["id", "Width", "tags"])
    assert [(row["width"], row["id"], row["source_Width"], row["tags"]) for row in read_rows(dest)] == [
        (165, 7, 1.5, ["x"]),
        (None, 8, None, []),
    ]
    assert sources.fetch(f"{path}::0", column="after")[0] == label(5)
    before = snapshot(dest)
    with pytest.raises(UsageError, match="made with --keep id Width tags"):
        sweep(path, dest, column="after")
    with pytest.raises(UsageError, match="made with --column after"):
        sweep(path, dest, column="before", keep=["id", "Width", "tags"])
    assert snapshot(dest) == before


def test_a_parquet_row_with_only_a_path_is_followed(tmp_path):
    (tmp_path / "a.png").write_bytes(label(3))
    images = [{"bytes": label(0), "path": "x"}, {"bytes": None, "path": "a.png"}, {"bytes": None, "path": "gone.png"}]
    (tmp_path / "a.parquet").write_bytes(parquet_of({"image": images}))
    sweep(tmp_path / "a.parquet", tmp_path / "out")
    assert list(widths(tmp_path / "out").values()) == [160, 163, None]
    assert errors(tmp_path / "out") == {"a.parquet::2": "missing"}


def test_a_limit_and_a_sample_count_pictures(tmp_path, opened):
    for number in range(12):
        pack(tmp_path / "in", "tar", labels(4), f"{number:02d}")
    for _ in range(2):
        sweep(tmp_path / "in", tmp_path / "first", limit=6)
        assert list(widths(tmp_path / "first").values()) == [160, 161, 162, 163, 160, 161]
    assert opened.keys() == {"00.tar", "01.tar"}
    assert sweep(tmp_path / "in", tmp_path / "first", limit=8).outcome.rows == 2

    estimate = sweep(tmp_path / "in", tmp_path / "sample", sample=7).estimate
    assert estimate.files == 48 and len(drawn := widths(tmp_path / "sample")) == 7
    assert len({name[:2] for name in drawn}) > 2
    assert sweep(tmp_path / "in", tmp_path / "sample", sample=7).already_done == 7
    assert sweep(tmp_path / "in", tmp_path / "sample").outcome.rows == 41


def test_lists_may_name_containers_or_their_members(tmp_path):
    for stem in "ab":
        (tmp_path / f"{stem}.tar").write_bytes(tar_of([("./0.png", label(0)), ("./1.png", label(1))]))
    (tmp_path / "c.tar::0.png").write_bytes(label(5))
    (listing := tmp_path / "list.csv").write_text("path,id\na.tar,x\nb.tar::./1.png,y\nc.tar::0.png,z\nd.tar,w\n")
    sweep(listing, tmp_path / "out", keep=["id"])
    found = [(row["width"], row["id"]) for row in read_rows(tmp_path / "out")]
    assert found == [(160, "x"), (161, "x"), (161, "y"), (165, "z"), (None, "w")]
    assert sweep(listing, tmp_path / "out", keep=["id"]).outcome.rows_searched == 0
    listing.write_text("a.tar::./0.png\na.tar\n")
    with pytest.raises(UsageError, match=r"line 2: it lists both"):
        sweep(listing, tmp_path / "other")
