"""What `play` and `render` share: one subcommand for each mode, with that mode's own flags."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import App, Parameter

from songwreck.app.game import NoSongError
from songwreck.cli.console import Complaints
from songwreck.cli.usage import UsageError, group
from songwreck.errors import SongwreckError
from songwreck.modes import AnyMode, all_modes

MAX_SECONDS = 86_400


def check_seconds(_: object, value: float | None) -> None:
    if value is not None and not (math.isfinite(value) and 0 <= value <= MAX_SECONDS):
        raise ValueError(f"Give seconds from 0 to {MAX_SECONDS}.")


IN_SECONDS = Parameter(validator=check_seconds)


def for_each_mode(name: str, command_for: Callable[[AnyMode], Callable[..., int]]) -> App:
    """Each command's `options` parameter becomes the fields of its mode's options, and so on."""
    app = group(name, "a mode")
    for mode in sorted(all_modes(), key=lambda mode: mode.rank):
        command = command_for(mode)
        command.__annotations__["options"] = Annotated[mode.options | None, Parameter(name="*")]
        command.__annotations__["difficulty"] = Literal[mode.difficulties]
        command.__annotations__["paths"] = Annotated[Path, Parameter(help=_about_paths(mode))]
        command.__annotations__["custom_ears"] = Annotated[bool, Parameter(show=bool(mode.import_hearers))]
        app.command(command, name=mode.name, help=mode.summary)
    return app


def _about_paths(mode: AnyMode) -> str:
    taken = "the first song" if mode.most_songs == 1 else f"the first {mode.most_songs} songs"
    unnamed = "it makes its own music" if mode.import_backing else "it plays builtin:calm"
    return (
        "Songs, folders or playlists, or builtin:calm, builtin:driving or builtin:dark. "
        f"It takes {taken} that can be read. With none, {unnamed}."
    )


def check_custom_ears(mode: AnyMode) -> None:
    """Raises `SongwreckError` if `--custom-ears` would be passed over, wholly or in part."""
    from songwreck.library.ears import custom_ears  # not at the top, to spare start-up

    if not mode.import_hearers:
        raise UsageError(f"--custom-ears does not work with {mode.name}, in which nobody listens.")
    ears = custom_ears(mode.name, mode.import_hearers().usual)
    if ears.faults:
        raise ears.faults[0]
    if not ears.profiles:
        raise SongwreckError(f"No custom ears are in use for {mode.name}. `songwreck lab` saves them.")


class Refusals(Complaints):
    """Of the songs for a game. As a block, it ends quietly if none is left."""

    def __enter__(self) -> "Refusals":
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> bool:
        return isinstance(error, NoSongError)  # each cause has had its line
