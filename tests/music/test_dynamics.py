import numpy as np
import pytest

from songwreck.music import analyze
from songwreck.music.analysis import BAND_CENTRES_HZ
from tests.music.sounds import RATE, drums, noise, times, tone


def at(curve, seconds):
    return curve[round(seconds * 20)]


def test_loudness_is_in_decibels_from_the_mean_and_on_time():
    found = analyze(tone(60, 8) * np.where(times(8) < 4, 0.1, 1), rate=RATE)
    assert at(found.loudness_db, 3.9) == pytest.approx(-17, abs=0.3)
    assert at(found.loudness_db, 4) == pytest.approx(0, abs=0.5)
    assert at(found.loudness_db, 4.1) == pytest.approx(3, abs=0.3)


@pytest.mark.parametrize("octave", range(8))
def test_a_sine_falls_in_its_own_octave(octave):
    levels = at(analyze(np.sin(2 * np.pi * BAND_CENTRES_HZ[octave] * times(2)), rate=RATE).bands_db, 1)
    assert levels[octave] == pytest.approx(0, abs=0.3)
    assert np.delete(levels, octave).max() < -25


def test_sound_above_11_khz_is_ignored():
    plain = tone(60, 4, 48_000)
    whistle = 0.1 * np.sin(2 * np.pi * 11_500 * times(4, 48_000)) * np.hanning(len(plain))
    curves = (analyze(samples, rate=48_000).loudness_db for samples in (plain, plain + whistle))
    np.testing.assert_allclose(*curves, atol=0.01)


def test_the_climax_is_the_loud_passage_and_not_one_louder_bang():
    swell = np.interp(times(60), [0, 40, 60], [0.1, 1, 0.2])
    found = analyze(noise(60) * swell + 3 * drums([10], 60), rate=RATE)
    assert found.climax == pytest.approx(40, abs=2)
    assert (found.intensity.min(), found.intensity.max()) == (0, 1)


def test_at_equal_level_a_fuller_passage_is_more_intense():
    thin, full = tone(48, 15), noise(15) + drums(np.arange(0, 15, 0.25), 15)
    found = analyze(np.concatenate([thin / thin.std(), full / full.std()]), rate=RATE)
    assert at(found.intensity, 22) > at(found.intensity, 7) + 0.5


def test_a_drone_is_not_stretched_into_hills():
    assert np.ptp(analyze(noise(30), rate=RATE).intensity[60:-60]) < 0.1
