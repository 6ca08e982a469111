import httpx
import pytest

from generator.scores.database import open_database
from generator.scores.server import serving_in_background
from generator.scores.store import Store
from tests.scores.cluster import find_binaries, throwaway_cluster
from tests.scores.players import DAY, ORIGIN, SERIES
from tests.support.tools import lacks


@pytest.fixture(scope="session")
def cluster():
    binaries = find_binaries()
    if not binaries:
        lacks("PostgreSQL")
    with throwaway_cluster(binaries) as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, tmp_path):
    """The location of an empty database, of each kind in turn."""
    if request.param == "sqlite":
        return str(tmp_path / "scores.db")
    return request.getfixturevalue("cluster").new_database()


@pytest.fixture
def store(database):
    with open_database(database) as opened:
        yield Store(opened, SERIES)


@pytest.fixture
def client(database):
    with (
        serving_in_background(series=SERIES, origins=[ORIGIN], database=database, today=DAY) as url,
        httpx.Client(base_url=url, timeout=30) as client,
    ):
        yield client


@pytest.fixture(scope="session")
def shared_client(tmp_path_factory):
    """One service for the tests that do not mind what else is on its lists."""
    database = str(tmp_path_factory.mktemp("scores") / "scores.db")
    origins = [ORIGIN, "http://localhost:8000"]
    with (
        serving_in_background(series=SERIES, origins=origins, database=database, today=DAY) as url,
        httpx.Client(base_url=url, timeout=30) as client,
    ):
        yield client


@pytest.fixture
def content(tmp_path):
    folder = tmp_path / "content"
    folder.mkdir()
    (folder / "site.toml").write_text(f'series = "{SERIES}"\nbase_url = "{ORIGIN}/arrows/"\n')
    return folder
