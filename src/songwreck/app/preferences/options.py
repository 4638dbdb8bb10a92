"""Every setting but the keys: its name, what it does, and how it is changed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from songwreck.app.menus.offsets import in_ms
from songwreck.library.settings import (
    LEAST_OFFSET_S,
    MOST_OFFSET_S,
    NARROWEST_DEGREES,
    WIDEST_DEGREES,
    Settings,
)
from songwreck.stage.display import SIZES, Size, fits, in_words
from songwreck.stage.ui.ranges import Range

ROWS = (360, 540, 720, 1080, 1440, 2160)
SHARE, OFFSET = Range(0, 1, 0.05), Range(LEAST_OFFSET_S, MOST_OFFSET_S, 0.005)


@dataclass(frozen=True)
class Option:
    field: str  # of `Settings`
    title: str
    about: str


@dataclass(frozen=True)
class Switch(Option):
    """On or off."""


@dataclass(frozen=True)
class Amount(Option):
    span: Range = SHARE  # with a whole step, the setting is a whole number
    in_words: Callable[[Any], str] = "{:.0%}".format


@dataclass(frozen=True)
class OneOf(Option):
    choices: Callable[[Settings], Mapping[Any, str]]  # with the present one among them


@dataclass(frozen=True)
class Errand(Option):
    """A button that measures the setting."""


VOLUME = Amount("volume", "Volume", "Everything that you hear. It never changes what enemies hear.")
EFFECTS = Amount("effects", "Effects", "Steps, voices, weather and the rest.")
MOUSE = Amount("mouse_speed", "Mouse speed", "How far the mouse turns the camera, on foot.")
OFFSETS = [
    Errand("audio_offset", "Tap along by ear", "Tap with a dozen clicks to measure the audio offset."),
    Amount("audio_offset", "Audio offset", "Speakers run late. Raise this if you hit late.", OFFSET, in_ms),
    Errand("video_offset", "Tap along by eye", "Tap as a ring closes to measure the video offset."),
    Amount(
        "video_offset", "Video offset", "Screens run late. Raising this draws stars sooner.", OFFSET, in_ms
    ),
]


def picture(desktop: Size | None) -> list[Option]:
    def sizes(settings: Settings) -> dict[Size, str]:
        usual = (size for size in SIZES if fits(size, desktop))
        return {size: in_words(size) for size in sorted({*usual, settings.window_size})}

    def rows(settings: Settings) -> dict[int | None, str]:
        return {None: "Auto"} | {each: f"{each}p" for each in sorted({*ROWS, settings.scene_rows or ROWS[0]})}

    return [
        OneOf(
            "quality",
            "Quality",
            "Shadows, glow, smooth edges and how far detail reaches. Auto steps down while the game is slow.",
            lambda _: {name: name.capitalize() for name in ("auto", "low", "medium", "high")},
        ),
        OneOf(
            "scene_rows",
            "Resolution",
            "The most that the scene is drawn at. Less is faster, and text stays sharp. "
            "Auto leaves it to the quality.",
            rows,
        ),
        Switch("full_screen", "Full screen", "Fills the screen, at the desktop's own resolution."),
        OneOf(
            "window_size",
            "Window size",
            "For when full screen is off. You can also drag the window's edge, and the size is remembered.",
            sizes,
        ),
        Amount(
            "field_of_view",
            "Field of view",
            "How wide you see in first person. Other cameras widen in proportion.",
            Range(NARROWEST_DEGREES, WIDEST_DEGREES, 5),
            "{}\N{DEGREE SIGN}".format,
        ),
    ]


def sound(devices: Callable[[], list[str]]) -> list[Option]:
    def speakers(settings: Settings) -> dict[str | None, str]:
        chosen, found = settings.audio_device, devices()
        gone = {chosen: f"Gone: {chosen}"} if chosen and chosen not in found else {}
        return {None: "The system's"} | {name: name for name in found} | gone

    return [
        VOLUME,
        Amount("music", "Music", "The song. Turned down, it still covers your steps as well as ever."),
        EFFECTS,
        OneOf(
            "audio_device",
            "Device",
            "A game that is paused keeps its device until you restart it. "
            "One plugged in since Songwreck began is listed next time.",
            speakers,
        ),
        *OFFSETS,
    ]


LOOKING: list[Option] = [
    MOUSE,
    Amount("stick_speed", "Stick speed", "How fast a stick or the arrow keys turn the camera."),
    Switch("invert_look", "Invert look", "Push up to look down, with the mouse, a stick or the arrows."),
    Switch("first_person", "First person", "See the island through the castaway's eyes."),
]
ACCESSIBILITY: list[Option] = [
    Switch(
        "flash_limiter",
        "Flash limiter",
        "Allows at most three flashes in any second, and dims a scene that tries for more. "
        "It lowers the risk of a seizure, and cannot remove it.",
    ),
    Amount("flashes", "Flash strength", "Lightning, flares and lights that pulse with the beat. 0% is none."),
    Switch(
        "reduced_motion",
        "Reduced motion",
        "No camera shake, bob, roll, zoom or sudden cuts, and no streaks of speed.",
    ),
    Switch(
        "captions",
        "Captions",
        "Names the sounds that matter, if you could hear them. An arrow that points up means ahead.",
    ),
]
