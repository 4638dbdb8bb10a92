"""Wind, which is silent until it meets something."""

from songwreck.synth.catalogue.textures import churn, rumble, rush, swell, ticks
from songwreck.synth.patches import patch
from songwreck.synth.units import (
    Signal,
    bandpass,
    clip,
    cycle,
    exp,
    fine,
    highpass,
    lag,
    log,
    lowpass,
    maximum,
    minimum,
    mix,
    noise,
    param,
    sine_of,
    smooth,
    sqrt,
    wander,
)

STROUHAL = 0.2  # vortices shed while the air moves by one width
BREEZE_MPS = 10.0
GUST_SPREAD = 1.2  # in the logarithm of speed; strong gusts then reach about twice the mean
GUST_LENGTH_M = 70.0
SMOOTH_M = 0.006  # anything wider sings from its edges and cracks, which grow far more slowly than it does
EDGE_GROWTH = 0.1


def airflow() -> Signal:
    """The speed of the air here and now, from the parameters `speed` and `gusts`."""
    speed = param("speed", 0, 40, BREEZE_MPS, "m/s", glide=0.15)
    gusts = param("gusts", 0, 1, 0.5, glide=0.15)
    return speed * exp(GUST_SPREAD * gusts * churn((speed + 4) / GUST_LENGTH_M, 4))


def force(flow: Signal) -> Signal:
    """1 in a breeze. It grows as the wind's pressure does, then levels off so that a storm fits the mix."""
    pressure = (flow / BREEZE_MPS) ** 2
    return 1.55 * pressure / (1 + 0.55 * pressure)


@patch(continuous=True, radius=10)
def wind() -> Signal:
    """The broad rush of wind over open ground, which brightens and moans in the gusts."""
    flow = airflow()
    hz = 110 + 23 * flow
    air = lowpass(noise(), hz * 2.6, 0.55)
    body = rush(hz * (1 + 0.18 * churn(0.7, 2)), 0.7, air) * swell(0.3, churn(1.3, 2))
    moans = [
        rush(hz * ratio * (1 + 0.12 * wander(0.23 * ratio)), q, air) * swell(1.3, wander(0.17 * ratio))
        for ratio, q in ((0.95, 7), (1.5, 10), (2.3, 12))
    ]
    buffet = rush(45 + 2.5 * flow, 1.2, air) * swell(1.1, churn(1.5 + 0.1 * flow, 2))
    grass = bandpass(rumble(5000), 1800 + 60 * flow, 0.6) * swell(0.7, churn(2.1, 2)) * minimum(flow / 25, 1)
    detail = 0.3 * moans[1] + 0.22 * moans[2] + 0.35 * buffet + 0.4 * grass
    return 0.056 * force(flow) * (body + 0.35 * moans[0] + fine(detail))


@patch(continuous=True, radius=1)
def howl() -> Signal:
    """One thing in the wind, from a whistling wire to a rock, pitched by the vortices that it sheds."""
    flow = airflow()
    width = param("width", 0.001, 10, 0.004, "m")
    edge = minimum(width, SMOOTH_M * (width / SMOOTH_M) ** EDGE_GROWTH)
    bluff = clip(log(width / SMOOTH_M) / log(3 / SMOOTH_M))
    hz = maximum(STROUHAL * flow / edge * (1 + (0.012 + 0.06 * bluff) * churn(1.7, 2)), 25)
    q = 45 / (1 + 22 * bluff**2)
    air = lowpass(noise(), hz * (2 + 3 * bluff))
    lift = rush(hz, q, air)
    drag = rush(2 * hz, q, air) * swell(0.8, wander(0.5))  # each vortex of a pair tugs downwind
    corner = rush(hz * (1.37 + 0.08 * wander(0.3)), q + 4, air) * swell(1.4, wander(0.27))
    wake = rush(1.3 * hz, 0.7, air)
    # A wide thing sheds too slowly for a pitch, so its own vortices are heard as a flutter.
    flutter = 1 + 0.22 * bluff * sine_of(cycle(minimum(STROUHAL * flow / width, 14) * (1 + 0.5 * wander(3))))
    detail = 0.22 * drag + (0.06 + 0.4 * bluff) * corner
    return 0.062 * force(flow) * flutter * swell(0.4, churn(0.9, 2)) * (lift + 0.3 * wake + fine(detail))


@patch(continuous=True, radius=2)
def leaves() -> Signal:
    """A tree in the wind: leaves that tap one another, in waves as the boughs sway."""
    flow = lag(airflow(), 0.2, 0.6)
    dryness = param("dryness", 0, 1, 0.3)
    stir = force(flow)
    boughs = [stir * swell(1.3, churn(hz, 3)) for hz in (0.7, 1.1)]
    hz = mix(2300, 4000, dryness)
    taps = ticks(200 + 3000 * boughs[0]) * 2.2 + noise() * (0.2 * sqrt(boughs[0]))
    crown = highpass(lowpass(taps, hz * 1.7, 0.6), hz * 0.4, 0.5) * sqrt(boughs[0])
    nearest = [
        bandpass(ticks(160 * bough) * swell(1.6, wander(13)), hz * ratio * (1 + 0.35 * wander(40)), 2.5)
        * sqrt(bough)
        for bough, ratio in zip(boughs, (0.7, 1.5), strict=True)
    ]
    twigs = rush(350 + 35 * flow, 0.7, smooth(noise(), 1500)) * boughs[1]
    return 0.42 * crown + 0.035 * twigs + fine(mix(1.2, 2, dryness) * (nearest[0] + 0.6 * nearest[1]))
