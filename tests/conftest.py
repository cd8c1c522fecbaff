from tests.confinement import confine

confine()

import itertools  # noqa: E402

import hypothesis  # noqa: E402
import pytest  # noqa: E402

from tests import servers  # noqa: E402
from tests.helpers import REPOSITORY  # noqa: E402

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
hypothesis.settings.load_profile("seeded")
_bucket_numbers = itertools.count()


@pytest.fixture(scope="session")
def data():
    """Public data sets, which are not part of the repository."""
    folder = REPOSITORY.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the public data sets are not beside the checkout")
    return folder


@pytest.fixture(scope="session")
def detector():
    from textsweep import Detector

    return Detector(device="cpu")


@pytest.fixture(scope="session")
def s3_endpoint(tmp_path_factory):
    with servers.s3_server(tmp_path_factory.mktemp("s3")) as endpoint:
        yield endpoint


@pytest.fixture
def bucket(s3_endpoint, monkeypatch):
    """The URI of a new, empty bucket."""
    import boto3

    monkeypatch.setenv("AWS_ENDPOINT_URL", s3_endpoint)
    name = f"bucket-{next(_bucket_numbers)}"
    boto3.client("s3").create_bucket(Bucket=name)
    return f"s3://{name}"


@pytest.fixture
def format_1_bucket(bucket):
    """The one that the stored table of format 1 names. Several tests use it, so each leaves none."""
    import boto3

    (named := boto3.resource("s3").Bucket("format-1")).create()
    yield
    for item in named.objects.all():
        item.delete()
    named.delete()


@pytest.fixture
def proxy(bucket, s3_endpoint, monkeypatch):
    """Stands between the product and the S3 server. Set its `fault` to spoil requests."""
    with servers.faulty_proxy(s3_endpoint) as server:
        monkeypatch.setenv("AWS_ENDPOINT_URL", server.endpoint)
        yield server


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.path.name != "test_submission.py")  # Last, it would run for minutes alone.
    for item in items:
        if "s3_endpoint" in item.fixturenames:
            item.add_marker(pytest.mark.s3)
