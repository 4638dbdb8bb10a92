import pytest

from tests.synth.measures import centroid_hz, events_s, pulse_hz, take


@pytest.mark.parametrize(("kind", "travel_s"), [("toggle", 0.022), ("button", 0.095), ("lever", 0.17)])
def test_a_switch_snaps_at_the_end_of_its_travel(kind, travel_s):
    first, second, *_ = events_s(take("switch", kind=kind), 0.015, 0.08)
    assert second - first == pytest.approx(travel_s, rel=0.25)


@pytest.mark.parametrize("sound", ["switch", "ratchet"])
def test_the_panel_decides_the_sound(sound):
    small, large = (take(sound, 0.5, material="wood", size=size) for size in (0.06, 0.6))
    assert centroid_hz(small) > 1.5 * centroid_hz(large)


@pytest.mark.parametrize(("rpm", "teeth"), [(30, 24), (120, 18)])
def test_a_ratchet_clicks_once_a_tooth(rpm, teeth):
    hz = rpm / 60 * teeth
    assert pulse_hz(take("ratchet", 3, rpm=rpm, teeth=teeth), 5, 1.6 * hz) == pytest.approx(hz, rel=0.08)


def test_a_ratchet_at_rest_is_silent():
    assert not take("ratchet", 0.5, rpm=0).any()
