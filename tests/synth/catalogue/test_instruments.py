import numpy as np
import pytest

from songwreck.synth import RATE, Engine, sounds
from tests.synth.measures import centroid_hz, decibels, spectrum, strongest_hz, take

PITCHED = ("pluck", "mallet", "bass", "lead", "pad")


def cents_off(samples, pitch):
    """By the mean frequency around the fundamental, which is what a vibrato or a chorus is heard at."""
    hz, power = spectrum(samples * np.hanning(len(samples)))
    cents = 1200 * np.log2(np.maximum(hz, 1) / 440) - 100 * (pitch - 69)
    near = np.abs(cents) < 300
    assert power[near].sum() > 0.02 * power.sum()
    return np.average(cents[near], weights=power[near])


@pytest.mark.parametrize("name", PITCHED)
def test_it_is_in_tune_over_its_whole_range(name):
    params = {each.name: each for each in sounds()[name].params}
    held = {"duration": 2} if "duration" in params else {}
    for seed, pitch in enumerate(np.linspace(params["pitch"].min, params["pitch"].max, 7).round()):
        assert abs(cents_off(take(name, 1, seed, pitch=pitch, **held), pitch)) < 5, pitch


@pytest.mark.parametrize("name", PITCHED)
def test_a_voice_struck_again_plays_the_new_note(name):
    engine = Engine(live=False, seed=1)
    engine.play(name, pitch=55).strike(at=0.3, pitch=62)
    assert abs(cents_off(engine.render(0.8)[RATE * 35 // 100 :, 0], 62)) < 5


@pytest.mark.parametrize("name", PITCHED)
def test_force_is_loudness_and_brightness_is_brightness(name):
    assert decibels(take(name, 0.5, force=1)) > decibels(take(name, 0.5, force=0.25)) + 9
    assert centroid_hz(take(name, 0.2, brightness=1)) > 1.1 * centroid_hz(take(name, 0.2, brightness=0))


@pytest.mark.parametrize("name", ["bass", "lead", "pad"])
def test_a_note_is_held_for_its_duration(name):
    short, long = (take(name, 2, duration=duration)[3 * RATE // 2 :] for duration in (0.1, 2))
    assert decibels(long) > decibels(short) + 40


def test_a_marimbas_overtone_is_two_octaves_up():
    assert strongest_hz(take("mallet", pitch=57), 500, 1500) == pytest.approx(880, rel=0.01)
