"""How the castaway gets about, as the music bends it: the dash, the downbeat's jump, wind and current."""

import math
from dataclasses import replace

from songwreck.modes.island import climbing
from songwreck.modes.island.castaway import MOVING_MPS, Castaway
from songwreck.modes.island.level import Level
from songwreck.modes.island.weather import WIND_WAY, Sky
from songwreck.sim.angles import heading_of
from songwreck.sim.body import SPEED_MPS, Forces, move
from songwreck.sim.contract import TICK_S, Command, Event, Pace
from songwreck.sim.ground import Ground
from songwreck.sim.playback import Playback

DASH_MPS, DASH_S, DASH_REST_S = 15.0, 0.24, 0.8  # the last is from one dash to the next
DASH_STAMINA = 18.0  # off the beat
HUSH_S = 0.45  # after a dash on the beat, no step is heard
SPRING = 1.3  # the speed of a jump on the downbeat
WIND_MPS, AIRBORNE_WIND_MPS, CURRENT_MPS = 0.22, 1.1, 0.8  # for each unit of wind, or of swell
HARD_LANDING_MPS = 5.5


class Footwork:
    """An event's text names its cue, if hunters may hear it."""

    def __init__(self, you: Castaway, level: Level, ground: Ground, music: Playback, sky: Sky) -> None:
        self._you, self._level, self._ground, self._music, self._sky = you, level, ground, music, sky
        self.pace: Pace = "walk"
        self._spring = 1.0

    @property
    def dashing(self) -> bool:
        return self._music.time_s < self._you.dashed_s + DASH_S

    @property
    def can_dash(self) -> bool:
        you = self._you
        rested = you.dashes >= 1 and self._music.time_s >= you.dashed_s + DASH_REST_S
        return rested and you.body.gait not in ("swim", "climb")

    def step_cue(self, pace: Pace) -> str:
        body = self._you.body
        if body.gait == "swim":
            return "stroke"
        z = min(body.z, self._ground.height(body.x, body.y)) if body.gait in ("air", "climb") else body.z
        return f"{pace} {self._level.surfaces.at(body.x, body.y, z)}"

    def step(self, command: Command) -> list[Event]:
        you, body = self._you, self._you.body
        self.pace = "walk" if command.pace == "run" and you.winded else command.pace
        if you.perch:
            return self._climb(you.perch, command)
        events = self._dash(command) if command.dash and self.can_dash else []
        if command.dash and not events and you.dashes < 1:
            events.append(Event("refused", body.x, body.y, body.z, "No dashes left: they come back in time"))
        if command.jump:
            self._spring = SPRING if self._music.on_beat(bars=True) else 1
        falling_mps = -body.up_mps
        asked = command if command.pace == self.pace else replace(command, pace="walk")
        for event in move(body, asked, self._ground, self._forces()):
            hushed = you.dashed_on_beat and self._music.time_s < you.dashed_s + HUSH_S
            if event.kind == "step" and (hushed or self.dashing):
                continue
            hard = event.kind == "land" and falling_mps > HARD_LANDING_MPS and not hushed
            clinging = body.gait == "climb" and self.pace == "walk"
            pace = "run" if hard else "creep" if hushed or clinging else self.pace
            kind = "spring" if event.kind == "jump" and self._spring > 1 else event.kind
            events.append(
                replace(event, kind=kind, text="splash" if kind == "splash" else self.step_cue(pace))
            )
        ending = self.dashing and self._music.time_s + TICK_S >= you.dashed_s + DASH_S
        if ending and body.speed_mps > SPEED_MPS[self.pace]:  # or it would skid on as far again
            share = SPEED_MPS[self.pace] / body.speed_mps
            body.east_mps, body.north_mps = share * body.east_mps, share * body.north_mps
        return events

    def _dash(self, command: Command) -> list[Event]:
        you, body, on_beat = self._you, self._you.body, self._music.on_beat()
        if not on_beat and you.winded:
            return [Event("refused", body.x, body.y, body.z, "Too winded to dash off the beat")]
        you.dashed_s, you.dashed_on_beat = self._music.time_s, on_beat
        you.dashes -= 1
        you.tire(0 if on_beat else DASH_STAMINA)
        if command.east or command.north:
            body.heading = heading_of(command.east, command.north)
        return [Event("dash" if on_beat else "stumble", body.x, body.y, body.z, "" if on_beat else "stumble")]

    def _forces(self) -> Forces:
        body, sky = self._you.body, self._sky
        if body.gait == "swim":  # clockwise, as the song runs
            pull = CURRENT_MPS * sky.swell / max(math.hypot(body.x, body.y), 1)
            return Forces(pull * body.y, -pull * body.x)
        loose = body.speed_mps > MOVING_MPS and body.gait in ("walk", "run")
        push_mps = sky.wind * (AIRBORNE_WIND_MPS if body.gait == "air" else WIND_MPS * loose)
        return Forces(push_mps * WIND_WAY[0], push_mps * WIND_WAY[1], self._spring, DASH_MPS * self.dashing)

    def _climb(self, perch: climbing.Perch, command: Command) -> list[Event]:
        you, body = self._you, self._you.body
        if command.jump:  # let go
            you.perch, body.gait, body.up_mps = None, "air", 0
            return []
        was_at_top = perch.at_top
        kinds = ["rustle"] if climbing.climb(perch, body, self._level) else []
        kinds += ["treetop"] if perch.at_top and not was_at_top else []
        if not perch.rising and not perch.height_m:
            you.perch, body.gait, body.up_mps = None, "creep", 0
        return [Event(kind, body.x, body.y, body.z, "rustle" * (kind == "rustle")) for kind in kinds]
