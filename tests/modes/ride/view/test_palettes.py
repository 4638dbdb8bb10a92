import colorsys
import itertools

import numpy as np

from songwreck.modes.ride.track import Track
from songwreck.modes.ride.view.palettes import Palettes
from songwreck.music import Character
from tests.worlds import song

MUSIC = song((("A", 0.2), ("B", 1.0), ("A", 0.2)), duration=60)


def horizons(energy, roughness, major):
    palettes = Palettes(Character(energy, roughness, 0.5, major), Track(MUSIC))
    return [tuple(palettes.at(time_s)["horizon"]) for time_s in (10, 30, 50)]


def test_songs_of_different_feel_start_in_different_colours_and_none_is_green():
    firsts = {horizons(*feel)[0] for feel in itertools.product(np.linspace(0.1, 0.9, 4), repeat=3)}
    assert len(firsts) >= 10
    assert not any(0.2 < colorsys.rgb_to_hsv(*each)[0] < 0.48 for each in firsts)


def test_a_section_changes_the_colours_and_its_repeat_brings_them_back():
    verse, chorus, again = horizons(0.5, 0.5, 0.5)
    assert verse == again != chorus
