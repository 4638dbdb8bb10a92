import pytest

from songwreck.synth import RATE, Engine
from tests.synth.measures import band, centroid_hz, decibels, ring_s, strongest_hz, take


def test_a_kick_sinks_to_its_pitch():
    samples = take("kick", pitch=33, ring=1.5)
    assert strongest_hz(samples[: RATE // 40]) > 80
    assert strongest_hz(samples[RATE // 6 :]) == pytest.approx(55, rel=0.01)


def test_a_snare_is_a_tuned_skin_and_wires():
    bare, wired = (take("snare", 0.5, pitch=57, wires=wires) for wires in (0, 1))
    assert strongest_hz(bare[RATE // 20 :], 100, 300) == pytest.approx(220, rel=0.01)
    assert decibels(band(wired, 4000, 12_000)) > decibels(band(bare, 4000, 12_000)) + 15


def test_a_hat_is_bright_and_rings_when_open():
    closed = take("hat")
    assert centroid_hz(closed) > 6000
    assert ring_s(take("hat", opening=1)) > 8 * ring_s(closed)


def test_a_closed_stroke_chokes_an_open_hat():
    engine = Engine(live=False, seed=1)
    engine.play("hat", opening=1).strike(at=0.1, opening=0)
    assert decibels(engine.render(0.5)[RATE // 4 :]) < decibels(take("hat", 0.5, opening=1)[RATE // 4 :]) - 40
