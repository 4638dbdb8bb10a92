import pytest

from songwreck.stage.window import Window
from tests.modes.evolve.view.studio import SIZE, Studio


@pytest.fixture(scope="module")
def window():
    with Window(SIZE, offscreen=True) as opened:
        yield opened


@pytest.fixture
def studio(window, empty_field):
    made = Studio(window, empty_field)
    yield made
    made.close()
