"""Fires of wood, gas and liquid. Their small sounds are lost with distance, and the flames remain."""

from songwreck.synth.catalogue.bubbles import bubbling
from songwreck.synth.catalogue.textures import churn, drawn, rush, swell, ticks, within_earshot
from songwreck.synth.patches import patch
from songwreck.synth.units import (
    Input,
    Signal,
    after,
    bandpass,
    clip,
    cycle,
    decay,
    dust,
    elapsed,
    envelope,
    fine,
    hump,
    lag,
    lowpass,
    metro,
    mix,
    noise,
    param,
    resonator,
    sine,
    sine_of,
    slow,
    sqrt,
    thin,
    wander,
)

PUFF_HZ = 1.5  # for flames 1 m across; it falls with the root of their width
FIZZ_M, HISS_M, CRACKLE_M = 3.0, 8.0, 40.0  # how far each carries
STRAIN_S = 0.7  # for which a log groans before it gives way


def puffing(width_m: Input) -> Signal:
    """From 0 to 1, as buoyant flames pinch off and draw in fresh air."""
    return 0.5 + 0.5 * sine_of(cycle(PUFF_HZ / sqrt(width_m) * (1 + 0.6 * wander(1.9))))


def flames(heat: Signal, puff: Signal) -> Signal:
    """The roar of the burning front, and the woof of the air that each puff draws in."""
    lick = swell(1.2, churn(4 + 5 * heat, 2)) * mix(0.7, 1.2, puff)
    gas = lowpass(noise(), 300 + 600 * heat * lick, 0.55)
    roar = rush(90 + 80 * heat * lick, 0.6, gas) * lick
    woof = rush(45 + 35 * puff, 1.6, gas) * puff * swell(1.2, wander(0.8))
    return heat * (roar + 0.6 * woof)


def _crackling(snap: Signal) -> Signal:
    """Each splinter has a size, and so a pitch and a length, of its own."""
    burst = decay(snap, 0.016 + 0.012 * drawn(snap)) * noise()
    return bandpass(burst, 2700 + 1700 * drawn(snap), 1.3) + 0.08 * burst


def _outgassing(vent: Signal) -> Signal:
    """A pocket of sap, cracked open: it boils and hisses, and whines as the crack flutters."""
    pressure = slow(envelope(vent, 0.12, 6))
    jet = rush(4800 + 1700 * drawn(vent), 1.6) * pressure * swell(1.3, churn(9, 2))
    flutter_hz = (2100 + 800 * drawn(vent)) * (0.6 + 0.4 * sqrt(pressure)) * (1 + 0.03 * churn(11, 2))
    whine = sine(flutter_hz) * (hump(pressure * 1.6 - 0.15) * clip(drawn(vent) * 2) * swell(1.8, wander(17)))
    sizzle = bubbling(260 * pressure, 0.0009) * sqrt(pressure)
    return (0.014 * jet + 0.008 * whine) * within_earshot(HISS_M) + 0.05 * sizzle * within_earshot(FIZZ_M)


def _settling(strain: Signal, fall: Signal) -> Signal:
    """A log sticks and slips under the strain, then drops and tumbles. Both ring the same wood."""
    creep = hump(slow(elapsed(strain)) / STRAIN_S)
    groan = metro(45 + 70 * creep + 25 * wander(14)) * creep * 0.02
    clatter = (fall * 0.6 + ticks(45 * sqrt(decay(fall, 1.1)))) * 0.17
    hz = 330 + 90 * drawn(strain)
    knocks = groan + clatter
    return resonator(knocks, hz, 0.06) + resonator(knocks, hz * (2.8 + 0.4 * wander(9)), 0.04)


@patch(continuous=True, radius=0.7)
def wood_fire() -> Signal:
    """Burning logs, from embers to a bonfire: they crackle, hiss, whine and settle under roaring flames."""
    intensity = param("intensity", 0, 1, 0.5, glide=0.3)
    strain = dust(0.04 + 0.16 * intensity)
    fall = after(strain, STRAIN_S)
    flare = slow(envelope(fall, 0.25, 5))  # a fallen log bares fresh fuel
    heat = intensity * swell(0.45, churn(0.4, 2)) * (1 + 0.5 * flare)
    stress = lag(heat, 0.3, 0.8) * swell(1.7, churn(1.6, 2))

    pop = dust(0.25 + 2.2 * stress) * (0.35 + 0.65 * noise() ** 2)
    splinters = slow(decay(pop, 0.35))  # one crack sets off others
    snap = pop + dust(2 + 30 * stress + 90 * splinters) * (0.03 + 0.4 * noise() ** 4)
    crackle = _crackling(snap) * 1.15 * within_earshot(CRACKLE_M)

    sparks = ticks(8 + 500 * stress + 900 * flare * intensity)
    fizz = bandpass(sparks, 5500, 0.6) * 0.35 * within_earshot(FIZZ_M)
    knock = resonator(pop * 0.1, 850 + 350 * drawn(pop), 0.025)
    vent = (pop > 0.85) * mix(0.5, 1, intensity)  # only the largest cracks reach the sap
    detail = fizz + _outgassing(vent) + (knock + _settling(strain, fall)) * within_earshot(CRACKLE_M)
    return 0.085 * flames(heat, puffing(0.3 + intensity)) + crackle + fine(thin(detail, 60))


@patch(continuous=True, radius=0.7)
def gas_fire() -> Signal:
    """A gas flame, from a fluttering pilot light to a roaring torch."""
    intensity = param("intensity", 0, 1, 0.5, glide=0.1)
    flow = mix(0.12, 1, intensity) * swell(0.12, churn(1.2, 2))
    lazy = (1 - intensity) ** 2  # a slow jet is buoyant, and flickers; a fast one is torn up
    flicker = 1 + lazy * (puffing(0.02) - 0.5)
    front = lowpass(noise(), 700 + 2600 * flow, 0.55)
    roar = rush(140 + 380 * flow, 0.6, front) * swell(0.6, churn(16, 2)) * flicker
    burner = rush(430, 6, front) + 0.6 * rush(1290, 9, front)
    throb = rush(70 + 40 * flow, 1.3, front) * swell(0.9, churn(5, 2))
    jet = lowpass(rush(2800 + 3500 * flow, 0.9), 10_000) * swell(0.25, churn(7, 2)) * within_earshot(HISS_M)
    return 0.11 * flow * (roar + 0.45 * throb + fine(0.3 * burner + 0.33 * jet))


@patch(continuous=True, radius=1)
def liquid_fire() -> Signal:
    """A burning pool of oil: billowing flames over fuel that boils and spits."""
    intensity = param("intensity", 0, 1, 0.5, glide=0.3)
    heat = mix(0.1, 1, intensity) * swell(0.5, churn(0.5, 2))
    puff = puffing(0.15 + 2 * intensity)
    boil = lag(heat * puff, 0.3, 0.5)  # the flames' heat reaches the pool a moment later
    spit = dust(5 * boil) * noise() ** 2
    frying = ticks(2500 * boil + 6000 * slow(decay(spit, 0.5)))
    sizzle = bandpass(frying, 5200 + 1500 * wander(20), 0.9) * 0.2 * within_earshot(FIZZ_M)
    blisters = thin(bubbling(50 * boil, 0.007, 0.5) + bubbling(130 * boil, 0.0025), 150) * 0.07
    spatter = bandpass(envelope(spit, 0.002, 0.09) * noise(), 3000 + 1200 * drawn(spit), 1) * 0.45
    flapping = rush(500 + 500 * puff, 0.9) * heat * puff * swell(1.9, wander(24)) * 0.016
    detail = sizzle + (blisters + spatter) * within_earshot(HISS_M) + flapping
    return 0.11 * flames(heat, puff) * mix(0.8, 1.15, puff) + fine(detail)
