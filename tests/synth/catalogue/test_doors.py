import pytest

from songwreck.synth import RATE
from tests.synth.measures import band, centroid_hz, decibels, events_s, outline, strongest_hz, take


@pytest.mark.parametrize("duration", [0.6, 3])
def test_a_creak_lasts_as_long_as_the_swing(duration):
    levels = outline(take("door_creak", duration=duration), 0.01)
    assert (levels > 0.05 * levels.max()).nonzero()[0][-1] * 0.01 == pytest.approx(duration, abs=0.2)


def test_a_slow_hinge_ticks_and_a_fast_one_squeals():
    assert 30 < len(events_s(take("door_creak", angle=5, duration=4), 0.02)) < 90
    fast = take("door_creak", angle=180, duration=1)[RATE // 3 : 2 * RATE // 3]
    assert decibels(band(fast, 700, 6000)) > decibels(band(fast, 40, 500)) + 15


@pytest.mark.parametrize(("width", "mode_hz"), [(0.8, 254), (0.4, 413)])
def test_the_creak_and_the_slam_ring_the_same_panel(width, mode_hz):
    creak, slam = (
        take("door_creak", width=width, angle=5, duration=4),
        take("door_slam", width=width, force=0),
    )
    for samples in (creak, slam):
        assert strongest_hz(samples, 0.85 * mode_hz, 1.15 * mode_hz) == pytest.approx(mode_hz, rel=0.04)


def test_the_latch_clicks_before_the_door_booms_and_force_makes_it_louder():
    samples = take("door_slam", 0.5)
    assert centroid_hz(samples[: RATE // 50]) > 3 * centroid_hz(samples[RATE // 50 :])
    assert decibels(samples) > decibels(take("door_slam", 0.5, force=0.1)) + 8
