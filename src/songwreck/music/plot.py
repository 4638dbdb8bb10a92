"""Draws an analysis over its song's waveform and spectrum."""

from os import PathLike

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from songwreck.arrays import Floats
from songwreck.music.analysis import Analysis, clock
from songwreck.music.curves import decibels
from songwreck.music.decoding import stream
from songwreck.music.spectra import SAMPLE_RATE, fine_centres_hz, measure

__all__ = ["plot"]

_PIXELS_A_SECOND, _MIN_WIDTH, _MAX_WIDTH = 12, 1200, 8000
_LEFT, _RIGHT, _HEIGHT = 84, 20, 590
# The top and bottom of each row, in pixels.
_SECTIONS, _WAVEFORM, _SPECTRUM, _BEATS, _ONSETS = (48, 76), (84, 224), (232, 472), (480, 514), (522, 556)
_PAPER, _INK, _FAINT, _ACCENT = "#14161f", "#ece8df", "#6f7a99", "#ffb454"
_LABEL_COLOURS = ("#e8927c", "#7cc4e8", "#a6d189", "#e5c890", "#ca9ee6", "#81c8be", "#f4b8e4", "#b5bfe2")
_SPECTRUM_DB = (-55, -38, -24, -12, 0)
_SPECTRUM_COLOURS = ((20, 22, 31), (62, 40, 110), (176, 60, 112), (245, 140, 70), (252, 240, 180))
_TICKS_S = (1, 5, 10, 30, 60, 300, 600)
_MIN_TICK_PIXELS = 70
_PEAK_SAMPLES = 120


def plot(path: str | PathLike[str], analysis: Analysis) -> Image.Image:
    """A picture of sections, waveform with intensity and climax, spectrum, beats and onsets.

    `analysis` is that of the song at `path`. The image is RGB, 590 pixels high and 1,304 to 8,104 wide.
    Raises `FileError` for a file that cannot be used.
    """
    width = int(np.clip(analysis.duration * _PIXELS_A_SECOND, _MIN_WIDTH, _MAX_WIDTH))
    scale = width / max(analysis.duration, 1e-3)
    image = Image.new("RGB", (_LEFT + width + _RIGHT, _HEIGHT), _PAPER)
    image.paste(_spectrum(path, width), (_LEFT, _SPECTRUM[0]))
    draw = ImageDraw.Draw(image)
    draw.font = ImageFont.load_default(14)
    draw.text((_LEFT, 24), analysis.summary(), _INK, ImageFont.load_default(18), "lm")
    _axes(draw, analysis.duration, scale)
    labels = list(dict.fromkeys(section.label for section in analysis.sections))
    for section in analysis.sections:
        left, right = _LEFT + section.start * scale, _LEFT + section.end * scale
        colour = _LABEL_COLOURS[labels.index(section.label) % len(_LABEL_COLOURS)]
        draw.rectangle((left, _SECTIONS[0], right, _SECTIONS[1]), colour, _PAPER)
        draw.text(((left + right) / 2, sum(_SECTIONS) / 2), section.label, _PAPER, anchor="mm")
    _waveform(draw, path, analysis, width, scale)
    for times, share, colour in ((analysis.beats, 0.55, _FAINT), (analysis.downbeats, 1, _ACCENT)):
        _strokes(draw, times * scale, np.full(len(times), share), _BEATS, colour)
    _strokes(draw, analysis.onsets * scale, analysis.onset_strengths, _ONSETS, _INK)
    return image


def _axes(draw: ImageDraw.ImageDraw, duration: float, scale: float) -> None:
    for name, row in (
        ("sections", _SECTIONS),
        ("intensity", _WAVEFORM),
        ("beats", _BEATS),
        ("onsets", _ONSETS),
    ):
        draw.text((_LEFT - 10, sum(row) / 2), name, _INK, anchor="rm")
    centres = fine_centres_hz()
    for hz in (100, 500, 2000, 8000):
        y = np.interp(hz, centres, np.linspace(_SPECTRUM[1], _SPECTRUM[0], len(centres)))
        draw.text((_LEFT - 10, float(y)), f"{hz} Hz", _FAINT, anchor="rm")
    step = next((step for step in _TICKS_S if step * scale >= _MIN_TICK_PIXELS), _TICKS_S[-1])
    for second in range(0, int(duration) + 1, step):
        draw.text((_LEFT + second * scale, _ONSETS[1] + 16), clock(second), _FAINT, anchor="mm")


def _waveform(
    draw: ImageDraw.ImageDraw, path: str | PathLike[str], analysis: Analysis, width: int, scale: float
) -> None:
    heights, done = np.zeros(width), 0
    for block in stream(path, rate=SAMPLE_RATE):
        starts = np.arange(0, len(block), max(1, min(_PEAK_SAMPLES, int(SAMPLE_RATE / scale))))
        columns = np.minimum((done + starts) * scale / SAMPLE_RATE, width - 1).astype(int)
        np.maximum.at(heights, columns, np.maximum.reduceat(np.abs(block), starts).max(axis=1))
        done += len(block)
    top, bottom = _WAVEFORM
    for column, height in enumerate(heights / (heights.max() + 1e-9) * (bottom - top) / 2):
        draw.line(
            (_LEFT + column, (top + bottom) / 2 - height, _LEFT + column, (top + bottom) / 2 + height), _FAINT
        )
    frames = np.arange(width) / scale * analysis.frame_rate
    curve = np.interp(frames, np.arange(len(analysis.intensity)), analysis.intensity)
    draw.line([(_LEFT + x, bottom - value * (bottom - top)) for x, value in enumerate(curve)], _ACCENT, 2)
    draw.line((_LEFT + analysis.climax * scale, top, _LEFT + analysis.climax * scale, bottom), _INK, 2)
    draw.text((_LEFT + analysis.climax * scale + 6, bottom), "climax", _INK, anchor="lb")


def _spectrum(path: str | PathLike[str], width: int) -> Image.Image:
    power = measure(block.T for block in stream(path, rate=SAMPLE_RATE)).fine
    fitted = Image.fromarray(power.T[::-1]).resize(
        (width, _SPECTRUM[1] - _SPECTRUM[0]), Image.Resampling.BILINEAR
    )
    levels = decibels(np.asarray(fitted), 2 * _SPECTRUM_DB[0])
    channels = [np.interp(levels, _SPECTRUM_DB, channel) for channel in zip(*_SPECTRUM_COLOURS, strict=True)]
    return Image.fromarray(np.stack(channels, axis=2).astype(np.uint8))


def _strokes(
    draw: ImageDraw.ImageDraw, xs: Floats, shares: Floats, row: tuple[int, int], colour: str
) -> None:
    for x, share in zip(xs.tolist(), shares.tolist(), strict=True):
        draw.line((_LEFT + x, row[1] - share * (row[1] - row[0]), _LEFT + x, row[1]), colour)
