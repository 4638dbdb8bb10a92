"""Fire, smoke, dust and sparks: the answer to each thing that happens."""

from dataclasses import replace

from songwreck.modes.island.models.landmarks import BEACON_FLAME_M, CAIRN_FLAME_M
from songwreck.modes.island.rescue import Flare as Rescue
from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.view.scene import Scene
from songwreck.sim.contract import Event
from songwreck.stage.cameras import Point
from songwreck.stage.particles import Particles, Puff
from songwreck.terrain.grid import Place
from songwreck.terrain.island import placed
from songwreck.terrain.palette import PALETTES

_FLAME = Puff(22, "#ff8a30", 0.8, (0.3, 0.04), rise_mps=1.5, spread_mps=0.3, glow=2.4, origin_m=0.2)
_BLAZE = Puff(36, "#ff8a30", 1.0, (0.55, 0.08), rise_mps=2.1, spread_mps=0.4, glow=2.4, origin_m=0.45)
_SMOKE = Puff(20, "#d8d4dc", 7, (0.3, 1.9), rise_mps=2.0, spread_mps=0.3, opacity=0.3)
_MARKER_SMOKE = Puff(64, "#ff8a4c", 11, (0.7, 4.6), rise_mps=4.2, spread_mps=0.4, opacity=0.4)
_DUST = Puff(4, "#ffffff", 0.55, (0.07, 0.26), rise_mps=0.5, spread_mps=0.8, opacity=0.5, origin_m=0.12)
_SPRAY = Puff(7, "#ffffff", 0.55, (0.07, 0.03), rise_mps=2.4, spread_mps=1.6, gravity_mps2=9, origin_m=0.3)
_SPARKS = Puff(26, "#ffd860", 0.8, (0.09, 0.01), rise_mps=2.4, spread_mps=3.2, gravity_mps2=5, glow=3)
_FLARE = Puff(2, "#ff4030", 0.5, (0.75, 0.15), spread_mps=1.2, glow=5)
_FLARE_SMOKE = Puff(1, "#ff9a8c", 4.5, (0.25, 1.5), rise_mps=0.3, spread_mps=0.3, opacity=0.55)
FLARE_PUFF_S = 1 / 40


class Effects:
    def __init__(self, scene: Scene, rules: IslandRules, order: int) -> None:
        self._rules = rules
        self._particles = Particles(scene.root, order)
        self._dust = replace(_DUST, colour=PALETTES[scene.mission.climate].sand)
        self._burning: object = None

    def answer(self, event: Event, time_s: float) -> None:
        wet = event.z < 0
        match event.kind:
            case "step" if wet or self._rules.player.gait in ("run", "climb"):
                puff, above_m = _SPRAY if wet else self._dust, 0.05
            case "jump" | "land":
                puff, above_m = replace(_SPRAY if wet else self._dust, count=10, spread_mps=2), 0.05
            case "splash":
                puff, above_m = replace(_SPRAY, count=30, rise_mps=3.5), 0
            case "fruit" | "flare_gun":
                puff, above_m = _SPARKS, 0.9
            case "cairn":
                puff, above_m = replace(_SPARKS, count=40, life_s=1.3, rise_mps=4.5), CAIRN_FLAME_M
            case "flare":
                puff, above_m = _SPARKS, 2
            case _:
                return
        self._particles.burst(puff, (event.x, event.y, max(event.z, 0) + above_m), time_s)

    def trail_flare(self, rescue: Rescue, time_s: float, elapsed_s: float) -> None:
        """Puffs at fixed times, so that the trail is the same at any frame rate."""
        for number in range(int((time_s - elapsed_s) / FLARE_PUFF_S), int(time_s / FLARE_PUFF_S)):
            puff_s = (number + 1) * FLARE_PUFF_S
            if puff_s >= rescue.fired_s and (place := rescue.place(puff_s)):
                self._particles.burst(_FLARE_SMOKE, place, puff_s)
                self._particles.burst(_FLARE, place, puff_s)

    def update(self) -> None:
        """Keep the fires in step with the rules."""
        rules = self._rules
        fired = rules.signalled
        burning = (len(rules.supplies.unlit_cairns), tuple(rules.supplies.items["flare_gun"]), fired)
        if burning == self._burning:
            return
        self._burning = burning
        streams = [(_MARKER_SMOKE, self._above(gun, 2.2)) for gun in rules.supplies.items["flare_gun"]]
        streams += [(_BLAZE, self._above(beacon, BEACON_FLAME_M)) for beacon in [rules.level.beacon] if fired]
        streams += [
            (_FLAME, self._above(cairn, CAIRN_FLAME_M))
            for cairn in rules.supplies.cairns
            if cairn not in rules.supplies.unlit_cairns
        ]
        for camp in placed(rules.level.island, "camp"):
            streams += [
                (_SMOKE, self._above((camp.x, camp.y), 1.8)),
                (_BLAZE, self._above((camp.x, camp.y), 0.3)),
            ]
        self._particles.set_streams(list(streams))

    def _above(self, place: Place, height_m: float) -> Point:
        return *place, max(self._rules.level.ground.height(*place), 0) + height_m
