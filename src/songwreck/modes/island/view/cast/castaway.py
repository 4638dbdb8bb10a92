"""Chooses the castaway's clips, and leaves a trail of ghosts behind a dash."""

import functools
import math
from collections import deque
from collections.abc import Sequence

from panda3d.core import DepthTestAttrib

from songwreck.modes.island.castaway import MOVING_MPS
from songwreck.modes.island.footwork import DASH_S, SPRING
from songwreck.modes.island.models import characters
from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.supplies import STROKE_S
from songwreck.modes.island.view.cast.stagehand import Stagehand
from songwreck.modes.island.view.figure import Figure
from songwreck.modes.island.view.frame import Frame
from songwreck.modes.island.view.poses.castaway import CLIPS
from songwreck.sim.body import JUMP_MPS, SPEED_MPS
from songwreck.sim.contract import Event
from songwreck.stage.cameras import ease
from songwreck.stage.drawing.particles import blend_premultiplied
from songwreck.stage.models.clips import once
from songwreck.stage.models.ensemble import Layer, Stance
from songwreck.stage.ui import widgets

GESTURES = {  # the clip that answers an event, and its seconds
    "throw": ("throw", 0.45),
    "eat": ("eat", 1.1),
    "flare": ("fire", 1.3),
    "bite": ("bitten", 0.4),
    "land": ("land", 0.2),
    "fanned": ("throw", 0.35),
    "fumble": ("shrug", 0.6),
    "refused": ("shrug", 0.6),
    "stumble": ("stumble", 0.6),
    **dict.fromkeys(("flare_gun", "flares", "cache"), ("reach", 0.7)),
}
GESTURE_FADE_S = 0.18
DYING_S = 1.7
GHOST_GAP_M, GHOST_S = 0.8, 0.4
BANK_S_PER_RADIAN = 0.035


class Acting:
    """Which clips show what the castaway is doing."""

    def __init__(self, rules: IslandRules) -> None:
        self._rules = rules
        self._gesture, self._gesture_s, self._began_s = "", 0.0, -math.inf
        self._sprang = False

    def witness(self, events: Sequence[Event]) -> None:
        for event in events:
            if event.kind in GESTURES:
                (self._gesture, self._gesture_s), self._began_s = GESTURES[event.kind], self._rules.time_s
            if event.kind in ("spring", "jump", "land", "splash"):
                self._sprang = event.kind == "spring"

    def layers(self, strides: float, beats: float, time_s: float) -> list[Layer]:
        you, since_s = self._rules.you, time_s - self._began_s
        if not you.health:
            afloat = you.body.gait == "swim"
            return [
                ("adrift", time_s / 3, 1) if afloat else ("dying", once((time_s - you.harmed_s) / DYING_S), 1)
            ]
        layers, gesture = self._bearing(strides, beats, time_s), ""
        if since_s < self._gesture_s:
            gesture, weight = self._gesture, min((self._gesture_s - since_s) / GESTURE_FADE_S, 1)
            layers.append((gesture, once(since_s / self._gesture_s), weight))
        elif you.winded and you.body.gait == "walk" and you.body.speed_mps > MOVING_MPS:
            layers.append(("weary", time_s / 0.6, 1))
        if you.pack["flare_gun"] and gesture != "fire":
            layers.append(("armed", 0, 1))
        return layers

    def _bearing(self, strides: float, beats: float, time_s: float) -> list[Layer]:
        rules, you, body = self._rules, self._rules.you, self._rules.player
        if you.perch:
            return [("sit", beats / 8, 1) if you.perch.at_top else ("shin_up", strides, 1)]
        if you.chore:
            return [(you.chore, you.chore_s / STROKE_S, 1)]
        if you.dashed_on_beat and time_s < you.dashed_s + DASH_S:
            return [("dash", 0, 1)]
        if body.gait == "air":
            clip, launch_mps = ("spring", SPRING * JUMP_MPS) if self._sprang else ("air", JUMP_MPS)
            return [(clip, once(0.5 - 0.5 * body.up_mps / launch_mps), 1)]
        if body.gait == "climb":
            return [("climb", strides, 1)]
        effort = 0 if rules.outcome else min(1.3 * body.speed_mps / SPEED_MPS[body.gait], 1)
        if body.gait == "swim":
            rest = "tread_water", time_s / 1.3
        elif rules.signalled or rules.in_range:
            rest = "hail", beats
        elif you.winded:
            rest = "winded", time_s / 0.6
        elif body.gait == "creep" or you.hidden:
            rest = "crouch", time_s / 5
        else:
            rest = "idle", beats / 2
        return [(*rest, 1), (body.gait, strides, effort)]


class CastawayActor:
    def __init__(self, stagehand: Stagehand, order: int, ghost_order: int) -> None:
        self._rules, self._acting, scene = stagehand.rules, Acting(stagehand.rules), stagehand.scene
        self.witness = self._acting.witness
        self._solid = scene.layer("cast.glsl", order)
        self._buried = scene.layer("cast.glsl", ghost_order, "GHOST", "BURIED")
        ghosts = scene.layer("cast.glsl", ghost_order, "GHOST")
        for layer in (self._buried, ghosts):
            blend_premultiplied(layer, ghost_order)
        self._buried.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_greater))
        rig, stowed = (
            characters.castaway(int(bool(stagehand.casters))),
            dict.fromkeys(characters.PROPS, (0, 0, 0, -1)),
        )
        self._role = stagehand.ensemble.role(
            rig, CLIPS, [self._solid, self._buried, *stagehand.casters], stowed
        )
        self._ghost = functools.cache(
            lambda: stagehand.ensemble.role(characters.castaway(0), CLIPS, [ghosts], stowed)
        )
        stagehand.prepare(self._ghost)
        stagehand.rehearse(self._ghost, CLIPS)
        self._trail: deque[tuple[float, Stance]] = deque()
        self._heading, self._bank = self._rules.player.heading, 0.0

    def pose(self, frame: Frame, figure: Figure, *, seen: bool) -> None:
        you, time_s, (x, y, z) = self._rules.you, frame.time_s, figure.feet
        if frame.elapsed_s:
            turning = (
                (figure.heading - self._heading)
                / frame.elapsed_s
                * min(you.body.speed_mps / SPEED_MPS["run"], 1)
            )
            self._bank = ease(self._bank, BANK_S_PER_RADIAN * turning, frame.elapsed_s, 0.1)
        self._heading, pitch = figure.heading, -figure.lean
        if not you.health and z > 0:  # lying along the slope
            grade = self._rules.ground.grade(x, y, math.sin(figure.heading), math.cos(figure.heading))
            pitch = math.atan(grade) * once(time_s - you.harmed_s)
        stance = (x, y, z, figure.heading, pitch, self._bank, 1.0)
        glow = (0.8 + 1.6 * frame.moment.pulse) * bool(you.health)  # of the headphones
        layers = self._acting.layers(figure.strides, frame.moment.beats, time_s)
        self._role.add("castaway", stance, (0.3 * glow, glow, 0.85 * glow), *layers)
        widgets.show(self._solid, seen)  # its shadow stays
        widgets.show(self._buried, seen and (you.hidden or you.perch is not None))

        trail = self._trail
        dashing = you.dashed_on_beat and time_s < you.dashed_s + DASH_S
        if dashing and seen and (not trail or math.dist(trail[-1][1][:3], figure.feet) > GHOST_GAP_M):
            trail.append((time_s, stance))
        while trail and time_s > trail[0][0] + GHOST_S:
            trail.popleft()
        for left_s, ghost in trail:
            left = max(1 - (time_s - left_s) / GHOST_S, 0) ** 1.5
            self._ghost().add(None, ghost, (0.12 * left, 1.1 * left, 1.1 * left), ("dash", 0, 1))
