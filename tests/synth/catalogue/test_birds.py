import numpy as np
import pytest

from songwreck.synth import RATE, Engine
from songwreck.synth.catalogue.songbook import SPECIES
from tests.synth.measures import band, centroid_hz, decibels, outline, take

RANGES_HZ = {
    "blackbird": (1500, 3200),
    "robin": (2500, 7000),
    "chaffinch": (2800, 5500),
    "wren": (4000, 7500),
    "great_tit": (3200, 6000),
    "dove": (400, 650),
    "owl": (650, 1000),
    "gull": (1300, 3000),
    "crow": (1000, 2400),
}


def notes_s(samples):
    level = outline(samples, 0.004)
    return np.flatnonzero(np.diff((level > 0.05 * level.max()).astype(int), prepend=0) > 0) * 0.004


@pytest.mark.parametrize("species", SPECIES)
def test_each_species_sings_one_phrase_in_its_own_range(species):
    samples = take("bird", species=species)
    low_hz, high_hz = RANGES_HZ[species]
    assert low_hz < centroid_hz(samples) < high_hz
    assert notes_s(samples)[0] < 0.15
    assert len(samples) < 8 * RATE


def test_a_songbird_is_nearly_pure_and_a_gull_is_rich():
    def overtones_db(species, above_hz):
        samples = take("bird", species=species)
        return decibels(band(samples, above_hz, 20_000)) - decibels(samples)

    assert overtones_db("great_tit", 8500) < -20
    assert overtones_db("gull", 1600) > -6


def test_a_bird_struck_again_sings_a_new_song():
    engine = Engine(live=False, seed=1, voices=1)
    voice, rhythms = engine.play("bird"), set()
    for _ in range(4):
        rhythms.add(tuple(notes_s(engine.render(1)[:, 0])[1:4].round(2)))
        voice.strike()
    assert len(rhythms) == 4
    assert all(rhythms)


def test_an_excited_bird_sings_more_notes():
    calm, excited = (len(notes_s(take("bird", species="chaffinch", excitement=each))) for each in (0, 1))
    assert excited > 1.3 * calm
