"""What a screen that fills the window, outside any game, must offer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from songwreck.stage.view import Staging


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
