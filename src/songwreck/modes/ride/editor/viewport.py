"""The middle of the Scene bench: its camera, clicks on things, and drags of their handles."""

import itertools
from collections.abc import Sequence

import numpy as np

from songwreck.modes.ride.editor import handles
from songwreck.modes.ride.editor.desk import Desk
from songwreck.modes.ride.editor.edits import Address
from songwreck.modes.ride.editor.handles import Grip, Handle, Tool
from songwreck.modes.ride.editor.orbit import Lens, Orbit
from songwreck.modes.ride.editor.posing import LEVEL_INTENSITY, SONG_S, Pose, Posing, steady_track
from songwreck.modes.ride.editor.preview import Preview
from songwreck.modes.ride.scenes.graph import Thing
from songwreck.modes.ride.view.cameras import Cameras
from songwreck.stage.benches.bench import Bench
from songwreck.stage.benches.hands import DRAG_FROM
from songwreck.stage.benches.pen import Pen
from songwreck.stage.hud.icons import DIAMOND, DOT, PEAK
from songwreck.stage.ui.forms import Box
from songwreck.stage.ui.widgets import CORAL, GOLD, INK, PAPER

AXIS_COLOURS = (CORAL, "#7fe3b4", "#7cc4ff", PAPER)
RADIANS_PER_UNIT, RADIANS_PER_S = 0.005, 1.8
FIRST_S, SHORT_OF_M = 8.0, 120.0  # where the ship waits: at first, and before a group that is framed
MOST_OUTLINED = 50
_CORNERS = np.array([(*corner, 1) for corner in itertools.product((-1, 1), repeat=3)], float)
_EDGES = [(one, one | bit) for one in range(8) for bit in (1, 2, 4) if not one & bit]


class Viewport:
    def __init__(self, bench: Bench, desk: Desk) -> None:
        self._bench, self._desk, self._track = bench, desk, steady_track()
        self._preview = Preview(bench.staging.window, bench.staging.quality, self._track)
        self._posing, self.orbit = Posing(desk.scene, self._track), Orbit()
        self.tool: Tool = "at"
        self.flying = self.moving = False
        self.track_s, self._time_s, self._near_m = FIRST_S, 0.25, 0.0
        self.handles: list[Handle] = []
        self._grip: Grip | None = None
        self._picking, self._shown = False, desk.history

    def pose(self, address: Address) -> Pose | None:
        if self._posing.scene is not self._desk.scene:
            self._posing = Posing(self._desk.scene, self._track)
        return self._posing.pose(address, self._near_m, self._track.stance(self.track_s)[0], self._time_s)

    def frame(self, address: Address, room: float = 1) -> None:
        """Bring the ship, and then the camera, to it, with `room` times its size in view."""
        self.flying, (before, _, flown_m) = False, self._track.stance(self.track_s)
        self.pose(address)
        if (station_m := self._posing.station_m(address[0], flown_m + SHORT_OF_M)) is not None:
            self._near_m, self.track_s = station_m, max(self._track.time_at(station_m - SHORT_OF_M), 0)
            self.orbit.target = self.orbit.target + before - self._track.stance(self.track_s)[0]
        if pose := self.pose(address):
            self.orbit.frame(pose.own[:3, 3], room * pose.radius)

    def go_home(self) -> None:
        """Back to the first view."""
        self.orbit, self.flying, self.track_s, self._near_m = Orbit(), False, FIRST_S, 0.0

    def update(self, box: Box) -> None:
        hands, desk = self._bench.hands, self._desk
        if self._shown is not desk.history:  # another scene has been opened
            self._shown = desk.history
            self.go_home()
        self._time_s += hands.elapsed_s * (self.flying or (self.moving and not self._grip))
        if self.flying:
            self.track_s = (self.track_s + hands.elapsed_s) % SONG_S
            shot = Cameras(None).shots(self._track.stance(self.track_s)[1], LEVEL_INTENSITY)[0]
            self._preview.draw(desk.scene, shot, self.track_s, self._time_s, boxes=True, bank=shot.bank)
            return
        self._steer(box)
        lens = Lens(self.orbit.shot(), self._bench.whole)
        self._preview.draw(desk.scene, lens.shot, self.track_s, self._time_s, boxes=False, bank=0)
        pen, self.handles = self._bench.view("handles", box), []
        for address in desk.chosen[-MOST_OUTLINED:]:
            if pose := self.pose(address):
                self._outline(pen, lens, pose, isinstance(desk.at(address), Thing))
                self.handles = handles.handles_of(self.tool, pose, lens) if address == desk.chosen[-1] else []
        self._draw_handles(pen, self.handles)

    def close(self) -> None:
        self._preview.close()

    def _steer(self, box: Box) -> None:
        hands, desk, orbit = self._bench.hands, self._desk, self.orbit
        touch = hands.grip("viewport", box)
        if touch.clicked:
            self._picking, node = hands.pressed("mouse1"), desk.node
            self._grip = (
                handles.grip_at(self.tool, node, self.handles, hands.x, hands.y)
                if node and self._picking
                else None
            )
        if not touch.dragged or desk.node is None:
            self._grip = None
        if self._grip:
            desk.change(hands.gesture, **{self._grip.tool: self._grip.dragged_to(hands.x, hands.y)})
        elif touch.dragged and hands.travel >= DRAG_FROM:
            if self._picking:
                orbit.turn(RADIANS_PER_UNIT * hands.dx, -RADIANS_PER_UNIT * hands.dy)
            else:
                orbit.slide(-hands.dx / self._bench.whole.height, hands.dy / self._bench.whole.height)
        elif touch.dragged and self._picking and "mouse1" not in hands.controls.keys_held:
            self._pick()
        right_s, down_s = hands.sway()
        if (right_s or down_s) and (hands.shifted or hands.held("face_x")):
            orbit.slide(right_s, -down_s)
        else:
            orbit.turn(RADIANS_PER_S * right_s, -RADIANS_PER_S * down_s)
        orbit.zoom(hands.zoom(box))
        orbit.ease(hands.elapsed_s)

    def _pick(self) -> None:
        hands, lens = self._bench.hands, Lens(self.orbit.shot(), self._bench.whole)
        origin, _, flown_m = self._track.stance(self.track_s)
        self.pose(())
        way = lens.way_through(hands.x, hands.y)
        address, station_m = self._posing.pick(
            np.array(lens.shot.eye), way, flown_m, origin, self._time_s
        ) or ((), None)
        self._near_m = self._near_m if station_m is None else station_m
        self._desk.choose(address, also=hands.shifted or hands.commanding)

    def _outline(self, pen: Pen, lens: Lens, pose: Pose, is_thing: bool) -> None:
        """A thing's own cube, or one that holds a group."""
        matrix = pose.own[:3].copy()
        if not is_thing:
            matrix[:, :3] *= 0.7 * pose.radius / np.linalg.norm(matrix[:, :3], axis=0)
        corners = lens.shown(_CORNERS @ matrix.T)
        for edge in _EDGES:
            if np.isfinite(ends := corners[list(edge)]).all():
                pen.path(ends.tolist(), GOLD + ("c0" if is_thing else "60"), 1.5)

    def _draw_handles(self, pen: Pen, shown: Sequence[Handle]) -> None:
        hands, node = self._bench.hands, self._desk.node
        grip = self._grip or (node and handles.grip_at(self.tool, node, list(shown), hands.x, hands.y))
        for axis, points, _ in shown:
            order = (2, 0, 1)[axis] if self.tool == "turn" else axis  # as the axes that they turn about
            colour, line = GOLD if grip and grip.axis == axis else AXIS_COLOURS[order], points.tolist()
            line = line if self.tool == "turn" else [line[0], line[-1]]
            pen.path(line, INK, 7)
            pen.path(line, colour, 4)
            if self.tool != "turn":
                right, down = points[-1] - points[0]
                sign = DOT if axis == handles.EVENLY else PEAK if self.tool == "at" else DIAMOND
                pen.sprites.icon(
                    sign, colour, line[-1][0], line[-1][1], 26, turn=float(np.arctan2(right, -down))
                )
