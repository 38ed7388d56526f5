import pytest

from tests.e2e.servers import dynalite


@pytest.fixture(scope="session")
def breach():
    with dynalite() as send:
        yield send


@pytest.fixture
def log(tmp_path):
    path = tmp_path / "orders.log"
    path.touch()
    return path
