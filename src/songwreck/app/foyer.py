"""The menus of one game, and the ways between them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from songwreck.app import screens, wizard
from songwreck.app.game import Game, Request
from songwreck.app.offsets import bounded, in_ms
from songwreck.app.practice import PracticeScreen
from songwreck.app.theatre import Theatre
from songwreck.stage.menus import Button
from songwreck.stage.view import Hint, Summary

_Action = Callable[[], None]


class Foyer:
    def __init__(self, theatre: Theatre, game: Game, resumed: _Action) -> None:
        self._theatre, self._game, self._resumed = theatre, game, resumed
        self._canvas = theatre.window.canvas
        self.screen: screens.Screen | None = None
        self._back: _Action | None = None  # what the pause key does
        self.left = False
        self.next: Request | None = None  # what the player left for

    @property
    def testing(self) -> bool:
        """Whether the player is tapping along, with the scene out of sight."""
        return isinstance(self.screen, wizard.TapScreen)

    def update(self) -> None:
        controls, screen = self._theatre.controls, self.screen
        if screen:
            screen.update(controls)
        plays_on = self._game.request.mode.timed and self._back == self._resume and controls.pressed("freeze")
        if self._back and self.screen is screen and (plays_on or controls.pressed("pause")):
            self._back()

    def show_pause(self, hints: Sequence[Hint]) -> None:
        theatre, back = self._theatre, partial(self.show_pause, hints)
        buttons = [
            Button("Resume", self._resume),
            *[Button("Offsets", partial(self._show_offsets, back))] * self._game.request.mode.timed,
            *self._ways_out("Restart", back),
        ]
        screen = screens.pause_screen(self._canvas, theatre.controls, theatre.settings, hints, buttons)
        self._show(screen, self._resume)

    def show_results(self, summary: Summary) -> None:
        buttons = self._ways_out("Play again", partial(self.show_results, summary))
        if sequel := self._game.sequel():
            buttons.insert(0, Button("Next level", partial(self.leave, sequel)))
        if summary.bias_s is not None:
            offset_s = bounded(self._theatre.settings.audio_offset + summary.bias_s)
            title = f"Set audio offset to {in_ms(offset_s)}"
            buttons.insert(1, Button(title, partial(self._take_offset, summary, offset_s)))
        self._show(screens.results_screen(self._canvas, summary, self._game.rules.score, buttons), None)

    def leave(self, request: Request | None = None) -> None:
        self.left, self.next = True, request

    def close(self) -> None:
        self._show(None, None)

    def _show(self, screen: screens.Screen | None, back: _Action | None) -> None:
        if self.screen:
            self.screen.close()
            self._theatre.stored.save()
        self.screen, self._back = screen, back

    def _resume(self) -> None:
        self.close()
        self._resumed()

    def _ways_out(self, again: str, back: _Action) -> list[Button]:
        return [
            Button(again, partial(self.leave, self._game.request)),
            *[Button("Practise", partial(self._show_passages, back))] * bool(self._game.passages()),
            Button("Quit", self.leave),
        ]

    def _show_passages(self, back: _Action) -> None:
        def start(options: object) -> None:
            self.leave(replace(self._game.request, options=options))

        game = self._game
        now_s = game.start_s if game.rules.outcome else game.start_s + game.seconds
        screen = PracticeScreen(self._canvas, game.soundtrack.songs[0], game.passages(), now_s, start, back)
        self._show(screen, back)

    def _show_offsets(self, back: _Action) -> None:
        theatre, here = self._theatre, partial(self._show_offsets, back)

        def test(sense: wizard.Sense) -> None:
            key = theatre.controls.key_name("pause")
            self._show(
                wizard.TapScreen(theatre.window, theatre.settings, sense, key, theatre.notify, here), here
            )

        self._show(wizard.offsets_screen(self._canvas, theatre.settings, test, back), back)

    def _take_offset(self, summary: Summary, offset_s: float) -> None:
        self._theatre.settings.audio_offset = offset_s
        rows = [*summary.rows, ("Audio offset", f"Now {in_ms(offset_s)}")]
        self.show_results(replace(summary, rows=rows, bias_s=None))
