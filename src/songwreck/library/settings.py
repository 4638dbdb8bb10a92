"""The player's settings, kept in `settings.json`."""

from collections.abc import Callable
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from songwreck.library.actions import DEFAULT_KEYS as DEFAULT_KEYS
from songwreck.library.actions import Action as Action
from songwreck.library.keeping import RecordFile

VERSION = 1  # after a release, raise it for any new setting or action, or an older game will drop that

USUAL_EFFECTS = 0.7
LEAST_OFFSET_S, MOST_OFFSET_S = -0.25, 0.5
NARROWEST_DEGREES, USUAL_DEGREES, WIDEST_DEGREES = 70, 90, 120

QualityName = Literal["low", "medium", "high"]
Share = Annotated[float, Meta(ge=0, le=1)]
Offset = Annotated[float, Meta(ge=LEAST_OFFSET_S, le=MOST_OFFSET_S)]
Name = Annotated[str, Meta(max_length=500, pattern=r"\A[^\0\ud800-\udfff]*\Z")]  # native code can take it
Pixels = Annotated[int, Meta(ge=16, le=32_768)]


class Settings(Struct, forbid_unknown_fields=True):
    version: Annotated[int, Meta(ge=1)] = VERSION
    quality: QualityName | Literal["auto"] = "auto"
    scene_rows: Pixels | None = None  # the most that the scene is drawn with; None leaves it to the quality
    window_size: tuple[Pixels, Pixels] = (1280, 720)
    full_screen: bool = False
    # Across a first-person view at 16:9. `stage.cameras.as_set` changes any other view in proportion.
    field_of_view: Annotated[int, Meta(ge=NARROWEST_DEGREES, le=WIDEST_DEGREES)] = USUAL_DEGREES
    volume: Share = 0.8  # of everything
    music: Share = 1.0
    effects: Share = USUAL_EFFECTS
    audio_device: Name | None = None  # None is the system's default
    flash_limiter: bool = True
    flashes: Share = 1.0  # scales every flash, and all that brightens with the beat
    reduced_motion: bool = False  # no shake, bob, roll, zoom or streaks that the player did not ask for
    captions: bool = False
    mouse_speed: Share = 0.5
    stick_speed: Share = 0.5
    invert_look: bool = False
    first_person: bool = False
    learnt: tuple[str, ...] = ()  # lessons that no coach need give again, such as "island dash"
    audio_offset: Offset = 0.0  # seconds by which the player's taps come after a sound
    video_offset: Offset = 0.0  # and after a picture
    keys: dict[Action, tuple[Name, ...]] = msgspec.field(default_factory=dict)  # only those changed

    @property
    def music_gain(self) -> float:
        """Sliders are squared, which is nearer to how loudness is heard."""
        return (self.volume * self.music) ** 2

    @property
    def effects_gain(self) -> float:
        return (self.volume * self.effects / USUAL_EFFECTS) ** 2

    def bindings(self) -> dict[Action, tuple[str, ...]]:
        return DEFAULT_KEYS | {action: tuple(map(str.lower, keys)) for action, keys in self.keys.items()}


class SettingsFile(RecordFile[Settings]):
    def __init__(self, notify: Callable[[str], None]) -> None:
        super().__init__("settings.json", Settings, VERSION, notify)
        self.settings = self.record
