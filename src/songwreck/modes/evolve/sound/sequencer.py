"""Plays tones on their exact samples of the song, through pauses and long frames."""

from collections import deque
from dataclasses import dataclass

from songwreck.modes.evolve.metre import Metre
from songwreck.modes.evolve.sound import band
from songwreck.modes.evolve.sound.tones import Tone, step_from
from songwreck.synth import Engine, Voice

GRACE_S = 0.025  # a tone that is no later than this is played at once
CUT_FADE_S = 0.06
HABIT, REMEMBERED = 3, 16  # once so many of so many tones have had to move, all do


@dataclass
class _Entry:
    tone: Tone
    voice: Voice | None = None
    dealt: bool = False  # played, or found to be too late


class Sequencer:
    """A tone that is too late for its sample is left out, unless it can come in on a later step.

    In a `solo` each tone cuts off the last, and a late one moves to the next step. If that keeps happening
    all of them move, so that the tune holds its rhythm on a device with more latency than it has notice.
    Otherwise only a tone that is still held on the next beat comes in there.
    """

    def __init__(self, engine: Engine, metre: Metre, *, solo: bool = False) -> None:
        self._engine, self._metre, self._solo = engine, metre, solo
        self._entries: list[_Entry] = []
        self._origin: float | None = None
        self._last: Voice | None = None
        self._slips = deque[int](maxlen=REMEMBERED)  # the steps by which recent tones were late

    def add(self, tone: Tone) -> None:
        self._entries.append(_Entry(tone))

    def cut(self, song_s: float) -> None:
        """End there all that has been added."""
        for entry in self._entries:
            if entry.tone.end_s > song_s:
                if entry.voice and self._origin is not None:
                    entry.voice.stop(fade=CUT_FADE_S, at=self._origin + song_s)
                entry.tone = entry.tone._replace(length_s=song_s - entry.tone.time_s)
        self._entries = [entry for entry in self._entries if entry.tone.length_s > 0]

    def update(self, song_s: float, origin: float | None) -> None:
        """`origin` is the engine's time at the song's start, and None while the song does not run."""
        self._entries = [entry for entry in self._entries if entry.tone.end_s > song_s]
        if origin is None or self._origin is None or abs(origin - self._origin) > 1e-6:
            for entry in self._entries:
                if entry.voice:
                    entry.voice.stop()
                entry.voice, entry.dealt = None, False
        self._origin = origin
        if origin is not None:
            for entry in self._entries:
                if not entry.dealt:
                    entry.voice, entry.dealt = self._play(entry.tone, origin), True

    def _play(self, tone: Tone, origin: float) -> Voice | None:
        metre, mixed_s = self._metre, self._engine.time - origin
        late = tone.time_s < mixed_s - GRACE_S
        if self._solo:
            step = step_from(metre, tone.time_s)
            self._slips.append(step_from(metre, mixed_s) - step if late else 0)
            if slip := max([self._slips[-1], *sorted(self._slips)[: 1 - HABIT]]):
                tone = tone._replace(time_s=metre[step + slip].time_s)
        elif late:
            time_s = metre[step_from(metre, mixed_s, metre.in_beat)].time_s
            if tone.end_s < time_s + metre.step_s:
                return None
            tone = tone._replace(time_s=time_s, length_s=tone.end_s - time_s)
        voice = band.play(self._engine, tone, origin + tone.time_s, metre.step_s * metre.in_beat)
        if self._solo:
            if self._last:
                self._last.stop(fade=CUT_FADE_S, at=origin + tone.time_s)
            self._last = voice
        return voice
