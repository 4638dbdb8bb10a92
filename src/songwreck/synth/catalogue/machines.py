"""Machines put together from `songwreck.synth.machinery`."""

from songwreck.synth.catalogue.drives import run_up, switched_on
from songwreck.synth.machinery import belt, cam, gears, housing, pendulum, shaft
from songwreck.synth.patches import patch
from songwreck.synth.units import Signal, param, wander

ESCAPE_TEETH = 30


@patch(continuous=True, radius=0.15)
def pendulum_clock() -> Signal:
    """A pendulum, its escapement and a train of wheels, in a wooden case."""
    beat_s = param("beat", 0.15, 2, 0.75, "s")
    size = param("size", 0.15, 2, 0.35, "m")
    escape_wheel = shaft(60 / (2 * ESCAPE_TEETH * beat_s))
    train = gears(escape_wheel, 8, 60, wear=0)
    escapement = pendulum(escape_wheel, ESCAPE_TEETH)
    return 1.3 * housing(escapement, train, material="wood", size=size) + 0.5 * housing(escapement, size=0.06)


@patch(continuous=True, radius=2)
def conveyor() -> Signal:
    """A factory line: a motor, a belt, two pairs of gears and a stamp, all on one shaft's time."""
    rpm = param("rpm", 200, 3000, 1450, "rpm")
    load, wear = param("load", 0, 1, 0.3, glide=0.2), param("wear", 0, 1, 0.4)
    share = run_up(0.7, 1.2)
    snatch = 1.8 * share * (1 - share) * switched_on()  # the belt slips as it takes up the drive
    drive = shaft(rpm * share * (1 - load * (0.1 + 0.02 * wander(2))))
    pulley = belt(drive, 8, 16, slack=0.4 * wear + 0.45 * load + snatch)
    layshaft = gears(pulley, 31, 93, wear=wear)
    drum = gears(layshaft, 11, 44, wear=wear)
    lift, stamp = cam(drum, 0.62, hardness=0.9), cam(drum, hardness=0.4)
    return housing(drive, pulley, layshaft, drum, lift, stamp, size=0.6) * (0.7 + 0.2 * load)
