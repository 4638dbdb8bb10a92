"""The card of a weapon or a tune: its name, its score, its generation, its lock and its keys."""

import math
from typing import cast

from songwreck.library.actions import Action
from songwreck.modes.evolve.stock import Line
from songwreck.modes.evolve.view.hud.look import (
    CARD,
    LOCK,
    SKY,
    SMALL,
    VIOLET,
    WELL,
    draw_key,
    faded,
    key_name,
    key_width,
)
from songwreck.stage.hud.sprites import Atlas, Sprites, text_width
from songwreck.stage.input.controls import Controls
from songwreck.stage.nodes import Node
from songwreck.stage.ui.widgets import GOLD, MUTED, PAPER, TRACK

WIDTH, HEIGHT, TOP = 470, 84, 8  # below the arena
WELL_WIDTH, WELL_HEIGHT, INSET = 150, 72, 6
NAME_Y, PIPS_Y, KEYS_Y = TOP + 17, TOP + 42, TOP + 67
PIP_PITCH, LEAST_PIP, MOST_PIP, FULL_USE = 10, 5, 16, 300
GENERATION_WIDTH = 60
NEWS_S, GENERATION_S = 0.45, 1.6


class Card:
    """What seldom changes is drawn only then. A pip is as tall as its offer was used."""

    def __init__(self, parent: Node, atlas: Atlas, line: Line, controls: Controls, x: float) -> None:
        self._line, self._controls, self._x = line, controls, x
        self._still, self._shown = Sprites(parent, 192, atlas), object()
        self._colour = SKY if line.kind == "weapon" else VIOLET
        self._left, self._right = x + WELL_WIDTH + INSET + 12, x + WIDTH - 12
        self._pips_x = self._left
        self.well = x + INSET, TOP + INSET  # the top left of its picture
        self.offered_s = self.bred_s = -math.inf

    def draw(self, sprites: Sprites, time_s: float) -> None:
        line, population, controls = self._line, self._line.population, self._controls
        state = population.current, len(population.favourites), controls.on_pad, id(controls.bindings)
        if state != self._shown:
            self._shown = state
            self._draw_still()
        member, offered = population.current, population.offered
        if member in offered:
            self._pip(sprites, offered.index(member), member.use, PAPER)
        sprites.text(f"{round(member.use):,}", self._right, NAME_Y, 21, self._colour, "right")
        if (left := 1 - (time_s - self.offered_s) / NEWS_S) > 0:
            width = (WIDTH - WELL_WIDTH - 16) * min(left, 1) ** 2  # a shutter opens on the new name
            sprites.panel(self._x + WIDTH - 5 - width, TOP + 4, width, 27, self._colour, 8)
        if 0 < (age := (time_s - self.bred_s) / GENERATION_S) < 1:
            for index in range(population.settings.rated):
                if 0 < (hop := 2.5 * age - 0.12 * index) < 1:
                    y = PIPS_Y - 3 - 16 * math.sin(math.pi * hop)
                    sprites.panel(self._pips_x + PIP_PITCH * index - 1, y, 10, 10, GOLD)
            sprites.panel(self._x, TOP, WIDTH, HEIGHT, faded(GOLD, 0.2 * (1 - age)), 12)
        if line.locked:
            sprites.icon(LOCK, GOLD, self.well[0] + 13, self.well[1] + 13, 24)

    def _draw_still(self) -> None:
        line, sprites, population = self._line, self._still, self._line.population
        sprites.panel(
            self._x - 1.5,
            TOP - 1.5,
            WIDTH + 3,
            HEIGHT + 3,
            GOLD if line.locked else faded(self._colour, 0.35),
            13,
        )
        sprites.panel(self._x, TOP, WIDTH, HEIGHT, CARD, 12)
        sprites.panel(*self.well, WELL_WIDTH, WELL_HEIGHT, WELL, 8)
        room = self._right - self._left - 62
        sprites.text(line.name, self._left, NAME_Y, min(22, room / text_width(line.name, 1)))
        generation = f"Gen {population.generation}"
        size = min(SMALL, GENERATION_WIDTH / text_width(generation, 1))
        sprites.text(generation, self._left, PIPS_Y, size, MUTED)
        sprites.text(f"{line.kind} score", self._right, PIPS_Y - 1, SMALL - 1, MUTED, "right")
        self._pips_x, offered = self._left + text_width(generation, size) + 9, population.offered
        for index in range(population.settings.rated):
            if index >= len(offered):
                self._pip(sprites, index, 0, TRACK)
            elif offered[index] is not population.current:
                self._pip(sprites, index, offered[index].use, self._colour)
        self._draw_keys()
        sprites.show()

    def _draw_keys(self) -> None:
        """As many as fit. The pause screen has them all."""
        line, x = self._line, self._left
        verbs = {"next": "next", "lock": "unlock" if line.locked else "lock"}
        for verb, words in (verbs | ({"kept": "favourite"} if line.population.favourites else {})).items():
            name = key_name(self._controls, cast(Action, f"{verb}_{line.kind}"))
            if x + key_width(name) + text_width(words, SMALL) < self._right + 4:
                x = draw_key(self._still, name, x, KEYS_Y)
                self._still.text(words, x, KEYS_Y, SMALL, MUTED)
                x += text_width(words, SMALL) + 10

    def _pip(self, sprites: Sprites, index: int, use: float, colour: str) -> None:
        height = LEAST_PIP + (MOST_PIP - LEAST_PIP) * math.sqrt(min(use / FULL_USE, 1))
        sprites.panel(
            self._pips_x + PIP_PITCH * index, PIPS_Y + 7 - height, PIP_PITCH - 3, height, colour, 2.5
        )
