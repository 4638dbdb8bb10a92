import numpy as np
import pytest

from songwreck.synth import RATE, Engine, SynthError, patch
from songwreck.synth.machinery import belt, cam, gears, housing, pendulum, shaft
from songwreck.synth.units import param, turned, wander
from tests.synth.measures import band, decibels, events_s, strongest_hz, take


def played(signal, seconds):
    return take(patch(name="machine", continuous=True)(lambda: signal), seconds)


def test_parts_never_drift_however_the_speed_changes():
    drive = shaft(3000 + 2000 * wander(2))
    there_and_back = belt(gears(gears(drive, 13, 47), 47, 26), 20, 10)
    apart = (there_and_back.turns - drive.turns) * (drive.turns > 0.01) * (drive.turns < 0.99)
    assert np.abs(played(apart, 30)).max() < 1e-4


@pytest.mark.parametrize("link", [gears, belt])
def test_a_driven_part_turns_by_the_ratio(link):
    part = link(shaft(600), 14, 35)
    assert np.diff(events_s(played(0.5 * turned(part.turns), 2.1))) == pytest.approx([0.25] * 7, abs=0.003)
    assert played(part.hz / 10, 0.5)[-1] == pytest.approx(0.4, rel=0.01)


def test_gears_whine_as_their_teeth_meet():
    assert strongest_hz(played(gears(shaft(1200), 40, 90, wear=0).force, 1)) == pytest.approx(800, rel=0.002)


def test_only_a_slack_belt_squeals():
    tight, slack = (band(played(belt(shaft(600), 1, 2, slack=each).force, 1), 1700, 2700) for each in (0, 1))
    assert decibels(slack) > decibels(tight) + 12


def test_a_cam_falls_at_its_angle_and_a_pendulum_beats_twice_a_tooth():
    drive = shaft(60)
    assert events_s(played(cam(drive, 0.3).force, 2), 0.1) == pytest.approx([0.3, 1.3], abs=0.005)
    assert len(events_s(played(pendulum(drive, 3).force, 2), 0.1)) == 12


def test_a_machine_at_rest_is_silent():
    @patch(continuous=True)
    def mill():
        drive = shaft(param("rpm", -100, 900, 300))
        return housing(drive, gears(drive, 9, 30), belt(drive, 2, 3, slack=1), cam(drive), material="wood")

    engine = Engine(live=False, seed=1)
    engine.play(mill).set(rpm=-100, at=0.5)
    samples = engine.render(2)[:, 0]
    assert decibels(samples[: RATE // 2]) > -35
    assert decibels(samples[-RATE // 2 :]) < -90


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: gears(shaft(60), 0, 10), "teeth must be from 1 to 500"),
        (lambda: gears(shaft(60), 10, 2.5), "driven_teeth must be a whole number"),
        (lambda: belt(60, 1, 2), "Expected a part"),
        (lambda: cam(60), "Expected a part"),
        (lambda: pendulum(60), "Expected a part"),
        (lambda: cam(shaft(60), 90), "angle must be from 0 to 1"),
        (lambda: housing(shaft(60).force), "Expected a part"),
        (lambda: housing(shaft(60), material="cheese"), "cheese"),
    ],
)
def test_a_mistake_gets_a_clear_error(build, message):
    with pytest.raises(SynthError, match=message):
        build()
