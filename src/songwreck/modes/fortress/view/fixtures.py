"""Shows the state of lights, doors, devices and bottles."""

import math

from songwreck.library.soundtrack import Moment
from songwreck.modes.fortress.models import devices, props
from songwreck.modes.fortress.models.castle import GATE_M, SIDES
from songwreck.modes.fortress.plan import CELL_M, WALLS, Place, cell_of
from songwreck.modes.fortress.state import Device, Fittings
from songwreck.modes.fortress.view.culling import Culler
from songwreck.modes.fortress.view.glows import FLAME, HALO, RINGS, Glows
from songwreck.modes.fortress.view.scene import Scene
from songwreck.modes.fortress.view.troupe import Troupe
from songwreck.stage.cameras import Shot
from songwreck.stage.models.rigs import Bone, Pose, Rig

DEVICE_RADIUS_M = 1.8  # with its rings
MOST = 24  # of each kind
GLASS = (0.3, 1.0, 0.5)
FIRE, LAMPLIGHT, WHITE = (1.0, 0.42, 0.1), (1.0, 0.8, 0.42), (1.0, 1.0, 1.0)
ASKEW = 0.75 * math.pi  # a heading at which the face of a device shows from all four points of the compass
_OPEN_RADIANS = 1.5


class Fixtures:
    def __init__(self, scene: Scene, glows: Glows, culler: Culler, order: int) -> None:
        self._level, self._glows, self._culler = scene.level, glows, culler
        layer = scene.layer("things.glsl", order, "JOINTED", moving=True)
        rigs = {
            "radio": devices.radio(),
            "generator": devices.generator(),
            "telephone": devices.telephone(),
            "alarm_clock": devices.alarm_clock(),
            "bottle": devices.bottle(),
            "door": devices.doors(CELL_M),
            "half_gate": devices.half_gate(CELL_M),
            "gate": devices.doors(*GATE_M),
            "lamp": Rig(Bone("body", None, (0, 0, 0), [props.lamp().faceted()])),
        }
        self._troupes = {name: Troupe(rig, MOST, layer) for name, rig in rigs.items()}
        self._hangings = {place: self._hanging(place) for place in scene.level.plan.places("D")}
        x, y = scene.level.plan.doorstep
        self._gate = x, y + CELL_M / 2 - 0.12

    def update(
        self, fittings: Fittings, shot: Shot, aspect: float, moment: Moment, gate_swing: float, time_s: float
    ) -> None:
        shows = self._culler.shows
        self._show_lights(fittings.generators_running, time_s)
        for door in fittings.doors:
            if shows(door.place):
                self._swing(*self._hangings[door.place], door.place, door.swing)
        if shows(self._gate):
            self._swing("gate", math.pi, self._gate, gate_swing)
        self._glows.add(HALO, (*self._gate, GATE_M[1] + 0.3), 3.4, FIRE, 0.4 + gate_swing)
        for device in fittings.devices:
            if shows(device.place) and shot.sees_one((*device.place, props.STAND_M), DEVICE_RADIUS_M, aspect):
                self._show_device(device, moment, time_s)
        bottles = self._troupes["bottle"]
        for x, y in filter(shows, fittings.bottles):
            bottles.add((x, y, 0.02, x + y, 1.25), bottles.angles({"body": (0.18, 0, 0)}))
            self._glows.add(HALO, (x, y, 0.3), 0.7, GLASS, 0.3 + 0.1 * math.sin(3 * time_s))
        for bottle in fittings.flying:
            x, y, z = bottle.position
            tumble = bottles.angles({"body": (-11 * time_s, 0, 0)})
            bottles.add((x, y, z - 0.2, math.atan2(*bottle.velocity[:2]), 1), tumble, glow=2)
            self._glows.add(HALO, (x, y, z), 0.45, GLASS, 0.3)
        for troupe in self._troupes.values():
            troupe.show()

    def _hanging(self, place: Place) -> tuple[str, float]:
        """Which rig fills a doorway, and its heading. Two doors side by side make one gate."""
        cells, (row, column) = self._level.plan.cells, cell_of(place)
        for quarter, (east, north) in enumerate(SIDES):
            if cells[row + north, column + east] == "D":
                return "half_gate", (quarter - 1) * math.pi / 2
        return "door", 0.0 if cells[row, column - 1] in WALLS else math.pi / 2

    def _swing(self, name: str, heading: float, place: Place, swing: float) -> None:
        troupe, turn = self._troupes[name], _OPEN_RADIANS * swing * swing * (3 - 2 * swing)
        turn *= -1 if name == "half_gate" and math.cos(heading) + math.sin(heading) < 0 else 1
        pose = {bone: (0, 0, turn if bone == "left" else -turn) for bone in troupe.rig.index}
        troupe.add((*place, 0, heading, 1), troupe.angles(pose))

    def _show_lights(self, running: list[Place], time_s: float) -> None:
        for light in self._level.lights.all:
            x, y, z = light.x, light.y, light.z
            if light.kind == "lamp":
                lit = light.generator in running
                if self._culler.shows((x, y)):
                    self._troupes["lamp"].add((x, y, 0, 0, 1), glow=lit)
                if lit:
                    self._glows.add(HALO, (x, y, z), 2.2, LAMPLIGHT, 0.7)
                continue
            if not self._culler.shows((x, y)):
                continue
            size = 0.36 if light.kind == "torch" else 0.62
            self._glows.add(
                HALO, (x, y, z + size / 2), 0.9 + 1.5 * size, FIRE, 0.6 + 0.06 * math.sin(11 * time_s + x)
            )
            for aside, share in ((0, 1), (-0.21, 0.65), (0.2, 0.72))[: 1 if light.kind == "torch" else 3]:
                self._glows.add(
                    FLAME, (x + aside, y + aside / 2, z - 0.18 + size * share), size * share, WHITE
                )

    def _show_device(self, device: Device, moment: Moment, time_s: float) -> None:
        troupe, on, (x, y) = self._troupes[device.kind], float(device.on), device.place
        shiver = on * math.sin(70 * time_s)
        pose: Pose
        glow, size, rings, heading = on, 1.0, on * 0.8, math.pi if device.kind == "generator" else ASKEW
        if device.kind == "radio":
            sway = on * math.cos(math.pi * moment.beats) * (0.3 + moment.intensity)
            pose = {"body": (0, 0.035 * sway, 0), "part": (0, 0.14 * sway, 0)}
            glow, size = on * (0.45 + 0.8 * moment.pulse), 1 + 0.035 * on * moment.pulse
            rings = on * (0.15 + 0.9 * moment.intensity)
        elif device.kind == "generator":
            pose, rings = {"body": (0.008 * shiver, 0, 0), "part": (0, 9 * on * time_s, 0)}, 0
        else:
            waiting = device.switch_s is not None and not device.on
            pose = {"body": (0, 0.05 * shiver, 0), "part": (0, 0.22 * shiver, 0)}
            glow = on or (0.35 + 0.3 * math.sin(math.tau * time_s)) * waiting
        troupe.add((x, y, props.STAND_M * (1 - size), heading, size), troupe.angles(pose), glow=glow)
        if rings:
            self._glows.add(RINGS, (x, y, props.STAND_M + 0.4), 1.2, LAMPLIGHT, rings)
            self._glows.add(HALO, (x, y, props.STAND_M + 0.4), 0.9, FIRE, 0.25 * glow)
