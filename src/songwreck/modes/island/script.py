"""The mission's own events, each of which happens once."""

import math

from songwreck.terrain import mission
from songwreck.terrain.grid import Place


def take_due(waiting: list[mission.Event], time_s: float, place: Place) -> list[mission.Event]:
    due = [
        event
        for event in waiting
        if (event.at is None or time_s >= event.at)
        and (event.near is None or math.dist(place, (event.near.x, event.near.y)) < event.near.radius)
    ]
    for event in due:
        waiting.remove(event)
    return due
