"""The player's own ear profiles, which take the place of those of a mode's characters."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from songwreck.errors import FileError
from songwreck.hearing import EarProfile, load_profile
from songwreck.places import data_folder
from songwreck.storage import stamp_of


class Sample(NamedTuple):
    kind: str  # what it means to a listener
    levels_db: Sequence[float]  # at 1 m


@dataclass(frozen=True)
class Hearers:
    """What a mode's characters hear with, and what there is for them to hear."""

    role: str  # such as "guard"
    usual: Mapping[str, EarProfile]  # by kind of character, with every context that the rules use
    sounds: Mapping[str, Sample]  # by title
    noises: Mapping[str, Sample]
    background_db: Sequence[float]


@dataclass(frozen=True)
class CustomEars:
    profiles: Mapping[str, EarProfile] = field(default_factory=dict)  # by kind of character
    faults: Sequence[FileError] = ()  # of files that were passed over

    @property
    def unranked(self) -> str | None:
        return "custom ears" if self.profiles else None

    def remark(self, notify: Callable[[str], None]) -> None:
        """Tell the player, as a game starts."""
        if self.profiles:
            notify("Custom ears are in use, so no record is set. The lab can switch them off.")
        for fault in self.faults:
            notify(f"The usual ears are used instead of {fault}")


def ears_path(mode: str, kind: str, *, in_use: bool = True) -> Path:
    """Games look for the one that is `in_use`."""
    return data_folder() / "ears" / mode / f"{kind}{'' if in_use else '.unused'}.json"


def custom_ears(mode: str, kinds: Iterable[str]) -> CustomEars:
    profiles, faults = {}, []
    for kind in kinds:
        try:
            if stamp_of(path := ears_path(mode, kind)):
                profiles[kind] = load_profile(path)
        except FileError as error:
            faults.append(error)
    return CustomEars(profiles, faults)
