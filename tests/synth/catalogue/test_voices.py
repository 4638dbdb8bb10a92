import numpy as np
import pytest
from scipy import signal

from songwreck.synth import RATE, patch
from songwreck.synth.catalogue.throat import MAN_TRACT_M, VOWELS, tract
from songwreck.synth.units import strike
from tests.synth.measures import band, centroid_hz, decibels, events_s, outline, pulse_hz, strongest_hz, take


def pitch_hz(samples):
    middle = band(samples, 50, 1200)[round(0.2 * RATE) : round(0.3 * RATE)]
    likeness = np.correlate(middle, middle, "full")[len(middle) - 1 :]
    shortest = RATE // 500
    return RATE / (shortest + likeness[shortest : RATE // 50].argmax())


@pytest.mark.parametrize("length_m", [MAN_TRACT_M, 0.12])
def test_formants_are_in_inverse_proportion_to_the_tracts_length(length_m):
    ring = take(patch(name="ring")(lambda: 0.1 * tract(strike(), VOWELS["e"], length_m)), 0.1)
    for formant_hz in VOWELS["e"]:
        hz = formant_hz * MAN_TRACT_M / length_m
        assert strongest_hz(ring, 0.85 * hz, 1.15 * hz) == pytest.approx(hz, rel=0.03)


@pytest.mark.parametrize("sound", ["shout", "mutter", "snore"])
def test_a_bigger_body_has_a_darker_voice(sound):
    child, giant = (centroid_hz(take(sound, 2, size=size)) for size in (1.2, 2.6))
    assert child > 1.3 * giant


def test_effort_raises_a_shouts_pitch_and_level():
    grunt, yell = (take("shout", effort=effort) for effort in (0, 0.6))
    assert 110 < pitch_hz(grunt) < 150
    assert pitch_hz(yell) > 1.6 * pitch_hz(grunt)
    assert decibels(yell) > decibels(grunt) + 6


def test_pitch_is_in_semitones():
    low, high = (pitch_hz(take("shout", effort=0.1, pitch=pitch)) for pitch in (0, 12))
    assert high == pytest.approx(2 * low, rel=0.03)


def test_a_front_vowel_has_a_higher_second_formant_than_a_back_one():
    front, back = (take("shout", vowel=vowel, effort=0.3)[: RATE // 4] for vowel in "io")
    assert decibels(band(front, 1900, 2600)) > decibels(band(back, 1900, 2600)) + 8
    assert decibels(band(back, 750, 1100)) > decibels(band(front, 750, 1100)) + 8


def test_muttering_has_the_pace_of_speech_and_lasts_its_duration():
    samples = take("mutter", duration=6)
    syllables, _ = signal.find_peaks(np.log(outline(samples, 0.025) + 1e-3), prominence=0.5)
    assert 3.5 < len(syllables) / 6 < 6.5
    assert np.flatnonzero(outline(samples, 0.05) > 1e-3)[-1] * 0.05 == pytest.approx(6, abs=0.4)


@pytest.mark.parametrize("rate", [12, 24])
def test_there_is_one_snore_to_a_breath(rate):
    assert np.diff(events_s(take("snore", 16, rate=rate), 1.8, 0.3)).mean() == pytest.approx(
        60 / rate, rel=0.15
    )


def test_the_palate_flutters_only_with_effort():
    breathing, snoring = (take("snore", 2.5, effort=effort) for effort in (0, 1))
    assert decibels(snoring) > decibels(breathing) + 6
    assert 25 < pulse_hz(snoring, 15, 200) < 75
