"""A gallery of the player's weapons and tunes, with their networks and ancestors."""

from songwreck.modes.evolve.armoury.page import Armoury

__all__ = ["Armoury"]
