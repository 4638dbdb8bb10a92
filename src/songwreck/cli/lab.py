"""`songwreck lab`."""

from functools import partial
from pathlib import Path

from songwreck.cli.console import say


def lab(path: Path | None = None, /) -> None:
    """Open the lab.

    Parameters
    ----------
    path
        A song, a patch or an ear profile (.json), or a scene (.xml), to open on its bench.
    """
    from songwreck.app.lab import LabPage, check_file
    from songwreck.app.live import WINDOW_SIZE
    from songwreck.app.theatre import Theatre
    from songwreck.stage.window import Window

    if path:
        check_file(path)
    with Window(WINDOW_SIZE, offscreen=False) as window:
        Theatre(window, None, say).visit(partial(LabPage, path=path))
