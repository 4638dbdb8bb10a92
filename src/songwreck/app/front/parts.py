"""Pieces that more than one of the menu's screens use."""

import bisect
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from songwreck.app.front.catalogue import Track
from songwreck.app.front.collection import Collection
from songwreck.app.front.lobby import Lobby
from songwreck.library.folders import music_folder
from songwreck.music.analysis import clock
from songwreck.music.finding import SONG_SUFFIXES
from songwreck.stage import widgets
from songwreck.stage.forms import Box
from songwreck.stage.glyphs import Glyph, glyph
from songwreck.stage.nodes import Node
from songwreck.stage.picker import Picker
from songwreck.stage.posters import rounded
from songwreck.stage.widgets import MUTED, Label, Panel

CORNER = 12


class Frame:
    """A picture with round corners, and a faint symbol while there is none."""

    def __init__(self, parent: Node, box: Box, symbol: Glyph) -> None:
        self._width = box.width
        Panel(parent, *box, "#ffffff12", CORNER)
        self._symbol = widgets.picture(parent, glyph(symbol, MUTED), *box.middle, 0.4 * box.height)
        self._symbol.set_alpha_scale(0.35)
        self._picture = widgets.picture(parent, glyph(symbol, MUTED), *box.middle, 1)
        self._picture.set_scale(box.width / 2, 1, box.height / 2)
        self._picture.hide()
        self._image: Image.Image | None = None

    def show(self, image: Image.Image | None) -> None:
        if image is not self._image:
            self._image = image
            widgets.show(self._picture, image is not None)
            if image:
                self._picture.set_texture(widgets.texture_of(rounded(image, CORNER / self._width)))


class Paragraph:
    """A few lines, broken between words to fit, or inside one that is too long for a line."""

    def __init__(self, parent: Node, box: Box, size: float, colour: str = MUTED) -> None:
        self._width, pitch = box.width, 1.3 * size
        self._ruler = Label(Node("ruler"), "", 0, 0, size, most=8000)
        self.lines = [
            Label(parent, "", box.x, box.y + pitch * (row + 0.5), size, colour=colour, most=box.width)
            for row in range(int(box.height // pitch))
        ]

    def set(self, text: str) -> None:
        for label in self.lines[:-1]:
            end = self._line_end(text)
            label.set(text[:end])
            text = text[end:].lstrip()
        self.lines[-1].set(text)

    def _line_end(self, text: str) -> int:
        def width(end: int) -> float:
            self._ruler.set(text[:end])
            return self._ruler.width

        if width(len(text)) <= self._width:
            return len(text)
        end = bisect.bisect(range(len(text)), self._width, key=width) - 1
        return space if (space := text.rfind(" ", 0, end + 1)) > 0 else end


def facts_of(track: Track) -> str:
    if track.duration is None:
        return ""
    return "  ·  ".join(
        filter(
            None, (f"{track.tempo:.0f} BPM" if track.tempo else "No beat", track.key, clock(track.duration))
        )
    )


def activity(collection: Collection) -> tuple[str, float | None]:
    """What is going on in the background, and how much of it is done."""
    if (progress := collection.progress) and progress.total:
        return (
            f"Listening to your songs: {progress.done:,} of {progress.total:,}",
            progress.done / progress.total,
        )
    if collection.busy and collection.choices.folders:
        return "Looking through your folders...", None
    return "" if collection.read else "Reading the library...", None


def pick_folder(lobby: Lobby, then: Callable[[], None] = lambda: None) -> None:
    def add(folder: Path) -> None:
        lobby.collection.add_folder(folder)
        then()

    lobby.ask(
        Picker(
            lobby.canvas,
            "Add a folder of music",
            add,
            want="folder",
            suffixes=SONG_SUFFIXES,
            start=music_folder(),
        )
    )
