"""The shooter's sound: its tune, a backing when there is no song, and effects."""
