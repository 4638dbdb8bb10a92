"""Shows a player that the game hears them: the input's level and spectrum, and the beat found in it."""

from songwreck.sim.contract import Heard
from songwreck.stage.nodes import Node
from songwreck.stage.ui import widgets
from songwreck.stage.ui.widgets import CORAL, GOLD, MUTED, PAPER, Bar, Label, Panel

WIDTH, HEIGHT = 310, 74
LEVEL_RANGE_DB = 70.0  # below full scale
BAND_TOP_DB, BAND_RANGE_DB = 0.0, 36.0
FALL_PER_S = 2.5  # of a bar's whole length; it rises at once
_PADDING, _DOT = 16, 18
_BAND_PITCH, _BAND_WIDTH, _BAND_HEIGHT = 11, 7, 46
_TROUBLES = {
    "silent": ("The input is silent", "Play music, or check the microphone"),
    "stopped": ("The input has stopped", "Reconnect it, and start Songwreck again"),
}


class Meter:
    """Placed by its top left corner."""

    def __init__(self, parent: Node, x: float, y: float) -> None:
        node = parent.attach_new_node("meter")
        node.set_pos(x, 0, -y)
        Panel(node, 0, 0, WIDTH, HEIGHT)
        self._dot = Panel(node, 0, 0, 1, 1, GOLD)
        self._title = Label(node, "", _PADDING + _DOT + 8, 24, 17)
        self._advice = Label(node, "", _PADDING, 52, 14, colour=MUTED, most=WIDTH - _PADDING)
        self._gauges = node.attach_new_node("gauges")
        self._bands = [Panel(self._gauges, 0, 0, 1, 1, GOLD) for _ in Heard().bands_db]
        self._bands_x = WIDTH - _PADDING - len(self._bands) * _BAND_PITCH + _BAND_PITCH - _BAND_WIDTH
        self._level = Bar(self._gauges, _PADDING, 55, self._bands_x - 2 * _PADDING)
        self._shares = [0.0] * (1 + len(self._bands))

    def update(self, heard: Heard, elapsed_s: float) -> None:
        usual = f"Listening: {heard.tempo:.0f} BPM" if heard.tempo else "Listening: no beat"
        title, advice = _TROUBLES.get(heard.input, (usual, ""))
        self._title.set(title)
        self._title.tint(CORAL if advice else PAPER)
        self._advice.set(advice)
        size = round(_DOT * (1 + heard.pulse) / 2)
        self._dot.place(_PADDING + (_DOT - size) / 2, 24 - size / 2, size, size)
        self._dot.tint(CORAL if advice else GOLD)
        widgets.show(self._gauges, not advice)

        targets = [1 + heard.level_dbfs / LEVEL_RANGE_DB]
        targets += [1 + (level_db - BAND_TOP_DB) / BAND_RANGE_DB for level_db in heard.bands_db]
        self._shares = [
            min(max(target, share - FALL_PER_S * elapsed_s, 0), 1)
            for target, share in zip(targets, self._shares, strict=True)
        ]
        self._level.set(self._shares[0])
        for index, (band, share) in enumerate(zip(self._bands, self._shares[1:], strict=True)):
            height = max(round(_BAND_HEIGHT * share), _BAND_WIDTH)
            foot = (HEIGHT + _BAND_HEIGHT) / 2
            band.place(self._bands_x + index * _BAND_PITCH, foot - height, _BAND_WIDTH, height)
