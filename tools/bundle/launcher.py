"""The bundle's entry point."""

import contextlib
import ctypes
import ctypes.util
import multiprocessing
import os
import sys
from pathlib import Path

SPARES = Path(__file__).with_name("spare")
_find_in_system = ctypes.util.find_library


def restore_environment(environment: "os._Environ[str] | dict[str, str]") -> None:
    """Other programs must not load the bundle's libraries. Our own children find them afresh."""
    if (original := environment.pop("LD_LIBRARY_PATH_ORIG", None)) is None:
        environment.pop("LD_LIBRARY_PATH", None)
    else:
        environment["LD_LIBRARY_PATH"] = original
    environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def find_library(name: str) -> str | None:
    """The system's PortAudio knows its sound server best, so the bundle's is only a spare."""
    found = _find_in_system(name)
    if found or name != "portaudio":
        return found
    with contextlib.suppress(OSError):
        ctypes.CDLL(str(SPARES / "libjack.so.0"))
    return str(SPARES / "libportaudio.so.2")


if __name__ == "__main__":
    restore_environment(os.environ)
    ctypes.util.find_library = find_library
    multiprocessing.freeze_support()

    from songwreck.cli import main

    sys.exit(main())
