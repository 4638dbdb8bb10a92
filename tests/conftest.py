import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=30, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True, scope="session")
def _private_home(tmp_path_factory):
    """No test reads or writes the developer's own data."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SONGWRECK_HOME", str(tmp_path_factory.mktemp("home")))
        patch.setenv("SONGWRECK_DEBUG", "1")
        yield
