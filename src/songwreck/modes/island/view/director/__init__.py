"""Chooses each frame's shot."""

import math
from collections.abc import Sequence
from dataclasses import replace
from weakref import WeakSet

from songwreck.modes.island.beacon import REACH_M
from songwreck.modes.island.level import Level
from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.view.director import endings
from songwreck.modes.island.view.director.cuts import Cuts
from songwreck.modes.island.view.director.opening import ENDS_S, Opening
from songwreck.modes.island.view.director.titles import Titles
from songwreck.sim.body import SPEED_MPS, Gait
from songwreck.sim.contract import Event
from songwreck.stage.cameras import BOOM_M, REST_PITCH, FollowCamera, Point, Shot, as_set, ease, looking_at
from songwreck.stage.view import Staging

EYE_HEIGHT_M: dict[Gait, float] = {"creep": 1.15, "swim": 1.5}
STANDING_EYE_M = 1.55
AERIAL_RANGE_M, AERIAL_HEIGHT_M = 450.0, 155.0
AERIAL_START_DEGREES, AERIAL_DEGREES_PER_S = 42.0, 2.0
BACKED_BOOM_M = 6.0  # more, or a climber would see nothing but rock, and the beacon's flame would not fit
LOOKOUT_RISE = 0.55  # of the perch's height
LOOKOUT_BOOM_M, LOOKOUT_DEGREES, LOOKOUT_DIP = 7.5, 20.0, 0.14
KICKS = {  # degrees wider, and radians of shake
    "dash": (11.0, 0.0),
    "spring": (5.0, 0.0),
    "stumble": (3.0, 0.03),
    "bite": (-7.0, 0.06),
    "flare": (3.0, 0.02),
}
UPHILL_PITCH = 0.18
KICK_S = 0.09  # to its peak
SKIPPING_TURN = 0.3  # radians of looking about that end the opening

_opened: WeakSet[Level] = WeakSet()  # "Play again" keeps its level


class Director:
    def __init__(self, rules: IslandRules, staging: Staging) -> None:
        self._rules, self._staging = rules, staging
        self.follow = FollowCamera(rules.ground, rules.player.heading)
        self._cuts, self._cutting = Cuts(rules, steered=not staging.autoplay), False
        self._eye_height_m, self._lookout, self._perch_m = STANDING_EYE_M, 0.0, 0.0
        self._kick, self._kicked_s = (0.0, 0.0), -math.inf
        self._last: Shot | None = None  # of play
        self._turned = self._backed = 0.0
        self.opening: Opening | None = None
        self._titles: Titles | None = None
        skipped = staging.autoplay or staging.settings.reduced_motion or rules.level in _opened
        if staging.camera == "opening" or not (staging.camera or skipped):
            _opened.add(rules.level)
            title = "Live sound" if staging.listening else rules.music.now.song.title
            self.opening, self._titles = (
                Opening(rules),
                Titles(staging.window.canvas, title, skippable=not staging.camera),
            )

    @property
    def camera(self) -> str:
        """What has the picture now: one of the mode's cameras, or "ending"."""
        chosen = self._staging.camera
        if self.opening:
            return "opening"
        if chosen != "aerial" and (self._rules.signalled or not self._rules.you.health):
            return "ending"
        if chosen:
            return "third" if chosen == "opening" else chosen
        settings = self._staging.settings
        cutting = self._cutting and not settings.reduced_motion
        return "first" if settings.first_person else "cuts" if cutting else "third"

    @property
    def leaves_hud(self) -> bool:
        """An ending keeps it for a moment, to say what has happened."""
        rules = self._rules
        if self.camera == "ending":
            began_s = rules.you.harmed_s if rules.flights.seen_s is None else rules.flights.seen_s
            return rules.time_s < began_s + endings.WAVING_S
        return self.camera not in ("opening", "aerial")

    def control(self, elapsed_s: float) -> None:
        """The camera key goes from third person to first, and then to cuts."""
        controls, settings = self._staging.controls, self._staging.settings
        right, up = controls.look(elapsed_s)
        if self.opening:
            self._turned += math.hypot(right, up)
            if controls.keys_pressed or controls.keys_held or self._turned > SKIPPING_TURN:
                self.close()
        else:
            self.follow.turn(right, up)
        if controls.pressed("camera"):
            settings.first_person, self._cutting = (
                not (settings.first_person or (self._cutting and not settings.reduced_motion)),
                settings.first_person,
            )

    def witness(self, events: Sequence[Event]) -> None:
        self._cuts.tick()
        for event in events:
            if event.kind in KICKS:
                self._kick, self._kicked_s = KICKS[event.kind], self._rules.time_s

    def shot(self, feet: Point, time_s: float, elapsed_s: float, *, covered: bool) -> Shot:
        if time_s >= ENDS_S:
            self.close()
        rules, camera = self._rules, self.camera
        if camera == "aerial":
            bearing = math.radians(AERIAL_START_DEGREES + AERIAL_DEGREES_PER_S * time_s)
            eye = (AERIAL_RANGE_M * math.sin(bearing), AERIAL_RANGE_M * math.cos(bearing), AERIAL_HEIGHT_M)
            return looking_at(eye, (0, 0, 8), height_degrees=48, near_m=20)
        if camera != "ending" or self._last is None:
            self._last = as_set(self._play(camera, feet, time_s, elapsed_s), self._staging.settings)
        shot = self._last
        if self.opening and self._titles:
            self._titles.update(time_s, visible=not covered)
            shot = self.opening.shot(time_s, shot, feet)
        elif rules.signalled and rules.flare:
            shot = endings.rescue(rules, rules.flare, feet, time_s)
        elif not rules.you.health:
            shot = endings.death(rules, shot, feet, time_s)
        return self._kicked(shot, time_s - self._kicked_s)

    def close(self) -> None:
        """End the opening."""
        if self._titles:
            self._titles.close()
        self.opening = self._titles = None

    def _play(self, camera: str, feet: Point, time_s: float, elapsed_s: float) -> Shot:
        body, perch = self._rules.player, self._rules.you.perch
        if self._staging.autoplay:
            ground, east, north = self._rules.ground, math.sin(body.heading), math.cos(body.heading)
            rise = max(ground.height(body.x + 10 * east, body.y + 10 * north), 0) - body.z
            self.follow.trail(
                body.heading, REST_PITCH + min(0.5 * math.atan2(rise, 10), UPHILL_PITCH), elapsed_s
            )
        if camera == "cuts" and not perch:
            return self._cuts.shot(feet, self.follow.heading, time_s, elapsed_s)
        eye_m = EYE_HEIGHT_M.get(body.gait, STANDING_EYE_M)
        self._eye_height_m = ease(self._eye_height_m, eye_m, elapsed_s, 0.15)
        self._lookout = lookout = ease(
            self._lookout, bool(perch and perch.at_top), elapsed_s, 0.45 if perch else 0.2
        )
        self._perch_m = perch.top_m if perch else self._perch_m
        head = feet[0], feet[1], feet[2] + self._eye_height_m + lookout * LOOKOUT_RISE * self._perch_m
        hurry = min(max(body.speed_mps - SPEED_MPS["walk"], 0) / (SPEED_MPS["run"] - SPEED_MPS["walk"]), 1)
        by_beacon = self._rules.supplies.within(REACH_M, self._rules.beacon.place)
        self._backed = ease(self._backed, (body.gait == "climb" or by_beacon) and not perch, elapsed_s, 1.0)
        boom_m = BOOM_M + (LOOKOUT_BOOM_M - BOOM_M) * lookout + BACKED_BOOM_M * self._backed
        zoom = not self._staging.settings.reduced_motion
        shot = self.follow.shot(
            head, elapsed_s, first_person=camera == "first", hurry=hurry * zoom, boom_m=boom_m
        )
        if lookout < 1e-3:
            return shot
        pitch = max(shot.pitch - LOOKOUT_DIP * lookout, -1.5)
        return replace(
            shot, pitch=pitch, height_degrees=shot.height_degrees + LOOKOUT_DEGREES * lookout * zoom
        )

    def _kicked(self, shot: Shot, since_s: float) -> Shot:
        """Only the lens and the aim move, so the eye stays clear. The setting for flashes tames it."""
        if self._staging.settings.reduced_motion or not 0 < since_s < 10 * KICK_S:
            return shot
        wider, shake = self._kick
        force = since_s / KICK_S * math.exp(1 - since_s / KICK_S) * self._staging.settings.flashes
        return replace(
            shot,
            heading=shot.heading + 0.6 * shake * force * math.sin(37 * since_s),
            pitch=shot.pitch + shake * force * math.cos(29 * since_s),
            height_degrees=shot.height_degrees + wider * force,
        )
