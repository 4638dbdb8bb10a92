"""The exception for a genome or a request that the library refuses."""

from songwreck.errors import SongwreckError


class CppnError(SongwreckError, ValueError):
    """A genome is unsound, or a value is out of range. Nothing was changed."""
