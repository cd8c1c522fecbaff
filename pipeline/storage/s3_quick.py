"""A first try at small objects through obstore, which takes an eighth of boto3's processor time.

boto3 has the last word: whatever fails here is asked for again there, with its retries and its errors.
"""

import functools
import os
import re
from collections import Counter
from datetime import UTC, datetime, timedelta
from typing import Any

from botocore.exceptions import BotoCoreError
from obstore.exceptions import BaseError  # Not at first use: threads that import it together can deadlock.
from obstore.store import S3Store

from textsweep.pipeline.storage import s3_client, transfer
from textsweep.pipeline.storage.entry import Entry, refuse_if_larger

MOST_BYTES = 8 << 20
MOST_FAILURES, RETRY_EVERY = 8, 1000
"""In a row, before boto3 gets nearly all of a bucket. It may be in another region, or have a private certificate."""
KEY_SECONDS = 420  # obstore asks again five minutes before the end, and botocore renews keys with ten to go.
PLAIN_URI = re.compile(r"s3://([a-z0-9.-]+)/((?:\w[\w .,=@()-]*/)*\w[\w .,=@()-]*)", re.ASCII)
"""obstore rejects or rewrites some legal keys."""

_failures: Counter[tuple[s3_client.Connection, str]] = Counter()
_process = os.getpid()  # Its threads do not survive a fork.


def fetch(uri: str, max_bytes: int) -> tuple[bytes, Entry] | None:
    if not (plain := PLAIN_URI.fullmatch(uri)) or os.getpid() != _process:
        return None
    try:
        place = s3_client.connection(), plain[1]
    except BotoCoreError:
        return None
    if _failures[place] >= MOST_FAILURES and _failures[place] % RETRY_EVERY:
        _failures[place] += 1
        return None
    try:
        answer = _store(*place).get(plain[2])
        entry = Entry(uri, answer.meta["size"], answer.meta["e_tag"].strip('"'))
        refuse_if_larger(entry, max_bytes)
        if answer.meta["size"] > MOST_BYTES or len(data := bytes(answer.bytes())) != entry.size:
            return None
    except BaseError, OSError, ValueError, AttributeError:
        _failures[place] += 1
        return None
    _failures[place] = 0
    return data, entry


@functools.lru_cache(maxsize=32)
def _store(connection: s3_client.Connection, bucket: str) -> Any:
    def keys() -> Any:
        key, secret, token, *_ = connection.credentials.get_frozen_credentials()
        end = datetime.now(UTC) + timedelta(seconds=KEY_SECONDS)
        return {"access_key_id": key, "secret_access_key": secret, "token": token, "expires_at": end}

    is_signed, meta = connection.credentials is not None, connection.client.meta
    return S3Store(
        bucket,
        endpoint=meta.endpoint_url,
        region=meta.region_name or "us-east-1",
        request_payer=connection.settings.requester_pays and is_signed,
        skip_signature=not is_signed,
        credential_provider=keys if is_signed else None,
        client_options={"allow_http": True, "timeout": timedelta(seconds=transfer.SILENT_SECONDS / 2)},
        retry_config={"max_retries": 0},
    )
