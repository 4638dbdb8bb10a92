"""The engine is live, with the real callback, on a device that moves only when it is pulled."""

import threading

import numpy as np
import pytest

from songwreck.modes.evolve.backing import Backing
from songwreck.modes.evolve.metre import Metre
from songwreck.modes.evolve.sound.sequencer import Sequencer
from songwreck.modes.evolve.sound.tones import Tone
from songwreck.modes.evolve.tunes import LEAD_S
from songwreck.synth import RATE, Engine
from tests.rigs import PATIENCE_S
from tests.synth.conftest import ManualDevice

METRE = Metre(Backing().songs[0])
STEPS = (3, 9, 15)


class Deck:
    """The song has a click on the left at each of `STEPS`, so the right side has only the tones."""

    def __init__(self, monkeypatch, latency_s, solo):
        song, queued = np.zeros((4 * RATE, 2), np.float32), threading.Event()
        song[[round(METRE[step].time_s * RATE) for step in STEPS], 0] = 0.5
        self.device = ManualDevice(latency_s=latency_s)
        monkeypatch.setattr("songwreck.synth.engine.SystemStopwatch", lambda: self.device.stopwatch)
        monkeypatch.setattr("songwreck.synth.engine.SoundCard", lambda mixer, **_: self.device.open(mixer))

        def blocks():
            yield song
            queued.set()

        self.engine = Engine(song=blocks(), notify=lambda _: None)
        assert queued.wait(PATIENCE_S)
        self.sequencer, self._heard = Sequencer(self.engine, METRE, solo=solo), []
        self.waiting = [Tone(METRE[step].time_s, 0.1, "lead", 69) for step in STEPS]
        self.engine.song.resume()

    def run(self, seconds, frame=701):
        for _ in range(round(seconds * RATE / frame)):
            song_s = self.engine.song.position()
            while self.waiting and self.waiting[0].time_s <= song_s + LEAD_S:
                self.sequencer.add(self.waiting.pop(0))
            self.sequencer.update(song_s, self.engine.song.time_of(0))
            self._heard.append(self.device.pull(frame))

    def delays(self):
        """Frames from the last click to each tone. A tone's first sample is 0."""
        left, right = np.vstack(self._heard).T
        clicks, sounding = np.flatnonzero(left - right > 0.01), np.flatnonzero(np.abs(right) > 0)
        onsets = sounding[np.diff(sounding, prepend=-RATE) > 1000] - 1
        return (onsets - clicks[clicks.searchsorted(onsets, "right") - 1]).tolist()


@pytest.fixture
def deck(monkeypatch):
    decks = []
    yield lambda latency_s=0.03, solo=True: decks.append(Deck(monkeypatch, latency_s, solo)) or decks[-1]
    for each in decks:
        each.engine.close()


@pytest.mark.parametrize("paused_at_s", [0.2, 0.37, 0.8])  # the second is after a tone has been scheduled
def test_tones_land_on_their_samples_of_the_song_across_a_pause(deck, paused_at_s):
    deck = deck()
    deck.run(paused_at_s)
    deck.engine.song.pause()
    deck.run(0.33)
    deck.engine.song.resume()
    deck.run(2.3 - paused_at_s)
    assert deck.delays() == [0, 0, 0]


def test_a_slow_device_puts_the_tune_a_whole_step_late(deck):
    deck = deck(latency_s=0.18)
    deck.run(2.5)
    assert deck.delays() == pytest.approx([METRE.step_s * RATE] * 3, abs=1)


def test_once_several_have_been_late_the_rest_move_with_them(deck):
    deck = deck(latency_s=0.18)
    deck.run(2.3)
    deck.sequencer.add(Tone(METRE[24].time_s, 0.1, "lead", 69))  # in good time
    deck.run(1.1)
    assert deck.delays()[-1] == pytest.approx((25 - STEPS[-1]) * METRE.step_s * RATE, abs=1)


@pytest.mark.parametrize(("solo", "steps"), [(True, [1, 0, 0]), (False, [0, 0])])
def test_after_a_long_frame_the_tune_waits_for_the_next_step_and_an_echo_is_left_out(deck, solo, steps):
    deck = deck(solo=solo)
    deck.run(0.4 - LEAD_S)
    deck.run(LEAD_S + 0.06, frame=round((LEAD_S + 0.06) * RATE))
    deck.run(1.9)
    assert deck.delays() == pytest.approx([step * METRE.step_s * RATE for step in steps], abs=1)


def test_a_held_chord_comes_back_on_the_beat_after_a_pause(deck):
    deck = deck(solo=False)
    deck.waiting = [Tone(METRE[1].time_s, 2, "lead", 69)]
    deck.run(0.3)
    deck.engine.song.pause()
    deck.run(0.3)
    deck.engine.song.resume()
    deck.run(0.6)
    assert deck.delays()[1:] == pytest.approx([METRE.step_s * RATE], abs=1)


def test_nothing_piles_up_once_the_device_is_lost(deck):
    deck = deck()
    deck.run(0.2)
    deck.device.failed = True
    deck.run(2.3)
    assert not deck.delays()
    assert not deck.waiting
    assert not deck.sequencer._entries
