"""The crosshair, and the lanes' keys."""

from songwreck.modes.ride.chart import lane_x
from songwreck.modes.ride.view.field import SPREAD
from songwreck.modes.ride.view.hands import LANE_ACTIONS
from songwreck.stage.hud.sprites import Sprites
from songwreck.stage.input.controls import Controls
from songwreck.stage.nodes import Node
from songwreck.stage.ui.widgets import GOLD, INK, PAPER, SOLID, Label, show

KEYS_Y, KEY_WIDTH, KEY_HEIGHT = 226, 64, 40
ARM, THICKNESS, DOT, EDGE = 15, 6, 11, 2.5
HALO, HALO_RADIUS = "#6fe0ff50", 22
GAPS = {False: 13, True: 9}  # between the crosshair's middle and its arms, by whether it is pressed


def draw_crosshair(sprites: Sprites, x: float, y: float, *, pressed: bool) -> None:
    out = GAPS[pressed] + ARM / 2
    parts = [(0.0, 0.0, DOT, DOT)]
    parts += [part for way in (-out, out) for part in ((way, 0, ARM, THICKNESS), (0, way, THICKNESS, ARM))]
    sprites.panel(x - HALO_RADIUS, y - HALO_RADIUS, 2 * HALO_RADIUS, 2 * HALO_RADIUS, HALO, HALO_RADIUS)
    for edge, colour in ((EDGE, INK), (0, GOLD if pressed else "#ffffff")):
        for right, down, width, height in parts:
            wide, high = width / 2 + edge, height / 2 + edge
            sprites.panel(x + right - wide, y + down - high, 2 * wide, 2 * high, colour)


class LaneKeys:
    """One under each column of stars, lit while it is down."""

    def __init__(self, layer: Node, controls: Controls) -> None:
        self._controls, self._node = controls, layer.attach_new_node("keys")
        self._xs = [SPREAD[0] * lane_x(lane) for lane in range(len(LANE_ACTIONS))]
        self._names = [Label(self._node, "", x, KEYS_Y, 20, align="centre") for x in self._xs]
        self._naming: object = None

    def draw(self, sprites: Sprites, *, wanted: bool) -> None:
        show(self._node, wanted)
        if not wanted:
            return
        controls = self._controls
        for action, x, name in zip(LANE_ACTIONS, self._xs, self._names, strict=True):
            if controls.naming != self._naming:
                name.set(controls.key_name(action))
            down, width = controls.held(action), max(KEY_WIDTH, name.width + 20)
            name.tint(INK if down else PAPER)
            sprites.panel(x - width / 2, KEYS_Y - KEY_HEIGHT / 2, width, KEY_HEIGHT, GOLD if down else SOLID)
        self._naming = controls.naming
