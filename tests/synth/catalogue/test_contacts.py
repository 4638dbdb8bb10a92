import numpy as np
import pytest

from songwreck.synth import RATE, Engine
from tests.synth.measures import band, centroid_hz, decibels, events_s, pulse_hz, ring_s, strongest_hz, take


@pytest.mark.parametrize(
    ("material", "lowest_hz", "ratios"),
    [("wood", 425, (1.47, 2.09)), ("glass", 1075, (2.32, 4.25)), ("metal", 370, (1.46, 1.8))],
)
def test_a_material_rings_at_its_own_ratios(material, lowest_hz, ratios):
    samples = take("impact", material=material)
    found_hz = strongest_hz(samples, 0.85 * lowest_hz, 1.15 * lowest_hz)
    assert found_hz == pytest.approx(lowest_hz, rel=0.03)
    for ratio in ratios:
        mode_hz = strongest_hz(samples, 0.9 * ratio * found_hz, 1.1 * ratio * found_hz)
        assert mode_hz / found_hz == pytest.approx(ratio, rel=0.015)


def test_materials_ring_in_the_order_of_their_losses():
    names = ("metal", "glass", "china", "wood", "card", "plastic", "stone")
    metal, glass, china, wood, *dead = (ring_s(take("impact", material=name)) for name in names)
    assert metal > glass > china > wood > max(dead)


def test_high_modes_die_first():
    samples = take("impact", material="metal")
    assert ring_s(band(samples, 300, 700)) > 2 * ring_s(band(samples, 3000, 8000))


def test_twice_the_size_is_an_octave_lower():
    small, large = (take("impact", material="metal", size=size) for size in (0.1, 0.2))
    assert strongest_hz(small, 20, 900) / strongest_hz(large, 20, 450) == pytest.approx(2, rel=0.01)


def test_a_faster_blow_is_louder_and_brighter_and_a_soft_one_duller():
    slow, fast = (take("impact", 0.3, speed=speed, material="plastic") for speed in (0.2, 4))
    assert decibels(fast) > decibels(slow) + 12
    assert centroid_hz(fast) > 1.15 * centroid_hz(slow)
    assert centroid_hz(take("impact", hardness=0)) < 0.8 * centroid_hz(take("impact"))


def test_each_strike_of_one_voice_lands_somewhere_new():
    engine = Engine(live=False, seed=1)
    engine.play("impact", material="metal", size=0.05).strike(at=1)
    first, second = engine.render(2)[:, 0].reshape(2, RATE)
    assert decibels(second) == pytest.approx(decibels(first), abs=6)
    assert decibels(first - second) > decibels(first) - 15


@pytest.mark.parametrize(("material", "restitution"), [("wood", 0.55), ("plastic", 0.66)])
def test_bounces_follow_gravity_and_shrink_by_the_restitution(material, restitution):
    samples = take("bounce", material=material, size=0.05, height=1, tumble=0)
    flights_s = np.diff(events_s(samples, share=0.05))[:3]
    assert flights_s == pytest.approx(2 * np.sqrt(2 / 9.81) * restitution ** np.arange(1, 4), abs=0.005)


def test_a_tumbling_thing_bounces_differently_each_time():
    first, second = (events_s(take("bounce", seed=seed, tumble=1), 0.1, 0.05) for seed in (1, 2))
    assert abs(first[1] - second[1]) > 0.01


@pytest.mark.parametrize("sound", ["scrape", "roll"])
def test_friction_is_silent_at_rest_and_grows_louder_and_brighter_with_speed(sound):
    assert not take(sound, 0.5, speed=0).any()
    slow, fast = (take(sound, 2, speed=speed) for speed in (0.1, 2))
    assert decibels(fast) > decibels(slow) + 6
    assert centroid_hz(fast) > 1.2 * centroid_hz(slow)


@pytest.mark.parametrize(("speed", "size"), [(1, 0.1), (3, 0.2)])
def test_a_roll_throbs_once_a_turn(speed, size):
    turns_hz = pulse_hz(take("roll", 8, speed=speed, size=size), 2, 20)
    assert turns_hz == pytest.approx(speed / (np.pi * size), rel=0.03)
