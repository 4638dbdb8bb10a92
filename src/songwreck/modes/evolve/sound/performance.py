"""Plays a run's music: the tune and its echoes, and the backing if there is no song."""

from collections.abc import Sequence

from songwreck.modes.evolve.level import Level
from songwreck.modes.evolve.melody import Note
from songwreck.modes.evolve.sound import arrangement
from songwreck.modes.evolve.sound.arrangement import Ending
from songwreck.modes.evolve.sound.balance import Balance
from songwreck.modes.evolve.sound.sequencer import Sequencer
from songwreck.modes.evolve.sound.tones import Tone, step_from
from songwreck.synth import Engine

AHEAD_S = 0.5  # the backing is given to the engine this early, so that a long frame cannot trip it
REVERB, REVERB_S = 0.16, 1.6
ECHOES = ((1, 0.36, -0.8), (2, 0.2, 0.8))  # each with its turn, force and side
ECHO_EDGE, LONGEST_ECHO_STEPS = -0.25, 1.5


def tone_of(note: Note) -> Tone:
    return Tone(note.time_s, note.length_s, note.voice, note.pitch, note.force)


class Performance:
    """`notes` may grow as it plays."""

    def __init__(self, level: Level, notes: Sequence[Note], engine: Engine) -> None:
        self._level, self._notes, self._engine = level, notes, engine
        self.balance = Balance(level)
        self._tune = Sequencer(engine, level.metre, solo=True)
        self._echoes, self._backing = Sequencer(engine, level.metre), Sequencer(engine, level.metre)
        self._taken = self._bar = 0
        self._begun = self._ended = False

    def update(self, song_s: float, ending: Ending | None) -> None:
        """Offline, `song_s` is where the next `render` begins."""
        engine = self._engine
        if not self._begun:
            self._begun = True
            engine.set_reverb(REVERB, seconds=REVERB_S)
        while self._taken < len(self._notes) and self._notes[self._taken].time_s < song_s + AHEAD_S:
            self._sing(tone_of(self._notes[self._taken]))
            self._taken += 1
        if not self._ended:
            self._arrange(song_s + AHEAD_S)
        if ending and not self._ended and song_s >= ending[1]:
            self._end(ending)
        origin = engine.song.time_of(0) if engine.live else engine.time - song_s
        for sequencer in (self._tune, self._echoes, self._backing):
            sequencer.update(song_s, origin)

    def _arrange(self, until_s: float) -> None:
        level = self._level
        while level.backing and arrangement.bar_start_s(level, self._bar) < until_s:
            for tone in arrangement.bar_of(level, level.backing, self._bar):
                self._backing.add(tone)
            self._bar += 1

    def _sing(self, tone: Tone) -> None:
        metre = self._level.metre
        tone = tone._replace(force=tone.force * self.balance.gain(tone.time_s))
        self._tune.add(tone)
        step, gap = step_from(metre, tone.time_s), 2 if metre.in_beat % 3 == 0 else 3
        echo = tone._replace(length_s=min(tone.length_s, LONGEST_ECHO_STEPS * metre.step_s), edge=ECHO_EDGE)
        for turn, force, side in ECHOES:
            time_s = metre[step + turn * gap].time_s
            self._echoes.add(echo._replace(time_s=time_s, force=force * tone.force, side=side))

    def _end(self, ending: Ending) -> None:
        self._ended, level = True, self._level
        for tone in arrangement.fanfare(level, ending):
            self._sing(tone)
        if level.backing:
            self._arrange(start_s := arrangement.ending_start_s(level, ending))
            self._backing.cut(start_s)
            for tone in arrangement.cadence(level, ending):
                self._backing.add(tone)
