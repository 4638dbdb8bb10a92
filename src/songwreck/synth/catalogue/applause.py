"""Clapping hands: a few people one by one, and the rest as grains that blur into a wash."""

from songwreck.synth.catalogue.textures import churn, rush, swell
from songwreck.synth.patches import patch
from songwreck.synth.units import (
    Input,
    Signal,
    bandpass,
    clip,
    cycle,
    decay,
    dust,
    fine,
    latch,
    lowpass,
    maximum,
    minimum,
    mix,
    noise,
    param,
    random,
    sqrt,
    turned,
    wander,
    wrap,
)

CAVITIES_HZ = (1050, 1600, 750, 2100)  # of the air between the hands: cupped is low, and flat is high
CLAP_S = 0.045
BLUR_HZ = 20.0  # claps a second, beyond which the ear stops counting
GRAINS_HZ = 110.0  # the most that one stream of grains can keep apart


def _clap(trigger: Signal, hz: Input) -> Signal:
    """A puff of air that rings the cavity, the smack of the skin, and a little of the room."""
    puff = (decay(trigger, CLAP_S * 0.8) + 0.07 * decay(trigger, CLAP_S * 4)) * noise()
    return bandpass(puff, hz, 3.2) + 0.07 * puff


def _clapper(rate_hz: Signal, cavity_hz: float) -> Signal:
    beat = turned(wrap(cycle(rate_hz * random(0.85, 1.15) * (1 + 0.1 * wander(3))) + random()))
    return _clap(beat * (0.8 + 0.2 * noise()), cavity_hz * random(0.88, 1.12) * (1 + 0.1 * wander(4)))


@patch(continuous=True, radius=3)
def applause() -> Signal:
    """Clapping, from one person to a full house."""
    people = param("people", 1, 1000, 30, glide=0.2)
    enthusiasm = param("enthusiasm", 0, 1, 0.6, glide=0.2)
    rate_hz = mix(2.4, 5.6, enthusiasm)
    front = [_clapper(rate_hz, hz) * clip(people - place) for place, hz in enumerate(CAVITIES_HZ)]
    crowd_hz = maximum(people - len(front), 0) * rate_hz * swell(0.25, churn(0.6, 2))

    def grains(hz: float) -> Signal:
        clap = dust(minimum(crowd_hz / 3, GRAINS_HZ)) * (0.2 + 0.8 * noise() ** 4)
        return _clap(clap, hz + latch(noise(), clap) * (0.35 * hz))

    blurred = maximum(crowd_hz - BLUR_HZ, 0)
    wash = (
        rush(1250, 0.8, lowpass(noise(), 5500))
        * swell(0.5, wander(45))
        * 0.045
        * sqrt(blurred / (blurred + 700))
    )
    rest = front[1] + 0.8 * (front[2] + front[3]) + 0.8 * (grains(750) + grains(2000))
    return lowpass(front[0] + 0.8 * grains(1250) + wash + fine(rest), 9000) * mix(1.4, 2.7, enthusiasm)
