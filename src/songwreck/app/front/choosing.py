"""The choice of a mode, and of how to play it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from songwreck.app.front.catalogue import Track
from songwreck.app.front.lobby import Lobby, Play, Scene
from songwreck.app.front.parts import facts_of
from songwreck.app.front.portraits import fetch_sleeve
from songwreck.app.front.programme import Programme, difficulty_for, knob_choices
from songwreck.app.front.wins import points_to_beat, read_wins
from songwreck.app.menus.artwork import poster_of
from songwreck.library.records import Score
from songwreck.library.workers import on_thread
from songwreck.modes import AnyMode
from songwreck.stage.input.controls import Controls
from songwreck.stage.nodes import Node
from songwreck.stage.ui import posters
from songwreck.stage.ui.canvas import HEIGHT, WIDTH
from songwreck.stage.ui.forms import Box, Form, Part, Pressable, PushButton
from songwreck.stage.ui.frames import Frame
from songwreck.stage.ui.paragraphs import Paragraph
from songwreck.stage.ui.rows import Bound, Choice, Look
from songwreck.stage.ui.widgets import GOLD, INK, MUTED, PAPER, Label, Panel

MARGIN, GAP, WIDEST = 28, 14, 330
TOP, CARD_HEIGHT, ROW_PITCH, PAD = 120, 372, 48, 10
CARD, OWN_MUSIC = "#262b54", "Its own music"


class ModeCard(Pressable):
    def __init__(self, parent: Node, box: Box, mode: AnyMode, press: Callable[[], None]) -> None:
        super().__init__(parent, box, mode.name, press)
        self.mode, inner = mode, box.width - 2 * PAD
        self._ring = Panel(self.node, -4, -4, box.width + 8, box.height + 8, GOLD, 24)
        Panel(self.node, 0, 0, box.width, box.height, CARD, 20)
        foot = PAD + inner * posters.HEIGHT / posters.WIDTH
        Frame(self.node, Box(PAD, PAD, inner, foot - PAD), "play").show(poster_of(mode))
        self._name = Label(self.node, mode.name.capitalize(), 18, foot + 30, 30, most=inner)
        Paragraph(self.node, Box(18, foot + 54, box.width - 34, box.height - foot - 96), 16).set(mode.summary)
        self._pill = Panel(self.node, box.width - 96, box.height - 46, 84, 34, radius=11)
        self._play = Label(self.node, "Play", box.width - 54, box.height - 29, 19, align="centre")
        self.best = Label(self.node, "", 18, box.height - 29, 17, colour=GOLD, most=box.width - 122)

    def draw(self, *, focused: bool) -> None:
        self._ring.tint(GOLD if focused else "#00000000")
        self._name.tint(GOLD if focused else PAPER)
        self._pill.tint(GOLD if focused else "#ffffff14")
        self._play.tint(INK if focused else PAPER)


class Choosing(Scene):
    """A card starts its mode. Its own options lie beneath it."""

    def __init__(self, lobby: Lobby, programme: Programme) -> None:
        super().__init__(lobby)
        self._programme, self._choices, modes = programme, lobby.collection.choices, lobby.modes
        self._sleeve, back = (
            fetch_sleeve(programme.first, lobby.collection.post),
            partial(lobby.go, lobby.home),
        )
        self._own_wins = on_thread(partial(read_wins, None, lobby.collection.post))
        self._own_music: dict[str, PushButton] = {}  # by mode
        self._bests_shown: object = None
        self._cover = Frame(self.sheet, Box(MARGIN + 60, 24, 76, 76), "note")
        self._title = Label(self.sheet, "", MARGIN + 152, 46, 32, most=WIDTH - 2 * MARGIN - 152)
        self._byline = Label(
            self.sheet, "", MARGIN + 152, 83, 18, colour=MUTED, most=WIDTH - 2 * MARGIN - 152
        )
        width = min((WIDTH - 2 * MARGIN + GAP) / len(modes) - GAP, WIDEST)
        left = (WIDTH + GAP - (width + GAP) * len(modes)) / 2
        self._cards: list[ModeCard] = []
        parts: list[Part] = []
        for column, mode in enumerate(modes):
            box = Box(left + (width + GAP) * column, TOP, width, CARD_HEIGHT)
            self._cards.append(
                ModeCard(self.sheet, box, mode, partial(lobby.leave_for, Play(mode, programme)))
            )
            parts += [self._cards[-1], *self._options(mode, box)]
        parts.append(PushButton(self.sheet, Box(MARGIN, 39, 46, 46), "Back", back, symbol="back"))
        self.form = Form(lobby.canvas, parts, back=back)
        self.form.focus = next((card for card in self._cards if card.name == self._choices.mode), parts[0])
        self.form.draw()

    @property
    def heard(self) -> Track | None:
        return None if self._programme.first.trouble else self._programme.first

    def draw(self, elapsed_s: float, controls: Controls) -> None:
        programme, sleeve = self._programme, self._sleeve.result() if self._sleeve.done() else None
        survey = self.lobby.surveyor.survey(programme.first) if self.lobby.settled else None
        track, others = (
            survey.track if survey else programme.first,
            (programme.songs.size - 1) * programme.together,
        )
        self._title.set(f"{track.title}, and {others:,} more" if others else track.title)
        self._byline.set("  ·  ".join(filter(None, (track.artist, track.reason or facts_of(track)))))
        self._cover.show(sleeve and (sleeve.cover or (survey and survey.island) or sleeve.blank))
        own_wins = self._own_wins.result() if self._own_wins.done() else []
        self._show_bests(sleeve.wins if sleeve else [], own_wins)

    def _show_bests(self, wins: Sequence[Score], own_wins: Sequence[Score]) -> None:
        state = len(wins), len(own_wins), dict(self._choices.difficulties), dict(self._choices.knobs)
        if state == self._bests_shown:
            return
        self._bests_shown = state
        for card in self._cards:
            best = points_to_beat(card.mode, wins, self._choices)
            card.best.set("" if best is None else f"Best {best:,}")
            if button := self._own_music.get(card.mode.name):
                best = points_to_beat(card.mode, own_wins, self._choices)
                button.retitle(OWN_MUSIC if best is None else f"{OWN_MUSIC}: {best:,}")

    def _options(self, mode: AnyMode, card: Box) -> list[Part]:
        lobby, choices = self.lobby, self._choices

        def choice(
            titles: Mapping[str, str], kept: dict[str, str], usual: str
        ) -> Callable[[Node, Box], Part]:
            def read() -> str:
                return kept[mode.name] if kept.get(mode.name) in titles else usual

            value = Bound(read, partial(kept.__setitem__, mode.name))
            return partial(Choice, title="", value=value, look=Look(), options=lambda: titles)

        def own_music(parent: Node, box: Box) -> Part:
            press = partial(lobby.leave_for, Play(mode, None))
            self._own_music[mode.name] = PushButton(parent, box, OWN_MUSIC, press, symbol="note")
            return self._own_music[mode.name]

        levels: dict[str, str] = {each: each.capitalize() for each in mode.difficulties}
        makers = [choice(levels, choices.difficulties, difficulty_for(mode, choices))]
        if knob := {title: title for title in knob_choices(mode)}:
            makers.append(choice(knob, choices.knobs, next(iter(knob))))
        if mode.import_backing:
            makers.append(own_music)
        for room in mode.rooms:
            if not room.in_lab:
                makers.append(
                    partial(PushButton, title=room.title, press=partial(lobby.leave_for, room.import_page))
                )
        top = TOP + CARD_HEIGHT + GAP
        pitch = min(ROW_PITCH, (HEIGHT - 10 - top) / len(makers))
        return [
            make(self.sheet, Box(card.x, top + pitch * row, card.width, pitch - 6))
            for row, make in enumerate(makers)
        ]
