"""The patch on the bench, its values, and the file that it follows."""

import contextlib
import math
from dataclasses import replace
from pathlib import Path

from songwreck.errors import FileError
from songwreck.stage.ui.ranges import Range
from songwreck.storage import stamp_of
from songwreck.synth import Param, Patch, SynthError, load_patch, save_patch

RATIO_FROM = 15  # a parameter whose greatest value is this many times its least slides by ratio
_UNITS_SHOWN = {"MIDI note": ""}


class Workpiece:
    def __init__(self, patch: Patch) -> None:
        self.patch, self.values = patch, dict[str, float]()
        self.path: Path | None = None
        self.fault: FileError | None = None  # of the file as it now is; `patch` is then the last good one
        self._loaded = False
        self._stamp: object = None
        self.choose(patch)

    @property
    def file(self) -> Path | None:
        """The one that `patch` came from. One that has been broken from the start has given none."""
        return self.path if self._loaded else None

    @property
    def trouble(self) -> str | None:
        if not (self.path and self.fault):
            return None
        outcome = "The last good sound is kept." if self.file else "It will open as soon as it is mended."
        return f"{self.path.name}: {self.fault.cause}. {outcome}"

    def choose(self, patch: Patch) -> None:
        self.patch, self.path, self.fault = patch, None, None
        self.reset()

    def open(self, path: Path) -> None:
        """Follow a file, even if it is broken for now."""
        self.path, self._stamp, self._loaded = path, object(), False
        self.refresh()
        self.reset()

    def reset(self) -> None:
        self.values = {each.name: each.default for each in self.patch.params}

    def refresh(self) -> bool:
        """Read the file again if it has changed. Returns whether that gave a patch."""
        if self.path is None or (stamp := stamp_of(self.path)) == self._stamp:
            return False
        self._stamp = stamp
        try:
            patch = load_patch(self.path)
        except FileError as error:
            self.fault = error
            return False
        usual = {each.name: each.default for each in self.patch.params}
        moved = {name: value for name, value in self.values.items() if value != usual[name]}
        self.patch, self.fault, self._loaded = patch, None, True
        self.reset()
        for name, value in moved.items():  # a slider that the player has moved stays, if it still can
            with contextlib.suppress(SynthError):
                self.values |= patch.settings({name: value})
        return True

    def save_as(self, path: Path) -> None:
        """The values become the file's defaults, and the file is followed. Raises `FileError`."""
        params = tuple(replace(each, default=self.values[each.name]) for each in self.patch.params)
        save_patch(replace(self.patch, params=params), path)
        self.open(path)


def range_of(param: Param) -> Range:
    """A count or a note moves by whole numbers."""
    span, unit = param.max - param.min, _UNITS_SHOWN.get(param.unit, param.unit)
    by_ratio = 0 < RATIO_FROM * param.min <= param.max
    counted = not unit and span >= 5 and not any(each % 1 for each in (param.min, param.max, param.default))
    step = 1 if counted else 10 ** math.floor(math.log10((param.min if by_ratio else span) / 40 or 1))
    return Range(param.min, param.max, step if counted or step != 1 or not by_ratio else 0.5, unit, by_ratio)
