import numpy as np
import pytest

from tools.flashes.analyser import analyse

FPS, SHAPE = 30, (36, 72, 3)
BLACK, WHITE, RED = (0, 0, 0), (255, 255, 255), (150, 0, 0)


def blinking(hz, dark, bright, where=np.s_[:, :], seconds=2):
    for number in range(seconds * FPS):
        frame = np.full(SHAPE, dark, np.uint8)
        if (number + 0.5) * hz / FPS % 1 < 0.5:
            frame[where] = bright
        yield frame


@pytest.mark.parametrize(
    ("hz", "dark", "bright", "passes"),
    [
        (3, BLACK, WHITE, True),
        (200 / 60, BLACK, WHITE, False),
        (15, BLACK, WHITE, False),
        (10, BLACK, (88,) * 3, True),  # a luminance of 0.098
        (10, BLACK, (90,) * 3, False),
        (10, (232,) * 3, WHITE, True),  # the darker is over 0.8
        (10, (230,) * 3, WHITE, False),
    ],
)
def test_a_general_flash_is_as_wcag_defines_it(hz, dark, bright, passes):
    verdict = analyse(blinking(hz, dark, bright), FPS)
    assert (verdict.passed, verdict.red) == (passes, 0)


def test_saturated_red_fails_even_when_it_is_too_dim_for_a_general_flash():
    assert analyse(blinking(5, BLACK, RED), FPS) == (0, 1)
    assert analyse(blinking(5, BLACK, (0, 0, 150)), FPS).passed


@pytest.mark.parametrize(("where", "passes"), [(np.s_[7:13, 9:21], True), (np.s_[7:13, 9:22], False)])
def test_a_quarter_of_ten_degrees_may_flash(where, passes):
    assert analyse(blinking(10, BLACK, WHITE, where), FPS).passed == passes


def test_halves_that_flash_against_each_other_do_not_cancel():
    frames = np.array(list(blinking(5, BLACK, WHITE)))
    frames[:, :, ::2] = 255 - frames[:, :, ::2]
    assert not analyse(frames, FPS).passed
