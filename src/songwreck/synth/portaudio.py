"""Loads PortAudio, or says why it cannot be."""

import ctypes
import functools
import sys
from typing import Any

from songwreck.hush import hushed

MISSING = "PortAudio (libportaudio2) could not be loaded"
MISCONFIGURED = "ALSA's configuration is damaged or has no default device"


def load_portaudio() -> Any:
    """The `sounddevice` module, or None if there is a `portaudio_trouble`."""
    return None if portaudio_trouble() else sys.modules["sounddevice"]


@functools.cache
def portaudio_trouble() -> str | None:
    """What kept PortAudio from starting, as a clause for the player."""
    if sys.platform == "linux" and "sounddevice" not in sys.modules and not _alsa_has_default():
        return MISCONFIGURED
    try:
        import sounddevice  # noqa: F401
    except Exception:  # its own error class cannot be named when the import fails
        return MISSING
    return None


@hushed()
def _alsa_has_default() -> bool:
    """Without one, PortAudio aborts the process. ALSA keeps what it reads here, so asking costs no time."""
    try:
        alsa = ctypes.CDLL("libasound.so.2")
    except OSError:  # then PortAudio does not use it
        return True
    tree = ctypes.c_void_p()
    if alsa.snd_config_update_ref(ctypes.byref(tree)) < 0:
        return False
    found: bool = alsa.snd_config_search(tree, b"pcm.default", None) >= 0
    alsa.snd_config_unref(tree)
    return found
