"""The list of switches on F1, and the frame rate with the counts of what was drawn."""

from panda3d import core as p3d

from songwreck.modes.ride.view.switches import KEYS, Switches
from songwreck.stage.canvas import Canvas
from songwreck.stage.nodes import Node
from songwreck.stage.widgets import GOLD, MUTED, SOLID, Banner, Label, Panel, show

ORDER = 5  # over the HUD, and under the menus
ROW, COLUMN, ROWS, MARGIN, SIZE = 29, 400, 12, 26, 17
NOTE_S, METER_S = 4.0, 0.25
_ALWAYS = (("9", "Save the scene"), ("C", "Next camera"))
_PAUSED = (
    ("W A S D", "Paused: move the camera"),
    ("E X", "Paused: camera up, down"),
    ("Drag", "Paused: look round (or arrows)"),
    ("F H T G", "Paused: move the light"),
    ("Y N", "Paused: light up, down"),
)


class Help:
    def __init__(self, canvas: Canvas) -> None:
        self.layer = canvas.layer(ORDER)
        self._sheet = canvas.anchor(self.layer, "centre")
        self._states: dict[str, Label] = {}
        self._foot = canvas.anchor(self.layer, "bottom_right")
        self._line = Banner(self._foot, -88, 16, 330, SOLID)
        self._line.node.set_x(-210)
        self._clock = p3d.ClockObject.get_global_clock()
        self._note, self._kept_s = "", 0.0  # the line stays as it is until then

    def note(self, text: str) -> None:
        self._say(text, NOTE_S)
        self._note = text

    def update(self, switches: Switches, counts: str) -> None:
        show(self._sheet, switches.help)
        if switches.help:
            self._states = self._states or _write(self._sheet)
            for name, label in self._states.items():
                label.set(switches.state(name))
        metered = switches.help or switches.frame_rate
        if self._clock.real_time >= self._kept_s:
            self._note = ""
            if metered:
                self._say(f"{self._clock.average_frame_rate:.0f} frames a second. {counts}", METER_S)
        show(self._foot, metered or bool(self._note))

    def _say(self, text: str, seconds: float) -> None:
        self._kept_s = self._clock.real_time + seconds
        self._line.set(text)


def _write(sheet: Node) -> dict[str, Label]:
    """Returns the label that shows each switch's state."""
    top, states = -ROW * ROWS / 2, {}
    Panel(sheet, -COLUMN - MARGIN, top - 70, 2 * (COLUMN + MARGIN), ROW * ROWS + 84, SOLID)
    Label(sheet, "Switches", 0, top - 38, 26, colour=GOLD, align="centre")
    rows = [(key.upper(), name.replace("_", " ").capitalize()) for key, name in KEYS.items()]
    for number, (keys, words) in enumerate([*rows, *_ALWAYS, *_PAUSED]):
        x, y = (number // ROWS - 1) * (COLUMN + 10) + 10, top + ROW * (number % ROWS + 0.3)
        Label(sheet, keys, x + (46, 80)[number // ROWS], y, SIZE, colour=GOLD, align="right")
        Label(sheet, words, x + (60, 94)[number // ROWS], y, SIZE)
        if name := KEYS.get(keys.lower()):
            states[name] = Label(sheet, "", x + COLUMN - 20, y, SIZE, colour=MUTED, align="right")
    return states
