import random
import subprocess
import sys
import threading

import pytest

from tests import servers
from tests.helpers import is_complete, label, put_labels, read_rows, run_job, thorough
from textsweep.pipeline import storage
from textsweep.pipeline.common.errors import Fault, TextsweepError
from textsweep.pipeline.storage import s3, s3_quick, transfer
from textsweep.pipeline.sweep.job import sweep

ODD_KEYS = ["a b.png", "a+b.png", "100%.png", "a%20b.png", "#1?.png", "文字/图.png", "_DSC1.JPG", ".a/_b/c.png", "bare"]
if not servers.MINIO:  # MinIO refuses to store these.
    ODD_KEYS += ["a//b.png", "/lead.png"]
DENIED = (403, "AccessDenied")


def test_a_thousand_keys_from_and_to_s3(bucket):
    keys = ODD_KEYS + [f"many/{number:04d}.png" for number in range(1020)]
    widths = {f"{bucket}/in/{key}": 160 + number % 20 for number, key in enumerate(keys)}
    for uri, width in widths.items():
        storage.write(uri, label(width - 160))
    for key, content in {"in/empty/": b"", "in/notes.txt": b"no", "in/_SUCCESS": b"", "inner/x.png": label(0)}.items():
        storage.write(f"{bucket}/{key}", content)
    storage.write(f"{bucket}/in/bad.jpg", b"no")

    done = run_job("detect", f"{bucket}/in", f"{bucket}/out")
    rows = read_rows(f"{bucket}/out")
    assert [(row["uri"], row["width"]) for row in rows] == sorted((widths | {f"{bucket}/in/bad.jpg": None}).items())
    assert all(len(row["detections"]) == 1 for row in rows if not row["error"])
    assert "Not images: 2 files" in done.stdout
    assert [line for line in done.stderr.splitlines() if " files" not in line] == []
    assert sorted(storage.base_name(entry.uri)[:5] for entry in storage.walk(f"{bucket}/out")) == [
        "compl",
        "lease",
        "part-",
        "table",
    ]

    storage.write(f"{bucket}/in/a+b.png", label(77))
    summary = sweep(f"{bucket}/in/", f"{bucket}/out/")
    assert (summary.already_done, summary.outcome.rows) == (len(keys), 1)
    changed = [new for old, new in zip(rows, read_rows(f"{bucket}/out"), strict=True) if old != new]
    assert [(row["uri"], row["width"]) for row in changed] == [(f"{bucket}/in/a+b.png", 237)]


@thorough
def test_rows_are_written_before_the_listing_ends(bucket, proxy, monkeypatch):
    put_labels(f"{bucket}/in", 130)
    monkeypatch.setattr(s3, "PAGE", 120)
    monkeypatch.setattr(transfer, "SILENT_SECONDS", 600)
    part_written, second_page_waited = threading.Event(), []

    def hold_the_second_page(method, path):
        if method == "PUT" and "/part-" in path:
            part_written.set()
        if "continuation-token" in path:
            second_page_waited.append(part_written.wait(timeout=600))

    proxy.fault = hold_the_second_page
    sweep(f"{bucket}/in", f"{bucket}/out")
    assert second_page_waited and all(second_page_waited)
    assert len(read_rows(f"{bucket}/out")) == 130


def test_one_object_and_a_list_on_s3(bucket, tmp_path):
    uris = put_labels(f"{bucket}/in", 3)
    storage.write(f"{bucket}/list.txt", f"{uris[1]}\nin/0002.png\n".encode())
    sweep(uris[0], tmp_path)
    sweep(f"{bucket}/list.txt", tmp_path)
    assert [row["uri"] for row in read_rows(tmp_path)] == uris


@pytest.mark.parametrize(
    ("source", "dest", "message"),
    [
        ("s3://no-such-bucket/in", "{}/out", "no-such-bucket/in/: no such bucket"),
        ("{}/in", "s3://no-such-bucket/out", "no-such-bucket/out/: no such bucket"),
        ("{}/nothing", "{}/out", "has no images"),
    ],
)
def test_a_wrong_place_gets_one_line(bucket, source, dest, message):
    put_labels(f"{bucket}/in", 1)
    (line,) = run_job("detect", source.format(bucket), dest.format(bucket), exit_code=1).stderr.splitlines()
    assert message in line


def test_bad_credentials_get_one_line(bucket, proxy, tmp_path):
    if not servers.MINIO:  # moto accepts any key.
        proxy.fault = lambda method, path: (403, "InvalidAccessKeyId")
    (line,) = run_job("detect", bucket, tmp_path, exit_code=1, env={"AWS_ACCESS_KEY_ID": "wrong"}).stderr.splitlines()
    assert "refused the credentials (InvalidAccessKeyId)" in line


@pytest.mark.parametrize(
    ("env", "message"),
    [
        ({"AWS_PROFILE": "absent"}, "profile (absent) could not be found"),
        ({"AWS_ENDPOINT_URL": f"http://127.0.0.1:{servers.free_port()}"}, "Could not connect"),
    ],
)
def test_wrong_settings_get_one_line(bucket, tmp_path, env, message):
    (line,) = run_job("detect", f"{bucket}/in", tmp_path, exit_code=1, env=env).stderr.splitlines()
    assert message in line


@thorough
def test_a_tenth_of_all_requests_failing_changes_nothing(bucket, proxy):
    put_labels(f"{bucket}/in", 90)
    sweep(f"{bucket}/in", f"{bucket}/undisturbed")
    rng, dealt = random.Random(0), []

    def fault(method, path):
        if rng.random() < 0.1:
            dealt.append(rng.choice([(503, "SlowDown"), (500, "InternalError"), (400, "RequestTimeout"), "drop"]))
            dealt[-1] = rng.choice([dealt[-1], "cut", "lose"])
            return dealt[-1]
        return None

    proxy.fault = fault
    run_job("detect", f"{bucket}/in", f"{bucket}/out", "--workers", 2)
    proxy.fault = lambda method, path: None
    assert len(dealt) > 10
    assert read_rows(f"{bucket}/out") == read_rows(f"{bucket}/undisturbed")


def test_passing_faults_are_rows_until_a_rerun_mends_them(bucket, proxy, tmp_path, monkeypatch):
    put_labels(f"{bucket}/in", 4)
    faults = {"0000.png": DENIED, "0001.png": (404, "NoSuchKey"), "0002.png": "cut"}
    proxy.fault = lambda method, path: faults.get(storage.base_name(path))
    monkeypatch.setattr(transfer.random, "uniform", lambda low, high: 0)
    assert sweep(f"{bucket}/in", tmp_path).outcome.faults == {Fault.DENIED: 1, Fault.MISSING: 1, Fault.UNREACHABLE: 1}
    assert [str(row["error"]).split(":")[0] for row in read_rows(tmp_path)] == [
        "denied",
        "missing",
        "unreachable",
        "None",
    ]
    assert not is_complete(tmp_path)

    faults.clear()
    assert sweep(f"{bucket}/in", tmp_path).planned == 3
    assert [row["width"] for row in read_rows(tmp_path)] == [160, 161, 162, 163]
    assert is_complete(tmp_path)


@pytest.mark.parametrize("is_resumed", [False, True])
def test_a_job_in_which_everything_is_denied_stops_early(bucket, proxy, tmp_path, is_resumed):
    put_labels(f"{bucket}/in", 80)
    if is_resumed:
        sweep(f"{bucket}/in", tmp_path, limit=2)
    proxy.fault = lambda method, path: DENIED if path.endswith(".png") else None
    with pytest.raises(TextsweepError, match=r"stopped early.*AccessDenied"):
        sweep(f"{bucket}/in", tmp_path)
    assert len(read_rows(tmp_path)) < 20


def test_a_locked_folder_at_the_start_does_not_stop_the_rest(bucket, proxy, tmp_path):
    put_labels(f"{bucket}/in/a-locked", 20)
    put_labels(f"{bucket}/in/b-open", 40)
    proxy.fault = lambda method, path: DENIED if "/a-locked/" in path else None
    for _ in range(2):
        assert sweep(f"{bucket}/in", tmp_path).outcome.faults == {Fault.DENIED: 20}
    assert len(read_rows(tmp_path)) == 60


def test_credentials_that_expire_stop_the_job_without_error_rows(bucket, proxy, tmp_path):
    put_labels(f"{bucket}/in", 30)
    proxy.fault = lambda method, path: (400, "ExpiredToken") if path.endswith("0025.png") else None
    with pytest.raises(TextsweepError, match="ExpiredToken"):
        sweep(f"{bucket}/in", tmp_path)
    assert {row["error"] for row in read_rows(tmp_path)} == {None}


@pytest.mark.parametrize("key", ["a/b c (1).jpg", "a+b.jpg", "a%20b.jpg", "é.jpg", "a/.b.jpg", "x=1/a,b@2.jpg"])
def test_pictures_come_alike_through_both_clients(bucket, key):
    storage.write(uri := f"{bucket}/{key}", key.encode())
    assert storage.fetch(uri, 100) == storage.fetch(uri) == (key.encode(), storage.stat(uri))
    assert bool(s3_quick.fetch(uri, 100)) == key.startswith(("a/b", "x"))


def test_boto3_takes_over_a_bucket_that_refuses_the_quick_client(bucket, proxy):
    refused = []

    def refuse(method, path, headers):
        if "boto" not in headers["User-Agent"].lower():
            refused.append(path)
            return 400, "AuthorizationHeaderMalformed"

    proxy.rule = refuse
    storage.write(uri := f"{bucket}/a.jpg", b"picture")
    assert {storage.fetch(uri, 100)[0] for _ in range(30)} == {b"picture"}
    assert len(refused) == s3_quick.MOST_FAILURES


def test_fetching_threads_have_no_part_of_obstore_left_to_import(bucket):
    """Two that came at it by different modules could deadlock, which ended a sweep."""
    storage.write(uri := f"{bucket}/a.png", label(0))
    program = f"""
import sys
from textsweep.pipeline.storage import s3_quick
before = set(sys.modules)
assert s3_quick.fetch({uri!r}, 1 << 20)
assert not [name for name in sys.modules.keys() - before if name.startswith("obstore")]
"""
    subprocess.run([sys.executable, "-c", program], check=True)
