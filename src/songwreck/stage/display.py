"""Keeps the window as the settings ask, and the settings as the player leaves the window."""

from collections.abc import Callable

from panda3d import core as p3d

from songwreck.library.settings import Settings
from songwreck.stage.window import Window

Size = tuple[int, int]

SIZES: tuple[Size, ...] = (
    (640, 360),
    (960, 540),
    (1024, 768),
    (1280, 720),
    (1280, 800),
    (1600, 900),
    (1920, 1080),
    (2560, 1080),
    (2560, 1440),
    (3440, 1440),
    (3840, 2160),
)
SETTLING_S = 1.0  # a size that the window has within this of a request may be only on the way


def desktop_size(window: Window) -> Size | None:
    pipe = window.output.pipe
    size = pipe.get_display_width(), pipe.get_display_height()
    return size if window.on_screen and min(size) > 0 else None


def fits(size: Size, desktop: Size | None) -> bool:
    return desktop is None or (size[0] <= desktop[0] and size[1] <= desktop[1])


class Display:
    """Full screen keeps the desktop's own resolution, so it cannot leave a monitor blank."""

    def __init__(self, window: Window, settings: Settings, notify: Callable[[str], None]) -> None:
        self._window, self._settings, self._notify = window, settings, notify
        self._asked = (window.size, False) if fits(window.size, desktop_size(window)) else None
        self._settling_s = 0.0

    def update(self, elapsed_s: float) -> None:
        """Once a frame."""
        shown, settings = self._window.on_screen, self._settings
        if shown is None or shown.is_closed():
            return
        self._settling_s -= elapsed_s
        if (settings.window_size, settings.full_screen) != self._asked:
            self._ask(shown)
        elif settings.full_screen and shown.get_rejected_properties().has_fullscreen():
            settings.full_screen = False
            self._notify("This display refused full screen, so the game stays in a window.")
        elif self._settling_s <= 0 and not settings.full_screen and self._window.size != settings.window_size:
            width, height = self._window.size
            if width >= SIZES[0][0] and height >= SIZES[0][1]:
                settings.window_size, self._asked = (width, height), ((width, height), False)

    def _ask(self, shown: p3d.GraphicsWindow) -> None:
        settings, desktop = self._settings, desktop_size(self._window)
        if not fits(gone := settings.window_size, desktop):
            settings.window_size = size = max((s for s in SIZES if fits(s, desktop)), default=SIZES[0])
            if gone != Settings().window_size:  # the player never chose the default
                self._notify(
                    f"A window of {in_words(gone)} does not fit this screen, so it is {in_words(size)}."
                )
        wanted = p3d.WindowProperties(size=(settings.full_screen and desktop) or settings.window_size)
        if settings.full_screen != shown.is_fullscreen():
            wanted.fullscreen = settings.full_screen
        if not settings.full_screen:
            wanted.origin = p3d.LPoint2i(-2, -2)  # centred
        shown.clear_rejected_properties()
        shown.request_properties(wanted)
        self._asked, self._settling_s = (settings.window_size, settings.full_screen), SETTLING_S


def in_words(size: Size) -> str:
    return "{} x {}".format(*size)
