"""What is written over the fortress: the goal, the clock, cover and light, prompts, lessons and speech."""

import math

from songwreck.arrays import Floats
from songwreck.modes.fortress.fittings import MOST_BOTTLES
from songwreck.modes.fortress.rules import FortressRules
from songwreck.modes.fortress.view.hud import gauges, pins
from songwreck.modes.fortress.view.hud.chart import Chart
from songwreck.modes.fortress.view.hud.gauges import GREEN, MARGIN, Gauge
from songwreck.modes.fortress.view.hud.marks import Marks
from songwreck.modes.fortress.view.hud.noise import NoiseMeter
from songwreck.modes.fortress.view.hud.overlay import Overlay
from songwreck.modes.fortress.view.hud.way import Way
from songwreck.sim.contract import TICK_HZ, Event
from songwreck.stage.cameras import Shot
from songwreck.stage.hud import icons
from songwreck.stage.hud.hints import HintBar
from songwreck.stage.hud.sprites import Atlas, Sprites, text_width
from songwreck.stage.ui import widgets
from songwreck.stage.ui.widgets import CORAL, GOLD, MUTED, PAPER, Banner, Label, Panel, icon, picture
from songwreck.stage.view import Hint, Staging

HURRY_S, NEWS_S, SUBTITLE_S = 60, 2.5, 3.2
GOAL = "Reach the keep's door"
WRITE_S = 0.04
LIT = 0.25  # of full brightness
GOAL_MARK_M, DOORWAY_MARK_M = 7.0, 3.5  # each speaks for itself from nearer than this
GOAL_HEIGHT_M, DOORWAY_HEIGHT_M = 7.0, 2.4
_SUBTITLES = 2
_NEWS = {
    "checkpoint": "Checkpoint",
    "restart": "Try again",
    "unlocked": "The door is open!",
    "dialled": "The other telephone will ring",
}


class Hud:
    def __init__(self, rules: FortressRules, staging: Staging) -> None:
        self._rules, self._canvas = rules, staging.window.canvas
        canvas, controls = self._canvas, staging.controls
        self.layer = canvas.layer(0)
        self.map_open = self.overlay_open = False
        self._play = play = self.layer.attach_new_node("play")
        self._way = Way(rules.level.yards)
        self._marker = play.attach_new_node("goal")
        picture(self._marker, icon(gauges.DOOR, GOLD), 0, 0, 32)
        self._marker_arrow = picture(self._marker, icon(icons.ARROW, PAPER), 0, 0, 16)
        self._marks = Marks(play, canvas, rules)
        self._overlay = Overlay(play, canvas, rules)

        atlas = Atlas([gauges.DOOR, gauges.MOON, gauges.SUN, gauges.LEAF])
        self._panels = Sprites(canvas.anchor(play, "top"), 160, atlas)
        self._clock = Sprites(canvas.anchor(self.layer, "top_right"), 40, atlas)
        corner = canvas.anchor(play, "top_left")
        self._name_width = Label(
            corner, rules.level.plan.name, MARGIN + 54, MARGIN + 52, 16, colour=MUTED
        ).width
        self._written_s, self._carried = -math.inf, -1
        self._noise = NoiseMeter(canvas.anchor(play, "bottom_left"), rules, listening=staging.listening)
        corner = canvas.anchor(play, "bottom_right")
        self._pouch = corner.attach_new_node("bottles")
        Panel(self._pouch, -MARGIN - 190, -MARGIN - 120, 190, 48)
        self._throw, self._controls = self._pouch.attach_new_node("key"), controls
        self._name_throw()
        self._bottles = [
            picture(self._pouch, icon(gauges.BOTTLE, GREEN), -MARGIN - 62 + 20 * index, -MARGIN - 96, 32)
            for index in range(MOST_BOTTLES)
        ]

        centre, bottom = canvas.anchor(play, "centre"), canvas.anchor(play, "bottom")
        Panel(centre, -2, -2, 4, 4, "#fff7e690")
        self._prompt = HintBar(centre, controls, 126)
        self._lock = centre.attach_new_node("lock")
        self._dial = Gauge(self._lock, "DIAL", 0, 0, 84, 84)
        self._dial.tint(GOLD)
        Banner(self._lock, 60, 20, 400).set("Picking the lock")
        self._lesson = HintBar(canvas.anchor(play, "top"), controls, 130, 20)
        self._subtitles = [Banner(bottom, -MARGIN - 38 - 42 * row, 18, 560) for row in range(_SUBTITLES)]
        self._news, self._news_left_s = Banner(centre, -150, 28, 700), 0.0
        self._caught = Banner(centre, 130, 36, 900, "#c8384af0")
        self._chart = Chart(canvas.anchor(self.layer, "centre"), rules)

    def announce(self, event: Event) -> None:
        if event.kind in _NEWS:
            self._news.set(_NEWS[event.kind])
            self._news_left_s = NEWS_S

    def update(self, shot: Shot, stances: Floats, hint: Hint | None, song_s: float, elapsed_s: float) -> None:
        rules, free = self._rules, self._rules.caught_by is None
        if not 0 < song_s - self._written_s < WRITE_S:
            self._written_s = song_s
            self._write()
        self._news_left_s -= elapsed_s
        widgets.show(self._play, not self.map_open)
        widgets.show(self._chart.node, self.map_open)
        if self.map_open:
            self._chart.update(shot.heading)
            return
        self._show_goal(shot)
        self._show_speech()
        self._noise.update(song_s, elapsed_s)
        self._marks.update(stances, shot, song_s, elapsed_s)
        widgets.show(self._overlay.node, self.overlay_open)
        if self.overlay_open:
            self._overlay.update(stances, shot)
        widgets.show(self._pouch, rules.player.bottles > 0)
        if self._controls.naming != self._naming:
            self._name_throw()
        if rules.player.bottles != self._carried:
            self._carried = rules.player.bottles
            for index, bottle in enumerate(self._bottles):
                bottle.set_alpha_scale(1 if index < self._carried else 0.2)
        prompt = rules.prompt if free else None
        self._prompt.set((("use",), prompt) if prompt else hint if free and not rules.unlocking else None)
        self._lesson.set((rules.lesson.keys, rules.lesson.text) if rules.lesson and free else None)
        widgets.show(self._lock, 0 < rules.unlocking < 1)
        self._dial.set(share=rules.unlocking)
        widgets.show(self._news.node, self._news_left_s > 0)
        widgets.show(self._caught.node, not free)
        if rules.caught_by is not None:
            self._caught.set(f"Caught by {rules.guards[rules.caught_by].posting.name}!")

    def _name_throw(self) -> None:
        """A key with a long name takes the word's place."""
        self._naming = self._controls.naming
        self._throw.get_children().detach()
        width = widgets.keycap(self._throw, self._controls.key_name("throw"), -MARGIN - 176, -MARGIN - 96)
        if width < 44:
            Label(self._throw, "Throw", -MARGIN - 170 + width, -MARGIN - 96, 17)

    def _show_goal(self, shot: Shot) -> None:
        """Over the next doorway, since a mark on the keep itself would lead into walls."""
        here = self._rules.player.place
        if doorway := self._way.ahead(here).doorway:
            place, height_m, least_m = doorway, DOORWAY_HEIGHT_M, DOORWAY_MARK_M
        else:
            place, height_m, least_m = self._rules.level.plan.doorstep, GOAL_HEIGHT_M, GOAL_MARK_M
        widgets.show(self._marker, math.dist(place, here) > least_m and not self.overlay_open)
        pins.point(self._marker_arrow, pins.pin(self._marker, (*place, height_m), shot, self._canvas), 28)

    def _write(self) -> None:
        """The panels in the corners."""
        rules, sprites = self._rules, self._panels
        right, bottom = self._canvas.half_width, 2 * self._canvas.half_height
        x, apart_m = MARGIN - right, self._way.ahead(rules.player.place).metres
        sprites.panel(x, MARGIN, text_width(GOAL, 23) + 74, 72)
        sprites.icon(gauges.DOOR, GOLD, x + 28, MARGIN + 36, 32)
        sprites.text(GOAL, x + 54, MARGIN + 25, 23)
        sprites.text(f"{apart_m:.0f} m", x + 76 + self._name_width, MARGIN + 52, 16, MUTED)
        self._noise.write(sprites, -right, bottom)
        self._write_light(sprites, right - MARGIN, bottom - MARGIN)
        sprites.show()

        clock, seconds = self._clock, rules.ticks_left / TICK_HZ
        clock.panel(-MARGIN - 134, MARGIN, 134, 72)
        clock.icon(gauges.MOON, PAPER, -MARGIN - 106, MARGIN + 36, 32)
        clock.text(
            widgets.clock(seconds), -MARGIN - 82, MARGIN + 25, 23, CORAL if seconds < HURRY_S else PAPER
        )
        clock.text("to dawn", -MARGIN - 82, MARGIN + 52, 16, MUTED)
        self._write_rank(clock)
        clock.show()

    def _write_rank(self, sprites: Sprites) -> None:
        """The one that a win would bring. A Ghost's lasts until par."""
        rules, ghost = self._rules, self._rules.rank == "Ghost"
        words = rules.rank + f"  {widgets.clock(rules.level.plan.par_seconds - rules.now_s)}" * ghost
        sprites.panel(-MARGIN - 134, MARGIN + 78, 134, 30)
        sprites.text(words, -MARGIN - 67, MARGIN + 93, 17, GOLD if ghost else PAPER, "centre")

    def _write_light(self, sprites: Sprites, right: float, bottom: float) -> None:
        meter = self._rules.meter
        if meter.hidden:
            word, outline, colour = "Hidden", gauges.LEAF, GREEN
        elif meter.light > LIT:
            word, outline, colour = "In the light", gauges.SUN, GOLD
        else:
            word, outline, colour = "In shadow", gauges.MOON, MUTED
        sprites.panel(right - 190, bottom - 64, 190, 64)
        sprites.icon(outline, colour, right - 161, bottom - 32, 34)
        sprites.text(word, right - 134, bottom - 41, 20, colour)
        sprites.panel(right - 134, bottom - 22, 118, 8, widgets.TRACK)
        sprites.panel(
            right - 134, bottom - 22, max(round(118 * meter.light * (not meter.hidden)), 8), 8, GOLD
        )

    def _show_speech(self) -> None:
        rules = self._rules
        said = {
            each.guard: f"{rules.guards[each.guard].posting.name}:  {each.words}"
            for each in rules.overheard
            if each.words and rules.now_s - each.seconds < SUBTITLE_S
        }
        lines = list(said.values())[::-1]
        for row, banner in enumerate(self._subtitles):
            widgets.show(banner.node, row < len(lines))
            if row < len(lines):
                banner.set(lines[row])
