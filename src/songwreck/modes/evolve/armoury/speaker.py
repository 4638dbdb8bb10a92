"""Plays a phrase round and round, in step with the previews."""

from collections import deque
from collections.abc import Callable

from songwreck.library.settings import Settings
from songwreck.modes.evolve.armoury.shows import LOOP_TICKS, Phrase
from songwreck.modes.evolve.sound import band
from songwreck.modes.evolve.sound.performance import REVERB_S
from songwreck.modes.evolve.sound.tones import Tone
from songwreck.modes.evolve.sound.voices import VOICES
from songwreck.sim.contract import TICK_S
from songwreck.stage.soundscape import SONG
from songwreck.stage.speakers import LateEngine
from songwreck.synth import Engine, Voice

AHEAD_S, MOST_DRIFT_S = 0.2, 0.1
REVERB = 0.3
_VOICES_KEPT = 8


class Speaker:
    """The sound device is opened, on a thread, only once there is something to play."""

    def __init__(self, settings: Settings, notify: Callable[[str], None]) -> None:
        self._settings, self._notify = settings, notify
        self._late: LateEngine | None = None
        self._phrase: Phrase | None = None
        self._voices = deque[Voice](maxlen=_VOICES_KEPT)
        self._origin, self._next_tick = 0.0, 0

    def update(self, phrase: Phrase | None, clock_s: float) -> None:
        """None is silence."""
        if phrase and not self._late:
            self._late = LateEngine(self._settings, self._notify, self._prepare)
        if not (self._late and (engine := self._late.engine())):
            return
        if phrase is not self._phrase or abs(engine.time - clock_s - self._origin) > MOST_DRIFT_S:
            self._phrase, self._origin, self._next_tick = (
                phrase,
                engine.time - clock_s,
                round(clock_s / TICK_S),
            )
            while self._voices:
                self._voices.pop().stop()
        while phrase and (tick := self._next_tick) * TICK_S < clock_s + AHEAD_S:
            self._next_tick += 1
            for note in (phrase.starts == tick % LOOP_TICKS).nonzero()[0].tolist():
                tone = Tone(0, int(phrase.lengths[note]) * TICK_S, phrase.voice, int(phrase.pitches[note]))
                at = self._origin + tick * TICK_S
                self._voices.append(band.play(engine, tone, at, 0))
                self._voices[-1].stop(fade=0.1, at=at + tone.length_s)

    def close(self) -> None:
        if self._late:
            self._late.close()

    def _prepare(self, engine: Engine) -> None:
        for sound in VOICES.values():
            engine.load(sound)
        engine.set_volume(SONG, self._settings.music_gain)
        engine.set_reverb(REVERB, seconds=REVERB_S)
