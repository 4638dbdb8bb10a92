"""One character's ears on the bench, and their files."""

import os
from dataclasses import dataclass
from pathlib import Path

from songwreck.errors import FileError
from songwreck.hearing import EarProfile, load_profile, save_profile
from songwreck.library.ears import Hearers, ears_path
from songwreck.modes import all_modes
from songwreck.storage import is_damage, set_aside, writing


@dataclass(frozen=True, eq=False)
class Character:
    mode: str
    kind: str
    hearers: Hearers

    @property
    def title(self) -> str:
        return f"{self.kind} {self.hearers.role}"

    @property
    def usual(self) -> EarProfile:
        return self.hearers.usual[self.kind]

    @property
    def in_use(self) -> bool:
        """Whether the game gives it the player's ears."""
        return os.path.exists(self._path(in_use=True))  # noqa: PTH110 (it never raises)

    @property
    def has_own(self) -> bool:
        return self.in_use or os.path.exists(self._path(in_use=False))  # noqa: PTH110

    @property
    def file(self) -> Path:
        """Where the player's ears are, if there are any."""
        return self._path(in_use=self.in_use)

    def load(self) -> EarProfile:
        """The player's ears, in use or not, or else the usual. Raises `FileError`."""
        return load_profile(self.file) if self.has_own else self.usual

    def save(self, profile: EarProfile) -> Path:
        """The game will use them. A damaged file is set aside, and a newer one raises `FileError`."""
        try:
            self.load()
        except FileError as error:
            if not is_damage(error):
                raise
            set_aside(self.file)
        self.use(True)
        save_profile(profile, path := self._path(in_use=True))
        return path

    def use(self, wanted: bool) -> None:
        """The player's ears are kept either way. Raises `FileError`."""
        if self.has_own and wanted != self.in_use:
            with writing(target := self._path(in_use=wanted)):
                if target.exists():  # the player has put a file of their own beside it
                    set_aside(target, "earlier")
                self.file.rename(target)

    def _path(self, *, in_use: bool) -> Path:
        return ears_path(self.mode, self.kind, in_use=in_use)


def characters() -> list[Character]:
    games = [(mode.name, mode.import_hearers()) for mode in all_modes() if mode.import_hearers]
    return [Character(name, kind, hearers) for name, hearers in games for kind in hearers.usual]
