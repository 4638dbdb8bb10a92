"""The game's typeface, and the system's own for scripts that it lacks."""

import contextlib
import functools
import os
import re
import string
import subprocess
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path

import font_fredoka_one
from panda3d import core as p3d

PX_PER_EM = 64
_HOUSE_FILE = font_fredoka_one.font_files["FredokaOne"]
_WINDOWS_FONTS = ("segoeui.ttf", "YuGothM.ttc", "msyh.ttc", "malgun.ttf", "Nirmala.ttf")
_MACOS_FONT = "/System/Library/Fonts/Supplemental/Arial Unicode.ttf"
_LEFTWARD = re.compile("[\u0590-\u08ff]")  # Hebrew, Arabic and their neighbours
_SHAPED = re.compile("[\u0590-\u109f\u1780-\u17ff]")  # and the scripts of South and South-East Asia
_RIGHTWARD = re.compile("[0-9A-Za-z\u00c0-\u052f](?:[^\u0590-\u08ff]*[0-9A-Za-z\u00c0-\u052f])?")
_HARFBUZZ = p3d.ConfigVariableBool("text-use-harfbuzz")

_found: dict[p3d.DynamicTextFont, None] = {}  # among the system's
_asked: set[frozenset[str]] = set()


@functools.lru_cache(maxsize=256)
def typeset(text: str) -> tuple[p3d.DynamicTextFont, str]:
    """The font that can show most of the text, and the text with "?" for the rest.

    Control characters, which the engine would read as markup, become "?" too.
    """
    text = unicodedata.normalize("NFC", text)  # macOS file names carry accents apart from their letters
    if not text.isprintable():
        text = "".join(" " if c.isspace() else c if c.isprintable() else "?" for c in text)
    best = _load(_HOUSE_FILE)
    if missing := _missing(best, text):
        best = _fallback(text, missing)
        missing = _missing(best, text)
    for page in best.pages:  # the default border would show as hairlines over the first row of glyphs
        page.wrap_u = page.wrap_v = p3d.SamplerState.WM_clamp
    return best, text.translate(dict.fromkeys(map(ord, missing), "?"))


@contextlib.contextmanager
def shaping(text: str, node: p3d.TextNode) -> Iterator[None]:
    """Text that is set inside is laid out by HarfBuzz, if its script joins letters or runs right to left."""
    if text.isascii() or not _SHAPED.search(text):
        yield
        return
    node.set_direction(node.D_rtl if _LEFTWARD.search(text) else node.D_ltr)
    _HARFBUZZ.set_value(True)
    try:
        yield
        node.force_update()
    finally:
        _HARFBUZZ.clear_local_value()


def in_order(text: str) -> str:
    """HarfBuzz turns the whole of a right-to-left line round, so its Latin and digits are turned first."""
    return _RIGHTWARD.sub(lambda run: run[0][::-1], text) if _LEFTWARD.search(text) else text


def rehearse_letters() -> None:
    """Draw the usual ones beforehand, since the first use of each would slow its frame."""
    typeset(string.ascii_letters + string.digits + "!?.,:'")


def house_font(page_px: int) -> p3d.DynamicTextFont:
    return _load(_HOUSE_FILE, page_px)


@functools.cache
def _load(path: str, page_px: int = 512) -> p3d.DynamicTextFont:
    font = p3d.DynamicTextFont(p3d.Filename.from_os_specific(path))
    font.pixels_per_unit, font.page_size, font.texture_margin = PX_PER_EM, p3d.LVecBase2i(page_px), 6
    font.minfilter, font.native_antialias = p3d.SamplerState.FT_linear_mipmap_linear, True
    return font


def _fallback(text: str, strange: set[str]) -> p3d.DynamicTextFont:
    """The system is asked only about scripts that are new to it, since asking costs a frame."""

    def best() -> p3d.DynamicTextFont:
        return min([_load(_HOUSE_FILE), *_found], key=lambda font: len(_missing(font, text)))

    scripts = frozenset(unicodedata.name(character, "").partition(" ")[0] for character in strange)
    if _missing(best(), text) and scripts not in _asked:
        _asked.add(scripts)
        _found.update(dict.fromkeys(_load(str(path)) for path in _system_fonts(text) if path.is_file()))
    return best()


def _missing(font: p3d.DynamicTextFont, text: str) -> set[str]:
    return {character for character in set(text) if not _has_glyph(font, character)}


@functools.cache
def _has_glyph(font: p3d.DynamicTextFont, character: str) -> bool:
    probe = p3d.TextNode("probe")
    probe.font = font
    has_character: Callable[..., bool] = probe.has_character  # its stub asks for a number
    return font.is_valid() and has_character(character)


def _system_fonts(text: str) -> Iterator[Path]:
    characters = " ".join(f"{ord(c):x}" for c in sorted(set(text)))
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        query = ["fc-match", "--format=%{file}", f"sans:bold:charset={characters}"]
        yield Path(os.fsdecode(subprocess.run(query, capture_output=True, timeout=2).stdout))
    yield from (Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts", name) for name in _WINDOWS_FONTS)
    yield Path(_MACOS_FONT)
