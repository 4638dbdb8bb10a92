import math

import numpy as np
import pytest

from songwreck.app.menus.notices import Notices
from songwreck.library.settings import Settings
from songwreck.modes.fortress.view.captions import ABOVE_POUCH
from songwreck.modes.fortress.view.hud.gauges import MARGIN
from songwreck.stage.drawing.quality import PRESETS
from songwreck.stage.hud.captions import LASTS_S, LINE_PITCH, MOST_LINES, Caption, Captions
from songwreck.stage.input.controls import Controls
from songwreck.stage.view import Staging
from songwreck.stage.window import Window
from tests.words import words_on


@pytest.fixture(scope="module")
def window():
    with Window((640, 360), offscreen=True) as window:
        yield window


@pytest.fixture
def settings():
    return Settings(captions=True)


@pytest.fixture
def captions(window, settings):
    made = Captions(
        Staging(window, Controls(None, settings), settings, PRESETS["low"], False), "centre", 0, 0
    )
    made.draw((0, 0), 0, 0, covered=False)
    yield made
    made.close()


def test_the_arrow_follows_the_nearest_such_sound_and_the_way_that_the_player_faces(window, captions):
    def photo(heading, *places):
        captions.draw((0, 0), 0, LASTS_S, covered=False)
        for place in places:
            captions.hear(Caption("Steps"), place)
        captions.draw((0, 0), heading, 0, covered=False)
        return window.capture().astype(int)

    ahead = photo(0, (0, 5))
    assert np.abs(photo(math.pi / 2, (5, 0), (-9, 0)) - ahead).max() < 3
    assert np.abs(photo(0, (5, 0)) - ahead).max() > 100


def test_what_is_urgent_takes_the_place_of_what_merely_goes_on(captions):
    for text in "abcd":
        captions.hear(Caption(text, lasting=True))
    assert captions.texts == ["a", "b", "c"]
    for text in "xyz":
        captions.hear(Caption(text, urgent=True))
    captions.hear(Caption("door"))
    assert captions.texts == ["x", "y", "z"]


def test_turning_them_off_clears_the_screen(window, settings, captions):
    blank = window.capture()
    captions.hear(Caption("Thunder"))
    captions.draw((0, 0), 0, 0, covered=False)
    assert (window.capture() != blank).any()
    settings.captions = False
    captions.draw((0, 0), 0, 0, covered=False)
    assert (window.capture() == blank).all()


def test_a_notice_keeps_clear_of_the_highest_captions(window):
    notices = Notices(window.canvas)
    notices.post(" ".join(map(str, range(1000, 1040))))
    notices.update(0, over_captions=True)
    lowest_px = max(y for _, y in words_on(window).values())
    foot = 2 * (360 - lowest_px) - 20  # of its panel, in the canvas's units
    notices.layer.detach_node()
    assert foot > MARGIN + ABOVE_POUCH + MOST_LINES * LINE_PITCH
