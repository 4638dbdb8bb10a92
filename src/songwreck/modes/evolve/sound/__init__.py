"""The shooter's sound: its tune, a backing when there is no song, and effects."""

from songwreck.modes.evolve.sound.soundscape import EvolveSound

__all__ = ["EvolveSound"]
