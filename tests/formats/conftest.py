import pytest

from tests.formats.kinds import copy_release


@pytest.fixture
def home(tmp_path, monkeypatch):
    """The data folder, holding the first release's samples."""
    monkeypatch.setenv("SONGWRECK_HOME", str(tmp_path / "home"))
    return copy_release(tmp_path / "home")
