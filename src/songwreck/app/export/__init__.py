"""Rendering a game to a file."""
