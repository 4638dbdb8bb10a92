import numpy as np

from songwreck.music import analyze
from tests.music.sounds import RATE, chords, drums, tone


def test_a_tune_is_followed_over_its_accompaniment_and_rests_with_it():
    tune = [72, 76, 79, 77, 74, 67, 71, 72]
    lead = np.concatenate([*(tone(note, 0.5) for note in tune), np.zeros(RATE)])
    backing = 0.15 * chords([(55, 4)], 5) + drums(np.arange(0, 5, 0.5), 5)
    assert analyze(lead + backing, rate=RATE).melody[5::10].tolist() == [*tune, 0, 0]
