"""The song browser's pane for the chosen song."""

from concurrent.futures import Future
from itertools import chain, repeat

from songwreck.app.front.catalogue import Track
from songwreck.app.front.librarian import MISSING
from songwreck.app.front.lobby import Lobby
from songwreck.app.front.parts import facts_of
from songwreck.app.front.portraits import Sleeve, fetch_sleeve
from songwreck.app.front.wins import wins_in
from songwreck.stage.nodes import Node
from songwreck.stage.text.typesetting import is_legible
from songwreck.stage.ui.forms import Box
from songwreck.stage.ui.frames import Frame
from songwreck.stage.ui.paragraphs import Paragraph
from songwreck.stage.ui.widgets import CORAL, GOLD, MUTED, PAPER, Label, Panel, show

SETTLE_S = 0.25  # the cursor rests this long on a song before anything is fetched or played
NO_FONT = "A title shows as ??? because this computer has no font for its script. The Noto fonts have most."
PAD, BEST_ROWS, BEST_PITCH = 14, 4, 43


class Details:
    def __init__(self, lobby: Lobby, parent: Node, box: Box) -> None:
        self._lobby = lobby
        Panel(parent, *box, "#262b54d0", 20)
        node = self._node = parent.attach_new_node("details")
        node.set_pos(box.x + PAD, 0, -box.y - PAD)
        inner = box.width - 2 * PAD
        side = (inner - 10) / 2
        self._cover = Frame(node, Box(0, 0, side, side), "note")
        self._island = Frame(node, Box(side + 10, 0, side, side), "peak")
        self._title = Paragraph(node, Box(2, side + 10, inner - 4, 64), 24, PAPER)
        self._below = below = node.attach_new_node("below")
        self._artist = Label(below, "", 2, side + 88, 18, colour=MUTED, most=inner - 4)
        self._facts = Label(below, "", 2, side + 116, 18, colour=GOLD, most=inner - 4)
        top = side + 152
        self._trouble = Paragraph(node, Box(2, top - 8, inner - 4, 116), 17, CORAL)
        self._heading = Label(node, "", 2, top, 16, colour=MUTED)
        self._bests = [
            (
                Label(node, "", 2, y, 18, most=inner - 110),
                Label(node, "", 2, y + 19, 15, colour=MUTED, most=inner - 4),
                Label(node, "", inner - 2, y, 18, colour=GOLD, align="right"),
            )
            for y in (top + 27 + BEST_PITCH * row for row in range(BEST_ROWS))
        ]
        self._track: Track | None = None
        self._sleeve: Future[Sleeve] | None = None
        self._drawn: object = None
        self._rested_s = 0.0
        self.heard: Track | None = None

    def draw(self, track: Track | None, elapsed_s: float) -> None:
        if (track and track.place) != (self._track and self._track.place):
            self._sleeve, self._rested_s, elapsed_s = None, 0.0, 0.0
        self._track, self._rested_s = track, self._rested_s + elapsed_s
        show(self._node, track is not None)
        if track is None:
            self.heard = None
            return
        if self._rested_s > SETTLE_S:
            self._fetch(track)
        sleeve = self._sleeve.result() if self._sleeve and self._sleeve.done() else None
        survey = self._lobby.surveyor.known(track)
        self._cover.show((sleeve.cover or sleeve.blank) if sleeve else None)
        self._island.show(survey.island if survey else None)
        if (track, sleeve is None) != self._drawn:
            self._drawn = track, sleeve is None
            self._write(track, sleeve)

    def _fetch(self, track: Track) -> None:
        """What is learnt of the song goes into the catalogue."""
        collection = self._lobby.collection
        self._sleeve = self._sleeve or fetch_sleeve(track, collection.post)
        self.heard = None if track.trouble else track
        trouble = self._sleeve.result().trouble if self._sleeve.done() else track.trouble
        if trouble != track.trouble and track.trouble in (None, MISSING):  # it has gone, or come back
            collection.mark(track.place, trouble)
        elif track.trouble:
            return
        elif (survey := self._lobby.surveyor.survey(track)) and track.duration is None:
            collection.catalogue.amend(survey.track)

    def _write(self, track: Track, sleeve: Sleeve | None) -> None:
        self._title.set(track.title)
        if not is_legible(track.title + track.artist):
            self._lobby.collection.post(NO_FONT)
        self._below.set_z(30 * (not self._title.lines[1].width))
        self._artist.set(track.artist or "Unknown artist")
        self._facts.set(facts_of(track) or ("" if track.trouble else "Not analysed yet"))
        self._trouble.set(f"This cannot be played. {track.reason}." if track.trouble else "")
        wins = () if track.trouble or sleeve is None else sleeve.wins
        ranked = [(mode, best) for mode in self._lobby.modes for best in wins_in(mode, wins)[:1]]
        self._heading.set(
            "Best results" if ranked else "" if track.trouble or not sleeve else "No wins on this song yet"
        )
        rows = [(mode.name.capitalize(), win.terms, f"{win.points:,}") for mode, win in ranked]
        for labels, texts in zip(self._bests, chain(rows, repeat(("", "", ""))), strict=False):
            for label, text in zip(labels, texts, strict=True):
                label.set(text)
