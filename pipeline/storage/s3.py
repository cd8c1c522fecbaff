"""Objects on S3, through boto3: other clients reject or change legal keys such as `a//b.jpg`."""

import itertools
import sqlite3
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any

from botocore.exceptions import ClientError, IncompleteReadError

from textsweep.pipeline.common.errors import Fault, FileError, TextsweepError
from textsweep.pipeline.storage import s3_quick, transfer
from textsweep.pipeline.storage.entry import Entry, refuse_if_larger, refuse_if_replaced
from textsweep.pipeline.storage.s3_client import adopt, endpoint, settings
from textsweep.pipeline.storage.s3_requests import ATTEMPTS, PROBE_ATTEMPTS, read_request, request, status_of

__all__ = ["adopt", "endpoint", "settings"]

PAGE = 1000
PART_BYTES = 16 << 20
UNORDERED_BUCKETS = ("--x-s3", "--xa-s3")  # S3 Express, and its access points.


def _split(uri: str) -> tuple[str, str]:
    bucket, _, key = uri.removeprefix("s3://").partition("/")
    return bucket, key


def _address(uri: str) -> dict[str, str]:
    return dict(zip(("Bucket", "Key"), _split(uri), strict=True))


def _entry(uri: str, response: dict[str, Any]) -> Entry:
    return Entry(uri, response.get("ContentLength"), response["ETag"].strip('"'))


def stat(uri: str, attempts: int = ATTEMPTS) -> Entry:
    def head(client: Any) -> Entry:
        try:
            return _entry(uri, transfer.promptly(lambda: client.head_object(**_address(uri))))
        except ClientError as error:
            if status_of(error) == 400:  # An answer to HEAD has no body to say that a token has expired.
                client.get_object(**_address(uri))["Body"].close()
            raise

    return read_request(uri, head, attempts)


def is_file(uri: str) -> bool:
    if not _split(uri)[1] or uri.endswith("/"):
        return False
    try:
        return bool(stat(uri, PROBE_ATTEMPTS).size)  # Some tools mark a folder with an empty object.
    except FileError as error:
        if error.fault == Fault.UNREACHABLE:
            raise
        return False  # An answer to HEAD has no body; listing will name the cause.


def walk(folder: str, probe: bool, on_error: object) -> Iterator[Entry]:
    pages = _pages(folder, probe)
    first = next(pages)
    entries = itertools.chain(first, itertools.chain.from_iterable(pages))
    is_ordered = first == sorted(first) and not _split(folder)[0].endswith(UNORDERED_BUCKETS)
    yield from entries if is_ordered else _sorted_on_disk(entries)


def _pages(folder: str, probe: bool) -> Iterator[list[Entry]]:
    bucket, prefix = _split(folder)
    query = {"Bucket": bucket, "Prefix": prefix, "MaxKeys": PAGE}
    while True:
        attempts = PROBE_ATTEMPTS if probe and "ContinuationToken" not in query else ATTEMPTS
        page = read_request(folder, lambda client: transfer.promptly(lambda: client.list_objects_v2(**query)), attempts)
        yield [
            Entry(f"s3://{bucket}/{item['Key']}", item["Size"], item["ETag"].strip('"'))
            for item in page.get("Contents", ())
            if item["Size"] or not item["Key"].endswith("/")
        ]
        if not page["IsTruncated"]:
            return
        query["ContinuationToken"] = page["NextContinuationToken"]


def _sorted_on_disk(entries: Iterable[Entry]) -> Iterator[Entry]:
    with closing(sqlite3.connect("", check_same_thread=False)) as database:
        database.execute("CREATE TABLE entries (uri TEXT, size INTEGER, version TEXT)")
        database.executemany("INSERT INTO entries VALUES (?, ?, ?)", entries)
        yield from itertools.starmap(Entry, database.execute("SELECT * FROM entries ORDER BY uri"))


def _get(client: Any, uri: str, check: Callable[[Entry], None], **options: str) -> tuple[bytes, Entry]:
    response = transfer.promptly(lambda: client.get_object(**_address(uri), **options))
    with response["Body"] as body:
        check(entry := _entry(uri, response))
        data = transfer.gather(iter(lambda: body.read1(transfer.CHUNK), b""))
        body.release_conn()
    if entry.size not in (None, len(data)):
        raise IncompleteReadError(actual_bytes=len(data), expected_bytes=entry.size)
    return data, entry._replace(size=len(data))


def fetch(uri: str, max_bytes: int | None) -> tuple[bytes, Entry]:
    if max_bytes and (found := s3_quick.fetch(uri, max_bytes)):  # Only pictures have a limit, and come in millions.
        return found
    return read_request(uri, lambda client: _get(client, uri, lambda entry: refuse_if_larger(entry, max_bytes)))


def read_range(uri: str, start: int, length: int, version: str | None) -> bytes:
    def get(client: Any) -> bytes:
        try:  # The answer's version is compared, since stores disagree on how If-Match is spelt.
            span = f"bytes={start}-{start + length - 1}"
            return _get(client, uri, lambda entry: refuse_if_replaced(entry, version), Range=span)[0]
        except ClientError as error:
            if status_of(error) != 416:
                raise
        if version is not None:  # The object ends before the range starts.
            refuse_if_replaced(stat(uri), version)
        return b""

    return read_request(uri, get)


def write(uri: str, data: bytes) -> None:
    request(uri, lambda client: client.put_object(**_address(uri), Body=data))


@contextmanager
def writing(uri: str) -> Generator[Callable[[memoryview], None]]:
    upload = _Upload(uri)
    try:
        yield upload.append
        upload.finish()
    except BaseException:
        upload.abort()
        raise


class _Upload:
    """A multipart upload, begun only once the file outgrows one part."""

    def __init__(self, uri: str) -> None:
        self._uri, self._address, self._waiting, self._size = uri, _address(uri), bytearray(), 0
        self._parts: list[dict[str, Any]] = []

    def append(self, data: memoryview) -> None:
        self._size += len(data)
        while data:
            room = PART_BYTES - len(self._waiting)  # Some stores want parts of one size.
            self._waiting += data[:room]
            data = data[room:]
            if len(self._waiting) == PART_BYTES:
                self._send()

    def _send(self) -> None:
        if "UploadId" not in self._address:
            begun = request(self._uri, lambda client: client.create_multipart_upload(**self._address))
            self._address["UploadId"] = begun["UploadId"]
        part = {"PartNumber": len(self._parts) + 1}
        sent = request(self._uri, lambda client: client.upload_part(**self._address, **part, Body=self._waiting))
        self._parts.append(part | {"ETag": sent["ETag"]})
        self._waiting = bytearray()

    def finish(self) -> None:
        if not self._parts:
            return write(self._uri, bytes(self._waiting))
        if self._waiting:
            self._send()
        parts = {"Parts": self._parts}
        try:
            request(self._uri, lambda client: client.complete_multipart_upload(**self._address, MultipartUpload=parts))
        except FileError as error:  # An earlier attempt may have landed and lost its answer.
            if error.fault != Fault.MISSING or stat(self._uri).size != self._size:
                raise

    def abort(self) -> None:
        if "UploadId" in self._address:
            with suppress(TextsweepError):
                request(self._uri, lambda client: client.abort_multipart_upload(**self._address), PROBE_ATTEMPTS)


def swap(uri: str, expected: bytes | None, data: bytes) -> bool:
    def compare_and_put(client: Any) -> bool:
        try:
            current, entry = _get(client, uri, lambda entry: None)
            # Ceph, and so DigitalOcean, matches only an ETag without its quotes.
            conditions = [{"IfMatch": f'"{entry.version}"'}, {"IfMatch": str(entry.version)}]
        except client.exceptions.NoSuchKey:
            current, conditions = None, [{"IfNoneMatch": "*"}]
        if current != expected:
            return current == data  # An earlier attempt may have landed and lost its answer.
        for condition in conditions:
            try:
                client.put_object(**_address(uri), Body=data, **condition)
                return True
            except ClientError as error:
                if status_of(error) != 412:
                    raise
        return False

    return request(uri, compare_and_put)


def delete(uris: list[str]) -> None:
    for page in itertools.batched(uris, PAGE, strict=False):
        _delete_page(page)


def _delete_page(uris: tuple[str, ...]) -> None:
    bucket, objects = _split(uris[0])[0], [{"Key": _split(uri)[1]} for uri in uris]

    def delete_all(client: Any) -> Any:
        try:
            return client.delete_objects(Bucket=bucket, Delete={"Objects": objects}).get("Errors", ())
        except ClientError as error:
            if status_of(error) not in (400, 405, 501):  # Some stores lack this call, or refuse its checksum.
                raise
        for item in objects:
            with suppress(client.exceptions.NoSuchKey):
                client.delete_object(Bucket=bucket, **item)
        return ()

    for failure in request(uris[0], delete_all):
        if failure["Code"] != "NoSuchKey":
            raise FileError(Fault.DENIED, f"cannot delete: {failure['Code']}", f"s3://{bucket}/{failure['Key']}")
