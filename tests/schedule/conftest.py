import pytest

from generator.schedule import load_schedule
from generator.settings import load_settings


@pytest.fixture
def load(tmp_path):
    """The schedule of a content folder with this days.toml."""

    def load(days="", settings=""):
        (tmp_path / "days.toml").write_bytes(days.encode())
        (tmp_path / "site.toml").write_text(settings)
        return load_schedule(tmp_path, load_settings(tmp_path))

    return load
