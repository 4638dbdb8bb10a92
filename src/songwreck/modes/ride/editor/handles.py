"""The arrows, rings and knobs by which a node is dragged."""

import math
from typing import Literal, NamedTuple

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.ride.editor.edits import FARTHEST_M, Node, sized
from songwreck.modes.ride.editor.matrices import Triple
from songwreck.modes.ride.editor.orbit import Lens
from songwreck.modes.ride.editor.posing import Pose
from songwreck.stage.models.meshes import unit

Tool = Literal["at", "turn", "scale"]  # the field that it changes
LENGTH, GRAB = 90, 11  # units of the canvas
EVENLY = 3  # in place of an axis
_SLOWEST = 0.15  # a handle that points at the eye would move a long way for a small drag
_SHARES, _TURNS = np.linspace(0.25, 1, 10)[:, None], np.linspace(0, math.tau, 49)[:, None]


class Handle(NamedTuple):
    axis: int
    points: Floats  # on the canvas
    rates: Floats  # how far each moves for a metre, a degree or a doubling


class Grip(NamedTuple):
    tool: Tool
    axis: int
    rate: Floats
    start: Triple
    at: tuple[float, float]  # on the canvas

    def dragged_to(self, x: float, y: float) -> Triple:
        amount = float(np.subtract((x, y), self.at) @ self.rate / (self.rate @ self.rate))
        values, chosen = np.array(self.start), slice(None) if self.axis == EVENLY else self.axis
        if self.tool == "scale":
            values[chosen] *= float(f"{2 ** min(max(amount, -20), 20):.3g}")
            return sized(values.tolist())
        if self.tool == "turn":
            values[chosen] = math.remainder(self.start[self.axis] + round(amount), 360)
        else:
            digits = math.ceil(math.log10(np.linalg.norm(self.rate)))
            values[chosen] += round(amount, digits)
        first, second, third = values.clip(-FARTHEST_M, FARTHEST_M).round(6).tolist()
        return first, second, third


def handles_of(tool: Tool, pose: Pose, lens: Lens) -> list[Handle]:
    """None if the node is behind the eye."""
    centre, handles = pose.own[:3, 3], []
    reach_m = LENGTH * lens.metres_per_unit(centre)
    for axis, column in enumerate(_axes(tool, pose) if reach_m > 0 else ()):
        way = unit(column)
        if tool == "turn":
            one = unit(np.cross(way, np.eye(3)[np.abs(way).argmin()]))
            spokes = reach_m * (one * np.cos(_TURNS) + np.cross(way, one) * np.sin(_TURNS))
            points, steps = centre + spokes, np.cross(way, spokes) * math.radians(1)
        else:
            points = centre + way * reach_m * _SHARES
            steps = np.tile(column if tool == "at" else way * reach_m, (len(points), 1))
        shown = lens.shown(points)
        rates = (lens.shown(points + 1e-3 * steps) - shown) / 1e-3
        fastest = np.linalg.norm(steps[0]) * LENGTH / reach_m
        if np.isfinite(rates).all() and np.linalg.norm(rates, axis=1).max() > _SLOWEST * fastest:
            speeds = np.linalg.norm(rates, axis=1, keepdims=True) + 1e-12
            handles.append(Handle(axis, shown, rates / speeds * np.maximum(speeds, _SLOWEST * fastest)))
    if tool == "scale" and handles:
        handles.append(Handle(EVENLY, lens.shown(centre[None]), np.array([[LENGTH, 0.0]])))
    return handles


def grip_at(tool: Tool, node: Node, handles: list[Handle], x: float, y: float) -> Grip | None:
    near = [
        (away.min(), each, away.argmin())
        for each in handles
        for away in [np.hypot(*(each.points - (x, y)).T)]
    ]
    if not near or (best := min(near, key=lambda each: each[0]))[0] > GRAB:
        return None
    return Grip(tool, best[1].axis, best[1].rates[best[2]], getattr(node, tool), (x, y))


def _axes(tool: Tool, pose: Pose) -> list[Floats]:
    """Its group's for moving and its own for scaling. Heading, pitch and roll each turn about their own."""
    if tool != "turn":
        return list((pose.parent if tool == "at" else pose.own)[:3, :3].T)
    up, ahead = unit(pose.parent[:3, 2]), unit(pose.own[:3, 1])
    right = np.cross(ahead, up)
    return [up, right if np.linalg.norm(right) > 1e-6 else pose.own[:3, 0], ahead]
