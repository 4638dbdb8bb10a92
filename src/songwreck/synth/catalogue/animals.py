"""Calls of beasts, frogs and insects."""

from songwreck.synth.catalogue.phrases import Syllables, ease, gate, progress
from songwreck.synth.catalogue.textures import churn, drawn, rush, swell
from songwreck.synth.catalogue.throat import RELAXED, VOWELS, Shape, folds, tract
from songwreck.synth.patches import patch
from songwreck.synth.units import (
    Signal,
    clip,
    contact,
    count,
    cycle,
    fine,
    hump,
    lag,
    lowpass,
    metro,
    mix,
    noise,
    param,
    random,
    resonator,
    saturate,
    sine,
    sine_of,
    slow,
    sqrt,
    strike,
    thin,
    wander,
    where,
    wrap,
)

TRACT_SHARE = 0.19  # of the length of a dog's body, or of any beast built like one
JAWS_SHUT, JAWS_WIDE = Shape(300, 1050, 2350), Shape(800, 1450, 2600)
FROG_HZ_M = 85.0  # a frog's strongest frequency times its length
CRICKET_HZ = 4500.0


@patch(radius=1)
def growl() -> Signal:
    """A beast's warning, from a low rumble to a snarl with bared teeth."""
    size = param("size", 0.3, 4, 1.3, "m", glide=0)
    effort = param("effort", 0, 1, 0.5, glide=0)
    hit = strike()
    share = progress(hit, param("duration", 0.3, 6, 1.6, "s", glide=0) * (1 + 0.15 * drawn(hit)))
    breath = lag(gate(share, 0.15, 0.25), 0.002, 0.03) * swell(0.5, churn(2.5, 2))
    hz = 92 * size**-0.6 * mix(0.75, 1.4, effort) * (0.7 + 0.3 * breath) * (1 + 0.1 * drawn(hit))
    # Loose tissue above the folds flaps far more slowly than they do, and chops the sound into a rattle.
    rattle = (1 + 0.33 * sine((14 + 0.17 * hz) * (1 + 0.45 * wander(23)))) ** 2
    source = folds(hz, 0.2 + 0.55 * effort * clip(breath), 0.6 + 0.3 * effort, 0.06 + 0.25 * effort)
    jaw = clip(effort * breath + 0.15 + 0.2 * wander(3))
    sound = tract(source * rattle * breath, JAWS_SHUT.toward(JAWS_WIDE, jaw), TRACT_SHARE * size**0.8, 1.4)
    teeth = rush(2600 * size**-0.4, 1.5) * rattle**2 * (0.1 * (effort * breath) ** 2)
    return thin(saturate(0.13 * (sound + lowpass(teeth, 6000))), 35) * mix(0.6, 0.8, effort)


@patch(radius=7, gap=0.5)
def bark() -> Signal:
    """A dog's barks, from a terrier's yap to a mastiff's woof."""
    size = param("size", 0.25, 1.5, 0.85, "m", glide=0)
    effort = param("effort", 0, 1, 0.7, glide=0)
    barks = param("barks", 1, 12, 2, glide=0)
    each = Syllables()
    length_s = 0.21 * sqrt(size) * (1 + 0.12 * each.drawn())
    apart_s = length_s + mix(0.3, 0.13, effort) * (1 + 0.4 * each.drawn())
    share = clip(each.last(apart_s) * apart_s / length_s)
    barking = slow(count(each.start, strike())) < barks + 0.5
    breath = lag(gate(share, 0.1, 0.75) * barking, 0.002, 0.012)
    jaw = hump(share**0.45)
    hz = 360 * size**-0.8 * mix(0.8, 1.15, effort) * (1 + 0.07 * each.drawn()) * (0.58 + 0.5 * sqrt(jaw))
    source = folds(hz, 0.25 + 0.5 * effort * jaw, 0.35 + 0.55 * effort * jaw, 0.1 + 0.3 * effort)
    shape = JAWS_SHUT.toward(JAWS_WIDE, jaw * mix(0.5, 1, effort))
    sound = tract(source * breath, shape, TRACT_SHARE * size**0.8, 1.7)
    return (
        thin(saturate(0.2 * sound), 110) * mix(0.35, 0.8, effort) * (1 + 0.1 * lag(each.drawn(), 0.01, 0.01))
    )


@patch(radius=6)
def wolf_howl() -> Signal:
    """A wolf's howl, which climbs, breaks to a higher note, holds it and sinks away."""
    size = param("size", 0.6, 2.5, 1.3, "m", glide=0)
    hit = strike()
    share = progress(hit, param("duration", 1, 10, 4, "s", glide=0) * (1 + 0.15 * drawn(hit)))
    breath = lag(gate(share, 0.1, 0.25), 0.002, 0.03) * swell(0.25, churn(2, 3))
    leap = ease((share - 0.15 - 0.06 * drawn(hit)) / 0.015) * (0.16 + 0.1 * drawn(hit))
    drop = ease((share - 0.68 - 0.12 * drawn(hit)) / 0.02) * (0.1 + 0.07 * drawn(hit))
    tune = mix(0.68, 1, ease(share / 0.14)) + leap - drop - 0.08 * share - 0.2 * ease((share - 0.75) / 0.3)
    hz = 480 / size**0.8 * (1 + 0.1 * drawn(hit)) * tune * (1 + 0.035 * churn(1.2, 4))
    # It tunes its mouth to the note, as a soprano does, which leaves the tone nearly pure.
    length_m = TRACT_SHARE * size**0.8
    shape = VOWELS["u"].toward(RELAXED, 0.6 * hump(share))._replace(first=hz * length_m * 6.2)
    source = folds(hz, 0.12 * breath, 0.15 * (1 - clip(2 * breath)), 0.012)
    return 0.11 * thin(tract(source * breath, shape, length_m, 2.2), 100)


@patch(radius=1.5, gap=0.3)
def frog() -> Signal:
    """A croak in two parts: a train of clicks from the larynx, ringing in the vocal sac."""
    size = param("size", 0.02, 0.2, 0.05, "m", glide=0)
    hit = strike()
    share = progress(hit, 1.8 * sqrt(size) * (1 + 0.15 * drawn(hit)))
    first, second = gate(share / 0.5, 0.35, 0.2), gate((share - 0.62) / 0.38, 0.2, 0.5)
    rising = ease((share - 0.5) / 0.45)
    click_hz = 16 / sqrt(size) * (1 + 0.1 * drawn(hit)) * (0.85 + 0.2 * first + 0.7 * rising)
    clicks = contact(metro(click_hz) * (1 + 0.25 * noise()), 0.005 * size) * (first + 0.75 * second)
    hz = FROG_HZ_M / size * (1 + 0.05 * drawn(hit)) * (0.9 + 0.08 * first + 0.22 * rising)
    modes = [
        level * resonator(clicks, hz * ratio, ring / hz)
        for ratio, ring, level in ((0.48, 26, 0.4), (1, 32, 1), (1.52, 16, 0.35), (2.1, 12, 0.2))
    ]
    return 0.36 * thin(sum(modes[1:], modes[0]), 100)


def _cricket(chirp_hz: Signal, pulse_hz: Signal, hz: Signal) -> Signal:
    """Each closing of the wings drags a scraper along a file, and slows as it ends."""
    own_hz = chirp_hz * random(0.88, 1.12)
    strokes = wrap(cycle(own_hz * (1 + 0.06 * wander(1.3))) + random()) * pulse_hz / own_hz
    stroke = wrap(strokes)
    chirp = where(strokes < 3 + (random() > 0.5), gate(stroke / 0.68, 0.3, 0.5), 0) * clip(
        0.55 + 0.25 * strokes
    )
    singing = ease(2 + 2.6 * wander(0.15)) * swell(0.3, wander(2))
    wing = sine(hz * (1.025 - 0.07 * stroke + 0.004 * wander(150)))
    return (wing + 0.05 * (wing * wing - 0.5)) * (chirp * singing)


@patch(continuous=True, radius=0.5)
def crickets() -> Signal:
    """Crickets in the grass, which chirp faster on a warm night."""
    temperature = param("temperature", 8, 35, 20, "°C", glide=0.5)
    chorus = param("chorus", 0, 1, 0.6)
    chirp_hz = (7 * temperature - 30) / 60  # Dolbear's law
    pulse_hz = 6 + 1.15 * temperature
    hz = CRICKET_HZ * (0.9 + 0.005 * temperature) * random(0.96, 1.04)
    others = [
        _cricket(chirp_hz, pulse_hz * ratio, hz * ratio) * level * ease(3 * chorus - place * 0.7)
        for place, (ratio, level) in enumerate(((0.93, 0.55), (1.08, 0.4), (0.86, 0.25)))
    ]
    shimmer = 1 + 0.4 * sine_of(cycle(pulse_hz * (1 + 0.2 * wander(3))))
    meadow = rush(0.97 * hz, 9, lowpass(rush(hz, 5) * 0.14, 2 * hz)) * shimmer * swell(0.6, churn(2, 2))
    return 0.27 * (_cricket(chirp_hz, pulse_hz, hz) + fine(sum(others, 0.2 * chorus**2 * meadow)))
