"""The switch and the inertia that all powered machines share."""

from songwreck.synth.units import Input, Signal, lag, maximum, param, spin_up, where

FRICTION = 0.08  # of full speed: it aims below 0, and so stops in a finite time


def switched_on() -> Signal:
    """Declare `running`."""
    return param("running", 0, 1, 1, glide=0) > 0.5


def inertia(goal: Input, rise_s: Input, fall_s: Input) -> Signal:
    """Follow a goal. Declares `from_rest`, which is 0 for a machine that has always been running."""
    from_rest = param("from_rest", 0, 1, 1, glide=0) > 0.5
    return maximum(where(from_rest, spin_up(goal, rise_s, fall_s), lag(goal, rise_s, fall_s)), 0)


def run_up(rise_s: Input, fall_s: Input) -> Signal:
    """The share of full speed, as the machine is switched on and off."""
    return inertia(where(switched_on(), 1, -FRICTION), rise_s, fall_s)
