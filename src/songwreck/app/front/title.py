"""The title screen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from songwreck.app.front.catalogue import Track
from songwreck.app.front.choosing import Choosing
from songwreck.app.front.lobby import Lobby, Scene
from songwreck.app.front.parts import activity, pick_folder
from songwreck.app.front.portraits import blank_cover
from songwreck.app.front.programme import Programme
from songwreck.app.front.shelves import ALL, BUILT_IN, listing
from songwreck.app.front.songs import Songs
from songwreck.app.menus.artwork import Logo
from songwreck.app.menus.foyer import import_settings
from songwreck.library import builtin
from songwreck.library.folders import music_folder
from songwreck.music.analysis import clock
from songwreck.stage.input.controls import Controls
from songwreck.stage.nodes import Node
from songwreck.stage.pages import Page, Visit
from songwreck.stage.ui import widgets
from songwreck.stage.ui.forms import Box, Form, Part, Pressable, PushButton
from songwreck.stage.ui.frames import Frame
from songwreck.stage.ui.glyphs import Glyph
from songwreck.stage.ui.posters import gradient
from songwreck.stage.ui.widgets import GOLD, INK, MUTED, PAPER, Label, Panel

LEFT, MENU_WIDTH, PITCH = 64, 290, 53
CARD_WIDTH, CARD_HEIGHT, CARD_GAP = 373, 92, 16
GLASS, SHADOW = "#1d2140c8", "#10132ab8"
_SHADE, _SHADE_WIDTH = ("#141838b0", "#14183898", "#14183870", "#14183824", "#14183800"), 1000


class SongCard(Pressable):
    def __init__(self, parent: Node, box: Box, track: Track, mood: str, press: Callable[[], None]) -> None:
        super().__init__(parent, box, track.title, press)
        self.track = track
        self._back = Panel(self.node, 0, 0, box.width, box.height, radius=18)
        self.picture = Frame(self.node, Box(8, 8, box.height - 16, box.height - 16), "note")
        left, facts = (
            box.height + 8,
            f"{mood.capitalize()}  ·  {track.tempo:.0f} BPM  ·  {clock(track.duration or 0)}",
        )
        self._title = Label(self.node, track.title, left, 32, 24, most=box.width - left - 12)
        self._facts = Label(self.node, facts, left, 63, 17)

    def draw(self, *, focused: bool) -> None:
        self._back.tint(GOLD if focused else GLASS)
        self._title.tint(INK if focused else PAPER)
        self._facts.tint(INK if focused else MUTED)


class Title(Scene):
    veiled = False

    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby)
        lobby.home, canvas, self._time_s = Title, lobby.canvas, 0.0
        top, foot = canvas.anchor(self.layer, "top_left"), canvas.anchor(self.layer, "bottom_left")
        shade = widgets.picture(top, widgets.texture_of(gradient(_SHADE, 256)), _SHADE_WIDTH / 2, 0, 1)
        shade.set_hpr_scale(0, 0, -90, 8000, 1, _SHADE_WIDTH / 2)
        self._logo = Logo(top, LEFT, 138)
        for drop, colour in ((4, SHADOW), (0, PAPER)):
            Label(top, "Songwreck", LEFT + 140, 104 + drop, 92, colour=colour)
            Label(
                top,
                "Any song is a world, and the music is your cover.",
                LEFT,
                186 + drop / 2,
                23,
                colour=colour,
            )
        buttons = [
            PushButton(
                top,
                Box(LEFT, 222 + PITCH * row, MENU_WIDTH, PITCH - 8),
                title,
                press,
                symbol=symbol,
                size=22,
                resting=GLASS,
                flush=True,
            )
            for row, (title, symbol, press) in enumerate(self._entries())
        ]
        self._cards = [
            SongCard(
                foot,
                Box(LEFT + (CARD_WIDTH + CARD_GAP) * index, -CARD_HEIGHT - 22, CARD_WIDTH, CARD_HEIGHT),
                track,
                song.mood,
                partial(self._choose, track),
            )
            for index, (track, song) in enumerate(
                zip(lobby.collection.built_in, builtin.BUILT_IN, strict=True)
            )
        ]
        for drop, colour in ((2, SHADOW), (0, PAPER)):
            Label(foot, "Play a built-in song", LEFT + 2, -CARD_HEIGHT - 42 + drop, 19, colour=colour)
        self._activity = widgets.Banner(canvas.anchor(self.layer, "top_right"), 22, 17, 400, GLASS)
        self._activity.node.set_x(-210)
        self.form = Form(canvas, [*buttons, *self._cards], back=partial(self._focus, buttons[-1]))
        last = [card for card in self._cards if card.track.place == lobby.collection.choices.song]
        self.form.focus = (last or (buttons if lobby.collection.choices.song else self._cards))[0]
        self.form.draw()

    def draw(self, elapsed_s: float, controls: Controls) -> None:
        self._time_s += elapsed_s * (not self.lobby.settings.reduced_motion)
        self._logo.draw(self._time_s)
        line, share = activity(self.lobby.collection)
        self._activity.set(line)
        widgets.show(self._activity.node, share is not None)
        for card in self._cards:
            survey = (
                self.lobby.surveyor.survey(card.track)
                if self.lobby.settled
                else self.lobby.surveyor.known(card.track)
            )
            card.picture.show(
                (survey and survey.island) or (blank_cover(card.track) if self.lobby.settled else None)
            )

    def _entries(self) -> list[tuple[str, Glyph, Callable[[], None]]]:
        lobby, music, folders = self.lobby, music_folder(), self.lobby.collection.choices.folders
        offered = [music] if music and not folders else []
        return [
            ("Songs", "note", partial(lobby.go, Songs)),
            *(("Add my Music folder", "plus", partial(self._add, folder)) for folder in offered),
            ("Add a folder", "folder", partial(pick_folder, lobby, self._browse)),
            ("Settings", "sliders", partial(lobby.leave_for, import_settings)),
            ("Lab", "flask", partial(lobby.leave_for, _import_lab)),
            ("Quit", "close", lobby.quit),
        ]

    def _focus(self, part: Part) -> None:
        self.form.focus = part

    def _add(self, folder: Path) -> None:
        self.lobby.collection.add_folder(folder)
        self._browse()

    def _browse(self) -> None:
        self.lobby.source, self.lobby.search = ALL, ""
        self.lobby.go(Songs)

    def _choose(self, track: Track) -> None:
        songs = listing(self.lobby.collection, BUILT_IN)
        self.lobby.go(partial(Choosing, programme=Programme(songs, songs.row_of(track.place) or 0)))


def _import_lab() -> Callable[[Visit], Page]:
    from songwreck.app.lab import LabPage

    return LabPage
