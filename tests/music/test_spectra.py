import numpy as np
import pytest

from songwreck.music.spectra import LOWEST_NOTE, SAMPLE_RATE, fine_centres_hz, measure


def seconds_of_a4(count):
    second = np.sin(2 * np.pi * 440 * np.arange(SAMPLE_RATE) / SAMPLE_RATE).astype(np.float32)
    return (np.stack([second, -second]) for _ in range(count))


def test_a_tone_has_its_note_its_octave_and_its_band_in_every_frame():
    spectra, inner = measure(seconds_of_a4(3)), slice(2, -2)
    assert spectra.power[inner] == pytest.approx(1, abs=0.02)
    assert set(spectra.notes[inner].argmax(axis=1)) == {69 - LOWEST_NOTE}
    assert set(spectra.octaves[inner].argmax(axis=1)) == {3}
    assert set(spectra.fine[10:-10].argmax(axis=1)) == {np.abs(fine_centres_hz() - 440).argmin()}
    assert (spectra.tonal[inner, 0] > 0.6 * spectra.tonal[inner, 1]).all()
