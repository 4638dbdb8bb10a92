"""The exception for a patch or a request that the engine refuses."""

import difflib
from collections.abc import Iterable

from songwreck.errors import SongwreckError

_MOST_LISTED = 16


class SynthError(SongwreckError, ValueError):
    """A name is unknown, a value is out of range or a patch is malformed. What is playing goes on."""


def unknown(what: str, name: object, known: Iterable[str]) -> SynthError:
    """An error that offers the known names, or the nearest of many."""
    names = list(known)
    if len(names) <= _MOST_LISTED:
        hint = f" Choose from: {', '.join(names)}." if names else " There are none."
    else:
        nearest = difflib.get_close_matches(str(name), names) or [n for n in names if str(name) in n][:3]
        hint = f" Did you mean {' or '.join(nearest)}?" if nearest else ""
    return SynthError(f"{name!r:.60} is not {what}.{hint}")
