"""People, without words: shouting, muttering and snoring."""

from songwreck.synth.catalogue.phrases import Syllables, ease, gate, progress
from songwreck.synth.catalogue.textures import churn, drawn, rumble, rush, swell
from songwreck.synth.catalogue.throat import MAN_TRACT_M, RELAXED, VOWELS, Shape, folds, shape_of, tract
from songwreck.synth.patches import patch
from songwreck.synth.units import (
    Signal,
    choice,
    clip,
    cycle,
    decay,
    hump,
    lag,
    lowpass,
    maximum,
    metro,
    mix,
    noise,
    param,
    random,
    saturate,
    smooth,
    strike,
    thin,
    wander,
    wrap,
)

MAN_M, MAN_HZ = 1.8, 112.0
SYLLABLE_S = 0.19
ASPIRATION_S = 0.07
# As the jaw closes at the end of a call, its vowel slides: "hey", "hoy", "how".
CLOSING = [Shape(480, 950, 2400), Shape(360, 2150, 2750), VOWELS["i"], Shape(400, 1500, 2400), VOWELS["u"]]
NOSE = Shape(420, 1050, 2250)


def _size() -> Signal:
    """The body's height, as a share of a man's."""
    return param("size", 0.8, 3, MAN_M, "m", glide=0) / MAN_M


def _speaking_hz(size: Signal) -> Signal:
    """Folds grow faster than the body does. `pitch` tells one speaker from another."""
    return MAN_HZ * size**-1.4 * 2 ** (param("pitch", -12, 12, 0, "semitones", glide=0) / 12)


@patch(radius=3)
def shout() -> Signal:
    """A wordless call on one vowel, from a grunt to a hoarse yell."""
    size = _size()
    effort = param("effort", 0, 1, 0.7, glide=0)
    vowel = choice("vowel", VOWELS, "e")
    hit = strike()
    duration = param("duration", 0.15, 3, 0.6, "s", glide=0) * (1 + 0.12 * drawn(hit))
    hz = _speaking_hz(size) * mix(1.15, 2.9, effort) * (1 + 0.06 * drawn(hit))
    share = progress(hit, duration)
    onset = share * duration / (ASPIRATION_S * clip(duration / 0.4))
    voicing = lag(ease(onset - 0.6) * ease((0.96 - share) / 0.3), 0.002, 0.01)
    breath = ease(onset) * ease((1 - share) / 0.25)

    fall = ease((share - 0.4 - 0.12 * drawn(hit)) / 0.65) * (0.34 + 0.12 * drawn(hit))
    tune = mix(0.7, 1, ease(onset / 2.8)) * (1 + 0.06 * hump(share) - fall) * (1 + 0.035 * churn(5, 2))
    strain = effort**3 * (0.1 + 0.3 * hump(1.4 * share)) + 0.25 * ease((share - 0.75) / 0.25)
    source = folds(hz * tune, effort * voicing, strain, 0.03 + 0.07 * effort) * voicing
    source = source + smooth(noise(), 1200) * (0.3 * breath * (1 - voicing))

    shape = shape_of(vowel, [*VOWELS.values()]).toward(shape_of(vowel, CLOSING), ease((share - 0.35) / 0.6))
    # The jaw drops with effort, and keeps the first formant above the pitch.
    first = maximum(shape.first + 170 * effort * voicing, 1.15 * hz * tune * size)
    shape = Shape(first, maximum(shape.second, 1.5 * first) * (1 + 0.03 * wander(4)), shape.third)
    pressed = source + 2.5 * effort**2 * thin(source, 2500)
    sound = tract(pressed, shape, MAN_TRACT_M * size, 1.2 + 0.7 * effort)
    return thin(saturate(0.13 * sound), 120) * mix(0.25, 0.95, effort)


@patch(radius=0.12, gap=0.7)
def mutter() -> Signal:
    """A sentence in no language, spoken under the breath or aloud."""
    size = _size()
    effort = param("effort", 0, 1, 0.35, glide=0)
    sentence = progress(strike(), param("duration", 0.4, 8, 2, "s", glide=0))
    syllables = Syllables()
    stress = clip(syllables.drawn() * 1.6 + 0.1)
    drawl = ease((sentence - 0.8) / 0.1)
    share = syllables.last(SYLLABLE_S * (0.78 + 0.55 * stress + 0.35 * drawl + 0.15 * syllables.drawn()))
    pause = (syllables.drawn() > 0.8) * (stress < 0.5) * (hump(sentence) > 0.5)
    speaking = gate(sentence, 0.01, 0.08) * (1 - pause)

    # Each syllable is a consonant and then a vowel. The consonants run from hums, through stops, to hisses.
    manner, place = syllables.drawn(), syllables.drawn()
    closed = 1 - gate((share - 0.2) / 0.83, 0.18, 0.2)
    voicing = lag(speaking * (1 - closed * clip(0.85 + 0.7 * manner, 0.4, 1)), 0.008, 0.012)
    hiss = (manner > 0.55) * gate(share / 0.34, 0.4, 0.4)
    burst = (abs(manner - 0.2) < 0.3) * gate((share - 0.2) / 0.12, 0.15, 0.85)

    vowel = shape_of(2 + 2.5 * syllables.drawn(), [*VOWELS.values()])
    target = RELAXED.toward(vowel, 0.45 + 0.3 * stress + 0.25 * effort)
    target = target.toward(Shape(240, 1450 + 550 * place, 2450 + 250 * place), closed)
    shape = Shape(lag(target.first, 0.014, 0.014), *(lag(each, 0.028, 0.028) for each in target[1:]))

    accent = stress * mix(0.16, 0.4, effort) * hump(0.2 + 0.7 * share) + 0.05 * wander(6) - 0.05 * closed
    tune = lag(1.08 - 0.2 * sentence + accent - 0.1 * drawl * (1 + drawn(strike())), 0.05, 0.08)
    creak = 0.06 + 0.3 * drawl
    source = folds(_speaking_hz(size) * mix(0.9, 1.35, effort) * tune, 0.2 + 0.5 * effort, creak, 0.025)
    loudness = voicing * lag(0.6 + 0.4 * stress - 0.2 * sentence, 0.03, 0.03)
    vowels = tract(source * loudness, shape, MAN_TRACT_M * size, 1.1 + 1.2 * closed)
    teeth = rush((4200 + 1600 * place) / size, 2.5) * hiss + rush((2200 + 1400 * place) / size, 1.5) * burst
    return thin(0.15 * vowels + 0.014 * lowpass(teeth, 8000) * speaking, 80) * mix(0.7, 1.1, effort)


@patch(continuous=True, radius=0.5)
def snore() -> Signal:
    """A sleeper, whose soft palate flaps on each breath in, and who sighs it out again."""
    size = _size()
    effort = param("effort", 0, 1, 0.6)
    rate = param("rate", 6, 30, 14, "breaths/min")
    phase = wrap(cycle(rate / 60 * (1 + 0.12 * wander(0.2))) + random(0.9, 1))
    depth = swell(0.35, wander(0.25))
    inward, outward = gate(phase / 0.38, 0.65, 0.22) * depth, gate((phase - 0.42) / 0.42, 0.2, 0.8) * depth

    # The palate stays still until the air is fast enough, and then flaps faster as the air does.
    flutter = ease((inward - mix(0.9, 0.15, effort)) / 0.45) * swell(0.5, churn(7, 2))
    flap_hz = (26 + 24 * inward) / size * (1 + 0.18 * wander(0.4) + 0.07 * wander(19))
    flap = metro(flap_hz) * (1 + 0.35 * noise())
    slaps = thin(smooth(decay(flap, 0.012), 1100), 60) * 2.2 + decay(flap, 0.06) * rumble(1500) * 0.2
    air = smooth(noise(), 800) * (0.35 * inward + 0.55 * outward)
    shape = NOSE.toward(Shape(620, 1250, 2400), ease(phase / 0.4)).toward(VOWELS["u"], 0.6 * (phase > 0.4))
    shape = Shape(*(lag(each, 0.06, 0.06) for each in shape))
    return 0.7 * thin(saturate(0.2 * tract(slaps * flutter + air, shape, 1.1 * MAN_TRACT_M * size, 1.7)), 40)
