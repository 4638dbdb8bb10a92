"""All that is written over the island.

Sprites are placed from the middle of the screen's top edge. What changes slowly is reviewed a few times a
second and left standing; only what moves is laid out each frame.
"""

import math
from collections.abc import Sequence

from PIL import Image

from songwreck.modes.island.observation import Glimpse
from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.view.hud import compass, errand, signs, vitals
from songwreck.modes.island.view.hud.advice import is_chased
from songwreck.modes.island.view.hud.chart import Chart
from songwreck.modes.island.view.hud.coach import Coach
from songwreck.modes.island.view.hud.cover import CoverPanel
from songwreck.modes.island.view.hud.errand import landmarks, next_goal
from songwreck.modes.island.view.hud.news import News
from songwreck.modes.island.view.hud.pins import Pins
from songwreck.modes.island.view.hud.signs import MARGIN, Sign
from songwreck.modes.island.view.hud.vitals import Pain
from songwreck.sim.contract import Event, Heard
from songwreck.stage.cameras import Shot
from songwreck.stage.hud import meter
from songwreck.stage.hud.hints import HintBar
from songwreck.stage.hud.sprites import Atlas, Sprites
from songwreck.stage.ui.widgets import Label, show
from songwreck.stage.view import Staging
from songwreck.terrain.grid import Place

REVIEW_S, PATIENCE_S = 0.08, 0.06  # well within the forecast's step
TITLE_S = 15.0
HINT_Y = -MARGIN - compass.HEIGHT - 38
_PROMPT = ("dash", "stumble", "bite")  # events that cannot wait for the next review


class Hud:
    def __init__(self, rules: IslandRules, staging: Staging, land: Image.Image) -> None:
        """`land` is the island's shaded map."""
        self._rules, self._canvas = rules, staging.window.canvas
        canvas = self._canvas
        layer = self._layer = canvas.layer(0)
        self._pain = Pain(layer, canvas, rules.you)
        under, drawn, top = (canvas.anchor(layer, "top") for _ in range(3))
        atlas = Atlas(signs.IN_PLAY)
        self._still, sliding, self._moving = (Sprites(drawn, most, atlas) for most in (560, 96, 192))
        self._chart = Chart(under, top, canvas, rules, land)
        self._cover, self._pins = CoverPanel(sliding, rules), Pins(canvas, rules)
        self._news = News(top, rules)
        self._coach = None if staging.autoplay else Coach(rules, staging.controls, staging.settings)
        self._hint = HintBar(canvas.anchor(layer, "bottom"), staging.controls, HINT_Y)
        corner = canvas.anchor(layer, "bottom_right")
        self._input: meter.Meter | Label = (
            meter.Meter(corner, -MARGIN - meter.WIDTH, -MARGIN - meter.HEIGHT)
            if staging.listening
            else Label(corner, "", -MARGIN - 14, -MARGIN - 15, 17, align="right", most=300)
        )
        self._hunters: Sequence[Glimpse] = ()
        self._goal, self._chased = next_goal(rules), False
        self._landmarks: list[tuple[Sign, Place]] = []
        self._listened_s = self._reviewed_s = -math.inf

    def witness(self, events: Sequence[Event]) -> None:
        for event in events:
            self._news.witness(event)
            if event.kind in _PROMPT:
                self._reviewed_s = -math.inf
            if self._coach:
                self._coach.witness(event)

    def draw(
        self, shot: Shot, time_s: float, elapsed_s: float, *, visible: bool, big_map: bool, busy: bool = False
    ) -> None:
        """A frame that is already `busy` leaves a review to the next, unless it is overdue."""
        show(self._layer, visible)
        if not visible:
            return
        rules, sprites, here = self._rules, self._moving, (self._rules.player.x, self._rules.player.y)
        if self._coach:
            self._coach.watch_keys()
        due_s = REVIEW_S + PATIENCE_S * busy
        if abs(rules.time_s - self._listened_s) > due_s:
            self._listened_s, due_s = rules.time_s, REVIEW_S + PATIENCE_S
            self._listen(here, time_s)
        if self._chart.move(big_map, elapsed_s) or abs(rules.time_s - self._reviewed_s) > due_s:
            self._reviewed_s = rules.time_s
            self._review(time_s)
        if not (self._chart.is_open or rules.signalled):
            self._pins.draw_goal(sprites, self._goal, shot, hunted=self._chased)
            self._pins.draw_hunters(sprites, self._hunters, shot, time_s)
        if not self._chart.is_open:
            plane = rules.flights.plane
            flying = [(signs.PLANE, plane.pose(time_s)[0][:2])] if plane.flying(time_s) else []
            compass.draw(sprites, 2 * self._canvas.half_height, here, shot.heading, flying + self._landmarks)
        self._cover.draw(sprites, shot.heading, time_s, elapsed_s)
        self._chart.draw(sprites, here, shot.heading, time_s)
        sprites.show()
        self._pain.update(time_s, elapsed_s)
        if isinstance(self._input, meter.Meter):
            self._input.update(rules.music.heard or Heard(), elapsed_s)

    def close(self) -> None:
        self._layer.detach_node()

    def _listen(self, here: Place, time_s: float) -> None:
        self._hunters = sorted(self._rules.glimpses(), key=lambda one: math.dist((one.x, one.y), here))
        self._cover.listen(self._hunters, time_s)

    def _review(self, time_s: float) -> None:
        rules, sprites, covered = self._rules, self._still, self._chart.is_open
        right, bottom = self._canvas.half_width, 2 * self._canvas.half_height
        self._goal = next_goal(rules)
        self._chased = is_chased(self._hunters, (rules.player.x, rules.player.y))
        self._landmarks = [(goal.sign, goal.place) for goal in landmarks(rules) if goal.place]
        self._chart.review(sprites, self._hunters)
        self._cover.review(sprites, time_s, chased=self._chased)
        errand.draw_panel(sprites, rules, -right, self._goal)
        vitals.draw_panel(sprites, rules.you, -right, bottom)
        self._news.review(sprites, right, time_s, covered=covered)
        if isinstance(title := self._input, Label):
            show(title.node, begun := rules.music.now.song_s < TITLE_S)
            if begun:
                title.set(rules.music.now.song.title)
                left = right - MARGIN - title.width - 50
                sprites.panel(left, bottom - MARGIN - 30, title.width + 50, 30, radius=15)
                sprites.icon(*signs.NOTE, left + 19, bottom - MARGIN - 15, 22)
        sprites.show()
        if self._coach:
            self._hint.set(None if covered else self._coach.hint(self._hunters, self._cover.advice))
