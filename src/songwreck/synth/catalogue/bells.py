"""Bells, tubes and bottles: bodies that hold on to their energy."""

import math
from collections.abc import Callable

from songwreck.synth.catalogue.materials import AIR_MPS, blur, drawn, material_choice, ring_s
from songwreck.synth.patches import patch
from songwreck.synth.units import (
    Input,
    Signal,
    bandpass,
    clip,
    contact,
    crossed,
    decay,
    feedback,
    fine,
    latch,
    maximum,
    minimum,
    mix,
    noise,
    param,
    random,
    resonator,
    saturate,
    sine_of,
    slow,
    smooth,
    spin_up,
    sqrt,
    strike,
    thin,
    wander,
    waveguide,
)

PRIME_HZ_M = 400  # the strike note times the diameter of the mouth
# Each partial's ratio to the prime, its strength struck at the lip and at the waist, and its seconds at 1 m.
BELL_PARTIALS = (
    (0.5, 0.4, 0.4, 24),  # hum
    (1.0, 0.55, 0.3, 11),  # prime
    (1.19, 0.8, 0.35, 10),  # tierce
    (2.0, 1.0, 0.3, 7),  # nominal
    (2.99, 0.75, 0.2, 4),  # superquint
    (4.14, 0.6, 0.2, 2.6),  # octave nominal
    (1.5, 0.12, 0.7, 5),  # quint
    (2.51, 0.25, 0.7, 3),
    (2.66, 0.22, 0.6, 3.2),
    (3.31, 0.15, 0.5, 1.8),
    (3.76, 0.14, 0.4, 1.5),
    (4.85, 0.15, 0.35, 1.1),
    (5.41, 0.45, 0.2, 1.7),
    (6.1, 0.14, 0.3, 0.8),
    (6.78, 0.35, 0.2, 1.2),
    (8.22, 0.28, 0.2, 0.85),
    (9.7, 0.22, 0.2, 0.6),
    (11.3, 0.18, 0.2, 0.45),
)
WARBLING = 6  # no casting is quite round, so these partials are pairs that beat
TUBE_MODES, TUBE_BORE_M = 9, 0.032
FREE_BAR = 22.37 / math.tau  # the first bending mode, in units of stiffness over length squared
NECK_M2, NECK_M = 2.7e-4, 0.08  # a wine bottle's
SPEAKING_MPS = 3.0
TOUCH_S, TOUCH_LOSS = 0.05, 0.6  # the loss is in nepers


def _remembering(blow: Signal, contact_s: Input, ring: Callable[[Signal, Signal], Signal]) -> Signal:
    """A beater that meets a body in motion chatters against it, and takes some of the old ring away.

    `ring` takes the force, and the longest that any mode may last while the beater touches it.
    """
    motion = feedback()
    ringing = minimum(smooth(abs(motion), 20) * 10, 1)
    touching = decay(strike() * ringing, TOUCH_S)
    chatter = crossed(motion) * touching * blow * noise() * 0.12
    # The touch damps the new blow as well as the old ring, so the blow makes up for it.
    force = contact(strike() * blow * (1 + TOUCH_LOSS * ringing), contact_s) + smooth(chatter, 3000)
    return motion.feed(ring(force, TOUCH_S / TOUCH_LOSS / maximum(slow(touching), 1e-6)))


@patch(radius=12)
def bell() -> Signal:
    """A bronze bell, from a handbell to a tower's, whose next strike lands on what still rings."""
    size = param("size", 0.1, 2.5, 0.7, "m", glide=0)
    force = param("force", 0, 1, 0.7, glide=0)
    point = param("point", 0, 1, 0, glide=0)
    prime_hz = PRIME_HZ_M / size * random(0.997, 1.003)
    around = sine_of(drawn(strike(), 0.03, 0.11))

    def ring(blow: Signal, held_s: Signal) -> Signal:
        drive, plain, close = thin(blow, prime_hz * 0.3), [], []
        for index, (ratio, lip, waist, at_a_metre_s) in enumerate(BELL_PARTIALS):
            hz, seconds = prime_hz * ratio, minimum(at_a_metre_s * size**0.7, held_s)
            gain = mix(lip, waist, point) * (-1) ** index
            if index < WARBLING:
                plain.append(resonator(drive, hz, seconds) * gain)
                close.append(resonator(drive * around, hz + random(0.4, 2.2) / sqrt(size), seconds) * gain)
            else:
                close.append(resonator(drive, hz, seconds) * gain)
        clank = blur(blow, minimum(prime_hz * 7, 9000), 0.22 * sqrt(size))
        return sum(plain, fine(sum(close, 2.5 * clank))) * 0.16

    contact_s = 0.00024 * size**0.8 * (1.6 - force)
    return _remembering(force * size**0.3, contact_s, ring)


@patch(radius=2)
def tube() -> Signal:
    """A hanging pipe, whose wall and air both ring, and whose next strike lands on what still rings."""
    material = material_choice("metal")
    length = param("length", 0.2, 3, 0.9, "m", glide=0)
    force = param("force", 0, 1, 0.7, glide=0)
    point = param("point", 0, 1, 0.1, glide=0)
    first_hz = FREE_BAR * material.sound_mps * TUBE_BORE_M / math.sqrt(8) / length**2 * random(0.995, 1.005)
    along = point / 2 + 0.015 * slow(latch(noise(), strike()))

    def ring(blow: Signal, held_s: Signal) -> Signal:
        drive, plain, close = thin(blow, minimum(first_hz, 1000)), [], []
        for order in range(1, TUBE_MODES + 1):
            waves = order + 0.5
            shear = sqrt(1 + 2.2 * (waves * TUBE_BORE_M / length) ** 2)  # short waves are slowed
            hz = first_hz * (waves / 1.506) ** 2 / shear
            seconds = minimum(ring_s(hz, material.loss * 0.4, 9), held_s)
            gain = sine_of(waves * along / 2 + 0.375) * hz / (hz + 500)  # a thin pipe radiates little bass
            plain.append(resonator(drive * gain, hz, seconds))
            if 1 < order < 6:
                close.append(0.5 * resonator(drive * gain, hz * random(1.001, 1.003), seconds))
        air_hz = AIR_MPS / 2 / (length + 0.6 * TUBE_BORE_M)
        air = waveguide(bandpass(blow, air_hz * 2, 0.6), air_hz, 0.3 * sqrt(length), 0.5)
        hollow = air * (60 * length * sqrt(material.loss + 0.003) / (0.2 + sqrt(material.loss)))
        clank = blur(blow, 4500, ring_s(4500, material.loss, 0.12))
        return sum(plain, hollow + fine(sum(close, 2 * clank))) * 0.36

    return _remembering(force, material.contact_s * (1.9 - force), ring)


@patch(continuous=True, radius=0.7)
def bottle() -> Signal:
    """Air blown across a bottle: a breath when it is slow, and a hoot once the jet takes hold."""
    capacity = param("capacity", 0.05, 5, 0.33, "l")
    fill = param("fill", 0, 0.9, 0)
    speed = param("speed", 0, 20, 7, "m/s")
    air_m3 = capacity * (1 - fill) / 1000
    jet = spin_up(speed, 0.05, 0.05) * (1 + 0.14 * wander(2.5) + 0.06 * wander(11)) / SPEAKING_MPS
    helmholtz_hz = AIR_MPS / math.tau * sqrt(NECK_M2 / NECK_M / air_m3)
    flow, eddies = feedback(), noise() * sqrt(jet)
    # The jet flaps in and out with the air in the neck. It aims off centre, which gives even harmonics.
    flap = thin(saturate(flow * minimum(jet, 3.5) * 1.3 + 0.3 + 0.9 * eddies), 10)
    tone = flow.feed(bandpass(flap, helmholtz_hz * (0.985 + 0.008 * jet), 22))
    breath = noise() * (1 + 0.7 * flap) * jet
    depth_hz = AIR_MPS / 2 / (2 * air_m3 ** (1 / 3))
    inside = sum(bandpass(breath, depth_hz * ratio, 25) / ratio**1.5 for ratio in (1, 1.83, 2.7, 3.9))
    edge = thin(smooth(flap, helmholtz_hz * 2), helmholtz_hz * 2)
    hiss = bandpass(smooth(breath, 3000), 700 + 600 * jet, 0.7) * 3
    return (0.11 * tone + 0.1 * edge) * clip(0.2 + 0.35 * jet, 0, 2) + fine(0.04 * inside + 0.004 * hiss)
