"""What hangs over the guards: "?", "!" and "z", and ripples where one is heard."""

import math

from songwreck.arrays import Floats
from songwreck.modes.fortress.rules import FortressRules
from songwreck.modes.fortress.state import Guard
from songwreck.modes.fortress.view.cast import head_m
from songwreck.modes.fortress.view.hud import pins
from songwreck.modes.fortress.view.hud.gauges import RED, Gauge
from songwreck.stage.cameras import Point, Shot, ease
from songwreck.stage.hud import icons
from songwreck.stage.nodes import Node
from songwreck.stage.ui import widgets
from songwreck.stage.ui.canvas import Canvas
from songwreck.stage.ui.widgets import INK, PAPER, Label, icon, picture

RIPPLES, RIPPLE_S = 8, 1.1
AMBER = "#f09820"
_BADGE, _SNORES = 46, 3
_SMALLEST = 0.1  # of a badge's size, before it vanishes


def sign_of(guard: Guard) -> str:
    if guard.activity == "chase":
        return "!"
    return "?" if guard.activity in ("wonder", "investigate", "search") or guard.suspicion > 0.05 else ""


class _Mark:
    def __init__(self, parent: Node) -> None:
        self._node = parent.attach_new_node("mark")
        self._arrow = picture(self._node, icon(icons.ARROW, PAPER), 0, 0, 22)
        self._badge = Gauge(self._node, "BADGE", 0, 0, _BADGE, _BADGE)
        self._signs = [
            Label(self._node, "?", -1.5, y, 31, colour=colour, align="centre")
            for y, colour in ((1.5, INK), (0, PAPER))
        ]
        self._snores = parent.attach_new_node("snores")
        self._letters = [Label(self._snores, "z", 0, 0, 1, align="centre") for _ in range(_SNORES)]
        self._sign, self._size, self._share = "", 0.0, 0.0
        self._node.hide()
        self._snores.hide()

    @property
    def showing(self) -> bool:
        return self._size > _SMALLEST or not self._snores.is_hidden()

    def show_sign(
        self, sign: str, suspicion: float, head: Point, shot: Shot, canvas: Canvas, elapsed_s: float
    ) -> None:
        if sign and sign != self._sign:
            self._size, self._share = 1.7, self._share if self.showing else 0.0
            self._badge.tint(RED if sign == "!" else AMBER)
            for label in self._signs:
                label.set(sign)
        self._sign, self._size = sign, ease(self._size, bool(sign), elapsed_s, 0.12)
        self._share = ease(self._share, suspicion, elapsed_s, 0.1)
        widgets.show(self._node, self._size > _SMALLEST)
        if self._size > _SMALLEST:
            self._badge.set(share=self._share)
            self._node.set_scale(self._size)
            turn = pins.pin(self._node, head, shot, canvas)
            self._node.set_z(self._node.get_z() + (_BADGE / 2 if turn is None else 0))
            pins.point(self._arrow, turn, _BADGE / 2 + 10)

    def show_snores(self, spot: tuple[float, float] | None, range_m: float, time_s: float) -> None:
        widgets.show(self._snores, spot is not None)
        if spot:
            self._snores.set_pos(spot[0], 0, spot[1])
            self._snores.set_scale(min(max(7 / range_m, 0.55), 1.6))
            for index, letter in enumerate(self._letters):
                age = (time_s * 0.35 + index / _SNORES) % 1
                letter.node.set_pos_hpr_scale(
                    34 * age + 6 * math.sin(7 * age), 0, 62 * age - 14, 0, 0, 0, *[16 + 22 * age] * 3
                )
                letter.node.set_alpha_scale(min(8 * age, 3 * (1 - age), 1))


class Marks:
    def __init__(self, layer: Node, canvas: Canvas, rules: FortressRules) -> None:
        self._canvas, self._rules = canvas, rules
        self._ripples = [Gauge(layer, "RIPPLE", 0, 0, 1, 1) for _ in range(RIPPLES)]
        for ripple in self._ripples:
            ripple.tint("#fff7e6d0")
        self._marks = [_Mark(layer) for _ in rules.guards]

    def update(self, stances: Floats, shot: Shot, time_s: float, elapsed_s: float) -> None:
        rules, canvas = self._rules, self._canvas
        seen = {glimpse.number for glimpse in rules.observe().guards}
        for number, (guard, mark) in enumerate(zip(rules.guards, self._marks, strict=True)):
            sign = sign_of(guard) if number != rules.caught_by else ""  # it would cover the face
            asleep = guard.activity == "sleep" and number in seen and not sign
            if sign or asleep or mark.showing:
                head = (float(stances[number, 0]), float(stances[number, 1]), head_m(guard))
                mark.show_sign(sign, guard.suspicion, head, shot, canvas, elapsed_s)
                spot = pins.project(head, shot, canvas) if asleep else None
                mark.show_snores(spot, math.dist(head, shot.eye) + 0.1, time_s)
        fresh = [each for each in rules.overheard if rules.now_s - each.seconds < RIPPLE_S][-RIPPLES:]
        for ripple in self._ripples[len(fresh) :]:
            widgets.show(ripple.node, False)
        for ripple, heard in zip(self._ripples, fresh, strict=False):
            place = (*heard.place, 1.2)
            unseen = pins.pin(ripple.node, place, shot, canvas) is not None or heard.guard not in seen
            widgets.show(ripple.node, unseen)
            if not unseen:
                continue
            size = min(max(420 / (math.dist(place, shot.eye) + 1), 20), 46)
            ripple.node.set_scale(size * (1.4 if heard.words else 1))
            ripple.set(share=0.15 + 0.85 * (rules.now_s - heard.seconds) / RIPPLE_S)
