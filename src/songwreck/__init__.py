"""Songwreck turns any song into a world where sound matters."""

__all__: list[str] = []
