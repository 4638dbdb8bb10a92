"""One character's ears on the bench, and their files."""

from dataclasses import dataclass
from pathlib import Path

from songwreck.errors import FileError
from songwreck.hearing import EarProfile, load_profile, save_profile
from songwreck.library.ears import Hearers, ears_path
from songwreck.modes import all_modes
from songwreck.storage import set_aside, writing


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
        return self._path(in_use=True).exists()

    @property
    def has_own(self) -> bool:
        return self.in_use or self._path(in_use=False).exists()

    def load(self) -> EarProfile:
        """The player's ears, in use or not, or else the usual. Raises `FileError`."""
        return load_profile(self._path(in_use=self.in_use)) if self.has_own else self.usual

    def save(self, profile: EarProfile) -> Path:
        """The game will use them. A file that cannot be read is set aside, not replaced."""
        self.use(True)
        path = self._path(in_use=True)
        try:
            self.load()
        except FileError:
            set_aside(path)
        save_profile(profile, path)
        return path

    def use(self, wanted: bool) -> None:
        """The player's ears are kept either way. Raises `FileError`."""
        if self.has_own and wanted != self.in_use:
            with writing(self._path(in_use=wanted)):
                self._path(in_use=not wanted).replace(self._path(in_use=wanted))

    def _path(self, *, in_use: bool) -> Path:
        return ears_path(self.mode, self.kind, in_use=in_use)


def characters() -> list[Character]:
    games = [(mode.name, mode.import_hearers()) for mode in all_modes() if mode.import_hearers]
    return [Character(name, kind, hearers) for name, hearers in games for kind in hearers.usual]
