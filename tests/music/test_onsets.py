import mir_eval
import numpy as np
import pytest

from songwreck.music import analyze
from songwreck.music.analysis import BAND_CENTRES_HZ
from tests.music.sounds import RATE, band, drums, times
from tools.training.studio import onsets


def test_uneven_hits_are_found_within_8_ms_and_nothing_else_is():
    hits = np.cumsum(np.random.default_rng(0).uniform(0.12, 0.6, 25))
    assert analyze(drums(hits, 12), rate=RATE).onsets == pytest.approx(hits, abs=0.008)


def test_a_louder_hit_is_stronger():
    found = analyze(drums([1, 3], 5) + 0.2 * drums([2, 4], 5), rate=RATE)
    assert found.onset_strengths == pytest.approx([1, 0.38, 1, 0.38], abs=0.1)


def test_an_onset_knows_its_octave():
    time = times(1)
    plucks = [np.sin(2 * np.pi * hz * time) * np.exp(-12 * time) for hz in (0, 125, 4000, 500)]
    found = analyze(np.concatenate(plucks), rate=RATE)
    assert [BAND_CENTRES_HZ[index] for index in found.onset_bands] == [125, 4000, 500]


def test_most_notes_of_a_band_are_found():
    song, _, found = band("pop")
    assert mir_eval.onset.f_measure(onsets(song), found.onsets)[0] > 0.8
