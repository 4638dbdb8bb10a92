"""What doors, devices and bottles do. Each function gives the sounds that it causes."""

import math
from typing import NamedTuple

from songwreck.modes.fortress.plan import CRATES_M, WALL_M, WALLS, Place, Plan, cell_of
from songwreck.modes.fortress.state import Bottle, Device, DeviceKind, Door, Fittings, Intruder
from songwreck.sim.angles import heading_of, turn_between
from songwreck.sim.contract import TICK_S

REACH_M, REACH_RADIANS, PICK_UP_M = 2.4, 1.1, 1.3
SWING_S, EASE_S = 0.6, 2.0
WIND_UP_S, RINGING_S, DIALLING_S = 6.0, 20.0, 1.5
THROW_MPS, THROW_LIFT_RADIANS, HAND_M, GRAVITY_MPS2 = 14.0, 0.3, 1.5, 9.8
MOST_BOTTLES = 3
_DEVICES: dict[str, DeviceKind] = {"R": "radio", "E": "generator", "P": "telephone", "A": "alarm_clock"}


class Made(NamedTuple):
    """A sound, by its name in `CUES`."""

    cue: str
    x: float
    y: float
    z: float = 1.0


def fit_out(plan: Plan) -> Fittings:
    marks = [(plan.mark_at(place), place) for place in plan.places("RrEePA")]
    devices = [Device(_DEVICES[mark.upper()], place, on=mark in "RE") for mark, place in marks]
    return Fittings([Door(place) for place in plan.places("D")], devices, plan.places("b"))


def at_hand(fittings: Fittings, player: Intruder) -> Door | Device | None:
    """The nearest that the player faces and can reach."""

    def faced(thing: Door | Device) -> bool:
        way = heading_of(thing.place[0] - player.x, thing.place[1] - player.y)
        apart_m = math.dist(thing.place, player.place)
        busy = isinstance(thing, Door) and (
            thing.swing != thing.wanted_open or (thing.wanted_open and apart_m < 0.9)
        )
        return not busy and (apart_m < 1.2 or abs(turn_between(player.heading, way)) < REACH_RADIANS)

    things: list[Door | Device] = [*fittings.doors, *fittings.devices]
    here = player.place
    near = [thing for thing in things if math.dist(thing.place, here) < REACH_M and faced(thing)]
    return min(near, key=lambda thing: math.dist(thing.place, here), default=None)


def prompt_for(thing: Door | Device, *, softly: bool) -> str:
    if isinstance(thing, Door):
        return f"{'Close' if thing.wanted_open else 'Open'} the door{' softly' * softly}"
    idle, busy = {
        "radio": ("Switch the radio on", "Switch the radio off"),
        "generator": ("Start the generator", "Stop the generator"),
        "telephone": ("Ring the other telephone", "Lift the receiver"),
        "alarm_clock": ("Wind the alarm clock", "Stop the alarm clock"),
    }[thing.kind]
    return busy if thing.on or thing.switch_s is not None else idle


def swing(door: Door, *, softly: bool) -> Made:
    door.wanted_open, door.swing_s = not door.wanted_open, EASE_S if softly else SWING_S
    return Made("ease" if softly else "creak", *door.place)


def switch(fittings: Fittings, device: Device, now_s: float) -> Made:
    if device.on or device.switch_s is not None:
        device.on, device.switch_s = False, None
    elif device.kind == "alarm_clock":
        device.switch_s = now_s + WIND_UP_S
    elif device.kind == "telephone":
        for other in fittings.devices:
            if other.kind == "telephone" and other is not device and not other.on:
                other.switch_s = now_s + DIALLING_S
    else:
        device.on = True
    return Made("switch", *device.place)


def throw(fittings: Fittings, player: Intruder, pitch: float) -> None:
    lift = min(pitch + THROW_LIFT_RADIANS, 1.3)
    level = THROW_MPS * math.cos(lift)
    velocity = [
        level * math.sin(player.heading),
        level * math.cos(player.heading),
        THROW_MPS * math.sin(lift),
    ]
    fittings.flying.append(Bottle([player.x, player.y, HAND_M], velocity))
    player.bottles -= 1


def pick_up(fittings: Fittings, player: Intruder) -> list[Made]:
    for place in fittings.bottles if player.bottles < MOST_BOTTLES else ():
        if math.dist(place, player.place) < PICK_UP_M:
            fittings.bottles.remove(place)
            player.bottles += 1
            return [Made("clink", *place)]
    return []


def run(fittings: Fittings, plan: Plan, now_s: float) -> list[Made]:
    """One tick."""
    for door in fittings.doors:
        if door.swing != door.wanted_open:
            door.swing = min(max(door.swing + (1 if door.wanted_open else -1) * TICK_S / door.swing_s, 0), 1)
    for device in fittings.devices:
        if device.switch_s is not None and now_s >= device.switch_s:
            device.on = not device.on
            device.switch_s = now_s + RINGING_S if device.on else None
    return [made for bottle in list(fittings.flying) if (made := _fly(fittings, bottle, plan))]


def _fly(fittings: Fittings, bottle: Bottle, plan: Plan) -> Made | None:
    """It breaks where it was last in the open, so that its sound starts on that side of a wall."""
    x, y, z = bottle.position
    bottle.velocity[2] -= GRAVITY_MPS2 * TICK_S
    bottle.position = [
        at + speed * TICK_S for at, speed in zip(bottle.position, bottle.velocity, strict=True)
    ]
    if bottle.position[2] > _top_m((bottle.position[0], bottle.position[1]), fittings, plan):
        return None
    fittings.flying.remove(bottle)
    return Made("plop" if z < 0.5 and plan.mark_at((x, y)) == "~" else "shatter", x, y, max(z, 0.1))


def _top_m(place: Place, fittings: Fittings, plan: Plan) -> float:
    row, column = cell_of(place)
    if not (0 < row < len(plan.cells) - 1 and 0 < column < plan.cells.shape[1] - 1):
        return math.inf
    mark = plan.mark_at(place)
    if mark in "KG":
        return math.inf
    shut = mark == "D" and any(cell_of(door) == (row, column) for door in fittings.shut)
    return WALL_M if mark in WALLS or shut else CRATES_M if mark == "x" else 0.0
