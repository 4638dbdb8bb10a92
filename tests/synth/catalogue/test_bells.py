import numpy as np
import pytest

from songwreck.synth import RATE, Engine
from tests.synth.measures import band, decibels, ring_s, strongest_hz, take


def struck_twice(sound, force):
    engine = Engine(live=False, seed=1)
    engine.play(sound).strike(at=0.25, force=force)
    return engine.render(1)[:, 0].astype(float)


@pytest.mark.parametrize("size", [0.4, 1])
def test_a_bell_has_a_hum_a_minor_third_and_a_nominal(size):
    samples, prime_hz = take("bell", 3, size=size), 400 / size
    for ratio in (0.5, 1, 1.19, 2, 2.99):
        hz = ratio * prime_hz
        assert strongest_hz(samples, 0.93 * hz, 1.07 * hz) == pytest.approx(hz, rel=0.01)


def test_the_hum_outlasts_the_nominal():
    samples = take("bell", size=0.4)
    assert ring_s(band(samples, 450, 550)) > 2 * ring_s(band(samples, 1900, 2100))


def test_the_quint_speaks_when_the_waist_is_struck():
    lip, waist = (band(take("bell", 1, size=1, point=point), 580, 620) for point in (0, 1))
    assert decibels(waist) > decibels(lip) + 10


@pytest.mark.parametrize("sound", ["bell", "tube"])
def test_a_second_strike_meets_the_first_as_no_sum_of_recordings_could(sound):
    alone, touched = take(sound, 1)[RATE // 2 :], struck_twice(sound, 0)[RATE // 2 :]
    assert 1 < decibels(alone) - decibels(touched) < 20
    assert abs(np.corrcoef(alone, touched)[0, 1]) > 0.8


@pytest.mark.parametrize("sound", ["bell", "tube"])
def test_a_second_strike_is_no_duller_than_the_first(sound):
    first, second, *_ = band(struck_twice(sound, 0.7), 3000, 12_000).reshape(4, -1)
    assert decibels(second) > decibels(first) - 3


def test_a_tube_bends_as_a_free_bar_and_its_pitch_goes_by_the_square_of_its_length():
    long, short = (take("tube", 2, length=length, point=0) for length in (2, 1))
    first_hz = strongest_hz(long, 30, 70)
    assert strongest_hz(long, 2.4 * first_hz, 3.1 * first_hz) / first_hz == pytest.approx(2.756, rel=0.01)
    assert strongest_hz(short, 120, 280) / first_hz == pytest.approx(4, rel=0.01)


def test_a_tube_struck_in_the_middle_lacks_its_second_mode():
    end, middle = (band(take("tube", 1, length=1, point=point)[RATE // 2 :], 530, 590) for point in (0, 1))
    assert decibels(end) > decibels(middle) + 12


def test_a_bottle_sounds_helmholtzs_note_which_rises_as_it_fills():
    empty, filled = (strongest_hz(take("bottle", 2, capacity=0.75, fill=fill)) for fill in (0, 0.75))
    assert empty == pytest.approx(116, rel=0.02)
    assert filled / empty == pytest.approx(2, rel=0.02)


def test_a_bottle_speaks_only_above_a_certain_speed():
    breath, hoot = (decibels(take("bottle", 2, speed=speed)[RATE:]) for speed in (2, 4))
    assert hoot > breath + 20
