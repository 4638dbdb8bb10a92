"""A column of buttons, sliders and choices that keys, mouse and gamepad all work."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from songwreck.stage.canvas import Canvas
from songwreck.stage.controls import Controls
from songwreck.stage.navigation import Move
from songwreck.stage.nodes import Node
from songwreck.stage.widgets import GOLD, INK, PAPER, Bar, Label, Panel

ROW_HEIGHT, ROW_PITCH, PADDING = 42, 48, 18
SLIDER_WIDTH, SLIDER_STEPS = 130, 10
RESTING = "#ffffff14"


@dataclass(frozen=True)
class Button:
    title: str
    press: Callable[[], None]


@dataclass(frozen=True)
class Slider:
    title: str
    read: Callable[[], float]  # 0 to 1
    write: Callable[[float], None]


@dataclass(frozen=True)
class Choice:
    title: str
    options: Sequence[str]
    read: Callable[[], str]
    write: Callable[[str], None]


@dataclass(frozen=True)
class Stepper:
    title: str
    read: Callable[[], str]
    step: Callable[[int], None]  # -1 or 1


Item = Button | Slider | Choice | Stepper


def nudged(share: float, way: int) -> float:
    """A slider's next notch up or down."""
    return min(max(round(share * SLIDER_STEPS) + way, 0), SLIDER_STEPS) / SLIDER_STEPS


class _Row:
    def __init__(self, parent: Node, item: Item, top: float, width: float) -> None:
        self.item = item
        middle, right = top + ROW_HEIGHT / 2, width - PADDING
        self._back = Panel(parent, 0, top, width, ROW_HEIGHT, radius=12)
        self._title = Label(parent, item.title, PADDING, middle, 21)
        self._value = Label(parent, "", right, middle, 19, align="right")
        self._bar = (
            Bar(parent, right - SLIDER_WIDTH, middle, SLIDER_WIDTH) if isinstance(item, Slider) else None
        )

    def draw(self, focused: bool) -> None:
        self._back.tint(GOLD if focused else RESTING)
        self._title.tint(INK if focused else PAPER)
        self._value.tint(INK if focused else GOLD)
        if isinstance(self.item, Choice | Stepper):
            value = self.item.read()
            value = value.capitalize() if isinstance(self.item, Choice) else value
            self._value.set(f"<  {value}  >" if focused else value)
        if isinstance(self.item, Slider) and self._bar:
            self._bar.set(self.item.read())
            self._bar.fill.tint(INK if focused else GOLD)

    def nudge(self, way: int) -> None:
        item = self.item
        if isinstance(item, Slider):
            item.write(nudged(item.read(), way))
        elif isinstance(item, Choice):
            item.write(item.options[(item.options.index(item.read()) + way) % len(item.options)])
        elif isinstance(item, Stepper):
            item.step(way)

    def click(self, from_right: float) -> None:
        """The left half of a stepper's value steps back."""
        if isinstance(self.item, Stepper):
            self.nudge(-1 if from_right > PADDING + self._value.width / 2 else 1)
        else:
            self.activate()

    def activate(self) -> None:
        if isinstance(self.item, Button):
            self.item.press()
        elif isinstance(self.item, Choice):
            self.nudge(1)


class Menu:
    def __init__(
        self, canvas: Canvas, parent: Node, items: Sequence[Item], x: float, y: float, width: float
    ) -> None:
        self._canvas, self._width = canvas, width
        self._node = parent.attach_new_node("menu")
        self._node.set_pos(x, 0, -y)
        self._rows = [_Row(self._node, item, index * ROW_PITCH, width) for index, item in enumerate(items)]
        self._focus, self._dragging = 0, False
        self._draw()

    def update(self, controls: Controls) -> None:
        x, y = self._canvas.locate(controls.pointer_px, self._node)
        over = 0 <= x <= self._width and 0 <= y < len(self._rows) * ROW_PITCH
        clicked = over and "mouse1" in controls.keys_pressed
        if over and (clicked or (controls.pointer_moved and not self._dragging)):
            self._focus = int(y // ROW_PITCH)
        item, along = self._rows[self._focus].item, (x - self._width + PADDING) / SLIDER_WIDTH + 1
        if isinstance(item, Slider) and ((clicked and along > -0.1) or self._dragging):
            item.write(round(min(max(along, 0), 1), 2))
            self._dragging = "mouse1" in controls.keys_held
        elif clicked:
            self._rows[self._focus].click(self._width - x)
        for move in controls.moves:
            self._move(move)
        self._draw()

    def _move(self, move: Move) -> None:
        if move in ("up", "down"):
            self._focus = (self._focus + (1 if move == "down" else -1)) % len(self._rows)
            self._dragging = False
        elif move in ("left", "right"):
            self._rows[self._focus].nudge(1 if move == "right" else -1)
        elif move == "accept":
            self._rows[self._focus].activate()

    def _draw(self) -> None:
        for index, row in enumerate(self._rows):
            row.draw(index == self._focus)
