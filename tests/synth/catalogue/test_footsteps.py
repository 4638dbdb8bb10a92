import itertools

import numpy as np
import pytest

from songwreck.synth import RATE, Engine, levels, sounds
from tests.synth.measures import band, centroid_hz, decibels, events_s, outline, ring_s, strongest_hz, take


@pytest.mark.parametrize(("speed", "steps_hz"), [(0.5, 1.13), (1.4, 1.89), (4, 2.87)])
def test_the_step_rate_follows_the_gait(speed, steps_hz):
    landings = events_s(take("footsteps", 10, speed=speed, surface="wood"), 0.7 / steps_hz, 0.3)
    assert 1 / np.median(np.diff(landings)) == pytest.approx(steps_hz, rel=0.05)


def test_standing_still_is_silent():
    assert not take("footsteps", 2, speed=0).any()


def test_creeping_is_quiet_running_is_loud_and_weight_tells():
    creep, walk, run = (decibels(take("footsteps", 6, speed=speed)) for speed in (0.5, 1.4, 4))
    assert creep + 10 < walk < run - 7
    light, heavy = (take("step", weight=weight, surface="carpet") for weight in (30, 150))
    assert np.abs(heavy).max() > 1.5 * np.abs(light).max()
    assert strongest_hz(heavy) < strongest_hz(light)


def test_a_runner_leaves_the_ground_and_a_walker_does_not():
    def silent_share(speed):
        level = outline(take("footsteps", 6, speed=speed, surface="sand")[RATE:], 0.01)
        return np.mean(level < 0.01 * level.max())

    assert silent_share(1.4) < 0.1 < 0.25 < silent_share(5)


def test_the_heel_lands_first_and_hardest_but_uphill_the_ball_takes_over():
    def heel_to_ball(slope):
        samples = np.abs(take("step", 0.2, surface="carpet", slope=slope))
        return samples[: RATE // 20].max() / samples[RATE // 16 :].max()

    assert heel_to_ball(-30) > heel_to_ball(0) > 1.5
    assert heel_to_ball(40) < 1


def test_harder_shoes_are_brighter():
    brightness = [
        centroid_hz(take("step", surface="stone", footwear=shoe)) for shoe in ("bare", "boot", "heel")
    ]
    assert brightness == sorted(brightness)


def test_metal_rings_longer_than_wood_and_wood_than_stone():
    rings = [ring_s(band(take("step", surface=each), 150, 600), 20) for each in ("stone", "wood", "metal")]
    assert rings == sorted(rings)


def test_every_surface_has_a_spectrum_of_its_own():
    surfaces = next(each.choices for each in sounds()["step"].params if each.name == "surface")
    spectra = {surface: levels("step", surface=surface) for surface in surfaces}
    assert len(spectra) >= 8
    for one, other in itertools.combinations(spectra, 2):
        assert np.ptp(spectra[one] - spectra[other]) > 4, (one, other)


def test_no_two_steps_of_one_voice_are_alike():
    engine = Engine(live=False, seed=1)
    engine.play("step").strike(at=0.75)
    first, second = engine.render(1.5)[:, 0].reshape(2, -1)
    assert decibels(first - second) > decibels(first) - 3 < decibels(second) + 3
