"""Takes commands from Python's ring into a heap by time, and obeys each on its exact frame."""

import math
from typing import Any

from songwreck.synth.format import RATE
from songwreck.synth.realtime import pool
from songwreck.synth.realtime.inner import inner
from songwreck.synth.realtime.intrinsics import acquire, command_at, copy
from songwreck.synth.realtime.layout import BUS, CANCELLED, CHANGE, LISTEN, MAX_COMMANDS, ROOM, STOP, STRIKE
from songwreck.synth.realtime.master import set_room
from songwreck.synth.rows import MAX_PARAMS

_SCRATCH = MAX_COMMANDS  # a spare record after the heap


@inner
def _comes_before(a: Any, b: Any) -> bool:
    return bool(a.frame < b.frame or (a.frame == b.frame and a.serial < b.serial))


@inner
def receive(state: Any) -> None:
    """Python never has more than `MAX_COMMANDS` outstanding, so they all fit."""
    sent = acquire(state, "sent")
    while state.received < sent:
        command = command_at(state.commands, state.received & (MAX_COMMANDS - 1))
        command.frame = max(command.frame, state.mixed)
        at = state.waiting
        while at > 0 and _comes_before(command, command_at(state.agenda, (at - 1) // 2)):
            copy(command_at(state.agenda, at), command_at(state.agenda, (at - 1) // 2))
            at = (at - 1) // 2
        copy(command_at(state.agenda, at), command)
        state.waiting += 1
        state.received += 1


@inner
def _pop(state: Any) -> Any:
    first = command_at(state.agenda, _SCRATCH)
    copy(first, command_at(state.agenda, 0))
    state.waiting -= 1
    last, at = command_at(state.agenda, state.waiting), 0
    while 2 * at + 1 < state.waiting:
        child = 2 * at + 1
        if child + 1 < state.waiting:
            child += _comes_before(command_at(state.agenda, child + 1), command_at(state.agenda, child))
        if _comes_before(last, command_at(state.agenda, child)):
            break
        copy(command_at(state.agenda, at), command_at(state.agenda, child))
        at = child
    copy(command_at(state.agenda, at), last)
    return first


@inner
def _amend_strikes(state: Any, command: Any) -> None:
    """A waiting strike carries all that an ended voice restarts with. Change that too, or cancel it."""
    for index in range(state.waiting):
        strike = command_at(state.agenda, index)
        if strike.kind != STRIKE or strike.voice != command.voice:
            continue
        if command.kind == STOP:
            strike.kind = CANCELLED if strike.serial < command.serial else STRIKE
            continue
        if not math.isnan(command.velocity[0]):  # it comes with a position, unless the voice has none
            seconds = (strike.frame - command.frame) / RATE
            for axis in range(3):
                strike.position[axis] = command.position[axis] + command.velocity[axis] * seconds
                strike.velocity[axis] = command.velocity[axis]
        strike.volume = strike.volume if math.isnan(command.volume) else command.volume
        strike.occlusion = strike.occlusion if math.isnan(command.occlusion) else command.occlusion
        for param in range(MAX_PARAMS if strike.patch == command.patch else 0):
            if not (strike.marks >> param & 1 or math.isnan(command.params[param])):
                strike.params[param] = command.params[param]


@inner
def obey(state: Any, frames: int) -> None:
    """Carry out all that falls within the next block."""
    while state.waiting > 0 and command_at(state.agenda, 0).frame < state.mixed + frames:
        command = _pop(state)
        offset = command.frame - state.mixed
        if command.kind <= STRIKE:
            pool.start(state, command, offset)
        elif command.kind == LISTEN:
            for axis in range(3):
                state.ear[axis], state.ear_velocity[axis] = command.position[axis], command.velocity[axis]
            state.ear_right[0], state.ear_right[1] = command.params[0], command.params[1]
            state.underwater, state.ear_moved = command.params[2] > 0, command.frame
            pool.place_newborn(state, command.frame)
        elif command.kind == BUS:
            state.buses[command.bus] = command.volume
            pool.place_newborn(state, command.frame)
        elif command.kind == ROOM:
            set_room(state, command.seconds, command.volume)
        elif command.kind != CANCELLED:
            if command.marks:
                _amend_strikes(state, command)
            slot = pool.find(state, command.voice)
            if slot >= 0 and command.kind == CHANGE:
                pool.change(state, slot, command, offset)
            elif slot >= 0:
                pool.stop(state, slot, command.seconds, offset)
