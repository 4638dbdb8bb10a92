"""What is written over the island: the goal, the clock, the song or the input, the map, hints and news."""

import math

import numpy as np

from songwreck.library.soundtrack import Moment
from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.scoring import POINTS
from songwreck.modes.island.view import minimap
from songwreck.modes.island.view.minimap import Minimap
from songwreck.sim.contract import TICK_HZ, Event, Heard
from songwreck.stage import icons, meter, widgets
from songwreck.stage.cameras import Point, Shot, ease
from songwreck.stage.canvas import Canvas
from songwreck.stage.controls import Controls
from songwreck.stage.hints import HintBar
from songwreck.stage.nodes import Node
from songwreck.stage.view import Hint
from songwreck.stage.widgets import CORAL, GOLD, MUTED, PAPER, Label, Panel, clock, icon, picture

MARGIN = 20
NEWS_S = 3.5
HURRY_S = 60
BIG_MAP_ZOOM = 3.4
SONG_BARS, SONG_WIDTH = 56, 280
MOST_ALERTS = 6
_NEWS = {
    "fruit": "Fruit",
    "cairn": "Cairn lit",
    "flare_gun": "The flare gun! Now climb to the summit",
    "noticed": "You were noticed",
}


class Hud:
    def __init__(self, canvas: Canvas, controls: Controls, rules: IslandRules, *, listening: bool) -> None:
        self._canvas, self._rules = canvas, rules
        self.layer = canvas.layer(0)
        self._alerts = [self._alert() for _ in range(MOST_ALERTS)]
        self._marker = self.layer.attach_new_node("marker")
        self._marker_icon = picture(self._marker, icon(icons.DIAMOND, CORAL), 0, 0, 28)
        self._marker_arrow = picture(self._marker, icon(icons.ARROW, PAPER), 0, 0, 20)
        Panel(self._marker, -30, 17, 60, 22)
        self._marker_range = Label(self._marker, "", 0, 28, 15, align="centre")

        corner = canvas.anchor(self.layer, "top_left")
        self._goal_back = Panel(corner, 0, 0, 1, 1)
        self._goal_icon = picture(corner, icon(icons.DIAMOND, CORAL), MARGIN + 28, MARGIN + 36, 32)
        self._goal = Label(corner, "", MARGIN + 54, MARGIN + 25, 23)
        self._tally = Label(corner, "", MARGIN + 54, MARGIN + 52, 16, colour=MUTED)

        corner = canvas.anchor(self.layer, "bottom_left")
        self._sound = meter.Meter(corner, MARGIN, -MARGIN - meter.HEIGHT) if listening else _SongStrip(corner)
        self._hint = HintBar(canvas.anchor(self.layer, "bottom"), controls, -MARGIN - 26)
        self._news = widgets.Banner(canvas.anchor(self.layer, "top"), 108, 22, 700)
        self._news_left_s = 0.0

        corner, middle = canvas.anchor(self.layer, "top_right"), -MARGIN - 4 - minimap.DIAMETER / 2
        Panel(corner, middle - 42, MARGIN + minimap.DIAMETER + 16, 84, 32)
        self._clock = Label(corner, "", middle, MARGIN + minimap.DIAMETER + 32, 21, align="centre")
        self._map = Minimap(self.layer, rules)
        self._legend = minimap.legend(canvas.anchor(self.layer, "centre"), 350)
        self._map_open = 0.0

    def announce(self, event: Event) -> None:
        text = f"{_NEWS[event.kind]}   {POINTS[event.kind]:+}" if event.kind in _NEWS else ""
        if text:
            self._news.set(text)
            self._news_left_s = NEWS_S + len(event.text) / 30

    def update(
        self, shot: Shot, feet: Point, moment: Moment, hint: Hint | None, big_map: bool, elapsed_s: float
    ) -> None:
        rules, canvas = self._rules, self._canvas
        self._show_goal(shot, feet)
        self._hint.set(None if big_map else hint)
        if isinstance(self._sound, _SongStrip):
            self._sound.update(moment)
        else:
            self._sound.update(rules.music.heard or Heard(), elapsed_s)
        seconds = (rules.flights.coming.arrives_s - rules.time_s) * 60 / TICK_HZ
        self._clock.set(clock(seconds))
        self._clock.tint(CORAL if seconds < HURRY_S else PAPER)
        self._news_left_s -= elapsed_s
        widgets.show(self._news.node, self._news_left_s > 0 and not big_map)
        self._news.node.set_alpha_scale(min(max(self._news_left_s * 3, 0), 1))

        self._map_open = ease(self._map_open, big_map, elapsed_s, 0.06)
        share, inset = round(self._map_open, 2), MARGIN + 4 + minimap.DIAMETER / 2
        self._map.node.set_pos(
            (canvas.half_width - inset) * (1 - share), 0, (canvas.half_height - inset) * (1 - share)
        )
        self._map.update(feet[:2], shot.heading, moment.lap, 1 + (BIG_MAP_ZOOM - 1) * share)
        widgets.show(self._legend, share > 0.9)

        watching = [hunter for hunter in rules.hunters if hunter.on_trail]
        for index, alert in enumerate(self._alerts):
            widgets.show(alert, index < len(watching))
            if index < len(watching):
                x, y = watching[index].x, watching[index].y
                self._pin(alert, (x, y, rules.level.ground.height(x, y) + 3.1), shot)

    def _alert(self) -> Node:
        node = self.layer.attach_new_node("alert")
        picture(node, icon(icons.DOT, minimap.CAMP_COLOUR), 0, 0, 30)
        Label(node, "!", 0, 0, 20, align="centre")
        return node

    def _show_goal(self, shot: Shot, feet: Point) -> None:
        rules, fired = self._rules, self._rules.signalled
        if bool(rules.you.pack["flare_gun"]):
            goal = "Here comes the plane" if fired else "Fire the flare from the summit"
            places, mark = list([rules.level.beacon]), icon(icons.PEAK, GOLD)
        else:
            goal = "Find the flare gun" if rules.supplies.items["flare_gun"] else "Explore the island"
            places, mark = rules.supplies.items["flare_gun"], icon(icons.DIAMOND, CORAL)
        self._goal.set(goal)
        self._tally.set(
            f"Cairns lit {rules.stats()['cairns']} of {len(rules.supplies.cairns)}      Score {rules.score:,}"
        )
        self._goal_back.place(MARGIN, MARGIN, max(self._goal.width, self._tally.width) + 74, 72)
        self._goal_icon.set_texture(mark)
        widgets.show(self._marker, bool(places) and not fired)
        if places:
            x, y = min(places, key=lambda place: math.dist(place, feet[:2]))
            self._marker_icon.set_texture(mark)
            self._marker_range.set(f"{math.dist((x, y), feet[:2]):.0f} m")
            side = self._pin(self._marker, (x, y, max(rules.level.ground.height(x, y), 0) + 5), shot)
            widgets.show(self._marker_arrow, bool(side))
            self._marker_arrow.set_x(28 * side)
            self._marker_arrow.set_r(90 * side)

    def _pin(self, node: Node, place: Point, shot: Shot) -> int:
        """Over a place, or at the nearest edge. Returns -1 or 1 if it is off the left or right."""
        canvas = self._canvas
        right, ahead, up = (shot.axes @ np.subtract(place, shot.eye)).tolist()
        scale = canvas.half_height / shot.spread(1)[1] / max(ahead, 1e-3)
        wide, high = canvas.half_width - 50, canvas.half_height - 110
        x = min(max(right * scale, -wide), wide)
        y = min(max(up * scale, -high), high) if abs(x) < wide else 0
        node.set_pos(x, 0, min(y, high - 150 if x > wide - 180 else high))
        return int(x / wide)


class _SongStrip:
    """The song's title over its outline, which fills in as it plays."""

    def __init__(self, corner: Node) -> None:
        Panel(corner, MARGIN, -MARGIN - 74, SONG_WIDTH + 30, 74)
        self._title = Label(corner, "", MARGIN + 16, -MARGIN - 54, 17, most=SONG_WIDTH)
        self._bars = widgets.Outline(corner, MARGIN + 16, -MARGIN - 38, SONG_WIDTH, 27)
        self._shown: object = None

    def update(self, moment: Moment) -> None:
        song = moment.song
        if song is not self._shown:
            self._shown = song
            self._title.set(song.title)
            frames = np.linspace(0, len(song.intensity) - 1, SONG_BARS).astype(int)
            self._bars.set_heights(song.intensity[frames])
        self._bars.fill(moment.song_s / song.duration)
