"""The Song bench's controls."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from songwreck.app.errands import Preparation
from songwreck.app.lab.song import lanes
from songwreck.app.lab.song.beats import beat_controls
from songwreck.app.lab.song.choosing import SongChoice
from songwreck.app.lab.song.mending import Mending
from songwreck.app.lab.song.tape import Tape
from songwreck.app.lab.song.tapper import Tapper
from songwreck.app.lab.song.transport import Transport
from songwreck.errors import SongwreckError
from songwreck.library.builtin import builtin_songs, resolve
from songwreck.library.fingerprints import fingerprint
from songwreck.library.folders import music_folder
from songwreck.library.workers import on_thread
from songwreck.music.finding import SONG_SUFFIXES
from songwreck.stage.benches.bench import Bench
from songwreck.stage.benches.boxes import REST, beside, inset, stacked
from songwreck.stage.benches.hands import DRAG_FROM
from songwreck.stage.benches.panels import WELL
from songwreck.stage.pages import Visit
from songwreck.stage.speakers import LateEngine
from songwreck.stage.ui.forms import Box
from songwreck.stage.ui.ranges import Range
from songwreck.stage.ui.widgets import CORAL, GOLD, TRACK

SPANS = Range(1, 120, 0.1, "s", by_ratio=True)
HALF_WAIT_S = 2.5  # after which the bar is half full
SAVE_AFTER_S = 0.4  # of nothing being held
SAVED = "Saved for every mode, with records of its own. Lists of songs still show the analysed tempo."


class _Open(NamedTuple):
    tape: Tape
    mending: Mending
    transport: Transport
    tapper: Tapper


class SongBench(Bench):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._speaker = LateEngine(self.staging.settings, self.say)
        self._span_s, self._still_s = 10.0, 0.0
        self._fault, self._resume = "", False
        self._tapped = ""  # what came of taps that have yet to be saved
        self.open: _Open | None = None
        self._preparation: Preparation | None = None
        self._load(resolve(self.given) if self.given else builtin_songs()[0])

    def lively(self) -> bool:
        return self.open is not None and self.open.transport.playing

    def unsaved(self) -> str | None:
        """Only if the library refuses it."""
        if self.open and self.open.mending.history.unsaved:
            self.attempt(self.open.mending.save)
        return "the beats" if self.open and self.open.mending.history.unsaved else None

    def discard(self) -> None:
        if self.open:
            self.open.mending.history.set(self.open.mending.history.saved)

    def save(self, then: Callable[[], None]) -> None:
        if self.open:
            self.open.mending.save()
        then()

    def close(self) -> None:
        self.unsaved()
        if self._preparation:
            self._preparation.abandon()
        self._speaker.close()
        super().close()

    def arrange(self, body: Box, head: Box) -> None:
        self._receive()
        whole, close, controls = stacked(body, 72, REST, 124)
        playing, mending = beside(controls, REST, REST)
        self.pen.card(whole, WELL)
        self.pen.card(close, WELL)
        title, choose = beside(head, REST, 150)
        if self.open:
            tape, mend, transport, tapper = self.open
            transport.update()
            self._play_controls(playing, transport, mend)
            with self.kit.panel("beats", mending):
                beat_controls(self.kit, mend, tapper, self.staging.settings.audio_offset)
            titles, close = beside(inset(close, 8), 60, REST, gap=2)
            lanes.draw_titles(self.pen, titles)
            self._navigate(inset(whole, 8), close, transport, mend.song.duration)
            if news := tapper.settle():
                self.say(news)
                self._tapped = news * mend.history.unsaved
            self._save_when_still(mend)
            now_s = transport.time_s - transport.playing * self.staging.settings.audio_offset
            shown = lanes.Stretch(close, now_s - lanes.PLAYHEAD * self._span_s, self._span_s)
            lanes.draw_overview(
                self.view("whole", inset(whole, 8)), inset(whole, 8), tape, mend.song, shown, now_s
            )
            lanes.draw_lanes(
                self.view("close", shown.box), shown, tape, mend.song, mend.analysed, now_s, tapper.taps_s
            )
            self.entitle(" - ".join(filter(None, (mend.song.artist, mend.song.title))), title)
        else:
            self._draw_wait(inset(close, 80, close.height / 2 - 40))
        with self.kit.panel("head", head, None):
            if self.kit.button(
                "Choose a song", choose, tip="A built-in song, one from your library, or any file."
            ):
                self.guard(self._choose)

    def _draw_wait(self, box: Box) -> None:
        if self._fault:
            self.pen.paragraph(self._fault, box, CORAL, "centre")
            return
        self._waited_s += self.hands.elapsed_s
        self.pen.text(f"Analysing {self._path.name}", *box.middle, align="centre", most=box.width)
        bar = Box(box.middle[0] - 160, box.y + box.height - 14, 320, 8)
        self.pen.panel(bar, TRACK)
        done = self._waited_s / (self._waited_s + HALF_WAIT_S)
        self.pen.panel(bar._replace(width=max(bar.width * done, bar.height)), GOLD)

    def _choose(self) -> None:
        browse = partial(
            self.pick, "Open a song", "open", SONG_SUFFIXES, music_folder() or Path.home(), self._load
        )
        self.dialog = SongChoice(self.staging.window.canvas, self._load, browse, self.say)

    def _load(self, path: Path) -> None:
        if self._preparation:
            self._preparation.abandon()
        if self.open:
            self.open.transport.play(False)
        self.open, self._path, self._fault, self._waited_s = None, path, "", 0.0
        self.remember(path)
        self._tried: object = object()  # the last correction that was to be saved
        self._preparation = Preparation(path)
        self._reading = on_thread(lambda: (Tape(path), fingerprint(path)))

    def _receive(self) -> None:
        engine = self._speaker.engine()
        try:
            song = self._preparation.poll_uncorrected() if self._preparation else None
            if song and engine and self._reading.done():
                tape, name = self._reading.result()
                mend, self._preparation = Mending(name, song, self.say), None
                transport = Transport(engine.song, tape, mend.song)
                self.open = _Open(tape, mend, transport, Tapper(transport, mend))
                self.hands.focus = "playing/play"
                on_thread(tape.measure)
        except SongwreckError as error:
            self._preparation, self._fault = None, str(error)

    def _play_controls(self, box: Box, transport: Transport, mend: Mending) -> None:
        kit, song = self.kit, mend.song
        with kit.panel("playing", box):
            play, click = kit.cells(2)
            title = "Pause" if transport.playing else "Play"
            if kit.play_button(title, play, tip=f"{title} the song."):
                transport.play(not transport.playing)
            tip = "A click on each beat, and a higher one as each bar begins."
            transport.follow(song, metronome=kit.switch("Metronome", transport.metronome, click, tip=tip))
            words = f"{lanes.exact_clock(transport.time_s)} of {lanes.exact_clock(song.duration)}"
            tip = "Move through the song. A click on the strip at the top, or a drag of the lanes, does too."
            time_s = kit.slider(
                "Place", transport.time_s, Range(0, song.duration, 1, "s"), tip=tip, words=words
            )
            if time_s != transport.time_s:
                self._seek(transport, time_s)
            self._span_s = kit.slider("Zoom", self._span_s, SPANS, words=f"{self._span_s:.1f} s in view")

    def _navigate(self, whole: Box, close: Box, transport: Transport, duration_s: float) -> None:
        hands = self.hands
        self._span_s = SPANS.held(self._span_s / hands.zoom(close))
        if hands.grip("whole", whole).dragged:
            self._seek(transport, duration_s * (hands.x - whole.x) / whole.width)
        elif hands.grip("close", close).dragged:
            clicked = hands.travel < DRAG_FROM and not hands.controls.keys_held
            share = (hands.x - close.x) / close.width - lanes.PLAYHEAD if clicked else -hands.dx / close.width
            self._seek(transport, transport.time_s + share * self._span_s)
        elif pushed_s := hands.sway()[0]:
            self._seek(transport, transport.time_s + pushed_s * self._span_s)
        elif self._resume and not hands.held("mouse1"):
            self._resume = False
            transport.play(transport.time_s < duration_s)

    def _seek(self, transport: Transport, time_s: float) -> None:
        """The song waits until the hand has let go."""
        self._resume |= transport.playing
        transport.play(False)
        transport.seek(time_s)

    def _save_when_still(self, mend: Mending) -> None:
        self._still_s = 0 if self.hands.controls.keys_held else self._still_s + self.hands.elapsed_s
        if mend.history.unsaved and self._still_s > SAVE_AFTER_S and self._tried != mend.history.value:
            self._tried = mend.history.value
            with self.reporting():
                mend.save()
                self.say(f"{self._tapped} {SAVED}" if mend.history.value else "The beats are as analysed.")
            self._tapped = ""
