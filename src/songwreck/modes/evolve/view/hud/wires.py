"""The loop between the two cards, shown when the coach is silent: a bead runs round it for each note."""

import math

from songwreck.modes.evolve.melody import Melody
from songwreck.modes.evolve.view.hud import cards
from songwreck.modes.evolve.view.hud.look import HALF_WIDTH, SKY, SMALL, VIOLET, faded
from songwreck.stage.hud.icons import ARROW
from songwreck.stage.hud.sprites import Sprites
from songwreck.stage.ui.widgets import MUTED

CROSSES_S, END = 0.7, HALF_WIDTH - cards.WIDTH - 14
_MIDDLE = cards.TOP + cards.HEIGHT / 2
_WIRES = ((-1, "notes fire shots", VIOLET), (1, "shots choose notes", SKY))


def draw_wires(sprites: Sprites, melody: Melody, time_s: float) -> None:
    for way, words, colour in _WIRES:
        sprites.panel(-END, _MIDDLE + 9 * way - 1, 2 * END, 2, colour, opacity=0.25)
        sprites.icon(ARROW, colour, way * END, _MIDDLE + 9 * way, 16, turn=way * math.pi / 2, opacity=0.7)
        sprites.text(words, 0, _MIDDLE + 28 * way, SMALL, faded(MUTED, 0.75), "centre")
    for index in range(melody.sounded - 1, -1, -1):
        wire, share = divmod(max(time_s - melody.notes[index].time_s, 0) / CROSSES_S, 1)
        if wire >= len(_WIRES):
            break
        way, _, colour = _WIRES[int(wire)]
        sprites.panel(way * END * (2 * share - 1) - 5, _MIDDLE + 9 * way - 2, 10, 4, colour, opacity=0.7)
