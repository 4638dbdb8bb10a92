"""The menus of one game, and the ways between them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from songwreck.app.game import Game, Request
from songwreck.app.menus import screens, wizard
from songwreck.app.menus.offsets import bounded, in_ms
from songwreck.app.menus.practice import PracticeScreen
from songwreck.app.menus.results import results_screen
from songwreck.app.menus.screens import Item, button
from songwreck.app.preferences.options import EFFECTS, MOUSE, VOLUME
from songwreck.app.theatre import Theatre
from songwreck.modes import Room
from songwreck.stage.pages import Page, Visit
from songwreck.stage.view import Hint, Offer, Summary

_Action = Callable[[], None]


@dataclass(frozen=True)
class Onward:
    """For a game that was chosen in the menu, which leaving it goes back to."""

    next_song: Request | None


class Foyer:
    def __init__(
        self, theatre: Theatre, game: Game, onward: Onward | None, resumed: _Action, hush: _Action
    ) -> None:
        """`hush` silences the game until its next frame."""
        self._theatre, self._game, self._onward = theatre, game, onward
        self._resumed, self._hush = resumed, hush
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
        if (
            self._back
            and self.screen is screen
            and (plays_on or controls.pressed("pause") or "back" in controls.moves)
        ):
            self._back()

    def show_pause(self, hints: Sequence[Hint]) -> None:
        theatre, back, mode = self._theatre, partial(self.show_pause, hints), self._game.request.mode
        buttons = [
            button("Resume", self._resume),
            button("Settings", partial(self._visit, import_settings, back)),
            *[button("Offsets", partial(self._show_offsets, back))] * mode.timed,
            *self._ways_out("Restart", back),
        ]
        options = [VOLUME, EFFECTS, *[MOUSE] * (not (mode.timed or mode.pointed))]
        screen = screens.pause_screen(
            self._canvas, theatre.controls, theatre.settings, hints, buttons, options
        )
        self._show(screen, self._resume)

    def show_results(self, summary: Summary) -> None:
        buttons = self._ways_out("Play again", partial(self.show_results, summary))
        buttons[1:1] = [button(offer.title, partial(self._take_offer, offer)) for offer in summary.offers]
        if sequel := self._game.sequel():
            buttons.insert(0, button("Next level", partial(self.leave, sequel)))
        if summary.bias_s is not None:
            offset_s = bounded(self._theatre.settings.audio_offset + summary.bias_s)
            title = f"Set audio offset to {in_ms(offset_s)}"
            buttons.insert(1, button(title, partial(self._take_offset, summary, offset_s)))
        self._show(
            results_screen(self._canvas, summary, self._game.rules.score, buttons),
            self.leave if self._onward else None,
        )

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

    def _ways_out(self, again: str, back: _Action) -> list[Item]:
        game, following = self._game, self._onward and self._onward.next_song
        rooms = [room for room in game.request.mode.rooms if not room.in_lab]
        return [
            button(again, partial(self.leave, game.request)),
            *[button("Next song", partial(self.leave, request)) for request in [following] if request],
            *[button("Practise", partial(self._show_passages, back))] * bool(game.passages()),
            *[button(room.title, partial(self._enter, room, back)) for room in rooms],
            button("Back to the menu" if self._onward else "Quit", self.leave),
        ]

    def _visit(self, import_page: Callable[[], Callable[[Visit], Page]], back: _Action) -> None:
        self._hush()
        self._theatre.visit(import_page())
        back()

    def _enter(self, room: Room, back: _Action) -> None:
        self._game.keep(self._theatre.notify)
        self._visit(room.import_page, back)
        self._game.recall(self._theatre.notify)

    def _take_offer(self, offer: Offer) -> None:
        self._theatre.tell(f"{offer.title}...")
        self._theatre.offers.take(offer)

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


def import_settings() -> Callable[[Visit], Page]:
    from songwreck.app.preferences.page import SettingsPage  # not at the top, to spare start-up

    return SettingsPage
