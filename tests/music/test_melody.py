import numpy as np

from songwreck.music import analyze, melody
from tests.music.sounds import RATE, band, chords, drums, tone
from tools.training.corpus import spectra_of, tune


def test_a_tune_is_followed_over_its_accompaniment_and_rests_with_it():
    notes = [72, 76, 79, 77, 74, 67, 71, 72]
    lead = np.concatenate([*(tone(note, 0.5) for note in notes), np.zeros(RATE)])
    backing = 0.15 * chords([(55, 4)], 5) + drums(np.arange(0, 5, 0.5), 5)
    assert analyze(lead + backing, rate=RATE).melody[5::10].tolist() == [*notes, 0, 0]


def test_working_in_chunks_leaves_no_seams(monkeypatch):
    spectra = spectra_of(band("pop")[1][: 40 * RATE])
    chunked = melody.find_melody(spectra)
    monkeypatch.setattr(melody, "_CHUNK_FRAMES", 10**6)
    assert np.mean(melody.find_melody(spectra) == chunked) > 0.998  # rounding may decide a tie


def test_most_of_a_bands_tune_is_right():
    song, _, found = band("pop")
    truth = tune(song, len(found.melody))
    assert np.mean((found.melody == truth)[truth > 0]) > 0.6
