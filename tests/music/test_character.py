import numpy as np

from songwreck.music import analyze
from tests.music.sounds import RATE, chords, drums, noise


def character(samples):
    return analyze(samples, rate=RATE).character


def test_more_hits_mean_more_energy():
    pad = 0.3 * chords([(60, 4)], 10)
    still, slow, fast = (character(pad + drums(np.arange(0, 10, gap), 10)).energy for gap in (10, 0.7, 0.15))
    assert still < 0.2
    assert still < slow < fast
    assert fast > 0.7


def test_noise_is_rough_and_a_chord_is_not():
    assert character(chords([(60, 4)], 5)).roughness < 0.1
    assert character(noise(5)).roughness > 0.9


def test_higher_is_brighter():
    assert character(chords([(50, 4)], 5)).brightness < 0.3
    assert character(chords([(86, 4)], 5)).brightness > 0.7
