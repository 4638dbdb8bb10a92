"""Things that break."""

from songwreck.synth.catalogue.contacts import rebounds
from songwreck.synth.catalogue.materials import Material, blur, drawn, material_choice, ring_s
from songwreck.synth.patches import patch
from songwreck.synth.units import (
    Signal,
    after,
    bandpass,
    contact,
    decay,
    dust,
    envelope,
    exp,
    fine,
    grain,
    highpass,
    lowpass,
    minimum,
    noise,
    param,
    random,
    resonator,
    slow,
    smooth,
    sqrt,
    strike,
    thin,
)

NEAR_FRAGMENTS, FAR_STREAMS = 6, 4
SHARD_RATIOS = (1, 1.73, 2.91)  # a free plate's, which an odd outline then bends
LYING_S = 0.3  # the floor damps a shard


def _fragment(material: Material, hz: Signal, fall_s: Signal) -> Signal:
    """One piece: it rings as it breaks free, then lands and bounces."""
    share = drawn(strike(), 0.1, 1)
    hits = rebounds(after(strike(), fall_s * share) * (1.6 - share), material.restitution * 1.1, 0.55)
    force, tuned_hz = sqrt(hits) + 0.7 * strike(), hz * (1 + 0.2 * slow(share))
    modes = [tuned_hz * (ratio * random(0.88, 1.12)) for ratio in SHARD_RATIOS]
    rings = (resonator(force * noise(), each, ring_s(each, material.loss, LYING_S)) for each in modes)
    return sum(rings, force)


@patch(radius=4, gap=0.6)
def shatter() -> Signal:
    """A thing that breaks: the crack, near fragments that bounce one by one, and a spray of far ones."""
    material = material_choice("glass")
    size = param("size", 0.05, 2, 0.5, "m", glide=0)
    force = param("force", 0, 1, 0.6, glide=0)
    whole_hz = material.lowest_hz_m / size
    shard_hz = material.lowest_hz_m * 7 * size**-0.35 * (0.7 + 0.6 * force)
    fall_s, bright_hz = (0.3 + 0.55 * sqrt(size)) * (0.6 + 0.6 * force), 1.6 / material.contact_s

    push = thin(contact(strike(), material.contact_s * 4), 100)
    pane = sum(resonator(push, whole_hz * ratio, 0.14 / ratio**0.5) for ratio in (0.45, 1, 1.6))
    cracks = strike() + dust(1400) * decay(strike(), 0.1 + 0.25 * fall_s) * noise()
    crack = blur(cracks, shard_hz * 0.6, 0.06) + 1.5 * blur(cracks, minimum(shard_hz * 3, 8000), 0.09)

    shower = decay(strike(), fall_s * 0.8) + 0.3 * envelope(strike(), fall_s * 0.45, fall_s * 2.6)
    pings = []
    for _ in range(FAR_STREAMS):
        ping = dust((40 + 110 * force) * sqrt(shower) * (shower > 0.002)) * sqrt(shower) * abs(noise())
        hz = minimum(shard_hz * exp(0.9 + noise()), 15_000)
        pings.append(grain(ping, hz, ring_s(shard_hz * 3, material.loss, 0.07)) + ping)
    spray = sum(pings[1:], pings[0])
    dusting = bandpass(noise() * smooth(abs(spray), 400), shard_hz * 3, 0.5) * (1.2 + 2 * material.grit)

    sizes = (0.75 * 1.33**index for index in range(NEAR_FRAGMENTS))
    near = fine(sum(_fragment(material, shard_hz * each, fall_s) for each in sizes))
    pieces = lowpass(0.6 * crack + 0.17 * (spray + dusting) + 0.13 * near, bright_hz)
    return highpass(pieces + 0.2 * pane, 60) * ((0.45 + 0.75 * force) * size**0.2)
