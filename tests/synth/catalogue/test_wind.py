import numpy as np
import pytest

from tests.synth.measures import centroid_hz, decibels, outline, strongest_hz, take


@pytest.mark.parametrize(("speed", "width"), [(5, 0.002), (10, 0.002), (30, 0.002), (20, 0.005)])
def test_a_wire_whistles_at_strouhals_pitch(speed, width):
    samples = take("howl", 2, speed=speed, width=width, gusts=0)
    assert strongest_hz(samples, size=8192) == pytest.approx(0.2 * speed / width, rel=0.04)


def test_wider_things_howl_lower():
    pitches = [
        strongest_hz(take("howl", 4, speed=20, width=width, gusts=0), size=1024)
        for width in (0.001, 0.004, 0.05, 10)
    ]
    assert np.all(np.diff(pitches) < 0)


def test_a_wire_whistles_and_a_rock_rushes():
    def purity(width):
        power = np.abs(np.fft.rfft(take("howl", 2, width=width, gusts=0))) ** 2
        hz = np.arange(len(power)) / 2
        return power[abs(hz / hz[power.argmax()] - 1) < 0.05].sum() / power.sum()

    assert purity(0.002) > 0.5
    assert purity(3) < 0.25


def test_faster_wind_is_brighter():
    slow, fast = (centroid_hz(take("wind", 2, speed=speed, gusts=0)) for speed in (5, 25))
    assert fast > 2 * slow


@pytest.mark.parametrize("sound", ["wind", "howl", "leaves"])
def test_it_grows_with_speed_from_silence_in_still_air(sound):
    still, light, strong = (decibels(take(sound, 2, speed=speed, gusts=0)) for speed in (0, 4, 20))
    assert still < -100
    assert strong > light + 12


def test_gusts_make_the_level_swing():
    steady, gusty = (np.log(outline(take("wind", 20, gusts=gusts), 0.5)).std() for gusts in (0, 1))
    assert gusty > 2.5 * steady


def test_dry_leaves_are_crisper():
    green, dry = (centroid_hz(take("leaves", 2, dryness=dryness)) for dryness in (0, 1))
    assert dry > 1.3 * green
