"""What a weapon's network is asked, what its answers mean, and which weapons are fit to offer."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from songwreck.arrays import Floats, Mask
from songwreck.cppn import Genome, Network
from songwreck.sim.contract import TICK_S

INPUTS, OUTPUTS = ("dx", "dy", "age", "pitch"), ("x", "y", "red", "green", "blue")
LIFE_TICKS = 96
MIDDLE_PITCH, PITCH_SPAN = 66.0, 22.0
_PER_INPUT = np.array([12.0, 3.0, 36.0])  # of offset each way, and ticks of age, to an input of 1
_DRIFT, _THRUST = np.array([15.0, 0.0]) * TICK_S, np.array([17.0, 13.0]) * TICK_S  # so it can just fly back
_GAINS = np.zeros((len(OUTPUTS), len(INPUTS)))
_GAINS[(0, 1), (0, 1)] = _THRUST / _PER_INPUT[:2]
_PER_TICK = np.array([*_DRIFT, 1, 0]) / [*_PER_INPUT, 1]
_WHITENESS = 0.25  # the share of a colour's grey that is kept

_TRIED_PITCHES = (48, 57, 66, 75, 84)
_FIGHT_RANGE, _LEAST_REACH, _WIDEST, _LEAST_ON_FIELD = 16.0, 10.0, 5.5, 0.8
_VIEW = 23.0  # how much of the field usually lies ahead of the ship
_LEAST_RESPONSE, _LEAST_SHAPE = 0.1, 0.35


class Traits(NamedTuple):
    """Each from about 0 to 1."""

    width: float
    speed: float
    weave: float
    response: float  # to pitch
    red: float
    green: float
    blue: float


def advance(
    network: Network, offsets: Floats, ages: ArrayLike, pitch: float | Floats
) -> tuple[Floats, Floats]:
    """Each bullet's next offset from where it was fired, and its colour. Ages are in ticks."""
    inputs = np.empty((len(offsets), len(INPUTS)))
    inputs[:, :2], inputs[:, 2], inputs[:, 3] = offsets, ages, (pitch - MIDDLE_PITCH) / PITCH_SPAN
    inputs[:, :3] /= _PER_INPUT
    outputs = network(inputs)
    return offsets + _DRIFT + _THRUST * outputs[:, :2], colours_of(outputs)


def fly(network: Network, pitches: ArrayLike, ticks: int = LIFE_TICKS) -> tuple[Floats, Floats]:
    """A bullet for each held pitch: offsets of shape (ticks, pitches, 2), and colours likewise."""
    points = np.zeros((np.size(pitches), len(INPUTS)))
    points[:, 3] = (np.asarray(pitches) - MIDDLE_PITCH) / PITCH_SPAN
    outputs = network.flow(points, gains=_GAINS, drift=_PER_TICK, steps=ticks)
    return np.cumsum(_DRIFT + _THRUST * outputs[..., :2], axis=0), colours_of(outputs)


def colours_of(outputs: Floats) -> Floats:
    """Always at full brightness, so that no bullet is lost in the dark."""
    colours = outputs[..., 2:] + 1.001
    colours -= (1 - _WHITENESS) * colours.min(axis=-1, keepdims=True)
    return np.asarray(colours / colours.max(axis=-1, keepdims=True))


def audition(genome: Genome) -> Traits | None:
    """A weapon must reach its foes at every pitch, stay on the field, have a shape, and answer the music."""
    offsets, colours = fly(Network(genome), _TRIED_PITCHES)
    ahead, aside = offsets[..., 0], np.abs(offsets[..., 1])
    near = _in_view(offsets)
    reach = np.where(aside < _WIDEST, ahead, 0).max(axis=0)
    if reach.min() < _LEAST_REACH or np.median(reach) < _FIGHT_RANGE:
        return None
    if (aside[near] < _WIDEST).mean() < _LEAST_ON_FIELD:
        return None
    traits = _measure(offsets, colours, near)
    shapely = traits.width + traits.weave >= _LEAST_SHAPE
    return traits if shapely and traits.response >= _LEAST_RESPONSE else None


def traits_of(genome: Genome) -> Traits:
    """Whether or not it would pass its audition."""
    offsets, colours = fly(Network(genome), _TRIED_PITCHES)
    return _measure(offsets, colours, _in_view(offsets))


def _in_view(offsets: Floats) -> Mask:
    return np.maximum.accumulate(offsets[..., 0], axis=0) < _VIEW


def _measure(offsets: Floats, colours: Floats, near: Mask) -> Traits:
    strides = np.diff(offsets[::4], axis=0)  # longer than a tick, so that a tremor is not taken for a weave
    turns = np.abs(np.diff(np.arctan2(strides[..., 1], np.abs(strides[..., 0])), axis=0)) * near[::4][2:]
    by_pitch = np.abs(np.diff(offsets[..., 1], axis=1)) + 2 * np.abs(np.diff(colours, axis=1)).mean(axis=2)
    return Traits(
        float(np.abs(offsets[..., 1])[near].mean() / 3),
        float(1 - near.mean()) * 1.5,
        float(np.tanh(turns.sum(axis=0).mean() / 6)),
        float(np.tanh(by_pitch[near[:, 1:]].mean() / 2.5)),
        *colours[near].mean(axis=0).tolist(),
    )
