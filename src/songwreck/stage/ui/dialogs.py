"""Cards that ask one thing, over everything else."""

from collections.abc import Callable, Sequence

from songwreck.stage.input.controls import Controls
from songwreck.stage.ui.canvas import Canvas
from songwreck.stage.ui.fields import TextField
from songwreck.stage.ui.forms import Box, Form, PushButton
from songwreck.stage.ui.lists import Line, ListView
from songwreck.stage.ui.scrolling import BAR_WIDTH
from songwreck.stage.ui.widgets import INK, Label, Panel

DIALOG_LAYER, MARGIN = 18, 28
EVERYWHERE = (-8000, -8000, 16000, 16000)
_WIDTH, _PITCH, _MOST_ROWS = 560, 46, 9
_INNER = _WIDTH - 2 * MARGIN


class Dialog:
    """Give `update` all the input until it is `closed`."""

    form: Form

    def __init__(self, canvas: Canvas, heading: str, width: float, height: float) -> None:
        self.closed = False
        self._layer = canvas.layer(DIALOG_LAYER)
        Panel(self._layer, *EVERYWHERE, "#0b0d1fb0")
        self.card = self._layer.attach_new_node("card")
        self.card.set_pos(-width / 2, 0, height / 2)
        Panel(self.card, -2, -2, width + 4, height + 4, "#ffffff24", 28)
        Panel(self.card, 0, 0, width, height, INK, 26)
        Label(self.card, heading, MARGIN, 48, 30, most=width - 2 * MARGIN)

    def update(self, controls: Controls) -> None:
        self.form.update(controls)

    def close(self) -> None:
        self.closed = True
        self._layer.detach_node()


class Options(Dialog):
    """One of some things to do."""

    def __init__(
        self, canvas: Canvas, heading: str, options: Sequence[tuple[Line, Callable[[], None]]]
    ) -> None:
        def choose(index: int) -> None:
            self.close()
            options[index][1]()

        height = _PITCH * min(len(options), _MOST_ROWS)
        super().__init__(canvas, heading, _WIDTH, height + 172)
        box = Box(MARGIN, 88, _INNER + BAR_WIDTH, height)
        listing = ListView(
            self.card,
            box,
            lambda index: options[index][0],
            choose,
            count=len(options),
            pitch=_PITCH,
            eager=True,
        )
        cancel = PushButton(
            self.card, Box(_WIDTH - MARGIN - 130, height + 100, 130, 46), "Cancel", self.close
        )
        self.form = Form(canvas, [listing, cancel], back=self.close)


class Prompt(Dialog):
    """A line of text, which may not be blank."""

    def __init__(
        self,
        canvas: Canvas,
        heading: str,
        answered: Callable[[str], None],
        text: str = "",
        hint: str = "Name",
    ) -> None:
        def finish(_: str = "") -> None:
            if field.text.strip():
                self.close()
                answered(field.text.strip())

        super().__init__(canvas, heading, _WIDTH, 226)
        field = TextField(
            canvas, self.card, Box(MARGIN, 88, _INNER, 44), text=text, hint=hint, longest=60, entered=finish
        )
        done = PushButton(self.card, Box(_WIDTH - MARGIN - 130, 154, 130, 46), "OK", finish, symbol="tick")
        cancel = PushButton(self.card, Box(_WIDTH - MARGIN - 270, 154, 130, 46), "Cancel", self.close)
        self.form = Form(canvas, [field, done, cancel], back=self.close)
