"""Timing for things that call or speak, one syllable after another."""

from songwreck.synth.catalogue.textures import drawn
from songwreck.synth.units import Input, Signal, clip, elapsed, feedback, slow, strike


class Syllables:
    """A run of syllables from each strike. `start` triggers on each, and `last` sets how long they are."""

    def __init__(self) -> None:
        self._ended = feedback()
        self.start = strike() + self._ended
        self._seconds = elapsed(self.start)
        self.ending = self.start  # once `last` is called, a trigger on each syllable's last sample

    def last(self, seconds: Input) -> Signal:
        """Close the loop, and give the slow share of this syllable that has passed."""
        self.ending = self._ended.feed(self._seconds > seconds)
        return clip(slow(self._seconds) / seconds)

    def drawn(self) -> Signal:
        """A number between -1 and 1 for each syllable."""
        return drawn(self.start)


def ease(share: Input) -> Signal:
    """From 0 to 1 along an S, and level beyond them."""
    held = clip(share)
    return held * held * (3 - 2 * held)


def gate(share: Input, attack: Input, release: Input) -> Signal:
    """Opens and closes over those parts of a share that runs from 0 to 1, and is shut outside it."""
    return ease(share / attack) * ease((1 - share) / release)


def progress(trigger: Signal, seconds: Input) -> Signal:
    """A slow ramp from 0 at each trigger to 1 after that long, where it stays."""
    return clip(slow(elapsed(trigger)) / seconds)
