"""Tells the player how a command was misused, in one line."""

import difflib
from collections.abc import Sequence
from typing import Annotated

from cyclopts import App, CycloptsError, MissingArgumentError, Parameter, UnusedCliTokensError

from songwreck.errors import SongwreckError


class UsageError(SongwreckError):
    """The exit status is `WRONG_USAGE`."""


def suggestion(word: str, names: Sequence[str]) -> str:
    return "".join(f" Did you mean {name}?" for name in difflib.get_close_matches(word, names, 1))


def group(name: str, kind: str) -> App:
    """A command that does nothing without one of its own, each of which is `kind`, such as "a mode"."""
    app = App(name=name, usage=f"Usage: songwreck {name} {kind.split()[-1].upper()} ...")

    @app.default
    def unnamed(*words: Annotated[str, Parameter(show=False, allow_leading_hyphen=True)]) -> None:
        names = [each for each in app if not each.startswith("-")]
        hint = suggestion(words[0], names) if words else ""
        raise UsageError(f"Name {kind} first: songwreck {name} {'|'.join(names)}.{hint}")

    return app


def in_a_line(error: CycloptsError) -> str:
    command = " ".join(("songwreck", *(error.command_chain or ())))
    if isinstance(error, UnusedCliTokensError):
        fault = f"There is no place for {' '.join(error.unused_tokens or ())}."
    elif isinstance(error, MissingArgumentError) and error.argument and not error.argument.tokens:
        fault = f"Give {' or '.join(error.argument.names)}{' a value' * bool(error.keyword)}."
    else:
        fault = " ".join(str(error).split())
    return f"{fault} See `{command} --help`."
