"""Analyses sound as it arrives, using only what has already been heard."""
