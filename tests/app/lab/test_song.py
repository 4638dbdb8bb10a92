from dataclasses import replace

import numpy as np
import pytest
import soundfile

from songwreck.app.lab.song.mending import Mending
from songwreck.app.lab.song.tape import Tape
from songwreck.app.lab.song.tapper import Tapper
from songwreck.app.lab.song.tapping import locked_grid, tapped_grid
from songwreck.app.lab.song.transport import Transport
from songwreck.synth import RATE, Engine
from tests.worlds import song

SONG = replace(song(duration=8), metre=4)


@pytest.fixture
def tape(tmp_path):
    """Silent, but for a blip at 6.1 s."""
    samples = np.zeros(8 * RATE)
    samples[round(6.1 * RATE) :][:240] = 0.5 * np.sin(np.arange(240))
    soundfile.write(tmp_path / "blip.wav", samples, RATE)
    return Tape(tmp_path / "blip.wav")


def starts(sound):
    loud = np.flatnonzero(np.abs(sound[:, 0]) > 0.02)
    return loud[np.diff(loud, prepend=-RATE) > RATE // 20]


def test_the_metronome_falls_on_the_sample_after_a_seek(tape):
    engine = Engine(live=False, voices=1)
    transport = Transport(engine.song, tape, SONG)
    transport.seek(5.4321)
    transport.play(True)
    first, blip, second = starts(engine.render(1.2))
    assert (blip - first, second - blip) == (round(0.35 * RATE), round(0.15 * RATE))
    transport.update()
    assert transport.time_s == pytest.approx(6.1 + 1.2 - blip / RATE, abs=0.015)
    transport.follow(SONG, metronome=False)
    assert not len(starts(engine.render(2)[RATE // 3 :]))
    transport.update()
    assert (transport.playing, transport.time_s) == (False, 8)


@pytest.mark.parametrize("span_s", [0.002, 0.1])
def test_a_sound_is_drawn_at_its_time_at_any_scale(tape, span_s):
    edges_s = np.arange(-1, 9, span_s)
    assert edges_s[tape.heights(edges_s)[0].argmax()] == pytest.approx(6.1, abs=span_s + 0.005)
    assert not tape.spectrum(edges_s).any()
    tape.measure()
    assert edges_s[tape.spectrum(edges_s).sum(axis=0).argmax()] == pytest.approx(6.1, abs=span_s + 0.02)


def test_taps_may_skip_a_beat_but_must_be_enough():
    assert tapped_grid([1, 1.5, 2.5, 3, 3.5])[:2] == pytest.approx((120, 1))
    assert tapped_grid([1, 1.5, 2]) is tapped_grid([1, 1.01, 1.02, 1.03]) is tapped_grid([2] * 5) is None


def test_shaky_taps_lock_onto_the_onsets_and_stay_there_for_four_minutes():
    random, period_s = np.random.default_rng(1), 60 / 97.3
    onsets = np.sort([*np.arange(0.2, 240, period_s / 2), *random.uniform(0, 240, 300)])
    taps = 0.2 + period_s * np.arange(20, 28) + random.normal(0.02, 0.025, 8)
    loose = tapped_grid(taps)
    tight = locked_grid(loose, taps[-1], onsets, np.ones(len(onsets)))
    errors_s = [abs(each.at_s + 360 * 60 / each.tempo - 0.2 - 380 * period_s) for each in (loose, tight)]
    assert errors_s[0] > 0.2 > 0.02 > errors_s[1]
    assert locked_grid(loose, taps[-1], np.sort(random.uniform(0, 240, 900)), np.ones(900)) == loose


def test_taps_become_the_beat_once_they_stop(tape):
    mending = Mending("song", SONG, pytest.fail)
    transport = Transport(Engine(live=False, voices=1).song, tape, SONG)
    tapper = Tapper(transport, mending)
    tapper.tap(0)  # starts the song
    for transport.time_s in np.arange(1.1, 5, 0.7):
        tapper.tap(0.1)
        assert (tapper.settle(), transport.metronome) == (None, False)
    transport.time_s = 7
    assert "85.71 BPM" in tapper.settle()
    assert (mending.song.downbeats[0], transport.metronome) == (pytest.approx(1), True)


def test_changes_that_cancel_out_leave_no_correction():
    mending = Mending("song", SONG, pytest.fail)
    mending.double(1)
    mending.save()
    assert Mending("song", SONG, pytest.fail).song.tempo == 240
    mending.double(-1)
    mending.shift_by_beats(2)
    mending.shift_by_beats(2)
    assert mending.history.value is None
