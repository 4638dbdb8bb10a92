import pytest

from songwreck.app.jukebox.card import WIDTH
from songwreck.app.jukebox.console import Jukebox, with_hints
from songwreck.app.jukebox.panel import EDGE
from songwreck.app.menus import screens
from songwreck.app.preferences.options import EFFECTS, MOUSE, VOLUME
from songwreck.library.settings import Settings
from songwreck.stage.drawing.quality import PRESETS
from songwreck.stage.input.controls import Controls
from songwreck.stage.view import Staging
from songwreck.stage.window import Window


@pytest.fixture
def staging():
    with Window((640, 360), offscreen=True) as window:
        settings = Settings()
        yield Staging(window, Controls(None, settings), settings, PRESETS["low"], autoplay=False)


@pytest.fixture
def jukebox(game, engine, staging):
    jukebox = Jukebox(game, engine.song, staging, pytest.fail, pytest.fail)
    yield jukebox
    jukebox.close()


@pytest.fixture
def hands(jukebox, staging):
    """One frame. `click` is a place on the panel."""

    def hands(*keys, typed=(), held=(), click=None):
        controls = staging.controls
        controls.keys_pressed, controls.typed, controls.keys_held = [*keys], [*typed], {*held}
        controls.keys_pressed += [key for key in typed if len(key) > 1]
        if click:
            controls.keys_pressed.append("mouse1")
            controls.pointer_px = (1280 - EDGE - WIDTH + click[0]) / 2, (EDGE + click[1]) / 2
        taken = jukebox.take_input()
        jukebox.update(0.0, 0.2, covered=False)
        return taken

    return hands


def on_screen(staging):
    labels = staging.window.canvas.root.find_all_matches("**/+TextNode")
    return [label.node().text for label in labels if not label.is_hidden()]


def test_the_first_press_of_next_only_warns_and_the_warning_wears_off(jukebox, hands, staging):
    for _ in range(2):
        assert not hands("n")
        assert "A changed song sets no record" in on_screen(staging)
        for _ in range(25):
            hands()
    assert not jukebox.deck.changed
    hands("n")
    hands("n")
    assert "Second" in on_screen(staging)
    hands("b")
    assert "First" in on_screen(staging)


def test_the_volume_keys_change_the_setting_and_never_the_rules(game, hands, staging):
    hands("-")
    game.advance(1)
    assert (staging.settings.volume, game.rules.tunes) == (0.7, [])
    assert "Volume 70%" in on_screen(staging)


def test_typing_holds_the_game_moves_nobody_and_enter_plays_what_was_found(jukebox, hands, staging):
    hands("j", typed="j", held="j")
    hands(typed="jj", held="j")  # its repeats
    assert not jukebox.holding
    assert "A changed song sets no record." in on_screen(staging)
    assert hands("w", typed=[*"secw", "backspace"], held="w")
    assert jukebox.holding
    assert staging.controls.walk(0)[:2] == (0, 0)
    assert "sec" in on_screen(staging)
    assert "Neon Regatta" not in on_screen(staging)
    hands(typed=["enter"])
    hands()
    assert (jukebox.deck.playing[0], jukebox.is_open, staging.controls.typing) == (1, False, False)


def test_a_search_that_finds_nothing_plays_nothing(jukebox, hands, staging):
    hands("j")
    hands("x", typed=[*"xyz", "arrow_down", "page_up", "enter"])
    assert "No song matches" in on_screen(staging)
    assert hands("escape")
    assert (jukebox.is_open, jukebox.holding, jukebox.deck.changed) == (False, False, False)


def test_tab_and_the_arrows_reach_the_buttons_and_the_volume(jukebox, hands, staging):
    hands("j")
    for key in ("tab", "arrow_right", "enter", "tab", "tab", "arrow_left", "arrow_left"):
        hands(key)
    assert (jukebox.deck.paused, staging.settings.volume, jukebox.holding) == (True, 0.7, False)


def test_the_mouse_works_the_panel(jukebox, hands, staging):
    hands("j")
    hands(click=(190, 150))
    hands(click=(122, 150))
    hands(click=(308, 150))
    assert (jukebox.deck.playing[0], jukebox.deck.paused, staging.settings.volume) == (1, True, 0.25)
    hands(click=(100, 298))
    hands()
    assert (jukebox.deck.playing[0], jukebox.deck.paused, jukebox.is_open) == (0, False, False)


def test_the_pause_screen_holds_many_hints_and_names_the_jukebox_once(staging):
    own = [(("forward", "left", "back", "right"), "Move")] * 17 + [(("jukebox",), "Jukebox")]
    assert len(with_hints(own, jukebox=False)) == 17
    canvas, buttons = staging.window.canvas, (screens.button("Go", print),) * 3
    screen = screens.pause_screen(
        canvas,
        staging.controls,
        staging.settings,
        with_hints(own, jukebox=True),
        buttons,
        [VOLUME, EFFECTS, MOUSE],
    )
    low, high = screen.card.get_tight_bounds(canvas.root)
    assert max(-low.x, high.x) < canvas.half_width
    assert max(-low.z, high.z) < canvas.half_height
    assert on_screen(staging).count("Jukebox") == 1


def test_a_gamepad_opens_works_and_closes_the_panel(jukebox, hands, staging):
    staging.controls.on_pad = True
    for button in ("dpad_up", "lstick_left", *["rshoulder"] * 4, "dpad_left"):
        assert hands(button)
    assert staging.settings.volume == 0.7
    hands("face_b")
    assert not jukebox.is_open
