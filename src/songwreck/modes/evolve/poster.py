"""The shooter's card in the menu: the ship, and the mirrored beams that it has bred."""

import colorsys
import math

from songwreck.stage.ui.posters import Poster

BULLETS = 46


def paint(poster: Poster) -> None:
    poster.wash(["#071a33", "#0d3350", "#170f3d"])
    poster.stars(80, 100)
    poster.disc(22, 112, 42, "#1d4f7a")
    poster.disc(28, 118, 43, "#12294f")
    for x, y, size in ((62, 12, 7), (104, 90, 9), (146, 14, 5)):
        turns = [(n * math.tau / 9, size * (1 + 0.2 * math.sin(x + 4 * n))) for n in range(9)]
        poster.shape([(x + out * math.cos(turn), y + out * math.sin(turn)) for turn, out in turns], "#4a5580")
        poster.disc(x + size / 5, y - size / 5, size / 4, "#363f66")
    for index in range(BULLETS):
        along = index / BULLETS
        shades = colorsys.hsv_to_rgb(0.45 + 0.65 * along, 0.55, 1)
        colour = "#" + "".join(f"{round(255 * shade):02x}" for shade in shades)
        for side in (-1, 1):
            poster.disc(
                40 + 96 * along, 50 + side * (5 + 24 * along) * math.sin(8.6 * along), 1 + along, colour
            )
    poster.shape([(16, 47.6), (3, 50), (16, 52.4)], "#ffcf5c")
    poster.ring(143, 50, 13, "#ff7a59", 0.9)
    poster.glow()
    poster.shape([(133, 50), (143, 41), (153, 44), (148, 50), (153, 56), (143, 59)], "#b8324b")
    poster.disc(141, 50, 2.4, "#ffe08a")
    for side, colour in ((-1, "#f4f8ff"), (1, "#a9bbe0")):
        poster.shape(
            [(38, 50), (25, 50 + 4 * side), (14, 50 + 12 * side), (17, 50 + 3 * side), (15, 50)], colour
        )
    poster.disc(27, 50, 3.4, "#2f9fe0", 0.5)
