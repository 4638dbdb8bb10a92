"""Birds: a syrinx, played from the songbook."""

import itertools
import math

from songwreck.synth.catalogue.phrases import Syllables, gate
from songwreck.synth.catalogue.songbook import SPECIES
from songwreck.synth.catalogue.textures import drawn, rumble, swell
from songwreck.synth.patches import patch
from songwreck.synth.units import (
    Input,
    Signal,
    bandpass,
    choice,
    clip,
    count,
    exp,
    feedback,
    fine,
    floor,
    lag,
    mix,
    noise,
    param,
    phasor,
    pick,
    random,
    sine,
    sine_of,
    slow,
    strike,
    thin,
    wander,
    where,
    wrap,
)

MOTIFS = [motif for each in SPECIES.values() for motif in each.motifs]
MOTIF_COUNTS = [len(each.motifs) for each in SPECIES.values()]
FIRST_MOTIFS = [0, *itertools.accumulate(MOTIF_COUNTS[:-1])]
SKIP_S = 0.01
OTHER_SIDE = 1.31  # the two sides of a syrinx are not in tune


def syrinx(hz: Signal, closure: Signal, rasp: Signal, tract_hz: Signal) -> Signal:
    """Labia that swing in the breath, and collide more as it strengthens, heard through the throat."""
    pairs = phasor(hz * (0.5 + rumble(350) * (0.001 + 0.022 * rasp)))
    angle = 2 * pairs
    # Every harmonic at once, each `closure` times the last (Moorer's sum), so there is next to no aliasing.
    flow = sine_of(angle) * (1 - closure**2) / (1 + closure**2 - 2 * closure * sine_of(angle + 0.25))
    flow = flow * (1 + rasp * swell(1.5, wander(9)) * 0.6 * sine_of(pairs)) + noise() * (0.012 + 0.3 * rasp)
    throat_hz = where(tract_hz, tract_hz, slow(hz))
    trachea = bandpass(flow, 1.75 * throat_hz, 5) * where(tract_hz, 1.2, 0)
    return bandpass(flow, throat_hz, where(tract_hz, 2.2, 0.7)) * where(tract_hz, 2, 1) + trachea


@patch(radius=2.5, gap=1.2)
def bird() -> Signal:
    """One phrase of a bird's song or call, made up afresh each time in the manner of its species."""
    species = choice("species", SPECIES)
    excitement = param("excitement", 0, 1, 0.5, glide=0)

    def trait(name: str) -> Signal:
        return pick(species, *(getattr(each, name) for each in SPECIES.values()))

    notes, next_motif = Syllables(), feedback()
    motif_start = strike() + next_motif
    place = slow(count(next_motif, strike()))
    row = pick(species, *FIRST_MOTIFS) + place

    def book(name: str) -> Signal:
        return pick(row, *(getattr(each, name) for each in MOTIFS))

    freedom, whim = trait("freedom"), book("whim")

    def improvised(share: Input) -> Signal:
        return (freedom * drawn(motif_start) + whim * notes.drawn()) * share

    written = book("notes")
    repeats = (written - 1) * mix(0.6, 1.4, excitement) * (1 + 0.55 * drawn(motif_start))
    wanted = where(written > 1, floor(repeats + 1.5), 1)
    index = slow(count(notes.start * (1 - motif_start), motif_start))
    left_out = (written < 1.05) * (drawn(motif_start) > excitement * 1.4 - 0.5)
    tempo = mix(0.9, 1.15, excitement) * (1 + 0.08 * drawn(strike()))
    share = notes.last(where(left_out, SKIP_S, book("seconds") * exp(improvised(1.4)) / tempo))
    next_motif.feed(notes.ending * (index + 1.5 > wanted))
    along = share / book("duty")
    x = clip(along)

    contour = (
        (book("sweep") + improvised(1.5)) * (x - 0.5)
        + (book("arch") + improvised(0.7)) * (4 * x * (1 - x) - 0.6)
        + book("scoop") * (1 - x) ** 8
        + whim * 0.3 * notes.drawn() * sine_of(1.5 * x)
    )
    seesaw = book("seesaw") * (1 + improvised(2.5)) * 2 * wrap(index / 2)
    melody = book("drift") * index / wanted + seesaw + improvised(1)
    octaves = contour + melody + random(-0.07, 0.07) + 0.006 * wander(40)
    warble = (
        sine(trait("warble_hz") * (1 + 0.15 * wander(8))) * book("buzz") * clip(1 + improvised(6), 0, 1.2)
    )
    hz = book("hz") * exp(octaves * math.log(2)) * (1 + warble * math.log(2))

    singing = (place < pick(species, *MOTIF_COUNTS)) * (1 - left_out)
    warming = 1 - 0.45 / (1 + index + 3 * place) ** 2
    breath = gate(along, 0.16, 0.35) * singing * swell(0.35, wander(28))
    loudness = breath * book("level") * warming * (1 + 0.2 * notes.drawn()) * mix(0.7, 1.2, excitement)
    voice = syrinx(hz, trait("closure") * mix(0.6, 1, clip(breath)), trait("rasp"), trait("tract_hz"))
    other_side = fine(sine(hz * OTHER_SIDE) * book("duet"))
    return thin(
        (voice + other_side) * (1 + 4 * warble) * (0.36 * trait("level") * lag(loudness, 0.001, 0.002)), 100
    )
