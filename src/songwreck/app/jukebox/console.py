"""The jukebox as the player meets it: keys that answer with a toast, and the panel."""

from collections.abc import Callable, Sequence

from songwreck.app.game import Game
from songwreck.app.jukebox.deck import Deck
from songwreck.app.jukebox.panel import JukeboxPanel
from songwreck.app.jukebox.shelf import Entry
from songwreck.app.jukebox.toast import FADE_S, Message, Toast
from songwreck.stage.ui.ranges import Range
from songwreck.stage.view import Hint, Staging
from songwreck.synth import Song

TOAST_S, WARNING_S, COMPLAINT_S = 2.5, 4.0, 7.0
VOLUMES = Range(0, 1, 0.1)
LONGEST_FRAME_S = 0.25  # a stall does not use up a message
HINTS: tuple[Hint, ...] = (
    (("jukebox",), "Jukebox"),
    (("previous_song", "next_song"), "Change song"),
    (("pause_song",), "Pause the music"),
    (("quieter", "louder"), "Volume"),
)
NO_RECORD = "A changed song sets no record"


def with_hints(hints: Sequence[Hint], *, jukebox: bool) -> list[Hint]:
    """A mode's hints, with the jukebox's keys exactly when there is one."""
    return [hint for hint in hints if "jukebox" not in hint[0]] + [*HINTS] * jukebox


class Jukebox:
    def __init__(
        self,
        game: Game,
        song: Song,
        staging: Staging,
        notify: Callable[[str], None],
        say: Callable[[str], None],
    ) -> None:
        """`notify` reaches the screen and the terminal, and `say` only the terminal."""
        self._game, self._staging, self._say = game, staging, say
        self.deck = Deck(game, song, notify, self._refuse)
        self._toast = Toast(staging.window.canvas)
        self._panel: JukeboxPanel | None = None
        self._starts = 0
        self._warned_s = self._complained_s = 0.0  # how long each has left
        self._complaint = ""
        self._progress: Message | None = None

    @property
    def is_open(self) -> bool:
        return self._panel is not None

    @property
    def holding(self) -> bool:
        """Whether the game should wait."""
        return self._panel is not None and self._panel.holding

    def take_input(self) -> bool:
        """Once a frame in play. Returns whether it has the keys and mouse to itself."""
        controls = self._staging.controls
        if self._panel:
            self._panel.update(controls)
            if self._panel.finished or controls.away:
                self._close_panel()
            return True
        if controls.pressed("jukebox"):
            self._panel = JukeboxPanel(self._staging.window.canvas, self.deck, self._staging.settings)
            controls.typing = True
            return True
        if way := controls.pressed("next_song") - controls.pressed("previous_song"):
            self._step(way)
        if controls.pressed("pause_song"):
            self.deck.toggle()
            self._post(self._now_playing())
        if way := controls.pressed("louder") - controls.pressed("quieter"):
            volume = self._staging.settings.volume = VOLUMES.stepped(self._staging.settings.volume, way)
            self._post(Message("volume", f"Volume {volume:.0%}", share=volume))
        return False

    def update(self, song_s: float, elapsed_s: float, *, covered: bool) -> None:
        """Once a frame, before the game advances."""
        deck, elapsed_s = self.deck, min(elapsed_s, LONGEST_FRAME_S)
        deck.update(song_s)
        self._warned_s -= elapsed_s
        self._complained_s -= elapsed_s
        if deck.starts > self._starts:
            self._starts, self._complained_s = deck.starts, 0.0
            self._post(self._now_playing())
        self._show_progress()
        self._toast.update(elapsed_s, covered=covered or self.is_open)
        if self._panel:
            status, urgent = self._status()
            self._panel.draw(status, urgent=urgent)

    def close(self) -> None:
        self._close_panel()
        self._toast.close()
        self.deck.close()

    def _show_progress(self) -> None:
        """While a song is awaited, the toast returns to it after any other message."""
        awaited, before = self.deck.awaited, self._progress
        if not self.deck.waiting:
            self._progress = None
            return
        self._progress = Message("next", awaited.title if awaited else "One moment", self._delay())
        if self._progress != before or self._toast.left_s < 2 * FADE_S:
            self._post(self._progress)

    def _record_at_stake(self) -> bool:
        game = self._game
        return game.rules.course is not None and not (game.request.bot or self.deck.changed)

    def _step(self, way: int) -> None:
        """A stray press must not cost a record, so the first only warns."""
        if self._record_at_stake() and self._warned_s <= 0 and not self.deck.waiting:
            key = self._staging.controls.key_name("next_song" if way > 0 else "previous_song")
            warning = Message("next" if way > 0 else "previous", NO_RECORD, f"Press {key} again to change it")
            self._toast.post(warning, WARNING_S)
            self._warned_s = WARNING_S
        else:
            self.deck.step(way)

    def _now_playing(self) -> Message:
        if self.deck.paused:
            return Message("pause", "Music paused", "Nothing covers your steps")
        entry = self.deck.shelf[self.deck.playing[0]]
        return Message("play", entry.title, entry.byline or "Now playing")

    def _delay(self) -> str:
        return "Preparing..." if self.deck.awaited else "Reading the library..."

    def _status(self) -> tuple[str, bool]:
        """For the panel, and whether it is bad news."""
        deck = self.deck
        if deck.waiting:
            return (f"Preparing {deck.awaited.title}..." if deck.awaited else self._delay()), False
        if self._complained_s > 0:
            return self._complaint, True
        if deck.changed:
            return "The song was changed, so this run sets no record.", False
        return f"{NO_RECORD}." if self._record_at_stake() else "", False

    def _post(self, message: Message) -> None:
        self._toast.post(message, TOAST_S)

    def _refuse(self, entry: Entry, cause: str) -> None:
        self._complaint, self._complained_s = f"Cannot play it: {cause}", COMPLAINT_S
        self._toast.post(Message("close", f"Cannot play {entry.title}", cause), COMPLAINT_S)
        self._say(f"{entry.place}: {cause}")

    def _close_panel(self) -> None:
        if self._panel:
            self._panel.close()
            self._panel, self._staging.controls.typing = None, False
