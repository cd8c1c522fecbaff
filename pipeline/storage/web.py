"""http(s) URLs, as files that can only be read."""

import functools
import os
import re
import socket
import time
import urllib.request
from collections.abc import Callable, Iterator
from typing import NoReturn
from urllib.parse import unquote, urljoin, urlsplit

import urllib3
from urllib3 import BaseHTTPResponse, exceptions

from textsweep import __version__
from textsweep.pipeline.common.errors import Fault, FileError, UsageError
from textsweep.pipeline.storage import transfer, urls
from textsweep.pipeline.storage.entry import Entry, refuse_if_larger, refuse_if_replaced
from textsweep.pipeline.storage.secret import Secret

ATTEMPTS = 3
MAX_REDIRECTS = 10
MAX_BYTES = 1 << 30
MAX_SECONDS = 600
MAX_SKIPPED_BYTES = 128 << 20
"""A server that ignores ranges sends all that lies before each one."""
HEADERS = {"User-Agent": f"textsweep/{__version__}", "Accept-Encoding": "identity"}


def is_file(uri: str) -> bool:
    return True


def stat(uri: str) -> Entry:
    entry = _request(uri, lambda response: _entry(uri, response), "bytes=0-0")  # A signed URL refuses HEAD.
    return fetch(uri, None)[1] if entry.size is None else entry


def fetch(uri: str, max_bytes: int | None) -> tuple[bytes, Entry]:
    limit = MAX_BYTES if max_bytes is None else max_bytes

    def read(response: BaseHTTPResponse) -> tuple[bytes, Entry]:
        refuse_if_larger(entry := _entry(uri, response), limit)
        if len(data := transfer.gather(_chunks(response), limit)) > limit:
            raise FileError(Fault.TOO_LARGE, f"over the limit of {limit:,} bytes", uri)
        return data, entry._replace(size=len(data))

    return _request(uri, read)


def read_range(uri: str, start: int, length: int, version: str | None) -> bytes:
    def read(response: BaseHTTPResponse) -> bytes:
        if response.status == 416:  # The file ends before the range starts.
            return b""
        refuse_if_replaced(_entry(uri, response), version)
        if (skipped := start * (response.status != 206)) > MAX_SKIPPED_BYTES:
            raise FileError(Fault.TOO_LARGE, "the server does not serve ranges; download the file first", uri)
        return transfer.gather(_chunks(response), skipped + length)[skipped : skipped + length]

    return _request(uri, read, f"bytes={start}-{start + length - 1}")


def _entry(uri: str, response: BaseHTTPResponse) -> Entry:
    headers = response.headers
    size = re.search(r"\d{1,18}\Z", headers.get("Content-Length" if response.status == 200 else "Content-Range", ""))
    is_known = size is not None and headers.get("Content-Encoding", "identity") == "identity"
    version = headers.get("ETag", "").removeprefix("W/").strip('"') or headers.get("Last-Modified") or "unversioned"
    return Entry(uri, int(size[0]) if size and is_known else None, version)


def _chunks(response: BaseHTTPResponse) -> Iterator[bytes]:
    deadline = time.monotonic() + MAX_SECONDS
    while chunk := response.read1(transfer.CHUNK, decode_content=True):
        if time.monotonic() > deadline:
            raise transfer.TooSlow(f"the download took more than {MAX_SECONDS} s")
        yield chunk


def _request[T](uri: str, read: Callable[[BaseHTTPResponse], T], span: str | None = None) -> T:
    """Messages name only the kind of a failure, since urllib3's own quote the URL with its credentials."""
    for attempt in range(1, ATTEMPTS + 1):
        try:
            with _follow(uri, span) as response:
                if response.status == 200 or (span and response.status in (206, 416)):
                    return read(response)
                failure = FileError(transfer.fault_of(response.status), f"the server answered {response.status}", uri)
        except transfer.TooSlow as error:
            raise FileError(Fault.UNREACHABLE, str(error), uri) from None
        except (exceptions.HTTPError, OSError, ValueError) as error:
            failure = FileError(*_explain(error), uri)
        if failure.fault != Fault.UNREACHABLE or attempt == ATTEMPTS:
            break
        transfer.back_off(attempt + 2)
    raise failure


def _explain(error: Exception) -> tuple[Fault, str]:
    if isinstance(error.__cause__, socket.gaierror) and error.__cause__.errno != socket.EAI_AGAIN:
        return Fault.MISSING, "no such host"
    if isinstance(error, ValueError):
        return Fault.MISSING, "not a valid URL"
    if isinstance(error, exceptions.SSLError) and "CERTIFICATE_VERIFY_FAILED" in str(error):
        return Fault.DENIED, "the server's certificate is not trusted"
    return Fault.UNREACHABLE, f"the connection failed ({type(error).__name__})"


def _follow(uri: str, span: str | None) -> BaseHTTPResponse:
    """A password goes only to the host that it was given for, and the body of a redirect is never read."""
    url = urls.recall([uri]).get(uri, uri)
    for _ in range(MAX_REDIRECTS + 1):
        parts, headers = urlsplit(url), HEADERS | ({"Range": span} if span else {})
        if parts.scheme not in ("http", "https"):
            raise FileError(Fault.DENIED, "the server redirects to something other than http(s)", uri)
        if parts.username is not None:
            login = f"{unquote(parts.username)}:{unquote(parts.password or '')}"
            headers |= urllib3.make_headers(basic_auth=login)
        host = parts.netloc.rpartition("@")[2]
        proxy = None if urllib.request.proxy_bypass(host) else urllib.request.getproxies().get(parts.scheme)
        ask = functools.partial(_pool(proxy, os.getpid()).urlopen, "GET", parts._replace(netloc=host).geturl())
        response = transfer.promptly(functools.partial(ask, headers=headers, redirect=False, preload_content=False))
        if not (location := response.get_redirect_location()):
            return response
        response.close()
        url = urljoin(url, location)
    raise FileError(Fault.MISSING, f"more than {MAX_REDIRECTS} redirects", uri)


@functools.cache
def _pool(proxy: str | None, process: int) -> urllib3.PoolManager:
    timeout = urllib3.Timeout(connect=5, read=transfer.SILENT_SECONDS)
    if proxy is None:
        return urllib3.PoolManager(64, maxsize=16, retries=False, timeout=timeout)
    login = urllib3.util.parse_url(proxy).auth
    headers = urllib3.make_headers(proxy_basic_auth=login and unquote(login))
    return urllib3.ProxyManager(proxy, 64, proxy_headers=headers, maxsize=16, retries=False, timeout=timeout)


def _refuse(*arguments: object) -> NoReturn:
    raise UsageError("an http(s) URL is one file that can only be read; give a folder or a bucket")


walk = write = writing = swap = delete = _refuse


def endpoint() -> None:
    return None


def settings(uris: list[str]) -> Secret[dict[str, str]]:
    return Secret(urls.recall(uris) or None)


def adopt(typed: Secret[dict[str, str]]) -> None:
    urls.remember(typed.reveal() or {})
