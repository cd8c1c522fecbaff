"""The S3 connection: settings by boto3's rules, which a driver hands to its workers."""

import functools
import os
import re
import threading
from dataclasses import dataclass, field, replace
from typing import Any

import boto3
from botocore import UNSIGNED, exceptions
from botocore.config import Config
from botocore.credentials import RefreshableCredentials

from textsweep.pipeline.common.errors import TextsweepError
from textsweep.pipeline.storage import transfer
from textsweep.pipeline.storage.secret import Secret

type Keys = tuple[str, str, str | None]
_USUAL_ENDPOINT = re.compile(
    r"https://s3(?P<fips>-fips)?(?P<dualstack>\.dualstack)?(\.(?P<region>[a-z-]+-\d+)|\.aws-global)?\.amazonaws\.com(\.cn)?"
)


@dataclass(frozen=True)
class Settings:
    """Resolved once by the driver and handed to its workers, which may not share its environment."""

    endpoint: str | None = None
    region: str | None = None
    options: dict[str, Any] = field(default_factory=dict)
    """For botocore's `Config`."""
    requester_pays: bool = False
    has_credentials: bool = False
    keys: Secret[Keys] = field(default=Secret(None), compare=False)
    """Nothing for credentials that renew themselves: each machine then finds its own."""
    serial: bytes = field(default_factory=lambda: os.urandom(8))
    """Tells apart settings that differ only in their keys."""


class Connection:
    def __init__(self, given: Settings | None) -> None:
        self.given = given
        given = given or Settings(requester_pays=os.environ.get("AWS_REQUEST_PAYER", "").lower() == "requester")
        config = Config(
            retries={"total_max_attempts": 1},
            connect_timeout=3,
            read_timeout=transfer.SILENT_SECONDS,
            max_pool_connections=64,
            # Google Cloud Storage and others refuse the checksums that boto3 would add.
            request_checksum_calculation="when_required",
            response_checksum_validation="when_required",
            **given.options,
        )
        try:
            session = boto3.Session(*(given.keys.reveal() or ()), region_name=given.region)
            self._make = functools.partial(session.client, "s3", endpoint_url=given.endpoint)
            self._config, self.credentials = config, session.get_credentials()
            self.client = self.anonymous if self.credentials is None else self._make(config=config)
        except exceptions.CredentialRetrievalError, exceptions.MetadataRetrievalError:
            raise
        except (exceptions.BotoCoreError, ValueError) as error:
            raise TextsweepError(f"cannot set up S3: {error}") from error
        if given.requester_pays and self.credentials is not None:
            self.client.meta.events.register("before-call.s3", _agree_to_pay)
        self.keys = _keys(self.credentials)
        self.settings = replace(
            _where(self.client, session.region_name),
            requester_pays=given.requester_pays,
            has_credentials=given.has_credentials or self.credentials is not None,
            keys=Secret(self.keys),
        )

    @functools.cached_property
    def anonymous(self) -> Any:
        return self._make(config=self._config.merge(Config(signature_version=UNSIGNED)))


def _where(client: Any, region: str | None) -> Settings:
    """AWS's usual endpoints are given by their kind, which lets a client follow a bucket to its region."""
    endpoint, s3 = client.meta.endpoint_url, dict(client.meta.config.s3 or {})
    if (usual := _USUAL_ENDPOINT.fullmatch(endpoint)) is None:
        return Settings(endpoint, region, {"s3": s3})
    if usual["region"]:
        region, s3["us_east_1_regional_endpoint"] = usual["region"], "regional"
    kind = {"use_fips_endpoint": bool(usual["fips"]), "use_dualstack_endpoint": bool(usual["dualstack"])}
    return Settings(None, region, {"s3": s3} | kind)


def _agree_to_pay(params: dict[str, Any], **context: object) -> None:
    params["headers"]["x-amz-request-payer"] = "requester"


def _keys(credentials: Any) -> Keys | None:
    if credentials is None:
        return None
    if not isinstance(credentials, RefreshableCredentials):
        return credentials.access_key, credentials.secret_key, credentials.token
    if credentials.method == "env":  # AWS_CREDENTIAL_EXPIRATION makes them look as if they could be renewed.
        return os.environ["AWS_ACCESS_KEY_ID"], os.environ["AWS_SECRET_ACCESS_KEY"], os.environ.get("AWS_SESSION_TOKEN")
    return None


_lock = threading.RLock()
_adopted: Settings | None = None
_current: tuple[object, Connection] | None = None


def connection() -> Connection:
    global _current
    state = _adopted, os.getpid(), {name: os.environ[name] for name in os.environ if name.startswith("AWS_")}
    with _lock:
        if _current is None or _current[0] != state:
            _current = state, Connection(_adopted)
        return _current[1]


def reconnect(failed: Connection) -> Connection:
    """Looks for this machine's own credentials afresh: its role may answer now, or its files hold newer keys."""
    global _current
    with _lock:
        if _current is not None and _current[1] is failed:
            fresh = Connection(failed.given and replace(failed.given, keys=Secret(None)))
            if fresh.credentials is None:
                return failed
            _current = _current[0], fresh
        return connection()


def endpoint() -> str | None:
    if _adopted is not None:
        return _adopted.endpoint
    try:  # A client that does not sign looks for no credentials.
        return _where(boto3.Session().client("s3", config=Config(signature_version=UNSIGNED)), None).endpoint
    except exceptions.BotoCoreError, ValueError:
        return None


def settings(uris: list[str]) -> Settings:
    try:
        return _adopted or connection().settings
    except exceptions.BotoCoreError as error:
        raise TextsweepError(f"cannot set up S3: {error}") from error


def adopt(given: Settings) -> None:
    global _adopted
    if given != _adopted and not given.keys.is_local:  # A driver can get its own settings back, in a result.
        given.keys.reveal()  # Now, since a forked child cannot ask Ray.
        _adopted = given
