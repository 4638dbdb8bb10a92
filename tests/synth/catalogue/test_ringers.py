import numpy as np
import pytest

from songwreck.synth import RATE, Engine
from tests.synth.measures import band, decibels, events_s, pulse_hz, strongest_hz, take


def test_a_telephone_strikes_two_gongs_a_third_apart_at_the_lines_rate():
    samples = take("telephone", 2)
    assert strongest_hz(samples, 900, 1100) / strongest_hz(samples, 700, 900) == pytest.approx(1.26, rel=0.03)
    assert pulse_hz(band(samples, 300, 700), 10, 60) == pytest.approx(40, rel=0.02)


def test_a_telephone_keeps_its_cadence_and_its_case_falls_silent_before_its_gongs():
    ring, pause, again = take("telephone", 3, ring=1, pause=1).reshape(3, RATE)
    assert decibels(again) == pytest.approx(decibels(ring), abs=3)
    gongs, case = (
        decibels(band(ring, *hz)) - decibels(band(pause[RATE // 5 :], *hz))
        for hz in ((750, 1100), (250, 450))
    )
    assert 10 < gongs < case - 15


def test_a_telephone_rings_as_soon_as_it_is_called():
    engine = Engine(live=False, seed=1)
    engine.play("telephone", ringing=0).set(ringing=1, at=3)
    assert not engine.render(3).any()
    assert engine.render(0.2).std() > 0.02


def test_an_alarm_runs_down_and_the_clock_ticks_on():
    samples = take("alarm_clock", 6, wound=2)
    assert decibels(samples[:RATE]) > decibels(samples[4 * RATE :]) + 25
    assert np.diff(events_s(samples[4 * RATE :], 0.1)) == pytest.approx([0.25] * 7, abs=0.02)
