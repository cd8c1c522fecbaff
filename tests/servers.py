"""An S3 server on loopback, and a proxy that spoils requests to it."""

import http.client
import os
import socket
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

MINIO = os.environ.get("TEXTSWEEP_TEST_MINIO")
"""The path of a MinIO binary, to test against a real server instead of moto's."""


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def s3_server(folder):
    port = free_port()
    if MINIO:
        command = [MINIO, "server", folder, "--address", f"127.0.0.1:{port}"]
    else:
        command = [sys.executable, "-m", "moto.server", "-H", "127.0.0.1", "-p", str(port)]
    settings = {
        "MINIO_ROOT_USER": os.environ["AWS_ACCESS_KEY_ID"],
        "MINIO_ROOT_PASSWORD": os.environ["AWS_SECRET_ACCESS_KEY"],
        "MINIO_BROWSER": "off",
        "MINIO_UPDATE": "off",
    }
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=os.environ | settings, **quiet) as server:
        try:
            _wait_until_ready(port)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


def _wait_until_ready(port):
    for _ in range(600):
        with suppress(OSError), closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
            connection.request("GET", "/")
            if connection.getresponse().status < 500:
                return
        time.sleep(0.1)
    raise TimeoutError("the S3 server did not start")


class _Handler(BaseHTTPRequestHandler):
    """A fault is an S3 error as (status, code), `drop` before the request lands, `lose` after it, or `cut`."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def _relay(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        fault = self.server.fault(self.command, self.path)
        self.close_connection = isinstance(fault, str)
        if fault == "drop":
            return
        if isinstance(fault, tuple):
            status, answer = fault[0], f"<Error><Code>{fault[1]}</Code><Message>Spoilt</Message></Error>".encode()
            headers = [("Content-Length", str(len(answer)))]
        else:
            with closing(http.client.HTTPConnection(self.server.target)) as connection:
                sent = {name: value for name, value in self.headers.items() if name.lower() != "expect"}
                connection.request(self.command, self.path, body, sent)
                response = connection.getresponse()
                status, headers, answer = response.status, response.getheaders(), response.read()
            if response.getheader("Content-Length") is None:
                headers.append(("Content-Length", str(len(answer))))
        if fault == "lose":
            return
        self.send_response_only(status)
        for name, value in headers:
            if name.lower() not in ("connection", "transfer-encoding"):
                self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(answer[: len(answer) // 2] if fault == "cut" else answer)

    do_GET = do_HEAD = do_PUT = do_POST = do_DELETE = _relay


@contextmanager
def faulty_proxy(endpoint):
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.socket.listen(128)
        server.target = endpoint.removeprefix("http://")
        server.endpoint = f"http://127.0.0.1:{server.server_port}"
        server.fault = lambda method, path: None
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()
