import numpy as np
import pytest

from songwreck.music.classic import scheirer_beats, subband_onsets, tzanetakis_tempo
from tests.music.sounds import RATE, drums, tone, worst_miss


def steady(tempo):
    hits = np.arange(0.5, 15.5, 60 / tempo)
    return hits, drums(hits, 16) + 0.3 * tone(57, 16)


def test_subband_energy_finds_each_hit_over_a_held_note():
    hits, samples = steady(100)
    assert subband_onsets(samples, rate=RATE)[: len(hits)] == pytest.approx(hits, abs=0.015)


@pytest.mark.parametrize("tempo", [80, 100])
def test_comb_filters_find_tempo_and_phase(tempo):
    hits, samples = steady(tempo)
    found_tempo, beats = scheirer_beats(samples, rate=RATE)
    assert found_tempo == pytest.approx(tempo, rel=0.02)
    assert worst_miss(hits[2:], beats) < 0.03


@pytest.mark.parametrize("tempo", [80, 132])
def test_the_wavelet_histogram_finds_the_tempo(tempo):
    assert tzanetakis_tempo(steady(tempo)[1], rate=RATE) == pytest.approx(tempo, rel=0.02)


@pytest.mark.parametrize("samples", [np.zeros(10 * RATE), np.zeros(0)])
def test_silence_gives_nothing(samples):
    assert len(subband_onsets(samples, rate=RATE)) == 0
    assert scheirer_beats(samples, rate=RATE)[0] is None
    assert tzanetakis_tempo(samples, rate=RATE) is None
