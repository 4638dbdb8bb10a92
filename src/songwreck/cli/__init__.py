"""The `songwreck` command. Each subcommand's module is imported only when it runs."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from cyclopts import App, CycloptsError, Parameter

from songwreck.cli.console import INTERRUPTED, UNUSABLE_INPUT, WRONG_USAGE, say
from songwreck.errors import SongwreckError

__all__ = ["main"]

_COMMANDS = {
    "play": "Play a mode.",
    "render": "Render the expert bot's game to a picture, video or sound file. Needs no display.",
    "analyze": "Find the tempo, beats, key and sections of songs.",
    "terrain": "Write a song's island as files that can be edited and played.",
    "sound": "List the synthesised sounds, or render one to a file.",
    "lab": "Correct a song's beats, and try out or edit sounds, ears and scenes.",
    "library": "Add, remove and list the songs in your library.",
    "doctor": "Check graphics, sound, codecs and the data folder, and say how to fix each.",
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    # Our matrices are small, and BLAS threads that spin for a busy core make loading four times slower.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(20_000)  # imports make so many objects that the usual 700 costs a tenth of start-up
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        status = _commands()(arguments, exit_on_error=False, result_action="return_value")
    except CycloptsError:
        return WRONG_USAGE
    except SongwreckError as error:
        say(error)
        return UNUSABLE_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the exit flushes it again
        return 0
    except Exception as error:
        if os.environ.get("SONGWRECK_DEBUG"):
            raise
        say(f"Songwreck failed with {error!r}. Set SONGWRECK_DEBUG=1 for details, and please report it.")
        return UNUSABLE_INPUT
    return int(status or 0)


def _menu(*paths: Path) -> int:
    """Open the menu.

    Parameters
    ----------
    paths
        Songs, folders or playlists to have ready to play in the menu, which opens if no command is given.
    """
    word = str(paths[0]) if paths else ""
    if word.isalpha() and not os.path.lexists(word):
        say(f"{word} is neither a file nor a command. The commands are {', '.join(_COMMANDS)}.")
        return WRONG_USAGE
    from songwreck.cli.menu import open_menu

    return open_menu(paths)


def _commands() -> App:
    app = App(
        name="songwreck",
        help="Turn any song into a world.",
        version=lambda: version("songwreck"),
        default_parameter=Parameter(negative=()),
    )
    app.default(_menu)
    for name, summary in _COMMANDS.items():
        app.command(f"songwreck.cli.{name}:{name}", name=name, help=summary)
    return app
