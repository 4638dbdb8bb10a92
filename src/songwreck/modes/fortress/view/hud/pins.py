"""Puts a widget over a place in the world, or at the screen's edge on that side."""

import math

from songwreck.stage.cameras import Point, Shot
from songwreck.stage.nodes import Node
from songwreck.stage.ui.canvas import Canvas
from songwreck.stage.ui.widgets import show

SIDE_INSET, TOP_INSET, BOTTOM_INSET = 60, 175, 250  # clear of the panels in the corners


def project(place: Point, shot: Shot, canvas: Canvas) -> tuple[float, float] | None:
    """Units right of and above the canvas's centre, or None behind the eye."""
    right, ahead, up = shot.offset(place)
    scale = canvas.half_height / shot.spread(1)[1] / max(ahead, 1e-3)
    return (right * scale, up * scale) if ahead > 0.05 else None


def pin(node: Node, place: Point, shot: Shot, canvas: Canvas) -> float | None:
    """If the place is out of view, gives the way to it: radians clockwise from straight ahead."""
    spot, wide = project(place, shot, canvas), canvas.half_width - SIDE_INSET
    if spot and abs(spot[0]) < wide:
        node.set_pos(spot[0], 0, min(max(spot[1], 130 - canvas.half_height), canvas.half_height - TOP_INSET))
        return None
    turn = math.atan2(place[0] - shot.eye[0], place[1] - shot.eye[1]) - shot.heading
    x = min(max(1.6 * math.sin(turn), -1), 1)
    node.set_pos(
        x * wide, 0, min(math.cos(turn), 0.3) * (canvas.half_height - BOTTOM_INSET + 110 * (1 - abs(x)))
    )
    return turn


def point(arrow: Node, turn: float | None, radius: float) -> None:
    """Show an arrow beside a pinned widget only while its place is out of view."""
    show(arrow, turn is not None)
    if turn is not None:
        arrow.set_pos_hpr(radius * math.sin(turn), 0, radius * math.cos(turn), 0, 0, math.degrees(turn))
