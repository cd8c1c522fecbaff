"""Requests to S3: bounded retries, renewed credentials, and errors in the user's terms."""

import itertools
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from botocore import exceptions
from urllib3.exceptions import HTTPError

from textsweep.pipeline.common.errors import Fault, FileError, TextsweepError
from textsweep.pipeline.storage import s3_client, transfer

ATTEMPTS = 10
PROBE_ATTEMPTS = 4
DENIED_ATTEMPTS = 2  # S3 can answer 403 by mistake under load.
SLOW_ATTEMPTS = 2
LOOKUP_PAUSE_SECONDS = 60
TEMPORARY_ERRORS = (
    exceptions.ConnectionError,
    exceptions.HTTPClientError,
    exceptions.IncompleteReadError,
    exceptions.CredentialRetrievalError,
    exceptions.MetadataRetrievalError,
    HTTPError,
)
TEMPORARY_CODES = {"RequestTimeout", "ConditionalRequestConflict", "OperationAborted", "IncompleteBody", "BadDigest"}
EXPIRED_CODES = {"ExpiredToken", "ExpiredTokenException", "TokenRefreshRequired"}
CREDENTIAL_CODES = EXPIRED_CODES | {
    "InvalidAccessKeyId",
    "SignatureDoesNotMatch",
    "InvalidToken",
    "InvalidTokenId",
    "InvalidClientTokenId",
    "RequestTimeTooSkewed",
}
NO_CREDENTIALS = "no AWS credentials; set AWS_ACCESS_KEY_ID or AWS_PROFILE"

_public_buckets: set[str] = set()
"""Those that refused our credentials and answered without them, as they do for a role with narrow rights."""
_next_lookup = 0.0


class _Refused(Exception):
    """The credentials are at fault, so every other object would fail too."""


def read_request[T](uri: str, action: Callable[[Any], T], attempts: int = ATTEMPTS) -> T:
    """A request that a public bucket would answer for anyone."""
    bucket = uri.split("/")[2]
    is_public = bucket in _public_buckets
    try:
        return request(uri, action, attempts, anonymous=is_public)
    except FileError as error:
        if error.fault != Fault.DENIED or s3_client.connection().credentials is None:
            raise
        with suppress(FileError):
            answer = request(uri, action, PROBE_ATTEMPTS, anonymous=not is_public)
            (_public_buckets.discard if is_public else _public_buckets.add)(bucket)
            return answer
        if uri.endswith("/") and not s3_client.connection().settings.requester_pays:
            hint = "if it is a requester-pays bucket and you agree to pay, set AWS_REQUEST_PAYER=requester"
            raise FileError(error.fault, f"{error.cause.removesuffix('.')}; {hint}", uri) from error
        raise


def request[T](uri: str, action: Callable[[Any], T], attempts: int = ATTEMPTS, *, anonymous: bool = False) -> T:
    """Runs `action(client)` with backoff. boto3's own retries would not cover a body that is cut short."""
    for attempt in itertools.count(1):
        try:
            return _signed_in(uri, action, anonymous)
        except transfer.TooSlow as error:
            failure, allowed = FileError(Fault.UNREACHABLE, str(error), uri), SLOW_ATTEMPTS
        except TEMPORARY_ERRORS as error:
            failure, allowed = FileError(Fault.UNREACHABLE, str(error), uri), attempts
        except exceptions.ClientError as error:
            failure = _explain(error, uri)
            allowed = {Fault.UNREACHABLE: attempts, Fault.DENIED: DENIED_ATTEMPTS}.get(failure.fault, 1)
        except exceptions.ParamValidationError as error:
            raise FileError(Fault.MISSING, "not a valid bucket and key", uri) from error
        except exceptions.BotoCoreError as error:
            raise TextsweepError(f"{uri}: {error}") from error
        if attempt >= allowed:
            break
        transfer.back_off(attempt)
    raise failure


def _signed_in[T](uri: str, action: Callable[[Any], T], anonymous: bool) -> T:
    """One try, and another if the credentials fail and other ones can be found."""
    used = s3_client.connection()
    try:
        return _attempt(action, used.anonymous if anonymous else used.client)
    except _Refused as error:
        fresh = s3_client.reconnect(used)
        if fresh is used or (fresh.keys is not None and fresh.keys == used.keys):
            raise TextsweepError(f"{uri}: {error}") from error
    except exceptions.ClientError as error:
        if used.credentials is not None or status_of(error) not in (401, 403):
            raise
        fresh = _await_credentials(uri, used)
    try:
        return _attempt(action, fresh.client)
    except _Refused as error:
        raise TextsweepError(f"{uri}: {error}") from error


def _attempt[T](action: Callable[[Any], T], client: Any) -> T:
    try:
        return action(client)
    except exceptions.ClientError as error:
        code = error.response["Error"].get("Code")
        is_renewal = error.operation_name.startswith(("AssumeRole", "GetRoleCredentials"))
        if code in EXPIRED_CODES:
            raise _Refused(f"the AWS credentials have expired ({code}); renew them") from error
        if code in CREDENTIAL_CODES or (is_renewal and status_of(error) == 403):
            raise _Refused(f"S3 refused the credentials ({code})") from error
        raise
    except RuntimeError as error:  # botocore has no class for this.
        if "still expired" in str(error):
            raise _Refused("the AWS credentials have expired; renew them") from error
        raise


def _await_credentials(uri: str, used: s3_client.Connection) -> s3_client.Connection:
    """An instance's role can fail to answer for a moment, which looks like having none."""
    global _next_lookup
    is_expected = used.settings.has_credentials
    if is_expected or time.monotonic() >= _next_lookup:  # Or each private file in a public bucket would wait.
        for attempt in range(ATTEMPTS if is_expected else PROBE_ATTEMPTS):
            transfer.back_off(attempt)
            if (fresh := s3_client.reconnect(used)).credentials is not None:
                return fresh
        _next_lookup = time.monotonic() + LOOKUP_PAUSE_SECONDS
    if is_expected:
        raise TextsweepError(f"{uri}: a worker found no AWS credentials; give its machine a role")
    raise FileError(Fault.DENIED, NO_CREDENTIALS, uri)


def status_of(error: exceptions.ClientError) -> int:
    return int(error.response["ResponseMetadata"]["HTTPStatusCode"])


def _explain(error: exceptions.ClientError, uri: str) -> FileError:
    code, status = error.response["Error"].get("Code"), status_of(error)
    if status == 404:
        return FileError(Fault.MISSING, "no such bucket" if code == "NoSuchBucket" else "no such object", uri)
    if code == "InvalidObjectState":
        return FileError(Fault.ARCHIVED, "the object is in an archive storage class; restore it first", uri)
    cause = f"S3 answered {code}: {error.response['Error'].get('Message')}"
    return FileError(Fault.UNREACHABLE if code in TEMPORARY_CODES else transfer.fault_of(status), cause, uri)
