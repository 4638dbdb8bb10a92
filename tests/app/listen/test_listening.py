"""What ticks hear, from a made-up microphone and a made-up clock."""

import math
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from songwreck.app.game import Request
from songwreck.app.listen.capturing import Stamped
from songwreck.app.listen.listening import SILENT, STOPPED, Listener, listen_headless
from songwreck.library.soundtrack import Soundtrack
from songwreck.modes.island import MODE
from songwreck.modes.island.options import Options
from songwreck.music import LiveFrame
from songwreck.sim.contract import TICK_HZ, TICK_S
from songwreck.terrain import save_island
from tests.worlds import meadow, song

EPOCH_S = 1000  # the analyser's time and the machine's differ
HUM = LiveFrame(
    time=0,
    level_dbfs=-30,
    loudness_db=0,
    bands_db=(0,) * 8,
    intensity=0.5,
    onset=0,
    beat=None,
    next_beat=None,
    tempo=None,
    pulse=0,
)


class Room:
    """A microphone whose frame at each time has the fields that `sound` gives."""

    def __init__(self, sound, lasts_s=math.inf):
        self.stopped, self.said, self.listener = False, [], Listener(self)
        self._sound, self._lasts_s, self._ticks, self._frames = sound, lasts_s, 0, 0

    def wait_until_open(self):
        pass

    def wait_for_news(self, _):
        return True

    def now(self):
        return EPOCH_S + self._ticks / TICK_HZ

    def sleep(self, seconds):
        self._ticks += round(seconds * TICK_HZ)
        self.stopped = self._ticks >= self._lasts_s * TICK_HZ

    def take(self):
        first, self._frames = self._frames + 1, self._ticks * 100 // TICK_HZ
        times = [frame / 100 for frame in range(first, self._frames + 1)]
        return [Stamped(replace(HUM, time=time, **self._sound(time)), EPOCH_S + time) for time in times]

    def wait(self, ticks):
        self.sleep(ticks * TICK_S)
        self.listener.catch_up(self.now(), self.said.append)

    def play(self, seconds, ticks_a_frame=1):
        heard = []
        for _ in range(round(seconds * TICK_HZ / ticks_a_frame)):
            self.wait(ticks_a_frame)
            heard += [self.listener.heard(late * TICK_S) for late in reversed(range(ticks_a_frame))]
        return heard


def beating(offset_s):
    return lambda time: {"tempo": 120, "next_beat": time + 0.5 - (time - offset_s(time)) % 0.5}


@pytest.mark.parametrize("ticks_a_frame", [1, 10])
def test_each_onset_reaches_its_own_tick_at_any_frame_rate(ticks_a_frame):
    heard = Room(lambda time: {"onset": {0.21: 0.3, 0.26: 1}.get(time, 0)}).play(1, ticks_a_frame)
    assert {tick: each.onset for tick, each in enumerate(heard, 1) if each.onset} == {13: 0.3, 16: 1}


@pytest.mark.parametrize("ticks_a_frame", [1, 10])
def test_the_count_of_beats_glides_to_a_new_phase_and_never_falls(ticks_a_frame):
    heard = Room(beating(lambda time: 0.1 if time < 2 else 0.3)).play(4, ticks_a_frame)
    beats = np.array([each.beats for each in heard])
    for at_s in (1.1, 1.6, 3.3, 3.8):
        assert math.remainder(beats[round(at_s * TICK_HZ) - 1], 1) == pytest.approx(0, abs=0.01)
    assert 0 <= np.diff(beats).min() <= np.diff(beats).max() < 0.12
    assert heard[round(3.3 * TICK_HZ)].pulse > 0.8 > 0.2 > heard[round(3.6 * TICK_HZ)].pulse


def test_with_no_beat_onsets_make_the_pulse_but_at_most_three_a_second():
    pulses = [each.pulse for each in Room(lambda time: {"onset": round(time * 100) % 5 == 0}).play(3)]
    assert 6 <= np.sum(np.diff(pulses) > 0.5) <= 9


def test_onsets_during_a_pause_are_not_heard_after_it():
    room = Room(lambda time: {"onset": time == 1.5})
    room.play(1)
    room.wait(TICK_HZ)
    assert not any(each.onset for each in room.play(1))


def test_only_a_long_silence_is_reported():
    heard = Room(lambda time: {"level_dbfs": -90 if 1 < time < 4 else -30}).play(5)
    assert [each.input for each in heard[30::TICK_HZ]] == ["working"] * 3 + ["silent", "working"]


def test_an_input_that_stops_is_reported_once_and_stills_the_world():
    room = Room(beating(lambda _: 0), lasts_s=2.01)
    before = room.play(2)[-1]
    after = room.play(1)[-1]
    assert (after.input, after.beats, after.intensity, after.pulse) == ("stopped", before.beats, 0, 0)
    assert room.said == [STOPPED]


@pytest.mark.parametrize(
    ("seconds", "ending", "waited_s", "said"),
    [(1.5, ("timeout", 1.5), 1.5, []), (None, ("lost", pytest.approx(380, abs=1)), 5, [SILENT, STOPPED])],
)
def test_headless_keeps_pace_with_the_input_while_it_lasts(
    tmp_path, monkeypatch, seconds, ending, waited_s, said
):
    room = Room(lambda time: {"onset": time in (0.3, 0.6), "level_dbfs": -30 if time < 1 else -90}, lasts_s=5)
    monkeypatch.setattr(
        "songwreck.app.listen.listening.time", SimpleNamespace(monotonic=room.now, sleep=room.sleep)
    )
    monkeypatch.setattr(
        "songwreck.app.listen.listening.find_soundtrack", lambda _: Soundtrack([Path()], [song()])
    )
    save_island(meadow(), tmp_path / "island")
    request = Request(MODE, [], Options(tmp_path / "island"), pytest.fail)
    result = listen_headless(request, room.listener, seconds, room.said.append)
    assert ((result.outcome, result.seconds), result.stats["onsets_heard"]) == (ending, 2)
    assert (room.now() - EPOCH_S, room.said) == (waited_s, said)
