import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from songwreck.music.curves import moving_max, moving_mean, peaks, refine, smooth

CURVES = arrays(float, st.integers(1, 40), elements=st.floats(-100, 100))


@given(CURVES, st.integers(0, 50))
def test_moving_statistics_match_their_definitions(curve, radius):
    windows = [curve[max(index - radius, 0) : index + radius + 1] for index in range(len(curve))]
    assert moving_max(curve, radius).tolist() == [window.max() for window in windows]
    np.testing.assert_allclose(moving_mean(curve, radius), [window.mean() for window in windows], atol=1e-9)


@given(st.integers(1, 40), st.floats(0.1, 100))
def test_smoothing_leaves_a_constant_alone_even_at_the_ends(length, width):
    np.testing.assert_allclose(smooth(np.full(length, 3.0), width), np.full(length, 3.0))


def test_a_plateau_is_one_peak_and_a_parabola_gives_its_top():
    assert peaks(np.array([0, 2, 2, 0, 0, 1, 0, 0, 3.0]), 1, 1.5).tolist() == [1, 8]
    np.testing.assert_allclose(refine(-((np.arange(7) - 3.3) ** 2), np.array([3])), [3.3])
