"""All that is written over the ride. It keeps to the edges, and leaves the middle to the stars."""

import math
from collections.abc import Callable, Sequence

from songwreck.modes.ride.rules import RideRules
from songwreck.modes.ride.scoring import POINTS
from songwreck.modes.ride.view.field import StarPlace
from songwreck.modes.ride.view.hands import Hands
from songwreck.modes.ride.view.hud import coach
from songwreck.modes.ride.view.hud.aids import LaneKeys, draw_crosshair
from songwreck.modes.ride.view.hud.gauges import Combo, Score, Strip
from songwreck.modes.ride.view.hud.verdicts import ErrorBar, Verdicts
from songwreck.sim.contract import Event
from songwreck.stage.hud.hints import HintBar
from songwreck.stage.hud.sprites import Sprites
from songwreck.stage.ui.widgets import show
from songwreck.stage.view import Staging

UNDER_STARS, OVER_STARS = -2, 0  # layers of the canvas


class Hud:
    def __init__(self, rules: RideRules, staging: Staging, hands: Hands) -> None:
        self._rules, self._staging, self._hands = rules, staging, hands
        self._canvas = canvas = staging.window.canvas
        self._layers = under, over = canvas.layer(UNDER_STARS), canvas.layer(OVER_STARS)
        self._verdicts, self._sprites = Verdicts(under), Sprites(over)
        foot = canvas.anchor(over, "bottom")
        self._title = coach.Title(canvas.anchor(over, "top_left"), rules)
        self._strip = Strip(rules.level.song)
        self._score = Score(canvas.anchor(over, "top_right"), rules.card)
        self._combo = Combo(canvas.anchor(over, "bottom_left"), rules.card)
        self._errors = ErrorBar(foot, -30)
        self._keys = LaneKeys(over, staging.controls)
        self._lesson = HintBar(foot, staging.controls, -84, 19)
        self._crosshair = Sprites(over, 16)
        self._time_s = -math.inf
        for layer in self._layers:
            staging.window.prepare(layer)

    def witness(self, events: Sequence[Event]) -> None:
        for event in events:
            if event.text:
                star = int(event.text)
                judged = self._rules.judged[star]
                burst = event.kind == "held" or (event.kind in POINTS and not self._rules.stars[star].hold_s)
                self._verdicts.post(event.kind, star, judged.error_s, self._time_s, below=not burst)
                if event.kind == judged.verdict:
                    self._errors.post(judged.verdict, judged.error_s, self._time_s)

    def draw(
        self, time_s: float, place_of: Callable[[int], StarPlace | None], *, covered: bool, crosshair: bool
    ) -> None:
        """`time_s` is the picture's, in the song."""
        self._time_s = time_s
        for layer in self._layers:
            show(layer, not covered)
        if covered:
            return
        rules, sprites, hands, controls = self._rules, self._sprites, self._hands, self._staging.controls
        right, bottom, playing = self._canvas.half_width, self._canvas.half_height, not self._staging.autoplay
        self._verdicts.draw(place_of, time_s)
        self._title.draw(time_s)
        self._strip.draw(sprites, -bottom, time_s)
        self._score.draw(sprites, right, -bottom)
        self._combo.draw(sprites, -right, bottom, time_s)
        self._errors.draw(sprites, bottom, time_s)
        self._keys.draw(sprites, wanted=playing and (hands.on_lanes or coach.is_new(rules)))
        sprites.show()
        self._lesson.set(coach.lesson(rules, on_lanes=hands.on_lanes) if playing else None)
        if playing and crosshair and hands.aiming():
            draw_crosshair(self._crosshair, *hands.pointer, pressed=controls.held("hit"))
        self._crosshair.show()

    def close(self) -> None:
        for layer in self._layers:
            layer.detach_node()
