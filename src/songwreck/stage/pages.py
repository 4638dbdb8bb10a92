"""What a screen that fills the window, outside any game, must offer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from songwreck.stage.drawing.quality import Quality
from songwreck.stage.view import Staging
from songwreck.stage.window import Window


@dataclass(frozen=True)
class Visit:
    staging: Staging
    notify: Callable[[str], None]  # shows the player a line
    leave: Callable[[], None]  # the page is closed after this frame


class Page(Protocol):
    """It hides whatever is behind it, and has a way to leave by mouse, keyboard and gamepad."""

    def update(self, elapsed_s: float) -> None:
        """Once a frame, after the controls are polled: take input, and arrange the frame."""

    def close(self) -> None: ...


class Backdrop(Protocol):
    """A scene to show behind a page. Any thread may make it, and it can be opened again once closed."""

    def open(self, window: Window, quality: Quality) -> None: ...

    def draw(self, song_s: float, flown_s: float) -> None:
        """`flown_s` is how long the camera has been moving."""

    def close(self) -> None: ...
