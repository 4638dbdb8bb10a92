"""Composes, performs, mixes and encodes the built-in songs. Run it as `python -m tools.compose`."""
