"""The player's songs and settings."""

__all__: list[str] = []
