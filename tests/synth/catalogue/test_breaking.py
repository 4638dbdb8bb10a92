import numpy as np

from songwreck.synth import RATE, Engine
from tests.synth.measures import centroid_hz, decibels, events_s, ring_s, take


def test_a_crack_comes_first_and_then_many_fragments():
    samples = take("shatter")
    assert np.argmax(np.abs(samples)) < 0.1 * RATE
    assert len(events_s(samples[RATE // 5 :], 0.01, 0.1)) > 15


def test_glass_is_brighter_than_wood():
    assert centroid_hz(take("shatter")) > 2 * centroid_hz(take("shatter", material="wood"))


def test_more_force_is_louder_and_a_larger_thing_falls_for_longer():
    assert decibels(take("shatter", 1, force=1)) > decibels(take("shatter", 1, force=0)) + 6
    assert ring_s(take("shatter", size=2)) > 1.4 * ring_s(take("shatter", size=0.1))


def test_without_detail_the_near_fragments_go_and_the_grains_stay():
    def falling(detailed):
        engine = Engine(live=False, seed=1, detailed=detailed)
        engine.play("shatter")
        return engine.render(1)[RATE // 4 :, 0]

    assert 1 < decibels(falling(1)) - decibels(falling(0)) < 12
