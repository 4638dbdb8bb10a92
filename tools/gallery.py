"""Draws sounds as spectrograms, with their waveforms and levels.

python tools/gallery.py OUT.png                            the whole catalogue
python tools/gallery.py OUT.png fire "impact material=glass seconds=1"
"""

import argparse
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from scipy import ndimage, signal

from songwreck.arrays import Floats
from songwreck.synth import RATE, levels, render, sounds

LOWEST_HZ, HIGHEST_HZ, RANGE_DB = 30, 20_000, 70
LONGEST_S = 8
CAPTION, WAVE, GAP = 16, 24, 6  # pixels
COLOURS = np.array([(8, 8, 24), (50, 16, 96), (150, 36, 110), (232, 96, 56), (250, 190, 60), (255, 255, 220)])


def spectrogram(samples: Floats, width: int, height: int) -> Image.Image:
    """Log frequency, with equal energy in each octave as one colour. Low notes get a longer window."""
    hz = np.geomspace(HIGHEST_HZ, LOWEST_HZ, height)
    hop, power = max(len(samples) // (2 * width), 1), np.zeros((height, width))
    for size, rows in ((4096, hz < 250), (2048, (hz >= 250) & (hz < 1200)), (512, hz >= 1200)):
        frames = np.lib.stride_tricks.sliding_window_view(np.pad(samples, size // 2), size)[::hop]
        spectra = np.abs(np.fft.rfft(frames * signal.get_window("hann", size))) ** 2 / size
        spectra = np.maximum.reduceat(spectra, np.linspace(0, len(spectra) - 1, width).astype(int))
        places = np.meshgrid(np.arange(width), hz[rows] * size / RATE)
        power[rows] = ndimage.map_coordinates(spectra, places, order=1) * hz[rows, None]
    shades = 1 + 10 * np.log10(power / (power.max() + 1e-30) + 1e-30) / RANGE_DB
    stops = np.linspace(0, 1, len(COLOURS))
    picture = Image.fromarray(
        np.dstack([np.interp(shades, stops, part) for part in COLOURS.T]).astype(np.uint8)
    )
    for mark, label in ((100, "100"), (1000, "1k"), (10_000, "10k")):
        ImageDraw.Draw(picture).text((width - 2, int(np.argmin(abs(hz - mark)))), label, "white", anchor="rm")
    return picture


def tile(request: str, width: int, height: int) -> Image.Image:
    name, *words = request.split()
    pairs = [word.split("=") for word in words]
    values = {key: value if value[0].isalpha() else float(value) for key, value in pairs}
    samples = render(name, **({"seed": 1} | values))[:, 0]
    samples = samples if "seconds" in values else samples[: LONGEST_S * RATE]
    level_db = 10 * np.log10(
        np.sum(10 ** (levels(name, **{k: v for k, v in values.items() if k not in ("seed", "seconds")}) / 10))
    )
    print(f"{request}: peak {abs(samples).max():.2f}, rms {samples.std():.3f}, {level_db:.0f} dB SPL at 1 m")
    picture = Image.new("RGB", (width, CAPTION + WAVE + height))
    picture.paste(spectrogram(samples, width, height), (0, CAPTION + WAVE))
    draw, middle = ImageDraw.Draw(picture), CAPTION + WAVE / 2
    draw.text((2, 1), f"{request}  ({len(samples) / RATE:.1f} s)", "white", ImageFont.load_default(12))
    for x, piece in enumerate(np.array_split(samples * (WAVE / 2 - 1) / (abs(samples).max() or 1), width)):
        draw.line((x, middle - piece.max(), x, middle - piece.min()), (120, 200, 220))
    return picture


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("output", type=Path)
    parser.add_argument("requests", nargs="*")
    parser.add_argument("--columns", type=int, default=3)
    parser.add_argument("--width", type=int, default=520)
    options = parser.parse_intermixed_args()
    tiles = [tile(each, options.width, options.width // 2) for each in options.requests or sounds()]
    step_x, step_y = (side + GAP for side in tiles[0].size)
    sheet = Image.new(
        "RGB", (step_x * options.columns - GAP, step_y * -(-len(tiles) // options.columns) - GAP)
    )
    for index, picture in enumerate(tiles):
        sheet.paste(picture, (index % options.columns * step_x, index // options.columns * step_y))
    sheet.save(options.output)


if __name__ == "__main__":
    main()
