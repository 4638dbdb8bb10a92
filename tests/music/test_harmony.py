import numpy as np
import pytest

from songwreck.music import analyze
from tests.music.sounds import RATE, chords, noise, tone

MAJOR = [(0, 4), (5, 4), (7, 4), (0, 4)]
MINOR = [(0, 3), (5, 3), (7, 4), (0, 3)]


def cadence(tonic, progression):
    return chords([(tonic + root, third) for root, third in progression], 1)


@pytest.mark.parametrize(("tonic", "name"), [(60, "C"), (63, "Eb"), (66, "F#"), (69.35, "A"), (70.65, "B")])
def test_a_cadence_gives_its_key_even_out_of_tune(tonic, name):
    major, minor = (analyze(cadence(tonic, mode), rate=RATE) for mode in (MAJOR, MINOR))
    assert (major.key, minor.key) == (f"{name} major", f"{name} minor")
    assert minor.character.major < 0.3
    assert major.character.major > 0.7


def test_majorness_moves_gradually_between_the_modes():
    major, minor = cadence(60, MAJOR), cadence(60, MINOR)
    mixes = (share * major + (1 - share) * minor for share in np.linspace(0, 1, 21))
    assert np.abs(np.diff([analyze(mix, rate=RATE).character.major for mix in mixes])).max() < 0.2


def test_chroma_counts_from_c():
    assert analyze(tone(62, 3), rate=RATE).chroma.argmax() == 2


def test_noise_has_no_key():
    assert analyze(noise(20), rate=RATE).key is None
