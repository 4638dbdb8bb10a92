from functools import partial

import numpy as np
import pytest
from panda3d import core as p3d

from songwreck.library.settings import Settings
from songwreck.stage.hud.icons import ARROW, FLAME
from songwreck.stage.hud.sprites import Sprites, text_width
from songwreck.stage.input.controls import Controls
from songwreck.stage.models.shapes import card
from songwreck.stage.ui.forms import Box, Form, PushButton
from songwreck.stage.ui.ranges import Range
from songwreck.stage.ui.rows import Bound, Choice, Look, Slider
from songwreck.stage.ui.widgets import CORAL, GOLD, Label, Panel, icon, picture
from songwreck.stage.window import Window


@pytest.fixture
def window():
    with Window((640, 360), offscreen=True) as window:
        yield window


@pytest.fixture
def menu(window):
    """A button, a slider and a choice, with their top left corner at the window's centre."""
    state = {"presses": 0, "level": 0.5, "size": "small"}
    level, size = (
        Bound(partial(state.get, name), partial(state.__setitem__, name)) for name in ("level", "size")
    )
    layer, look, boxes = window.canvas.layer(0), Look(20, 220), [Box(0, y, 400, 42) for y in (0, 48, 96)]
    parts = [
        PushButton(layer, boxes[0], "Go", lambda: state.update(presses=state["presses"] + 1)),
        Slider(layer, boxes[1], "Level", level, look, span=Range(0, 1, 0.1), in_words=str),
        Choice(layer, boxes[2], "Size", size, look, options=lambda: {"small": "Small", "large": "Large"}),
    ]
    built = Form(window.canvas, parts, wraps=True)

    def use(*keys, at=(0, 0), held=()):
        controls = Controls(None, Settings())
        controls.keys_pressed, controls.keys_held, controls.pointer_px = list(keys), set(held), at
        built.update(controls)
        return tuple(state.values())

    return use


def test_keys_work_a_menu(menu):
    assert menu("enter") == (1, 0.5, "small")
    assert menu("arrow_down", *["arrow_right"] * 7) == (1, 1.0, "small")
    assert menu("arrow_up", "arrow_up", "arrow_left") == (1, 1.0, "large")


def test_the_mouse_works_a_menu(menu):
    assert menu("mouse1", at=(100, 190)) == (0, 0.5, "small")
    assert menu("mouse1", at=(400, 190)) == (1, 0.5, "small")
    assert menu("mouse1", at=(330, 214), held=["mouse1"]) == (1, 0.5, "small")  # on its title
    assert menu("mouse1", at=(415, 214), held=["mouse1"]) == (1, 0.2, "small")
    assert menu(at=(600, 300), held=["mouse1"]) == (1, 1.0, "small")  # dragged past the end
    assert menu(at=(415, 214)) == (1, 1.0, "small")
    assert menu("mouse1", at=(500, 238)) == (1, 1.0, "large")


def test_an_anchored_panel_is_drawn_in_its_corner_at_the_windows_scale(window):
    Panel(window.canvas.anchor(window.canvas.layer(0), "bottom_right"), -200, -100, 200, 100, "#ff0000", 0)
    rows, columns = np.nonzero(window.capture()[..., 0] > 128)
    assert (columns.min(), columns.max(), rows.min(), rows.max()) == (540, 639, 310, 359)


def test_a_title_is_text_and_never_markup_or_too_wide(window):
    label = Label(window.canvas.layer(0), "\x01red\x01A\nB\xa0e\u0301", 0, 0, 20)
    assert label.node.node().text == "?red?A B é"
    long = Label(window.canvas.layer(0), "la " * 500, 0, 0, 20, most=100)
    assert 70 < long.width <= 100
    assert long.node.node().text.endswith("...")


def test_a_broken_shader_is_reported(window):
    source = "#version 330 core\nvoid main() { nonsense; }"
    card().attach(window.canvas.layer(0)).set_shader(p3d.Shader.make(p3d.Shader.SL_GLSL, source, source))
    window.render()
    assert "nonsense" in " ".join(window.take_errors())


def test_a_misspelt_key_is_found_and_costs_no_action():
    controls = Controls(None, Settings(keys={"pause": ("esc",), "jump": ("F1", "mouse3", "7")}))
    assert controls.unknown_keys == ["esc"]
    assert controls.bindings["pause"] == ("escape", "p", "start")
    assert controls.bindings["jump"] == ("f1", "mouse3", "7")


def test_sprites_look_like_the_widgets_that_they_stand_for(window):
    widgets = window.canvas.layer(0)
    Panel(widgets, -300, -100, 400, 120, "#ff000080", 30)
    picture(widgets, icon(ARROW, GOLD), 50, 10, 60).set_r(90)
    picture(widgets, icon(FLAME, CORAL), -50, 40, 40).set_alpha_scale(0.5)
    expected = window.capture().astype(int)
    widgets.hide()

    sprites = Sprites(window.canvas.layer(0))
    sprites.icon(FLAME, GOLD, 200, 200, 50)
    sprites.show()
    window.render()
    sprites.panel(-300, -100, 400, 120, "#ff000080", 30)
    sprites.icon(ARROW, GOLD, 50, 10, 60, turn=np.pi / 2)
    sprites.icon(FLAME, CORAL, -50, 40, 40, opacity=0.5)
    sprites.show()
    assert np.abs(window.capture() - expected).max() < 20


def test_words_drawn_as_sprites_look_as_labels_do(window):
    words, widgets = "Quiet part in 3, (Wg)!", window.canvas.layer(0)
    label = Label(widgets, words, 40, -30, 60, colour=GOLD, align="centre")
    expected = window.capture().astype(int)
    widgets.hide()
    blank = window.capture()

    sprites = Sprites(window.canvas.layer(0))
    sprites.text(words, 40, -30, 60, GOLD, "centre")
    sprites.show()
    assert np.abs(window.capture() - expected).sum() < 0.15 * np.abs(blank - expected).sum()
    assert text_width(words, 60) == pytest.approx(label.width, abs=0.1)
