"""What `play` and `render` share: one subcommand for each mode, with that mode's own flags."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, Literal

from cyclopts import App, Parameter

from songwreck.app.game import NoSongError
from songwreck.cli.console import UNUSABLE_INPUT, WRONG_USAGE, say
from songwreck.errors import FileError, SongwreckError
from songwreck.modes import AnyMode, all_modes

MAX_SECONDS = 86_400


def check_seconds(_: object, value: float | None) -> None:
    if value is not None and not (math.isfinite(value) and 0 <= value <= MAX_SECONDS):
        raise ValueError(f"Give seconds from 0 to {MAX_SECONDS}.")


IN_SECONDS = Parameter(validator=check_seconds)


def for_each_mode(name: str, command_for: Callable[[AnyMode], Callable[..., int]]) -> App:
    """Each command's `options` parameter becomes the fields of its mode's options, and so on."""
    app = App(name=name)

    @app.default
    def no_mode() -> int:
        say(f"Name a mode: songwreck {name} {'|'.join(mode.name for mode in all_modes())}")
        return WRONG_USAGE

    for mode in all_modes():
        command = command_for(mode)
        command.__annotations__["options"] = Annotated[mode.options | None, Parameter(name="*")]
        command.__annotations__["difficulty"] = Literal[mode.difficulties]
        app.command(command, name=mode.name, help=mode.summary)
    return app


def check_custom_ears(mode: AnyMode) -> None:
    """Raises `SongwreckError` if `--custom-ears` would be passed over, wholly or in part."""
    from songwreck.library.ears import custom_ears  # not at the top, to spare start-up

    ears = custom_ears(mode.name, mode.import_hearers().usual if mode.import_hearers else ())
    if ears.faults:
        raise ears.faults[0]
    if not ears.profiles:
        raise SongwreckError(f"No custom ears are in use for {mode.name}. `songwreck lab` saves them.")


@dataclass
class Refusals:
    """Reports each song that cannot be used, and turns that into the exit status."""

    errors: list[FileError] = field(default_factory=list)

    def __call__(self, error: FileError) -> None:
        self.errors.append(error)
        say(error)

    def __enter__(self) -> "Refusals":
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> bool:
        return isinstance(error, NoSongError)  # each cause has had its line

    @property
    def status(self) -> int:
        return UNUSABLE_INPUT if self.errors else 0
