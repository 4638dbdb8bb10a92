"""The card beside the settings: what one does, under a small picture that follows it."""

import math
from collections.abc import Callable

from songwreck.app.preferences.options import Option
from songwreck.app.preferences.rows import CARD
from songwreck.library.settings import Settings
from songwreck.stage.hud import icons
from songwreck.stage.hud.sprites import Sprites
from songwreck.stage.nodes import Node
from songwreck.stage.ui.forms import Box
from songwreck.stage.ui.paragraphs import Paragraph
from songwreck.stage.ui.widgets import CORAL, GOLD, MUTED, PAPER, SOLID, TRACK, Label, Panel

WIDTH, HEIGHT, RIM = 320, 220, 20  # of the picture
SEA, LEAF, NIGHT = "#5fb8d9", "#6fcf8e", "#12152e"

Sketch = Callable[[Sprites, Settings, float], None]  # places are from the picture's middle


class Explainer:
    def __init__(self, parent: Node, box: Box) -> None:
        self.node = parent.attach_new_node("about")
        self.node.set_pos(box.x, 0, -box.y)
        Panel(self.node, 0, 0, box.width, box.height, CARD, 20)
        Panel(self.node, RIM, RIM, WIDTH, HEIGHT, NIGHT)
        self._sprites = Sprites(self.node)
        self._sprites.node.set_pos(RIM + WIDTH / 2, 0, -RIM - HEIGHT / 2)
        top = RIM + HEIGHT + 36
        self._title = Label(self.node, "", RIM + 2, top, 24, colour=GOLD)
        self._about = Paragraph(
            self.node, Box(RIM + 2, top + 24, WIDTH - 4, box.height - top - 32), 18, PAPER
        )

    def explain(self, option: Option) -> None:
        self._title.set(option.title)
        self._about.set(option.about)

    def draw(self, sketch: Sketch, settings: Settings, time_s: float) -> None:
        sketch(self._sprites, settings, 0 if settings.reduced_motion else time_s)
        self._sprites.show()


def field_of_view(sprites: Sprites, settings: Settings, time_s: float) -> None:
    """From above, with the trees that are in sight lit up."""
    half, eye_y = math.radians(settings.field_of_view) / 2, 84
    for side in (-half, half):
        for out in range(26, 170, 12):
            sprites.panel(out * math.sin(side) - 2, eye_y - out * math.cos(side) - 2, 4, 4, GOLD)
    for out, count in ((78, 6), (112, 9), (146, 12)):
        for number in range(count):
            bearing = 2.5 * ((number + 0.5) / count - 0.5) + 0.03 * math.sin(0.7 * time_s + out)
            x, y = out * math.sin(bearing), eye_y - 8 - out * math.cos(bearing)
            sprites.icon(icons.PEAK, LEAF if abs(bearing) < half else "#3d4680", x, y, 27)
    sprites.icon(icons.ARROW, PAPER, 0, eye_y, 32)


def levels(sprites: Sprites, settings: Settings, time_s: float) -> None:
    for left, title, share, colour in (
        (-136, "Music", settings.music, GOLD),
        (16, "Effects", settings.effects, SEA),
    ):
        for bar in range(7):
            dance = 0.8 - 0.05 * abs(bar - 2) + 0.2 * math.sin(3 * time_s + 1.7 * bar + left)
            height = max(146 * settings.volume * share * dance, 12)
            sprites.panel(left + 18 * bar, -86, 12, 146, "#ffffff10")
            sprites.panel(left + 18 * bar, 60 - height, 12, height, colour)
        sprites.text(title, left + 60, 86, 17, MUTED, "centre")


def looking(sprites: Sprites, settings: Settings, time_s: float) -> None:
    """A mouse and a stick that go round, and where each then looks."""
    x, y = math.cos(1.5 * time_s - 1), math.sin(1.5 * time_s - 1)
    for middle, title, speed in ((-76, "Mouse", settings.mouse_speed), (76, "Stick", settings.stick_speed)):
        sprites.panel(middle - 66, -96, 132, 110, "#ffffff10")
        out = 8 + 34 * speed
        sprites.icon(
            icons.DIAMOND,
            GOLD,
            middle + 1.2 * out * x,
            -41 + out * y * (-1 if settings.invert_look else 1),
            24,
        )
        sprites.text(title, middle, 92, 17, MUTED, "centre")
    sprites.panel(-88 + 8 * x, 31 + 8 * y, 24, 36, PAPER)
    sprites.panel(-78 + 8 * x, 37 + 8 * y, 4, 9, NIGHT)
    sprites.panel(51, 24, 50, 50, TRACK, 25)
    sprites.panel(62 + 9 * x, 35 + 9 * y, 28, 28, PAPER)


def comfort(sprites: Sprites, settings: Settings, time_s: float) -> None:
    """An island that sways and glows as the settings allow, with captions."""
    glow = settings.flashes * (0.75 + 0.25 * math.sin(2 * time_s))
    for radius, opacity in ((46, 0.15 * glow), (33, 0.3 * glow), (20, 1)):
        sprites.panel(92 - radius, -54 - radius, 2 * radius, 2 * radius, GOLD, radius, opacity=opacity)
    for bar in range(15):
        height = 12 + 84 * math.exp(-(((bar - 6) / 3.4) ** 2)) * (0.9 + 0.1 * math.sin(3 * time_s - bar))
        sprites.panel(19 * bar - 140, 14 - height, 13, height, LEAF if height > 22 else SEA)
    for y, text, colour, turn in ((48, "Hunter growls", CORAL, -1.2), (84, "Plane", GOLD, 0.6)):
        if settings.captions:
            sprites.panel(-90, y - 15, 180, 30, SOLID, 10)
            sprites.icon(icons.ARROW, colour, -72, y, 27, turn=turn)
            sprites.text(text, -54, y, 18)
        else:
            sprites.panel(-110 + (y - 48), y - 10, 220 - 2 * (y - 48), 8, SEA, opacity=0.3)
