"""Fonts, and the setting of a line in any script."""
