"""The island's card in the menu: a flare over the summit at sunset, and the plane."""

import math

from songwreck.stage.ui.posters import Place, Poster

SEA = 68
_Hill = tuple[float, float, float]  # its middle, half its width and its height


def paint(poster: Poster) -> None:
    poster.wash(["#3d4fa1", "#b96fa8", "#ff9a76", "#ffdc8f"], 0, SEA)
    poster.disc(34, 57, 13, "#fff3c4")
    for x, y, width in ((8, 30, 34), (20, 35, 30), (112, 40, 40), (126, 45, 28)):
        poster.box(x, y, width, 3, "#ffe3cf70", 1.5)
    poster.wash(["#f0b48c", "#3aa6b4", "#1c5f9a", "#183d7a"], SEA)
    for row in range(6):
        poster.box(
            22 + 1.7 * row + 2 * (row % 2), SEA + 1.5 + 3.4 * row, 23 - 3.4 * row, 0.9, "#fff3c4b0", 0.4
        )
    poster.line([(99 + 9 * (n / 9) ** 2, 36 - 22 * math.sin(n / 6.5)) for n in range(10)], "#ffd9c8b0", 0.7)
    poster.disc(108, 14.4, 2.1, "#ffffff")
    poster.glow(4)
    poster.disc(96, 78, 60, "#5fe0d070", 0.17)
    poster.disc(96, 77.4, 54, "#fff7e6", 0.125)
    poster.disc(96, 77, 53, "#f3d39a", 0.12)
    poster.shape(_ridge([(99, 15, 39), (122, 11, 20), (74, 12, 20)], 75), "#6b5a8e")
    poster.shape(
        [(99, 35.6), (104, 41), (101, 48), (107, 58), (104, 74), (124, 74), (112, 55), (106, 42)], "#52467a"
    )
    poster.shape(_ridge([(72, 15, 15), (112, 22, 12)], 77), "#3f8f63")
    poster.shape(_ridge([(92, 18, 8), (128, 10, 7), (60, 8, 5)], 79), "#63b565")
    for x, y, size in (
        (66, 66, 6),
        (71, 64, 7),
        (77, 66, 5.5),
        (113, 68, 6),
        (119, 69, 7),
        (124, 72, 5),
        (84, 72, 5),
    ):
        poster.shape([(x, y - size), (x + size / 3, y), (x - size / 3, y)], "#1f5a48")
    poster.shape([(42, 80), (57, 82), (54, 86), (45, 85)], "#5b3a33")
    poster.line([(49, 81), (52, 68)], "#5b3a33", 0.8)
    poster.shape([(52, 69), (57, 78), (50.5, 78)], "#fff7e6")
    poster.shape(
        [(128, 17), (131, 15.6), (141, 16), (143, 12.8), (144.4, 12.8), (143.6, 17.4), (131, 18.4)], "#2b2440"
    )
    poster.line([(131, 21), (137, 13.4)], "#2b2440", 1.3)


def _ridge(hills: list[_Hill], foot: float) -> list[Place]:
    def height(x: float) -> float:
        return sum(high * math.exp(-(abs((x - middle) / wide) ** 1.6)) for middle, wide, high in hills)

    return [
        (52, foot),
        *((x, foot - height(x) * min((x - 52) / 8, (142 - x) / 8, 1)) for x in range(53, 142)),
        (142, foot),
    ]
