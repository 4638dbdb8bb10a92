"""What the menu's screens share, and what they can ask for."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from songwreck.app.front.catalogue import Track
from songwreck.app.front.collection import Collection
from songwreck.app.front.portraits import Surveyor
from songwreck.app.front.programme import Programme
from songwreck.app.front.shelves import ALL, Source
from songwreck.library.settings import Settings
from songwreck.modes import AnyMode, all_modes
from songwreck.stage.input.controls import Controls
from songwreck.stage.pages import Page, Visit
from songwreck.stage.ui.canvas import HEIGHT, WIDTH, Canvas
from songwreck.stage.ui.dialogs import Dialog
from songwreck.stage.ui.forms import Form

LAYER = 10


class Play(NamedTuple):
    mode: AnyMode
    programme: Programme | None  # None for the mode's own music


ImportPage = Callable[[], Callable[[Visit], Page]]
MakeScene = Callable[["Lobby"], "Scene"]


@dataclass
class Lobby:
    """It outlasts each game, so that the player comes back to where they were."""

    canvas: Canvas
    collection: Collection
    tell: Callable[[str], None]
    settings: Settings
    title: MakeScene
    scene: MakeScene  # setting it changes the screen
    home: MakeScene  # where the song was chosen, which a game goes back to
    settled: bool = False  # whether the menu is on screen, so that slow work may begin
    modes: list[AnyMode] = field(default_factory=lambda: sorted(all_modes(), key=lambda mode: mode.rank))
    surveyor: Surveyor = field(default_factory=Surveyor)
    source: Source = ALL
    search: str = ""
    shuffle_seed: int = field(default_factory=lambda: secrets.randbits(32))
    dialog: Dialog | None = None  # has the input until it is closed
    wish: Play | ImportPage | None = None  # setting it leaves the menu for a while
    quitting: bool = False

    def go(self, scene: MakeScene) -> None:
        self.scene = scene

    def ask(self, dialog: Dialog) -> None:
        self.dialog = dialog

    def leave_for(self, wish: Play | ImportPage) -> None:
        self.wish = wish

    def quit(self) -> None:
        self.quitting = True


class Scene:
    """One screen of the menu. Its `sheet` is 1280 by 720 units, in the middle of the window."""

    form: Form
    veiled = True  # the backdrop is dimmed behind it

    def __init__(self, lobby: Lobby) -> None:
        self.lobby, self.layer = lobby, lobby.canvas.layer(LAYER)
        self.sheet = self.layer.attach_new_node("sheet")
        self.sheet.set_pos(-WIDTH / 2, 0, HEIGHT / 2)

    @property
    def heard(self) -> Track | None:
        """The song to preview."""
        return None

    def take_input(self, controls: Controls) -> None:
        self.form.update(controls)

    def draw(self, elapsed_s: float, controls: Controls) -> None:
        """Once a frame, under a dialog too."""

    def close(self) -> None:
        self.layer.detach_node()
