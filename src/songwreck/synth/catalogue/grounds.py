"""What a foot hears from the ground: a thud, a floor that rings, grains that shift, a rustle and water."""

from typing import NamedTuple

from songwreck.synth import units as u


class Tread(NamedTuple):
    """What feet do to the ground."""

    blows: u.Signal  # triggers
    blow_s: u.Signal
    loading: u.Signal  # about 1 as a walker's heel comes down
    shear: u.Signal
    tap_hz: u.Signal
    tap: u.Input
    weight: u.Signal  # 1 for an adult


class _Ground(NamedTuple):
    give_s: u.Input  # added to the length of a blow
    thud: u.Input
    floor_hz: u.Input = 100
    floor_s: u.Input = 0.05
    floor: u.Input = 0
    grains_hz: u.Input = 0  # how many a second, under a full load
    grain_hz: u.Input = 3000
    grain_q: u.Input = 1.5
    grain_s: u.Input = 0.01
    grains: u.Input = 0
    rustle_hz: u.Input = 2500
    rustle: u.Input = 0
    scuff: u.Input = 0
    bubble_hz: u.Input = 600
    bubbles: u.Input = 0


_GROUNDS = {
    "stone": _Ground(0, 0.35, grains_hz=90, grain_hz=5000, grain_s=0.003, grains=0.12, scuff=0.16),
    "wood": _Ground(0.0002, 0.5, 92, 0.2, 0.8, grains_hz=25, grain_hz=900, grain_q=6, grains=0.2, scuff=0.08),
    "metal": _Ground(0, 0.25, 187, 0.9, 0.55, 50, 3200, 14, 0.02, 0.4, scuff=0.1),
    "carpet": _Ground(0.006, 0.7, 80, 0.1, 0.25, rustle_hz=1100, rustle=0.03, scuff=0.07),
    "gravel": _Ground(0.005, 0.5, grains_hz=650, grain_hz=2300, grain_q=2.5, grains=1.1, rustle_hz=900, rustle=0.12),
    "sand": _Ground(0.012, 0.8, grains_hz=3500, grain_hz=3200, grain_q=0.8, grain_s=0.003, grains=0.15, rustle_hz=650, rustle=0.22),
    "grass": _Ground(0.007, 0.8, grains_hz=500, grain_hz=4500, grain_s=0.004, grains=0.2, rustle_hz=3000, rustle=0.08, scuff=0.12),
    "leaves": _Ground(0.008, 0.5, grains_hz=260, grain_hz=3800, grain_q=1, grain_s=0.012, grains=0.8, rustle_hz=5000, rustle=0.1, scuff=0.1),
    "snow": _Ground(0.014, 0.7, grains_hz=330, grain_hz=850, grain_q=4, grain_s=0.014, grains=1.7, rustle_hz=2200, rustle=0.05),
    "mud": _Ground(0.01, 0.9, grains_hz=110, grain_hz=1700, grain_q=5, grains=0.8, rustle_hz=500, rustle=0.12, bubble_hz=330, bubbles=0.5),
    "water": _Ground(0.008, 0.4, grains_hz=700, grain_hz=3500, grain_s=0.006, grains=0.3, rustle_hz=1500, rustle=0.25, bubble_hz=850, bubbles=0.6),
}  # fmt: skip
_PLATE_RATIOS = (1, 1.73, 2.61, 4.2, 6.9, 11.3, 17.9)


def ground(tread: Tread) -> u.Signal:
    """Declares the parameter `surface`."""
    surface = u.choice("surface", _GROUNDS, "gravel")
    here = _Ground(*(u.pick(surface, *column) for column in zip(*_GROUNDS.values(), strict=True)))
    force = u.contact(tread.blows, tread.blow_s + here.give_s)
    hardness = 1 / (1 + here.give_s * 1500)
    thud = u.resonator(force, 68 / tread.weight**0.25, 0.06) * here.thud * 0.7
    swish = here.rustle * tread.loading + here.scuff * tread.shear
    rustle = u.bandpass(u.noise(), here.rustle_hz, 0.9) * swish * (1 + u.smooth(u.noise(), 70) * 9)
    sound = thud + _sole(tread) * hardness + _floor(force, tread, here) + rustle + _grains(tread, here)
    return 0.42 * (sound + u.fine(_bubbles(tread, here)))


def _sole(tread: Tread) -> u.Signal:
    """The shoe's own knock, and the clap of air from under it. A soft sole dulls both."""
    clap = u.noise() * u.decay(tread.blows, 0.045)
    knock = u.bandpass(clap, tread.tap_hz, 3) * 3 + u.bandpass(clap, tread.tap_hz * 2.7, 3) * 1.6
    return u.lowpass(knock + clap * 0.45, 4.5 / tread.blow_s) * tread.tap


def _floor(force: u.Signal, tread: Tread, here: _Ground) -> u.Signal:
    """Each foot lands somewhere new, and so rings the modes in new shares."""
    spot, pitch = u.slow(u.latch(u.noise(), tread.blows)), here.floor_hz * u.random(0.93, 1.07)
    rattle = force + u.noise() * u.decay(tread.blows, 0.02) * (0.00004 / (tread.blow_s + here.give_s))
    modes = [
        u.resonator(rattle * (0.6 + 0.4 * u.sine_of(spot * ratio)), pitch * ratio, here.floor_s / ratio**0.45)
        for ratio in _PLATE_RATIOS
    ]
    return (sum(modes[:3]) + u.fine(sum(modes[3:]))) * here.floor * 0.5


def _grains(tread: Tread, here: _Ground) -> u.Signal:
    """Most are faint and a few are loud. Large ones are lower, and rarer."""
    layers = []
    for share, pitch in ((0.3, 0.55), (0.7, 1.25)):
        slips = u.dust(here.grains_hz * share * tread.loading)
        burst = u.noise() * u.decay(slips * abs(u.noise()) ** 3, here.grain_s / pitch)
        hz = here.grain_hz * pitch * u.slow(2 ** (0.8 * u.latch(u.noise(), slips)))
        layers.append(u.bandpass(burst, hz, here.grain_q))
    return (layers[0] * 1.5 + layers[1]) * u.sqrt(tread.loading) * here.grains * u.sqrt(here.grain_q) * 1.6


def _bubbles(tread: Tread, here: _Ground) -> u.Signal:
    stirring = u.smooth(tread.loading, 2.5)  # the water goes on moving
    bubbles = []
    for pitch in (0.7, 1.6):
        pops = u.dust(stirring * 70 * pitch) * stirring * abs(u.noise())
        hz = here.bubble_hz * pitch * (1 + 0.45 * u.noise())
        bubbles.append(u.grain(pops, hz, 0.05 / pitch, rise=0.6))
    return (bubbles[0] + bubbles[1]) * here.bubbles
