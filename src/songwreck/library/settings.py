"""The player's settings, kept in `settings.json`."""

from collections.abc import Callable
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from songwreck.errors import FileError
from songwreck.library.home import data_folder
from songwreck.storage import NewerFileError, read_record, set_aside, write_atomically

VERSION = 1  # after a release, raise it for any new setting or action, or the file will seem damaged

USUAL_EFFECTS = 0.7
LEAST_OFFSET_S, MOST_OFFSET_S = -0.25, 0.5

QualityName = Literal["low", "medium", "high"]
Action = Literal[
    "forward",
    "back",
    "left",
    "right",
    "run",
    "creep",
    "jump",
    "use",
    "throw",
    "dash",
    "dig",
    "kindle",
    "fire",
    "overlay",
    "camera",
    "map",
    "pause",
    "jukebox",
    "next_song",
    "previous_song",
    "pause_song",
    "quieter",
    "louder",
    "look_left",
    "look_right",
    "look_up",
    "look_down",
    "hit",
    "lane_1",
    "lane_2",
    "lane_3",
    "lane_4",
    "freeze",
    "retry",
    "flourish",
    "next_weapon",
    "next_tune",
    "lock_weapon",
    "lock_tune",
    "kept_weapon",
    "kept_tune",
]
Share = Annotated[float, Meta(ge=0, le=1)]
Offset = Annotated[float, Meta(ge=LEAST_OFFSET_S, le=MOST_OFFSET_S)]

# Keys are named by their place on a US keyboard, so that these work on any layout.
# A gamepad's buttons are keys too.
DEFAULT_KEYS: dict[Action, tuple[str, ...]] = {
    "forward": ("w",),
    "back": ("s",),
    "left": ("a",),
    "right": ("d",),
    "run": ("lshift", "rshift"),
    "creep": ("c", "lcontrol"),
    "jump": ("space",),
    "use": ("e",),
    "throw": ("q", "mouse3"),
    "dash": ("f", "mouse1"),
    "dig": ("g",),
    "kindle": ("t",),
    "fire": ("r",),
    "overlay": ("o",),
    "camera": ("v",),
    "map": ("m", "tab"),
    "pause": ("escape", "p", "start"),
    "jukebox": ("j",),
    "next_song": ("n",),
    "previous_song": ("b",),
    "pause_song": ("k",),
    "quieter": ("-",),
    "louder": ("=",),
    "look_left": ("arrow_left",),
    "look_right": ("arrow_right",),
    "look_up": ("arrow_up",),
    "look_down": ("arrow_down",),
    "hit": ("mouse1", "z", "x"),
    "lane_1": ("d", "dpad_left"),
    "lane_2": ("f", "dpad_right", "dpad_up", "lshoulder"),
    "lane_3": ("j", "face_x", "face_y", "rshoulder"),
    "lane_4": ("k", "face_b"),
    "freeze": ("p",),
    "retry": ("backspace", "`", "back"),
    "flourish": ("space", "mouse2", "face_a"),
    "next_weapon": ("q", "mouse1", "lshoulder"),
    "next_tune": ("e", "mouse3", "rshoulder"),
    "lock_weapon": ("1", "face_x"),
    "lock_tune": ("2", "face_y"),
    "kept_weapon": ("3", "wheel_up", "face_b"),
    "kept_tune": ("4", "wheel_down", "back"),
}


class Settings(Struct, forbid_unknown_fields=True):
    version: Annotated[int, Meta(ge=1)] = VERSION
    quality: QualityName | Literal["auto"] = "auto"
    volume: Share = 0.8
    effects: Share = USUAL_EFFECTS  # beside the song
    flashes: Share = 1.0
    mouse_speed: Share = 0.5
    invert_look: bool = False
    first_person: bool = False
    audio_offset: Offset = 0.0  # seconds by which the player's taps come after a sound
    video_offset: Offset = 0.0  # and after a picture
    keys: dict[Action, tuple[str, ...]] = msgspec.field(default_factory=dict)  # only those changed

    def bindings(self) -> dict[Action, tuple[str, ...]]:
        return DEFAULT_KEYS | {action: tuple(map(str.lower, keys)) for action, keys in self.keys.items()}


class SettingsFile:
    """Loads the settings, and never loses a file that it could not read. Problems go to `notify`."""

    def __init__(self, notify: Callable[[str], None]) -> None:
        self._path = data_folder() / "settings.json"
        self._notify = notify
        self._writable = True
        self.settings = self._load()
        self._saved = msgspec.json.encode(self.settings)

    def save(self) -> None:
        """Write the settings if they have changed."""
        data = msgspec.json.encode(self.settings)
        if data != self._saved and self._writable:
            self._saved = data
            try:
                write_atomically(self._path, msgspec.json.format(data) + b"\n")
            except FileError as error:
                self._notify(str(error))

    def _load(self) -> Settings:
        try:
            return read_record(self._path, Settings, version=VERSION)
        except FileError as error:
            if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                pass
            elif isinstance(error, NewerFileError) or isinstance(error.__cause__, OSError):
                self._leave_alone(error)
            else:
                self._set_aside(error)
        return Settings()

    def _set_aside(self, damage: FileError) -> None:
        try:
            self._notify(f"{damage}. Using the defaults; the file is kept as {set_aside(self._path).name}.")
        except FileError as error:
            self._leave_alone(error)

    def _leave_alone(self, cause: Exception) -> None:
        self._writable = False
        self._notify(f"{cause}. Using the defaults, and saving no changes.")
