"""The list of switches, and the frame rate with the counts of what was drawn."""

from panda3d import core as p3d

from songwreck.library.bindings import SWITCHES
from songwreck.modes.ride.view.switches import Switches
from songwreck.stage.input.controls import Controls
from songwreck.stage.nodes import Node
from songwreck.stage.ui.canvas import Canvas
from songwreck.stage.ui.widgets import GOLD, MUTED, SOLID, Banner, Label, Panel, show
from songwreck.stage.view import Hint

ORDER = 5  # over the HUD, and under the menus
ROW, COLUMN, ROWS, MARGIN, SIZE, KEYS_WIDTH = 29, 420, 12, 26, 17, 90
NOTE_S, METER_S = 4.0, 0.25
_OTHERS: tuple[Hint, ...] = (
    (("save_scene",), "Save the scene"),
    (("next_camera",), "Next camera"),
    (("forward", "left", "back", "right"), "Paused: move the camera"),
    (("rise", "sink"), "Paused: camera up, down"),
    (("look_up", "look_left", "look_down", "look_right"), "Paused: look round (or drag)"),
    (("light_west", "light_east", "light_away", "light_nearer"), "Paused: move the light"),
    (("light_up", "light_down"), "Paused: light up, down"),
)


class Help:
    def __init__(self, canvas: Canvas, controls: Controls) -> None:
        self.layer, self._controls = canvas.layer(ORDER), controls
        self._naming: object = None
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
            if self._naming != self._controls.naming:
                self._naming, self._states = self._controls.naming, _write(self._sheet, self._controls)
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


def _write(sheet: Node, controls: Controls) -> dict[str, Label]:
    """Returns the label that shows each switch's state."""
    sheet.get_children().detach()
    top, states = -ROW * ROWS / 2, dict[str, Label]()
    Panel(sheet, -COLUMN - MARGIN, top - 70, 2 * (COLUMN + MARGIN), ROW * ROWS + 84, SOLID)
    Label(sheet, "Switches", 0, top - 38, 26, colour=GOLD, align="centre")
    rows: list[Hint] = [((action,), title) for action, title in SWITCHES.items()]
    for number, (actions, words) in enumerate([*rows, *_OTHERS]):
        x, y = (number // ROWS - 1) * (COLUMN + 10) + 10, top + ROW * (number % ROWS + 0.3)
        keys = " ".join(controls.caps(actions))
        Label(sheet, keys, x + KEYS_WIDTH, y, SIZE, colour=GOLD, align="right", most=KEYS_WIDTH)
        Label(sheet, words, x + KEYS_WIDTH + 14, y, SIZE)
        if actions[0] in SWITCHES:
            states[actions[0]] = Label(sheet, "", x + COLUMN - 20, y, SIZE, colour=MUTED, align="right")
    return states
