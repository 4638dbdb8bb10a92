import pytest

from songwreck.library.settings import Settings
from songwreck.stage.input.controls import Controls
from songwreck.stage.ui.forms import Box, Form
from songwreck.stage.ui.lists import Line, ListView
from songwreck.stage.ui.picker import Picker
from songwreck.stage.ui.widgets import Label
from songwreck.stage.window import Window
from tests.hands import Hands
from tests.rigs import require


@pytest.fixture
def window():
    with Window((1280, 720), offscreen=True) as window:
        yield window


@pytest.fixture
def use(window):
    controls = Controls(None, Settings())
    hands = Hands(window, controls)

    def use(thing, script):
        for _ in script(hands):
            controls.poll()
            thing.update(controls)

    return use


@pytest.fixture
def pick(window, use, tmp_path):
    (tmp_path / "Sub").mkdir()
    for name in ("Sub/deep.wav", "bell.wav", "notes.txt", ".hidden.wav"):
        (tmp_path / name).touch()

    def pick(want, script, **options):
        chosen = []
        picker = Picker(
            window.canvas, "", chosen.append, want=want, suffixes=[".wav"], start=tmp_path, **options
        )
        use(picker, script)
        assert picker.closed
        return [str(path.relative_to(tmp_path)) for path in chosen]

    return pick


def test_a_file_is_found_by_gamepad_among_those_with_its_suffix(pick):
    def script(hands):
        yield from hands.see("bell.wav")
        assert not {"notes.txt", ".hidden.wav"} & hands.words.keys()
        yield from hands.press("face_a")
        yield from hands.see("deep.wav")
        yield from hands.press("face_a")

    assert pick("open", script) == ["Sub/deep.wav"]


def test_a_typed_path_must_exist(pick, tmp_path):
    def script(hands):
        yield from hands.type(f"{tmp_path}/Subs")
        yield from hands.click("Use this folder")
        yield from hands.see("There is no such folder")
        yield from hands.click(next(text for text in hands.words if text.endswith("Subs")))
        yield from hands.press("backspace")
        yield from hands.click("Use this folder")

    assert pick("folder", script) == ["Sub"]


def test_replacing_a_file_takes_a_second_press(pick):
    def script(hands):
        yield from hands.press("enter")
        yield from hands.see("That file exists")
        yield from hands.press("enter")

    assert pick("save", script, name="bell") == ["bell.wav"]


def test_a_folder_that_cannot_be_read_says_why_and_is_not_chosen(pick, tmp_path):
    def script(hands):
        yield from hands.see("Sub")
        (tmp_path / "Sub").rename(tmp_path / "Moved")
        yield from hands.click("Sub")
        yield from hands.see("This folder cannot be read: no such file")
        yield from hands.click("Use this folder")
        yield from hands.press("escape")

    assert pick("folder", script) == []


def test_a_list_asks_only_about_rows_in_view_and_follows_keys_wheel_and_bar(window, use):
    asked, chosen = set(), []

    def describe(index):
        asked.add(index)
        return Line([f"Row {index}"])

    rows = ListView(window.canvas.layer(0), Box(0, 0, 400, 200), describe, chosen.append, count=1_000_000)

    def script(hands):
        yield from hands.press("end", "page_up", "enter")
        yield from hands.click("Row 999995", "wheel_up")
        yield from hands.click("Row 999992")
        yield from hands.click("Row 999992")
        yield from hands.click_at((640 + 395, 360 + 98))

    use(Form(window.canvas, [rows]), script)
    assert chosen == [999_994, 999_992]
    assert rows.scroller.top == pytest.approx(500_000, rel=0.02)
    assert len(asked) < 30


def test_arabic_letters_are_joined(window):
    require("fc-match")
    word, layer = "\u0633\u0633\u0633", window.canvas.layer(0)
    assert Label(layer, word, 0, 0, 20).width < 0.9 * 3 * Label(layer, word[0], 0, 0, 20).width
