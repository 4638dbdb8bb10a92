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
from songwreck.cli.usage import UsageError, in_a_line, suggestion
from songwreck.errors import SongwreckError

__all__: list[str] = []

_COMMANDS = {
    "play": "Play a mode, without the menu.",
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
        status = commands()(arguments, exit_on_error=False, print_error=False, result_action="return_value")
    except CycloptsError as error:
        say(in_a_line(error))
        return WRONG_USAGE
    except SongwreckError as error:
        say(error)
        return WRONG_USAGE if isinstance(error, UsageError) else UNUSABLE_INPUT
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
        Songs, folders or playlists to have ready to play in the menu.
    """
    word = str(paths[0]) if paths else ""
    if word.isalpha() and not os.path.lexists(word):
        hint = suggestion(word, [*_COMMANDS, "--help"]) or f" The commands are {', '.join(_COMMANDS)}."
        raise UsageError(f"{word} is neither a file nor a command.{hint}")
    from songwreck.cli.menu import open_menu

    return open_menu(paths)


def _default_in_words(default: object) -> str | None:
    return None if default is None or default is False else str(default)


def commands() -> App:
    app = App(
        name="songwreck",
        usage="Usage: songwreck [PATHS...]\n       songwreck COMMAND ...",
        help="Turn any song into a world. With no command, the menu opens.",
        version=lambda: version("songwreck"),
        default_parameter=Parameter(negative=(), show_default=_default_in_words),
    )
    app.default(_menu)
    for name, summary in _COMMANDS.items():
        app.command(f"songwreck.cli.{name}:{name}", name=name, help=summary)
    return app
