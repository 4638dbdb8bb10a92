import pytest

from songwreck.synth import RATE, Engine
from tests.synth.measures import band, centroid_hz, decibels, outline, pulse_hz, strongest_hz, take


def running(seconds=2, **params):
    return take("engine", seconds, from_rest=0, **params)


@pytest.mark.parametrize(("rpm", "cylinders"), [(3000, 4), (3000, 6), (4500, 3), (1800, 8)])
def test_each_cylinder_fires_once_in_two_turns(rpm, cylinders):
    hz = rpm / 120 * cylinders
    assert strongest_hz(running(rpm=rpm, cylinders=cylinders), 20, 1.7 * hz) == pytest.approx(hz, rel=0.015)


def test_it_cranks_slowly_before_it_catches():
    samples = take("engine", 5)
    assert pulse_hz(samples[: RATE * 6 // 10], 4, 50) < 10
    assert pulse_hz(samples[4 * RATE :], 4, 50) == pytest.approx(30, rel=0.04)


def test_a_load_that_it_bears_at_speed_stalls_it_at_idle():
    assert decibels(running(4, load=0.9)[3 * RATE :]) < -80
    assert decibels(running(4, load=0.9, rpm=2500)[3 * RATE :]) > -30


def test_it_stays_stalled_until_it_is_switched_off_and_on():
    engine = Engine(live=False, seed=1)
    voice = engine.play("engine", load=1, from_rest=0)
    voice.set(load=0, at=2)
    voice.set(running=0, at=4)
    voice.set(running=1, at=4.2)
    samples = engine.render(7)[:, 0]
    assert decibels(samples[3 * RATE : 4 * RATE]) < -80
    assert decibels(samples[6 * RATE :]) > -35


def test_it_dies_when_switched_off():
    engine = Engine(live=False, seed=1)
    engine.play("engine", from_rest=0).set(running=0, at=0.5)
    assert decibels(engine.render(3)[2 * RATE :]) < -80


def test_misfires_make_it_uneven():
    clean, rough = (outline(running(rpm=1500, misfire=misfire), 0.08)[1:] for misfire in (0, 0.7))
    assert rough.std() / rough.mean() > 2 * clean.std() / clean.mean()


def test_load_makes_it_louder():
    assert decibels(running(rpm=3000, load=1)) > decibels(running(rpm=3000, load=0)) + 4


def test_the_bonnet_is_brightest_and_the_cabin_muffled():
    bonnet, exhaust, cabin = (running(heard_from=place) for place in ("bonnet", "exhaust", "cabin"))
    assert centroid_hz(bonnet) > 2 * centroid_hz(exhaust)
    assert decibels(band(cabin, 2000, 8000)) < decibels(band(exhaust, 2000, 8000)) - 15
