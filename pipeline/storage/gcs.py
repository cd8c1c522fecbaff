"""Google Cloud Storage, as `gs://bucket/key`. An object's version is its generation."""

import json
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from typing import IO, Any

import google.auth
import requests
import urllib3
from google.api_core.exceptions import GoogleAPICallError
from google.auth import exceptions
from google.auth.credentials import AnonymousCredentials
from google.cloud.storage import Client
from google.cloud.storage.exceptions import DataCorruption

from textsweep.pipeline.common.errors import TextsweepError
from textsweep.pipeline.storage import transfer
from textsweep.pipeline.storage.blobs import ANY_VERSION, PIECE, BlobStore

KEY_FILE, KEY, ENDPOINT, PAYER = "GOOGLE_APPLICATION_CREDENTIALS", "key", "STORAGE_EMULATOR_HOST", "GS_USER_PROJECT"
ONCE: dict[str, Any] = {"retry": None, "timeout": (5, transfer.SILENT_SECONDS)}
NO_ANSWER = (OSError, HTTPException, urllib3.exceptions.HTTPError, exceptions.TransportError, DataCorruption)


class _Google(BlobStore):
    variables = (KEY_FILE, ENDPOINT, PAYER)

    def environment(self) -> dict[str, str]:
        """With the key in place of its path, which workers may not see."""
        found = super().environment()
        if path := found.pop(KEY_FILE, None):
            found[KEY] = Path(path).read_text()
        return found

    def connect(self, environment: dict[str, str]) -> Any:
        options = {"api_endpoint": environment.get(ENDPOINT)}
        client = Client("none", _credentials(environment), client_options=options)
        client.project = None
        return lambda name: client.bucket(name, user_project=environment.get(PAYER))

    def endpoint(self) -> str | None:
        return super().environment().get(ENDPOINT)

    def head(self, client: Any, bucket: str, key: str) -> tuple[int, str]:
        (blob := client(bucket).blob(key)).reload(**ONCE)
        return blob.size, str(blob.generation)

    def get(self, client: Any, bucket: str, key: str, start: int, length: int) -> tuple[bytes, str]:
        blob = client(bucket).blob(key)
        data = blob.download_as_bytes(start=start, end=start + length - 1, checksum=None, **ONCE)
        return data, str(blob.generation or self.head(client, bucket, key)[1])  # An emulator may not say.

    def page(self, client: Any, bucket: str, prefix: str, token: Any) -> tuple[list[tuple[str, int, str]], Any]:
        fields = "items(name,size,generation),nextPageToken"
        listing = client(bucket).list_blobs(prefix=prefix, page_token=token, fields=fields, **ONCE)
        items = sorted((blob.name, blob.size, str(blob.generation)) for blob in next(listing.pages))
        return items, listing.next_page_token

    def put(self, client: Any, bucket: str, key: str, file: IO[bytes], size: int, replaces: str | None) -> None:
        generation = None if replaces == ANY_VERSION else int(replaces or 0)
        blob = client(bucket).blob(key, chunk_size=2 * PIECE)
        blob.upload_from_file(file, size=size, if_generation_match=generation, **ONCE)

    def remove(self, client: Any, bucket: str, key: str) -> None:
        client(bucket).blob(key).delete(**ONCE)

    def explain(self, error: Exception) -> tuple[int, str] | None:
        if isinstance(error, GoogleAPICallError) and error.code is not None:
            hint = f"; if you agree to pay, set {PAYER} to your project" * ("requester pays" in str(error).lower())
            return error.code, f"Google Cloud Storage answered {int(error.code)} ({type(error).__name__}){hint}"
        if isinstance(error, exceptions.RefreshError):
            return 503 if error.retryable else 401, "Google gave no access token"
        if isinstance(error, ValueError) and not isinstance(error, requests.RequestException):
            return 404, "not a valid bucket and key"
        return (503, f"the connection failed ({type(error).__name__})") if isinstance(error, NO_ANSWER) else None


def _credentials(environment: dict[str, str]) -> Any:
    if KEY in environment:
        try:
            return google.auth.load_credentials_from_dict(json.loads(environment[KEY]))[0]
        except ValueError, AttributeError, exceptions.GoogleAuthError:
            raise TextsweepError(f"{KEY_FILE} does not name a Google credentials file") from None
    if ENDPOINT not in environment:
        with suppress(exceptions.DefaultCredentialsError):
            return google.auth.default()[0]
    return AnonymousCredentials()


STORE = _Google()
