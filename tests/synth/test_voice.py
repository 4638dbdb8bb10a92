"""A voice's calls in awkward orders."""

import dataclasses

import numpy as np
import pytest

from songwreck.synth import RATE, Engine, SynthError, patch
from songwreck.synth import units as u
from tests.synth.measures import strongest_hz
from tests.synth.plain import click, ping, tone


@pytest.fixture
def engine():
    return Engine(live=False, seed=1)


def height(engine, seconds):
    """At the end of that stretch."""
    return np.abs(engine.render(seconds)[-480:, 0]).max()


def impulses(engine, seconds):
    samples = engine.render(seconds)[:, 0]
    return {index / RATE: samples[index] for index in np.flatnonzero(samples)}


def test_a_second_stop_hurries_a_fade_but_cannot_slow_it(engine):
    voice = engine.play(tone)
    voice.stop(fade=10, at=0.1)
    assert height(engine, 0.2) > 0.2
    voice.stop(fade=0.05)
    voice.stop(fade=10, at=0.21)
    assert not voice.playing
    assert height(engine, 0.1) == 0
    assert engine.census()[:3] == (0, 0, 0)


def test_a_fade_out_is_waited_for_but_a_continuous_sound_is_not(engine):
    voice, busy = engine.play(tone), []
    voice.stop(fade=0.3, at=0.1)
    engine.play(tone)
    for _ in range(3):
        busy.append(engine._mixer.is_busy())
        engine.render(0.3)
    assert busy == [True, True, False]


def test_a_fading_voice_can_still_be_moved(engine):
    voice = engine.play(tone)
    voice.stop(fade=10, at=0.1)
    voice.set(position=(0, 10), at=0.2)
    assert height(engine, 0.4) == pytest.approx(0.025, rel=0.05)


def test_a_stop_cancels_the_strikes_that_are_due_after_it(engine):
    voice = engine.play(click)
    for seconds in (0.25, 0.5, 0.75):
        voice.strike(at=seconds)
    voice.stop(at=0.4)
    assert impulses(engine, 1) == {0: 0.5, 0.25: 0.5}
    assert not voice.playing


def test_a_waiting_strike_of_an_ended_voice_follows_later_changes(engine):
    voice = engine.play(click, position=(0, 1))
    voice.strike(at=0.5)
    voice.strike(at=1, height=1)
    engine.render(0.25)
    voice.set(volume=0.5, height=0.25)
    assert impulses(engine, 0.5) == {0.25: 0.125}
    voice.set(position=(0, -0.0), velocity=(0, 8))  # 2 m away when it is struck
    assert engine.render(0.5)[:, 0].sum() == pytest.approx(0.25, rel=0.01)


def test_a_strike_neither_undoes_a_change_nor_brings_one_forward(engine):
    voice = engine.play(tone)
    voice.strike(at=0.2)
    voice.set(volume=0.5)
    voice.set(height=0, at=1)
    voice.strike(at=0.3)
    assert height(engine, 0.6) == pytest.approx(0.125, rel=0.01)


def test_a_waiting_strike_does_not_bring_back_a_replaced_patch(engine):
    engine.play(tone).strike(at=0.2)
    engine.load(patch(name="tone", continuous=True)(lambda: u.sine(300) * 0.25))
    assert strongest_hz(engine.render(0.6)[RATE // 3 :, 0]) == pytest.approx(300, abs=1)


def test_a_strike_takes_only_a_patch_that_was_loaded_since(engine):
    engine.load(dataclasses.replace(ping, name="click"))
    voice = engine.play(click)
    voice.strike(at=0.25)
    assert impulses(engine, 0.5) == {0: 0.5, 0.25: 0.5}
    engine.load(patch(name="click")(lambda: u.strike() * 0.125))
    with pytest.raises(SynthError):
        voice.strike(height=1)
    voice.strike()
    assert impulses(engine, 0.1) == {0: 0.125}


def test_a_restarted_voice_is_still_replaced(engine):
    voice = engine.play(tone)
    voice.stop()
    for _ in range(100):
        engine.play(tone).stop()
    voice.strike()
    engine.load(patch(name="tone", continuous=True)(lambda: u.sine(300) * 0.25))
    assert strongest_hz(engine.render(0.5)[:, 0]) == pytest.approx(300, abs=1)


def test_a_replacement_keeps_a_choice_by_its_name(engine):
    def chooser(names):
        heights = [{"soft": 0.1, "loud": 0.4}[name] for name in names]
        return patch(name="hum", continuous=True)(
            lambda: u.sine(500) * u.pick(u.choice("self", names), *heights)
        )

    engine.play(chooser(["soft", "loud"])).set(self="loud")
    engine.render(0.1)
    engine.load(chooser(["loud", "soft"]))
    assert height(engine, 0.2) == pytest.approx(0.4, rel=0.01)


def test_a_waiting_change_never_reaches_another_patch_unchecked(engine):
    def version(highest):
        return patch(name="hum", continuous=True)(lambda: u.sine(500) * u.param("height", 0, highest, 0.1))

    engine.play(version(0.9)).set(height=0.9, at=1)
    for highest in (0.3, 0.2):  # the second would take the first patch's place in the rack
        engine.render(0.2)
        engine.load(version(highest))
    assert height(engine, 1) <= 0.201
