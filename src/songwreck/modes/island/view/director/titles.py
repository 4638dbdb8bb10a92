"""The opening's black bars, with the song's title and the story."""

from songwreck.modes.island.view.director.opening import ENDS_S, LINES
from songwreck.stage.ui import widgets
from songwreck.stage.ui.canvas import Canvas

BAR, WIDEST = 88, 8000  # canvas units
PARTING_S, FADE_S = 0.8, 0.3


class Titles:
    def __init__(self, canvas: Canvas, title: str, *, skippable: bool) -> None:
        self._layer = canvas.layer(1)
        self._top, self._bottom = (
            canvas.anchor(self._layer, edge).attach_new_node("bar") for edge in ("top", "bottom")
        )
        widgets.Panel(self._top, -WIDEST / 2, -BAR, WIDEST, 2 * BAR, "#000000", 0)
        widgets.Panel(self._bottom, -WIDEST / 2, -BAR, WIDEST, 2 * BAR, "#000000", 0)
        widgets.Label(self._top, title, 0, BAR / 2, 40, colour=widgets.GOLD, align="centre", most=860)
        self._line = widgets.Label(self._bottom, "", 0, -BAR / 2, 28, align="centre")
        if skippable:
            widgets.Label(self._top, "Move to skip", 610, BAR / 2, 17, colour=widgets.MUTED, align="right")

    def update(self, time_s: float, *, visible: bool) -> None:
        widgets.show(self._layer, visible)
        parted = BAR * max(1 - (ENDS_S - time_s) / PARTING_S, 0) ** 2
        self._top.set_z(parted)
        self._bottom.set_z(-parted)
        began_s, line = max((each for each in LINES if each[0] <= time_s), default=(0, ""))
        self._line.set(line)
        self._line.node.set_alpha_scale(min((time_s - began_s) / FADE_S, 1))

    def close(self) -> None:
        self._layer.detach_node()
