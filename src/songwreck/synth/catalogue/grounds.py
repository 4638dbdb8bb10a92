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
    floor_hz: u.Input
    floor_s: u.Input
    floor: u.Input
    grains_hz: u.Input  # how many a second, under a full load
    grain_hz: u.Input
    grain_q: u.Input
    grain_s: u.Input
    grains: u.Input
    rustle_hz: u.Input
    rustle: u.Input
    scuff: u.Input
    bubble_hz: u.Input
    bubbles: u.Input


_GROUNDS = {  # the fields of `_Ground`
    #          blow          floor            grains                        rustle            bubbles
    "stone":  (0,      0.35, 100, 0.05, 0,    90,   5000, 1.5, 0.003, 0.12, 2500, 0,    0.16, 600, 0),
    "wood":   (0.0002, 0.5,  92,  0.2,  0.8,  25,   900,  6,   0.01,  0.2,  2500, 0,    0.08, 600, 0),
    "metal":  (0,      0.25, 187, 0.9,  0.55, 50,   3200, 14,  0.02,  0.4,  2500, 0,    0.1,  600, 0),
    "carpet": (0.006,  0.7,  80,  0.1,  0.25, 0,    3000, 1.5, 0.01,  0,    1100, 0.03, 0.07, 600, 0),
    "gravel": (0.005,  0.5,  100, 0.05, 0,    650,  2300, 2.5, 0.01,  1.1,  900,  0.12, 0,    600, 0),
    "sand":   (0.012,  0.8,  100, 0.05, 0,    3500, 3200, 0.8, 0.003, 0.15, 650,  0.22, 0,    600, 0),
    "grass":  (0.007,  0.8,  100, 0.05, 0,    500,  4500, 1.5, 0.004, 0.2,  3000, 0.08, 0.12, 600, 0),
    "leaves": (0.008,  0.5,  100, 0.05, 0,    260,  3800, 1,   0.012, 0.8,  5000, 0.1,  0.1,  600, 0),
    "snow":   (0.014,  0.7,  100, 0.05, 0,    330,  850,  4,   0.014, 1.7,  2200, 0.05, 0,    600, 0),
    "mud":    (0.01,   0.9,  100, 0.05, 0,    110,  1700, 5,   0.01,  0.8,  500,  0.12, 0,    330, 0.5),
    "water":  (0.008,  0.4,  100, 0.05, 0,    700,  3500, 1.5, 0.006, 0.3,  1500, 0.25, 0,    850, 0.6),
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
