import pytest

from songwreck.stage.text import fonts
from songwreck.stage.text.typesetting import is_legible, runs
from tests.rigs import require


@pytest.fixture(autouse=True)
def system_fonts():
    """DejaVu, which comes with fontconfig, has Cyrillic, Hebrew and Arabic."""
    require("fc-match")


def test_each_word_has_a_font_that_can_show_it():
    found = runs("Life Жизнь Đặng")
    assert [run.text for run in found] == ["Life ", "Жизнь", " ", "Đặng"]
    assert [run.font is fonts.house_font() for run in found] == [True, False, True, False]


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("אב גד", "דג בא"),
        ("One אב גד two", "One דג בא two"),
        ("אב Live at 12", "Live at 12 בא"),
        ("One אב 3.5 גד", "One דג 3.5 בא"),
    ],
)
def test_a_line_that_runs_both_ways_is_in_the_order_that_it_is_read_in(text, seen):
    assert "".join(run.text[:: -1 if run.leftward else 1] for run in runs(text)) == seen


@pytest.mark.parametrize(
    ("text", "seen"), [("Sun 🌞 👩\u200d🎤 ❤\ufe0f Mix", "Sun Mix"), ("🌞", "?"), ("夜 Night ", "? Night ")]
)
def test_with_no_other_fonts_emoji_are_left_out_and_letters_are_marked(monkeypatch, text, seen):
    monkeypatch.setattr(fonts, "_found", {})
    monkeypatch.setattr(fonts, "_asked", {})
    monkeypatch.setattr(fonts, "_system_fonts", lambda _: ())
    assert [run.text for run in runs(text)] == [seen]
    assert is_legible(text) == ("夜" not in text)
