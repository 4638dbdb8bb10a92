"""The round map, north up: small in its corner, or big with a legend."""

import math
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from songwreck.modes.island.level import Level
from songwreck.modes.island.observation import KNOWN_M, Glimpse
from songwreck.modes.island.rescue import CIRCLE_HEIGHT_M, CIRCLE_M, FIRELIT_RANGE_M, RANGE_M
from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.view.hud import signs
from songwreck.modes.island.view.hud.errand import landmarks
from songwreck.modes.island.view.hud.signs import MARGIN, Sign, disc
from songwreck.stage.cameras import ease
from songwreck.stage.hud import icons
from songwreck.stage.hud.sprites import Sprites
from songwreck.stage.nodes import Node
from songwreck.stage.ui.canvas import Canvas
from songwreck.stage.ui.widgets import GOLD, INK, PAPER, SOLID, Label, picture, show, texture_of
from songwreck.terrain import grid
from songwreck.terrain.grid import Place

SMALL, BIG = 88.0, 272.0  # radii
BIG_BELOW = 66.0  # the screen's centre, so that the song stays in view
LEGEND_X, LEGEND_PITCH, LEGEND_WIDTH = 316.0, 33.0, 276.0
RING_DOTS = 44
_LEGEND = {
    "You": signs.YOU,
    "The song is here": signs.NOTE,
    "Flare gun": signs.GUN,
    "Flares": signs.FLARES,
    "Summit": signs.SUMMIT,
    "Plane": signs.PLANE,
    "A flare is seen here": Sign(icons.DOT, GOLD),
    "Or here, by a campfire": Sign(icons.DIAMOND, signs.FIRE.colour),
    "Fire": signs.FIRE,
    "Cairn to light": signs.CAIRN,
    "Buried supplies": signs.CACHE,
    "Hunters' camp": signs.CAMP,
    "Hunter": signs.HUNTER,
}


def signal_radius_m(level: Level, range_m: float) -> float:
    """Round the summit, about how far one may stand and be in range for some of the plane's circle."""
    out_m = np.arange(0, CIRCLE_M + range_m, 4.0)[:, None]
    east, north = grid.place_at(np.arange(12) / 12, out_m)
    ground_m = level.island.height_at(level.beacon[0] + east, level.beacon[1] + north).clip(0)
    plane_m = ground_m[0] + CIRCLE_HEIGHT_M
    seen = np.hypot(out_m - 0.8 * CIRCLE_M, plane_m - ground_m) < range_m
    return float(np.median((seen * out_m).max(axis=0)))


class Chart:
    def __init__(self, under: Node, top: Node, canvas: Canvas, rules: IslandRules, land: Image.Image) -> None:
        self._top, self._canvas, self._rules = top, canvas, rules
        self._picture = picture(under, texture_of(_framed(land)), 0, 0, 1)
        self._seen_m = [signal_radius_m(rules.level, range_m) for range_m in (RANGE_M, FIRELIT_RANGE_M)]
        self._legend: Node | None = None
        self._opening = 0.0
        self._circle = (0.0, 0.0, 0.0)  # its centre and radius

    @property
    def is_open(self) -> bool:
        return self._opening > 0.5

    def move(self, big: bool, elapsed_s: float) -> bool:
        """Returns whether it has moved."""
        self._opening = ease(self._opening, big, elapsed_s, 0.05)
        share, inset, canvas = round(self._opening, 2), MARGIN + SMALL, self._canvas
        x, y = (canvas.half_width - inset) * (1 - share), inset
        circle = x, y + (canvas.half_height + BIG_BELOW - y) * share, SMALL + (BIG - SMALL) * share
        if circle == self._circle:
            return False
        self._circle = circle
        self._picture.set_pos_hpr_scale(x, 0, -circle[1], 0, 0, 0, circle[2], 1, circle[2])
        return True

    def review(self, sprites: Sprites, hunters: Sequence[Glimpse]) -> None:
        rules, supplies, big = self._rules, self._rules.supplies, self.is_open
        campfires = [(fire.x, fire.y) for fire in supplies.campfires if fire.strength(rules.time_s)]
        summit, scale = self._spot(rules.level.beacon), 2 * self._circle[2] / grid.WIDTH_M
        disc(sprites, *summit, self._seen_m[rules.firelit] * scale, GOLD, 0.33)
        if big:
            self._draw_ring(sprites, summit, self._seen_m[0] * scale, _LEGEND["A flare is seen here"])
            self._draw_ring(sprites, summit, self._seen_m[1] * scale, _LEGEND["Or here, by a campfire"])
        self._show_legend(sprites, big)

        caches = [at for at in supplies.caches if big or supplies.within(KNOWN_M, at)]
        marks = [(signs.CAMP, supplies.camps if big else [], 11), (signs.CAIRN, supplies.unlit_cairns, 12)]
        marks += [(signs.FIRE, [at for at in supplies.cairns if at not in supplies.unlit_cairns], 12)]
        marks += [(signs.CACHE, caches, 9), (signs.FIRE, campfires, 14)]
        marks += [(signs.HUNTER, [(one.x, one.y) for one in hunters], 9)]
        marks += [(goal.sign, [goal.place], 19) for goal in reversed(landmarks(rules)) if goal.place]
        grown = 1 + 0.9 * self._opening
        for sign, places, size in marks:
            for place in places[:32]:
                sprites.icon(*sign, *self._spot(place), size * grown)
        self._draw_playhead(sprites)

    def draw(self, sprites: Sprites, here: Place, heading: float, time_s: float) -> None:
        plane, grown = self._rules.flights.plane, 1 + 0.6 * self._opening
        if plane.flying(time_s):
            place, course, _ = plane.pose(time_s)
            sprites.icon(*signs.PLANE, *self._spot(place[:2]), 20 * grown, turn=course)
        spot = self._spot(here)
        disc(sprites, *spot, 9 * grown, INK, 0.6)  # or it would be lost on snow
        sprites.icon(*signs.YOU, *spot, 19 * grown, turn=heading)

    def _draw_playhead(self, sprites: Sprites) -> None:
        (x, y, radius), grown = self._circle, 1 + 0.6 * self._opening
        turn = math.tau * self._rules.music.now.lap
        east, south = radius * math.sin(turn), -radius * math.cos(turn)
        for share in (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8):
            disc(sprites, x + share * east, y + share * south, 1.4 * grown, PAPER, share + 0.2)
        sprites.icon(*signs.NOTE, x + 0.96 * east, y + 0.96 * south, 24 * grown)

    def _spot(self, place: Place) -> tuple[float, float]:
        """What is off the map is at its rim."""
        x, y, radius = self._circle
        scale = radius / max(grid.WIDTH_M / 2, math.hypot(*place))
        return x + place[0] * scale, y - place[1] * scale

    def _draw_ring(self, sprites: Sprites, centre: Place, radius: float, sign: Sign) -> None:
        for dot in range(RING_DOTS):
            turn = dot * math.tau / RING_DOTS
            x, y = centre[0] + radius * math.sin(turn), centre[1] + radius * math.cos(turn)
            if math.dist((x, y), self._circle[:2]) < self._circle[2] - 8:
                sprites.icon(*sign, x, y, 8)

    def _show_legend(self, sprites: Sprites, visible: bool) -> None:
        y = self._canvas.half_height + BIG_BELOW - LEGEND_PITCH * (len(_LEGEND) - 1) / 2
        if visible and self._legend is None:
            self._legend = self._top.attach_new_node("legend")
            for row, name in enumerate(_LEGEND):
                Label(self._legend, name, LEGEND_X + 52, LEGEND_PITCH * row, 19)
        if self._legend:
            show(self._legend, visible)
        if self._legend and visible:
            self._legend.set_z(-y)
            sprites.panel(LEGEND_X, y - 28, LEGEND_WIDTH, LEGEND_PITCH * (len(_LEGEND) - 1) + 56, SOLID, 22)
            for row, sign in enumerate(_LEGEND.values()):
                small = sign.outline in (icons.DOT, icons.DIAMOND)
                sprites.icon(*sign, LEGEND_X + 28, y + LEGEND_PITCH * row, 16 if small else 28)


def _framed(land: Image.Image) -> Image.Image:
    image, disc_mask = land.copy(), Image.new("L", (2 * land.width,) * 2)
    ImageDraw.Draw(image).ellipse((-2, -2, land.width + 1, land.height + 1), outline=PAPER, width=9)
    ImageDraw.Draw(disc_mask).ellipse((0, 0, disc_mask.width - 1, disc_mask.height - 1), 255)
    image.putalpha(disc_mask.reduce(2))
    return image
