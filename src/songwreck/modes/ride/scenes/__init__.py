"""The scenery round a ride: a graph of groups and things, kept as XML. Two scenes come with the game."""
