"""A gallery of the player's weapons and tunes, with their networks and ancestors."""
