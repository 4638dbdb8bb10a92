import pytest

from tests.synth.measures import centroid_hz, decibels, events_s, pulse_hz, strongest_hz, take


@pytest.mark.parametrize(
    ("sound", "small", "large"),
    [("growl", 0.5, 3), ("bark", 0.3, 1.3), ("wolf_howl", 0.7, 2.4), ("frog", 0.03, 0.15)],
)
def test_a_larger_animal_calls_lower(sound, small, large):
    assert centroid_hz(take(sound, size=small)) > 2 * centroid_hz(take(sound, size=large))


@pytest.mark.parametrize("barks", [1, 5])
def test_a_dog_barks_as_often_as_it_is_told(barks):
    assert len(events_s(take("bark", barks=barks), 0.2, 0.4)) == barks


def test_a_snarl_is_louder_and_brighter_than_a_rumble():
    rumble, snarl = (take("growl", effort=effort) for effort in (0, 1))
    assert decibels(snarl) > decibels(rumble) + 4
    assert centroid_hz(snarl) > 1.5 * centroid_hz(rumble)


def test_a_howl_climbs_and_sinks():
    samples = take("wolf_howl")
    tenth = len(samples) // 10
    start, middle, end = (strongest_hz(samples[at * tenth : (at + 1) * tenth]) for at in (0, 4, 8))
    assert 300 < middle < 700
    assert middle > 1.1 * max(start, end)


def test_a_croak_is_a_train_of_clicks():
    assert 50 < pulse_hz(take("frog"), 25, 400) < 130


@pytest.mark.parametrize("temperature", [15, 30])
def test_a_cricket_chirps_by_dolbears_law(temperature):
    samples = take("crickets", 10, temperature=temperature, chorus=0)
    per_minute = 7 * temperature - 30
    assert 60 * pulse_hz(samples, 0.7, 5) == pytest.approx(per_minute, rel=0.15)
    assert 4000 < strongest_hz(samples) < 5200
