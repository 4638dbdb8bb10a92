"""Changing the music in play: the songs on offer, the deck that plays them, and its keys and panel."""
