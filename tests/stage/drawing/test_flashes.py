import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from songwreck.stage.drawing.flashes import FlashLimiter

FPS = 60


def brightness(requests, setting=1.0):
    limiter, levels = FlashLimiter(), []
    for strength in requests:
        if strength:
            limiter.flash(strength)
        levels.append(limiter.advance(1 / FPS, setting))
    return np.array(levels)


@given(st.lists(st.sampled_from([0, 0, 0.3, 1, 50]), min_size=2 * FPS, max_size=5 * FPS))
def test_no_second_holds_more_than_three_flashes(requests):
    levels = brightness(requests)
    rises = np.diff(levels, prepend=0) > 0
    assert np.convolve(rises, np.ones(FPS)).max() <= 3
    assert levels.max() <= 0.35


def test_a_flash_shows_at_once_and_dies_away():
    levels = brightness([0, 1] + [0] * FPS)
    assert levels[0] == 0
    assert levels[1] == levels.max() > 0.2
    assert levels[-1] < 0.002


def test_the_setting_dims_flashes_down_to_nothing():
    assert brightness([1], 0.5)[0] == brightness([1])[0] / 2
    assert not brightness([1] * FPS, 0).any()
