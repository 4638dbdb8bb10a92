"""All of the ride's picture but the HUD, as it is at a moment of the song."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from panda3d import core as p3d

from songwreck.arrays import Floats
from songwreck.errors import FileError
from songwreck.library.actions import Action
from songwreck.library.bindings import SWITCHES
from songwreck.modes.ride.rules import RideRules
from songwreck.modes.ride.scenes.writing import save_scene
from songwreck.modes.ride.track import Track
from songwreck.modes.ride.view.cameras import SWAYS, BankedShot, Cameras
from songwreck.modes.ride.view.corridor import BOXES
from songwreck.modes.ride.view.field import Field
from songwreck.modes.ride.view.fireworks import EXPLOSIONS
from songwreck.modes.ride.view.help import Help
from songwreck.modes.ride.view.moments import Moments
from songwreck.modes.ride.view.ship import NOSE
from songwreck.modes.ride.view.stars import Stars
from songwreck.modes.ride.view.switches import Switches
from songwreck.modes.ride.view.world import World
from songwreck.sim.contract import Event
from songwreck.stage.cameras import as_set
from songwreck.stage.drawing.flashes import FlashLimiter
from songwreck.stage.drawing.quality import Quality
from songwreck.stage.input.controls import Controls
from songwreck.stage.ui.widgets import show
from songwreck.stage.view import Staging

LIGHT_M, LIGHT_MPS, FARTHEST_LIGHT_M = (
    (110.0, 900.0, 215.0),
    420.0,
    2500.0,
)  # east, north and up from the ship
LIGHT_AXES: tuple[tuple[Action, Action], ...] = (
    ("light_west", "light_east"),
    ("light_nearer", "light_away"),
    ("light_down", "light_up"),
)
DRAG_BUTTONS, DRAG_RADIANS_PER_PX = ("mouse1", "mouse3"), 0.004
SECTION_FLASH = 0.16
LOCKED_FPS = 60
STEADY_ENERGY = 0.5  # which the width of the view follows, with reduced motion
_UNDER_HUD = -1


class Setup(NamedTuple):
    """What the player has chosen, which outlasts a ride."""

    cameras: Cameras
    switches: Switches
    light_m: Floats


class Picture:
    def __init__(self, rules: RideRules, staging: Staging) -> None:
        self._rules, self._staging, canvas = rules, staging, staging.window.canvas
        self._track, self.cameras = Track(rules.level.song), Cameras(staging.camera)
        self.switches, self.light_m = Switches(bloom=staging.quality.bloom), np.array(LIGHT_M)
        self._moments = Moments(rules, self._track)
        self._moment = self._moments.at(rules.time_s, staging.settings)
        self.world = World(staging.window, rules, self._track, staging.quality, self.switches)
        self.field = Field(rules, canvas, self._shots()[0])
        self._layer = canvas.layer(_UNDER_HUD)
        self._stars, self._help = Stars(self._layer, rules, self.field), Help(canvas, staging.controls)
        self._flashes = FlashLimiter()
        self._dragged_px: tuple[float, float] | None = None
        self._bursting: list[Event] = []

    def switch(self, controls: Controls) -> None:
        if not controls.keys_pressed:
            return
        if controls.pressed("next_camera"):
            self.cameras.take_next()
        if controls.pressed("save_scene"):
            self._save()
        stepped = [name for name in SWITCHES if controls.pressed(name)]
        if (switches := self.switches.after(stepped)) is not self.switches:
            self._obey(switches)

    def adopt(self, setup: Setup) -> None:
        self.cameras, self.light_m = setup.cameras, setup.light_m
        self.cameras.away = 0
        self._obey(replace(setup.switches, help=False))

    def roam(self, controls: Controls, elapsed_s: float) -> None:
        down = controls.keys_held.union(controls.keys_pressed)
        way = controls.axis("left", "right"), controls.axis("back", "forward"), controls.axis("sink", "rise")
        (right, up), (x, y) = controls.look(elapsed_s), controls.pointer_px
        if self._dragged_px:
            right += DRAG_RADIANS_PER_PX * (x - self._dragged_px[0])
            up -= DRAG_RADIANS_PER_PX * (y - self._dragged_px[1])
        self._dragged_px = None if down.isdisjoint(DRAG_BUTTONS) else (x, y)
        self.cameras.roam(way, (right, up), elapsed_s)
        self.light_m += [LIGHT_MPS * elapsed_s * controls.axis(*axis) for axis in LIGHT_AXES]
        self.light_m = self.light_m.clip(-FARTHEST_LIGHT_M, FARTHEST_LIGHT_M)

    def witness(self, events: Sequence[Event]) -> None:
        self._bursting += [event for event in events if event.kind in EXPLOSIONS]

    def draw(self, time_s: float, *, covered: bool) -> None:
        world, field, hold, settings = self.world, self.field, self._rules.hold, self._staging.settings
        elapsed_s, moment = max(time_s - self._moment.time_s, 0), self._moments.at(time_s, settings)
        self._moment, section_s = moment, self._track.theme(time_s)[1]
        self.cameras.go_home(elapsed_s)
        field.home, shot = self._shots()
        field.shot = shot
        while self._bursting:
            event = self._bursting.pop()
            world.fireworks.explode(event.kind, field.point(int(event.text), time_s), moment)
        world.fireworks.holding = field.point(hold.star, time_s) if hold else None
        if section_s < elapsed_s < 1 < time_s:
            self._flashes.flash(SECTION_FLASH * moment.energy)
        world.ship.update(
            time_s, moment.axes, math.inf if moment.steady else section_s, SWAYS[self.cameras.name]
        )
        world.update(moment, shot, self.light_m, self._flashes.advance(elapsed_s, settings.flashes))

        gun = field.project(world.ship.matrix @ NOSE)
        self._stars.draw(time_s, time_s - settings.video_offset, gun[:2] if gun else None)
        boxes, scenery = world.corridor.drawn, world.scenery
        counts = f"{boxes:,} of {BOXES:,} boxes and {scenery.drawn:,} of {scenery.total:,} things drawn."
        self._help.update(self.switches, counts)
        for layer in (self._layer, self._help.layer):
            show(layer, not covered)

    def set_quality(self, quality: Quality) -> None:
        self.world.close()
        self.switches = replace(self.switches, bloom=quality.bloom)
        self.world = World(self._staging.window, self._rules, self._track, quality, self.switches)

    def close(self) -> None:
        _lock_frames(False)
        self.world.close()
        self._layer.detach_node()
        self._help.layer.detach_node()

    def _shots(self) -> tuple[BankedShot, BankedShot]:
        """From the camera's mount, and from where it is: the same one, unless it has been moved."""
        moment, settings = self._moment, self._staging.settings
        home, moved = self.cameras.shots(moment.axes, STEADY_ENERGY if moment.steady else moment.energy)
        chosen = as_set(home, settings)
        return chosen, chosen if moved is home else as_set(moved, settings)

    def _obey(self, switches: Switches) -> None:
        self.switches = switches
        self.world.obey(switches)
        _lock_frames(switches.frame_lock)

    def _save(self) -> None:
        try:
            self._help.note(f"Saved the scene as {save_scene(self._rules.level.scene)}")
        except FileError as error:
            self._help.note(str(error))


def _lock_frames(locked: bool) -> None:
    clock = p3d.ClockObject.get_global_clock()
    clock.mode = clock.M_limited if locked else clock.M_normal
    if locked:
        clock.set_frame_rate(LOCKED_FPS)
