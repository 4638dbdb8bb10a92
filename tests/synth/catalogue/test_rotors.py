import numpy as np
import pytest

from songwreck.synth import RATE, Engine
from tests.synth.measures import band, decibels, pulse_hz, strongest_hz, take


def running(sound, seconds=2, **params):
    return take(sound, seconds, from_rest=0, **params)


@pytest.mark.parametrize("sound", ["propeller", "fan"])
@pytest.mark.parametrize(("rpm", "blades"), [(2400, 3), (1800, 5)])
def test_the_tone_is_the_rate_at_which_blades_pass(sound, rpm, blades):
    hz = rpm / 60 * blades
    samples = running(sound, rpm=rpm, blades=blades, load=0, angle=90)
    assert strongest_hz(samples, 60, 1.5 * hz) == pytest.approx(hz, rel=0.01)


def test_a_rotor_chops_in_its_plane_and_is_smooth_on_its_axis():
    edge, axis = (running("propeller", rpm=420, size=11, angle=angle) for angle in (90, 0))
    assert pulse_hz(edge, 5, 40) == pytest.approx(14, rel=0.02)
    assert np.abs(edge).max() / edge.std() > 1.5 * np.abs(axis).max() / axis.std()


def test_a_fan_buffets_only_in_front():
    front, back = (band(running("fan", angle=angle, load=0, blades=12), 30, 80) for angle in (0, 180))
    assert decibels(front) > decibels(back) + 8


def test_a_motor_whines_at_its_commutators_rate_and_load_slows_it():
    free, loaded = (strongest_hz(running("motor", load=load), 700, 1500) for load in (0, 1))
    assert free == pytest.approx(6000 / 60 * 12, rel=0.01)
    assert loaded == pytest.approx(0.65 * free, rel=0.04)


def test_a_motors_pitch_climbs_as_it_starts():
    samples = take("motor", 3, load=0, size=0.3)
    early, late = samples[RATE // 4 : RATE // 3], samples[-RATE // 4 :]
    assert strongest_hz(early, 200, 1500) < 0.8 * strongest_hz(late, 200, 1500)


@pytest.mark.parametrize("sound", ["propeller", "fan", "motor", "conveyor"])
def test_a_machine_coasts_to_silence_when_switched_off(sound):
    engine = Engine(live=False, seed=1)
    engine.play(sound, from_rest=0).set(running=0, at=1)
    full, coasting, _, still = (decibels(engine.render(seconds)) for seconds in (1, 0.5, 7, 0.5))
    assert coasting > full - 15
    assert still < full - 60


@pytest.mark.parametrize("sound", ["propeller", "fan"])
def test_a_machine_gathers_speed_unless_it_has_always_been_running(sound):
    assert decibels(take(sound, 0.3)) < decibels(running(sound, 0.3)) - 6
