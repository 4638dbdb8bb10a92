"""The exception for a value or a request that the hearing library refuses."""

from songwreck.errors import SongwreckError


class HearingError(SongwreckError, ValueError):
    """A name is unknown or a value is out of range. The world is left as it was."""
