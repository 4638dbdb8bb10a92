"""Plays a tape from anywhere, with a metronome mixed in on the very samples of its beats."""

from collections.abc import Iterator
from concurrent.futures import Future

from songwreck.app.lab.song.tape import Tape
from songwreck.arrays import Floats
from songwreck.music import Analysis
from songwreck.music.clicks import add_clicks
from songwreck.synth import RATE, Song
from songwreck.synth.streams import Splice

SPLICE_S = 0.12  # about how long the old sound runs on


class Transport:
    def __init__(self, output: Song, tape: Tape, song: Analysis) -> None:
        self._output, self._tape, self._song = output, tape, song
        self.playing, self.metronome, self.time_s = False, True, 0.0
        self._from_s = 0.0  # where in the song the sound was last cued
        self._splice: Future[Splice] | None = None
        output.pause()

    def play(self, playing: bool) -> None:
        self.playing = playing
        if playing:
            self.seek(0 if self.time_s >= self._song.duration else self.time_s)
        (self._output.resume if playing else self._output.pause)()

    def seek(self, time_s: float) -> None:
        self.time_s = min(max(time_s, 0), self._song.duration)
        if self.playing:
            self._cue(self.time_s)

    def follow(self, song: Analysis, *, metronome: bool) -> None:
        """Click on these beats from now on."""
        if (song, metronome) != (self._song, self.metronome):
            self._song, self.metronome = song, metronome
            if self.playing:
                self._cue(self.time_s + SPLICE_S)

    def update(self) -> None:
        position_s = self._output.position()
        if self.playing and self._splice and self._splice.done() and not self._splice.cancelled():
            heard_s = self._from_s + position_s - self._splice.result().start_s
            self.time_s = min(max(self.time_s, heard_s), self._song.duration)
            if self.time_s >= self._song.duration:
                self.play(False)

    def _cue(self, time_s: float) -> None:
        frame = round(time_s * RATE)
        self._from_s, self._splice = frame / RATE, self._output.replace(self._sound(frame))

    def _sound(self, frame: int) -> Iterator[Floats]:
        blocks = self._tape.blocks(frame)
        return add_clicks(blocks, self._song, RATE, frame) if self.metronome else blocks
