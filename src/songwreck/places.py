"""Where all that is stored lives. `SONGWRECK_HOME` moves both folders."""

import os
from pathlib import Path

import platformdirs

__all__: list[str] = []


def data_folder() -> Path:
    """For what must never be lost, such as settings."""
    home = os.environ.get("SONGWRECK_HOME")
    return Path(home) if home else platformdirs.user_data_path("songwreck", appauthor=False)


def cache_folder() -> Path:
    """For what can be computed again."""
    home = os.environ.get("SONGWRECK_HOME")
    return Path(home, "cache") if home else platformdirs.user_cache_path("songwreck", appauthor=False)
