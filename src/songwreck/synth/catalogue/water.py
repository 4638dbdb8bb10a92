"""Moving water: streams, breaking waves and splashes."""

from songwreck.synth.catalogue.bubbles import bubble, bubbling, cloud
from songwreck.synth.catalogue.textures import churn, drawn, rumble, rush, swell, ticks
from songwreck.synth.patches import patch
from songwreck.synth.units import (
    Signal,
    after,
    bandpass,
    clip,
    cycle,
    elapsed,
    envelope,
    fine,
    highpass,
    hump,
    lag,
    lowpass,
    minimum,
    mix,
    noise,
    param,
    random,
    slow,
    sqrt,
    strike,
    thin,
    wander,
    wrap,
)

GRAVITY_MPS2 = 9.81


@patch(continuous=True, radius=1)
def stream() -> Signal:
    """Flowing water, from a trickle to a torrent: bubbles that are trapped where stones impede it."""
    depth = param("depth", 0.01, 3, 0.2, "m")
    speed = param("speed", 0, 5, 1, "m/s")
    impedance = param("impedance", 0, 1, 0.5)
    largest_m = 0.0105 * depth**0.28
    stirred = speed * (0.15 + 1.7 * impedance)
    eddies = [stirred * swell(1.4, churn(2.5 + 2 * speed, 2)) for _ in range(2)]
    # The rates level off, since bubbles that come any faster merge into white water.
    rates = [60 * eddy / (1.2 + eddy) for eddy in eddies]
    babble = bubbling(rates[0] * 1.8, largest_m * 0.62)
    trickle = bubbling(rates[1] * 2.5, largest_m * 0.38)
    gurgle = bubbling(rates[1] * 0.35, largest_m * 1.25, 0.5)
    sparkle = cloud(rates[0] * 1.8, largest_m * 0.52, 4, 0.6)
    white = stirred / (3 + stirred)
    froth = lowpass(ticks(2500 * stirred), 9000) * swell(0.8, churn(9, 2))
    foam = rush(6 / largest_m, 0.55, froth + noise() * (0.3 * white)) * swell(0.5, churn(3, 2))
    bubbles = thin(babble + fine(0.8 * (gurgle + trickle) + 0.7 * sparkle), 120)
    return 0.28 * stirred**0.1 * bubbles + 0.25 * sqrt(white) * foam


@patch(continuous=True, radius=15)
def surf() -> Signal:
    """Waves on a beach: each rises, breaks, runs up as fizzing foam and draws back."""
    height = param("height", 0.1, 4, 1, "m", glide=0.5)
    period = param("period", 3, 20, 9, "s", glide=0.5)
    pebbles = param("pebbles", 0, 1, 0.25)
    phase = wrap(cycle((1 + 0.22 * wander(0.8 / period)) / period) + random())
    wave = height * swell(0.7, wander(0.9 / period))  # waves come in sets

    def stage(start: float, end: float) -> Signal:
        return hump(wrap(phase - start) / (end - start))

    rise = stage(-0.06, 0.3)
    peeling = 0.4 + 0.4 * wander(1.3 / period)
    # A crest seldom falls all at once: the rest of it follows, sooner or later, along the beach.
    crest = stage(0.12, 0.3) + hump(wrap(phase - 0.28 - 0.08 * wander(1 / period)) / 0.14) * peeling
    plunge = lag(crest * swell(1.1, churn(2.5, 2)), 0.09, 0.07 * period)
    bore = lag(stage(0.17, 0.46), 0.02 * period, 0.2 * period)
    foam = lag(stage(0.3, 0.78), 0.02 * period, 0.1 * period)
    backwash = stage(0.62, 1.2)

    # Tall waves trap large clouds of bubbles, which ring low. The clouds break up as the water thins.
    hz = 560 * wave**-0.3 * (1 + 0.9 * foam + 0.5 * backwash - 0.25 * plunge) * (1 + 0.15 * churn(1.9, 2))
    water = lowpass(noise(), 2600 + 1500 * rise + 3000 * plunge + 3000 * bore + 1500 * foam, 0.55)
    tumble = swell(0.5, churn(4, 3))
    roar = rush(hz, 0.6, water) * (0.35 * rise + 0.55 * plunge + 0.8 * bore + 0.3 * backwash) * tumble
    boom = rush(115 * wave**-0.3, 0.9, water) * (0.08 + 0.14 * rise + 0.75 * plunge + 0.15 * bore)
    far_waves = rush(420, 0.5, water) * 0.13 * swell(0.7, wander(0.3))
    bursting = ticks(400 + 9000 * foam) * 1.6 + noise() * (0.1 + 0.3 * bore)
    fizz = bandpass(bursting, 3400 + 2600 * foam - 1200 * backwash, 0.8) * swell(0.4, churn(3, 2))
    fizz = lowpass(fizz, 9000) * (0.1 + 0.6 * bore + 1.1 * foam + 0.7 * backwash)

    rolling = backwash * swell(1.2, churn(5, 2)) + 0.3 * foam
    shingle = bandpass(ticks(900 * rolling), 2600 + 1100 * wander(70), 7) * (22 * pebbles * sqrt(rolling))
    lapping = thin(cloud(25 * (0.2 + foam + backwash) * tumble, 0.0045, 3), 200) * (0.25 + 0.5 * backwash)
    return 0.09 * wave**0.45 * (roar + boom + fine(far_waves + shingle + lapping) + 1.5 * fizz)


@patch(radius=1.5, gap=0.3)
def splash() -> Signal:
    """Something enters water: a slap, the gulp of its cavity closing, and spray that falls back."""
    size = param("size", 0.01, 2, 0.25, "m", glide=0)
    speed = param("speed", 0.3, 15, 3, "m/s", glide=0)
    hit = strike()
    seconds = slow(elapsed(hit))
    vigour = speed / (speed + 3)
    # The cavity pinches off after about twice the root of its radius over gravity, whatever the speed.
    pinch_s = 0.02 + 1.1 * sqrt(size / GRAVITY_MPS2) * (1 + 0.2 * drawn(hit))
    pinch = after(hit, pinch_s)
    flight_s = (0.35 + 1.6 * sqrt(size)) * mix(0.6, 1.4, vigour)
    largest_m = 0.015 * size**0.35

    slap = rush(900 * size**-0.25, 0.6) * envelope(hit, 0.002 + 0.01 * (1 - vigour), 0.04 + 0.15 * sqrt(size))
    sheet = slow(envelope(hit, 0.01 + 0.1 * (1 - vigour) * sqrt(size), flight_s * 0.9))
    jet = slow(envelope(pinch, 0.05 * flight_s, flight_s))
    falling = lag(hump((seconds - pinch_s) / flight_s), 0.02, 0.12 * flight_s)
    settling = slow(envelope(hit, pinch_s, 2.6 * flight_s))

    torn = ticks(9000 * (sheet + jet) + 900 * falling) * 2.5 + noise() * (0.4 * (sheet + jet))
    spray = highpass(lowpass(torn, mix(3500, 9500, vigour)), 1100 + 500 * wander(25), 0.9)
    spray = (
        spray
        * (1.15 * sheet + 0.55 * jet + 0.35 * falling)
        * swell(1.2, churn(18, 2))
        * mix(0.4, 1.3, vigour)
    )
    slosh = rush(3.5 / largest_m * (1 + 0.45 * wander(22)), 2.5, rumble(2500) * 0.2) * (0.5 * sheet + jet)
    gulp = bubble(pinch, largest_m * 1.3, 0.4) + 0.5 * bubble(after(hit, 0.012), largest_m * 0.6)
    thud = rush(90 * size**-0.3, 1.5, rumble(400) * 0.08) * jet * clip(size)
    bubbles = cloud(minimum(200 * settling, 35), largest_m * 0.65, 4, 0.55) * sqrt(settling)
    drops = bubbling(70 * falling, 0.0011, 0.5) * falling
    bulk = size / (size + 0.08)  # a pebble throws up little water, and is nearly all plop
    thrown = 0.55 * vigour * slap + 1.4 * spray + 0.2 * slosh + 0.4 * thud + 0.7 * bubbles + fine(0.5 * drops)
    wet = bulk * thrown + mix(0.8, 0.15, bulk) * gulp
    return 0.76 * size**0.22 * sqrt(vigour) * thin(wet, 40)
