"""The game's typeface, and the system's own for scripts that it lacks."""

import contextlib
import functools
import os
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
        fonts = [_load(str(path)) for path in _system_fonts(text) if path.is_file()]
        best = min([best, *fonts], key=lambda font: len(_missing(font, text)))
        missing = _missing(best, text)
    for page in best.pages:  # the default border would show as hairlines over the first row of glyphs
        page.wrap_u = page.wrap_v = p3d.SamplerState.WM_clamp
    return best, text.translate(dict.fromkeys(map(ord, missing), "?"))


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
