"""What a mode's view must offer. A view reads the rules' state, and never changes it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from songwreck.arrays import Bytes
from songwreck.library.settings import Action, Settings
from songwreck.sim.contract import Command, Event
from songwreck.stage.drawing.quality import Quality
from songwreck.stage.input.controls import Controls
from songwreck.stage.window import Window

Hint = tuple[tuple[Action, ...], str]  # some keys, and what they do


@dataclass(frozen=True)
class Staging:
    window: Window
    controls: Controls
    settings: Settings
    quality: Quality
    autoplay: bool
    camera: str | None = None  # None leaves it to the player
    listening: bool = False  # a live input takes the song's place, and reaches the rules as `Command.heard`


@dataclass(frozen=True)
class Offer:
    """A button of the results screen. Its work runs on a thread, and returns a line for the player."""

    title: str
    work: Callable[[], str]  # may raise a `SongwreckError`


@dataclass(frozen=True)
class Summary:
    headline: str
    rows: Sequence[tuple[str, str]]
    picture: Bytes | None = None  # square RGBA, top row first; shown large beside the rows
    bias_s: float | None = None  # how late the player tapped, if that is worth adding to the audio offset
    offers: Sequence[Offer] = ()


class View(Protocol):
    """It tells a `hud.captions.Captions` what sounds, and passes its shots through `cameras.as_set`.

    The keys that it reads are listed in `library.actions` and `library.bindings`.
    """

    @property
    def hints(self) -> Sequence[Hint]:
        """The mode's controls, for the pause screen."""

    @property
    def heading(self) -> float:
        """Which way the camera faces, in radians clockwise from north."""

    def control(self, elapsed_s: float) -> Command:
        """Once a frame in play: move the camera, and say what the player's hands ask for.

        Its taps are then given their time.
        """

    def witness(self, events: Sequence[Event]) -> None:
        """After each tick."""

    def draw(self, song_s: float, between_ticks: float, *, covered: bool) -> None:
        """Arrange the next frame, a share of the way from the last tick but one to the last.

        `covered` is true while a menu is on top.
        """

    def set_quality(self, quality: Quality) -> None: ...

    def summary(self) -> Summary:
        """For the results screen."""

    def close(self) -> None: ...


@runtime_checkable
class Roaming(Protocol):
    """A view that the player can look around while the game is frozen."""

    def roam(self, elapsed_s: float) -> None:
        """Once a frame, in place of `control`."""

    def settle(self, elapsed_s: float) -> None:
        """Once a frame of the count-in: bring the camera back."""
