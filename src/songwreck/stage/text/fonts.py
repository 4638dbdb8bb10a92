"""The game's typeface, and the system's own for scripts that it lacks."""

import contextlib
import functools
import os
import subprocess
import unicodedata
from collections.abc import Callable, Iterator
from pathlib import Path

import font_fredoka_one
from panda3d import core as p3d

Font = p3d.DynamicTextFont

PX_PER_EM = 64
_PAGE_PX = 512
HOUSE_FILE = font_fredoka_one.font_files["FredokaOne"]
_WINDOWS_FONTS = ("segoeui.ttf", "YuGothM.ttc", "msyh.ttc", "malgun.ttf", "Nirmala.ttf", "seguisym.ttf")
_MACOS_FONT = "/System/Library/Fonts/Supplemental/Arial Unicode.ttf"
_TRIES = 3  # for each script, since one font seldom has all of Han or of the symbols

_found: dict[Font, None] = {}  # among the system's
_asked: dict[str, set[str]] = {}  # the texts, by script


def house_font(page_px: int = _PAGE_PX) -> Font:
    return _load(HOUSE_FILE, page_px)


def font_for(text: str) -> Font | None:
    """One that has all of it. The system is asked only a few times about a script: asking costs a frame."""

    def known() -> Font | None:
        return next((font for font in (house_font(), *_found) if has_all(font, text)), None)

    if font := known():
        return font
    asked = _asked.setdefault(_script(max(text)), set())
    if text not in asked and len(asked) < _TRIES:
        asked.add(text)
        _found.update({_load(str(path), _PAGE_PX): None for path in _system_fonts(text) if path.is_file()})
    return known()


def has_all(font: Font, text: str) -> bool:
    return all(_has_glyph(font, character) for character in set(text))


def clamp_pages() -> None:
    """The default border would show as hairlines over a page's first row of glyphs."""
    for font in (house_font(), *_found):
        for page in font.pages:
            page.wrap_u = page.wrap_v = p3d.SamplerState.WM_clamp


def _script(character: str) -> str:
    is_letter = unicodedata.category(character)[0] in "LM"
    return unicodedata.name(character, "").partition(" ")[0] if is_letter else f"{ord(character) >> 8}"


@functools.cache
def _load(path: str, page_px: int) -> Font:
    font = Font(p3d.Filename.from_os_specific(path))
    font.pixels_per_unit, font.page_size, font.texture_margin = PX_PER_EM, p3d.LVecBase2i(page_px), 6
    font.minfilter, font.native_antialias = p3d.SamplerState.FT_linear_mipmap_linear, True
    return font


@functools.cache
def _has_glyph(font: Font, character: str) -> bool:
    """Asking draws it. The engine would fake some accented letters, badly; those do not count."""
    probe = p3d.TextNode("probe")
    probe.font = font
    has_character: Callable[..., bool] = probe.has_exact_character  # its stub asks for a number
    found = font.is_valid() and has_character(character)
    clamp_pages()
    return found


def _system_fonts(text: str) -> Iterator[Path]:
    """Not coloured ones, which the engine cannot draw."""
    characters = " ".join(f"{ord(c):x}" for c in sorted(set(text)))
    with contextlib.suppress(OSError, subprocess.SubprocessError):
        query = ["fc-match", "--format=%{file}", f"sans:bold:color=false:charset={characters}"]
        yield Path(os.fsdecode(subprocess.run(query, capture_output=True, timeout=2).stdout))
    yield from (Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts", name) for name in _WINDOWS_FONTS)
    yield Path(_MACOS_FONT)
