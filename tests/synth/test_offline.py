import dataclasses

import numpy as np
import pytest

from songwreck.synth import RATE, SynthError, levels, render
from tests.synth.plain import hiss, ping, tone


def test_a_take_lasts_as_asked_or_until_it_ends():
    assert render(tone).shape == (5 * RATE, 2)
    assert render(ping, seconds=0.25).shape == (RATE // 4, 2)
    assert 1 < len(render(ping, ring=1)) / RATE < 1.5


def test_takes_differ_unless_seeded():
    assert not np.array_equal(render(hiss, seconds=0.1), render(hiss, seconds=0.1))


def test_an_option_of_play_is_not_a_parameter():
    with pytest.raises(SynthError, match="not a parameter"):
        render(tone, volume=2)


def test_a_tone_of_one_pascal_is_94_db_in_its_own_octave():
    found = levels(tone, hz=500, height=np.sqrt(2))
    assert found[3] == pytest.approx(94, abs=0.1)
    assert np.delete(found, 3).max() < 50


def test_white_noise_gains_3_db_an_octave_and_20_db_for_ten_times_the_radius():
    assert np.diff(levels(hiss)) == pytest.approx(3, abs=0.6)
    assert levels(dataclasses.replace(hiss, radius=10)) - levels(hiss) == pytest.approx(20, abs=0.01)


def test_a_short_sound_is_measured_at_its_loudest():
    assert levels(ping, ring=10)[4] == pytest.approx(94 + 20 * np.log10(0.25 / np.sqrt(2)), abs=0.5)
