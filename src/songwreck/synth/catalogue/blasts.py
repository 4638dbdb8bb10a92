"""Shock waves in air: thunder and explosions."""

from songwreck.synth.catalogue.phrases import ease, progress
from songwreck.synth.catalogue.textures import churn, drawn, rumble, rush, swell, ticks
from songwreck.synth.patches import patch
from songwreck.synth.units import (
    Input,
    Signal,
    bandpass,
    clip,
    decay,
    delay,
    distance,
    dust,
    elapsed,
    envelope,
    exp,
    fine,
    hump,
    lag,
    latch,
    lowpass,
    maximum,
    minimum,
    mix,
    noise,
    param,
    saturate,
    slow,
    smooth,
    sqrt,
    strike,
    thin,
    wander,
)

SOUND_MPS = 343.0
CHANNEL_M = 3800.0  # how much further away the far end of a flash is than its foot
CLEAR_HZ_M = 2.4e6  # the highest frequency that survives, times the length of its path
PUSH_S = 0.005  # how long the pressure of 1 kg of TNT stays above the air's, a few metres away


def _n_waves(hz: Input, seconds: Input) -> Signal:
    """Shocks from the straight pieces of a flash: a leap in pressure, a slide, and a leap back."""
    arrival = dust(hz)
    share = elapsed(arrival) * latch((1 + 0.6 * noise()) / seconds, arrival)
    return (1 - 2 * share) * (share < 1) * latch(noise() ** 2, arrival)


@patch(radius=300, gap=0.5)
def thunder() -> Signal:
    """Thunder: a rip and a crack from close by, and only a long roll from far away."""
    nearest_m = maximum(param("range", 50, 10_000, 700, "m", glide=0), distance())
    hit = strike()
    length_s = CHANNEL_M / SOUND_MPS * (1 + 0.2 * drawn(hit))
    share = progress(hit, length_s)
    seconds = share * length_s
    close = 1 / (1 + nearest_m / 600)
    # Each moment is heard from further up the flash, through more air, which takes the treble first.
    clear_hz = CLEAR_HZ_M / (nearest_m + 2 * SOUND_MPS * seconds + 200)
    # A stretch that lies side-on arrives all at once, as a clap.
    claps = swell(2, churn(0.9, 3))
    onset = ease(seconds / (0.02 + nearest_m / 5000))
    crack = slow(envelope(hit, 0.06 + 0.25 * (1 - close), 2.2)) * swell(1.2, wander(9)) * close
    peal = lag(onset * (1 - share) ** 1.6 * (claps + 1.8 * crack), 0.003, 0.06)
    shocks = _n_waves(25 + 70 * peal, 0.007) + 0.6 * _n_waves(80 + 260 * peal, 0.0022)
    rip = smooth(ticks(3500 * crack), 1200) * 22 * crack
    direct = lowpass(shocks * peal + rip, clear_hz, 0.6)
    echoes = rumble(minimum(clear_hz * 0.4, 420)) * peal * 0.07
    roll = rush(mix(48, 75, close), 1, rumble(200) * 0.055) * lag(peal, 0.2, 0.7) * swell(1.2, churn(1.6))
    return thin(saturate(0.8 * direct + echoes + 0.11 * roll), 20) * mix(0.6, 0.8, close)


@patch(radius=100, gap=0.4)
def explosion() -> Signal:
    """A charge goes off: a shock, the roar of its fireball, echoes, and debris that rains down."""
    # All of a blast's times and lengths grow with the cube root of its charge (Hopkinson).
    scale = param("charge", 0.01, 1000, 5, "kg", glide=0) ** (1 / 3)
    debris = param("debris", 0, 1, 0.5, glide=0)
    hit = strike()
    pushes = minimum(elapsed(hit) / (PUSH_S * scale), 30)
    shock = (1 - pushes) * exp(-pushes)  # Friedlander's wave: a leap, then a longer suction
    shock = shock + 0.6 * smooth(delay(shock, 0.011 + 0.004 * drawn(hit)), 2500)  # off the ground

    burn_s = 1.1 * scale**0.6
    burning = slow(envelope(hit, 0.004, burn_s)) * swell(0.9, churn(14, 2))
    cooling = slow(decay(hit, 1.6 * burn_s))
    torn = noise() * 0.5 + ticks(2500) * 4
    fireball = lowpass(smooth(torn, 350 / sqrt(scale)), 250 + 7000 * cooling**2, 0.6) * 11 * burning
    boom = rush(70 * scale**-0.35, 1, rumble(300) * 0.068) * slow(envelope(hit, 0.015, 1.6 * burn_s))
    spent = progress(hit, 2.8 * burn_s)
    echoes = (
        rumble(90 + 500 * (1 - spent) ** 3) * ease(spent * 18) * (1 - spent) ** 3 * swell(1.7, churn(3.5))
    )

    falling = hump(clip(spent * 1.25 - 0.08) ** 0.55) * debris
    stone = dust(70 * falling) * noise() ** 4
    stones = bandpass(decay(stone, 0.035) * noise(), 1500 + 1100 * latch(noise(), stone), 3)
    grit = bandpass(ticks(1500 * falling), 3000, 1) * 0.5
    blast = saturate(1.3 * shock + fireball + 0.55 * boom + 0.2 * echoes)
    return thin(blast + fine((1.6 * stones + grit) * falling), 18) * 0.62 * scale**0.1
