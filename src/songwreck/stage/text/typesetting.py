"""Turns a line in any mixture of scripts into runs, each with one font and one direction."""

import contextlib
import functools
import itertools
import re
import string
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from panda3d import core as p3d

from songwreck.stage.text.fonts import Font, clamp_pages, font_for, has_all, house_font

_LEFTWARD, _DIGITS = ("R", "AL"), ("EN", "AN")  # classes of Unicode's bidirectional algorithm
_JOINERS = "\u200c\u200d"  # which Persian and Indic spelling need
_SYMBOLS = ("So", "Sk", "Cn")  # the last are newer than this Python
_SHAPED_LETTERS = "\u0590-\u109f\u1780-\u17ff\ufb1d-\ufdff\ufe70-\ufefc"  # from Hebrew to Khmer
_SHAPED = re.compile(f"[{_SHAPED_LETTERS}]")
_TRIMMINGS = re.compile(f"[\ufe00-\ufe0f\u20e3]|(?<![{_SHAPED_LETTERS}])[{_JOINERS}]")
_HARFBUZZ = p3d.ConfigVariableBool("text-use-harfbuzz")


class Run(NamedTuple):
    text: str  # in the order of reading
    font: Font
    leftward: bool


def write(node: p3d.TextNode, text: str) -> None:
    node.font = house_font()
    markup, shaped = _marked_up(text)
    with _shaping() if shaped else contextlib.nullcontext():
        node.text = markup
        if shaped:
            node.force_update()


def runs(text: str) -> list[Run]:
    """From left to right. A letter that no font has becomes "?", and such an emoji is left out.

    Control characters, which the engine would read as markup, become "?" too.
    """
    text = unicodedata.normalize("NFC", text)  # macOS file names carry accents apart from their letters
    text = text if text.isprintable() else "".join(map(_printable, text))
    if has_all(house_font(), text):
        return [Run(text, house_font(), False)]
    words = [kept for word in text.split(" ") if (kept := _drawable(word)) or not word]
    letters = list(_with_fonts(" ".join(words)))
    if not letters:
        return [Run("?", house_font(), False)]
    levels = _levels([letter for letter, _ in letters])
    found = [
        (level, Run("".join(letter for (letter, _), _ in group), font, level == 1))
        for (font, level), group in itertools.groupby(
            zip(letters, levels, strict=True), lambda each: (each[0][1], each[1])
        )
    ]
    return [run for _, run in _turned(_turned(found, 2), 1)]


def is_legible(text: str) -> bool:
    """Whether there are fonts for all its letters."""
    return all(font_for(each) for each in unicodedata.normalize("NFC", text) if each.isalpha())


def rehearse_letters() -> None:
    """Draw the usual ones beforehand, since the first use of each would slow its frame."""
    _marked_up(string.ascii_letters + string.digits + "!?.,:'")


@functools.lru_cache(maxsize=256)
def _marked_up(text: str) -> tuple[str, bool]:
    """For a node that has the game's font, and whether HarfBuzz must lay it out."""
    found = runs(text)
    if all(run.font is house_font() and not run.leftward for run in found):
        return "".join(run.text for run in found), False
    markup = "".join(f"\1{_style(run.font, run.leftward)}\1{run.text}\2" for run in found)
    return markup, _SHAPED.search(text) is not None


@functools.cache
def _style(font: Font, leftward: bool) -> str:
    properties, name = p3d.TextProperties(), f"{id(font)} {leftward}"
    properties.set_font(font)
    properties.set_direction(properties.D_rtl if leftward else properties.D_ltr)
    p3d.TextPropertiesManager.get_global_ptr().set_properties(name, properties)
    return name


@contextlib.contextmanager
def _shaping() -> Iterator[None]:
    _HARFBUZZ.set_value(True)
    try:
        yield
    finally:
        _HARFBUZZ.clear_local_value()
        clamp_pages()  # joined letters are glyphs of their own, and may have begun a page


def _printable(character: str) -> str:
    if character.isspace():
        return " "
    if character.isprintable() or character in _JOINERS:
        return character
    return "" if unicodedata.category(character) == "Cf" else "?"


def _with_fonts(text: str) -> Iterator[tuple[str, Font]]:
    """A word keeps to one font if it can."""
    for is_word, group in itertools.groupby(text, _in_word):
        piece = "".join(group)
        whole = font_for(piece) if is_word else None
        for character in piece:
            font = whole or font_for(character)
            yield (character, font) if font else ("?", house_font())


def _in_word(character: str) -> bool:
    return unicodedata.category(character)[0] in "LM" or character in _JOINERS


def _drawable(word: str) -> str:
    """Without the symbols that no font has, or the marks that would colour and join them."""
    kept = (each for each in word if unicodedata.category(each) not in _SYMBOLS or font_for(each))
    return _TRIMMINGS.sub("", "".join(kept))


def _turned(found: list[tuple[int, Run]], level: int) -> list[tuple[int, Run]]:
    """Each stretch at that level or above is reversed."""
    stretches = itertools.groupby(found, lambda each: each[0] >= level)
    return [each for turn, group in stretches for each in list(group)[:: -1 if turn else 1]]


def _levels(letters: list[str]) -> list[int]:
    """Unicode's bidirectional algorithm, with no explicit marks. 1 runs leftward, and 2 rightward inside."""
    kinds = [unicodedata.bidirectional(letter) for letter in letters]
    base = last = next((kind != "L" for kind in kinds if kind == "L" or kind in _LEFTWARD), False)
    sides: list[bool | None] = []  # whether each pulls the marks beside it leftward
    for index, kind in enumerate(kinds):
        if kind == "NSM" and index:
            kind = kinds[index] = kinds[index - 1]
        elif kind in ("CS", "ES") and index and {*kinds[index - 1 : index + 2 : 2]} <= {*_DIGITS}:
            kind = kinds[index] = "EN"
        last = kind != "L" if kind == "L" or kind in _LEFTWARD else last
        sides.append(last if kind == "L" or kind in _LEFTWARD + _DIGITS else None)
    levels = []
    for index, (kind, side) in enumerate(zip(kinds, sides, strict=True)):
        if side is None:
            before = next((each for each in reversed(sides[:index]) if each is not None), base)
            after = next((each for each in sides[index:] if each is not None), base)
            side = before if before == after else base
        levels.append((2 if kind in _DIGITS else 1) if side else 2 * base)
    return levels
