"""The ride's card in the menu: the ship on its road, with stars ahead."""

import math

from songwreck.stage.ui.posters import WIDTH, Poster

HORIZON = 52


def paint(poster: Poster) -> None:
    poster.wash(["#160b3d", "#4a1688", "#c2379f"], 0, HORIZON)
    poster.stars(60, HORIZON - 10)
    poster.disc(80, 36, 21, "#ffb3a0")
    for row in range(5):
        poster.box(57, 34 + 3.8 * row, 46, 0.5 + 0.35 * row, "#a02c99")
    poster.wash(["#3b1170", "#12082e"], HORIZON)
    for step in range(-9, 10):
        poster.line([(80 + 9 * step, HORIZON), (80 + 42 * step, 100)], "#ff5fd070", 0.35)
    for step in range(7):
        poster.line([(0, HORIZON + step**2.1), (WIDTH, HORIZON + step**2.1)], "#ff5fd070", 0.35)
    for index in range(7):
        height = 34 - 4 * index - 7 * (index % 2)
        for x in (7.5 * index, WIDTH - 7 - 7.5 * index):
            poster.box(x, HORIZON - height, 7, height, "#26105a")
            poster.line([(x, HORIZON - height), (x + 7, HORIZON - height)], "#6ff0ff", 0.5)
    poster.shape([(78, HORIZON), (82, HORIZON), (122, 100), (38, 100)], "#1b0d4ae0")
    for side in (-1, 1):
        poster.line([(80 + 2 * side, HORIZON), (80 + 42 * side, 100)], "#6ff0ff", 0.9)
    poster.line([(80, 76), (116, 30)], "#9dffc8", 0.9)
    for x, y, size, colour in ((116, 30, 8, "#ffd75e"), (43, 36, 5.5, "#7fd4ff")):
        poster.disc(x, y, size * 1.25, "#160b3dd0")
        poster.ring(x, y, size * 1.6, colour)
        turns = [(n * math.pi / 5, size * (0.45 if n % 2 else 1)) for n in range(10)]
        poster.shape([(x + out * math.sin(turn), y - out * math.cos(turn)) for turn, out in turns], colour)
    for side in (-1, 1):
        poster.disc(80 + 3.4 * side, 91, 1.6, "#ffffff", 2.2)
    poster.glow()
    for side, colour in ((-1, "#f4ecff"), (1, "#c3b0ee")):
        poster.shape(
            [(80, 73), (80 + 5 * side, 82), (80 + 20 * side, 90), (80 + 6 * side, 88), (80, 89)], colour
        )
        poster.shape([(80 + 14 * side, 86.8), (80 + 20 * side, 90), (80 + 12 * side, 88.9)], "#ff5fa8")
    poster.disc(80, 81, 1.7, "#2f7fe0", 1.8)
