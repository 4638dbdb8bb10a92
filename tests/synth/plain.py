"""Patches so simple that a test can tell what the engine did to them."""

from songwreck.synth import patch
from songwreck.synth import units as u


@patch(continuous=True)
def tone():
    return u.sine(u.param("hz", 20, 20_000, 1000, "Hz")) * u.param("height", 0, 4, 0.25)


@patch(continuous=True)
def hiss():
    return u.noise() * 0.25


@patch()
def click():
    return u.strike() * u.param("height", 0, 1, 0.5, glide=0)


@patch()
def ping():
    return u.resonator(u.strike(), 1000, u.param("ring", 0.01, 10, 0.3, "s")) * 0.25


@patch(continuous=True)
def layered():
    """A low noise, and a fine high one."""
    return u.bandpass(u.noise(), 400, 4) + u.fine(u.bandpass(u.bandpass(u.noise(), 6000, 8), 6000, 8))
