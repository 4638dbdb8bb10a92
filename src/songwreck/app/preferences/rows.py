"""The control for each kind of setting."""

from collections.abc import Callable
from functools import partial
from typing import Any

from songwreck.app.preferences.options import Amount, Errand, OneOf, Option
from songwreck.library.settings import Settings
from songwreck.stage.nodes import Node
from songwreck.stage.ui.forms import Box, Part, PushButton
from songwreck.stage.ui.rows import Bound, Choice, Look, Slider, Switch

CARD = "#2e3251"


def row_for(
    parent: Node,
    box: Box,
    *,
    option: Option,
    settings: Settings,
    look: Look,
    changed: Callable[[Option], None] = lambda _: None,
) -> Part:
    """`changed` hears of each new value, and of a press of a button."""

    def write(value: Any) -> None:
        whole = isinstance(option, Amount) and isinstance(option.span.step, int)
        setattr(settings, option.field, round(value) if whole else value)
        changed(option)

    title, value = option.title, Bound(partial(getattr, settings, option.field), write)
    match option:
        case Amount():
            return Slider(parent, box, title, value, look, span=option.span, in_words=option.in_words)
        case OneOf():
            return Choice(parent, box, title, value, look, options=partial(option.choices, settings))
        case Errand():
            press = partial(changed, option)
            return PushButton(
                parent, box, title, press, symbol="play", size=look.size, resting=look.resting, flush=True
            )
    return Switch(parent, box, title, value, look)
