"""The engine's song, as a thing in the scene."""

from songwreck.synth import units as u
from songwreck.synth.patches import patch


@patch(continuous=True, radius=2)
def radio() -> u.Signal:
    """A radio that plays the engine's song through a small loudspeaker, with some hiss and crackle."""
    static = u.param("static", 0, 1, 0.3)
    fading = 1 - 0.3 * static * abs(u.wander(0.4))
    crackle = u.noise() * u.decay(u.dust(14 * static) * abs(u.noise()) ** 2, 0.006)
    aerial = u.song() * fading + static * 0.02 * u.noise() + u.fine(u.sqrt(static) * 0.7 * crackle)
    cone = u.lowpass(u.highpass(u.saturate(aerial), 90, 1.1), 11_000 - 6000 * static)
    return cone + 0.2 * u.bandpass(cone, 1700, 1.5)
