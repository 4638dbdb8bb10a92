"""The fortress's card in the menu: the gate by moonlight, a guard, and a radio to creep behind."""

from songwreck.stage.ui.posters import Poster

GROUND = 78


def paint(poster: Poster) -> None:
    poster.wash(["#0f1535", "#26336e", "#5a5c9c"], 0, GROUND)
    poster.stars(50, 45)
    poster.disc(24, 19, 8, "#fff3d0")
    poster.box(84, 22, 26, 40, "#2c3161")
    poster.shape([(81, 22), (97, 5), (113, 22)], "#232858")
    _battlement(poster, 0, 50, 160, "#3d4275")
    for x in (58, 118):
        _battlement(poster, x, 32, 19, "#50558c")
        poster.box(x + 8, 41, 3, 7, "#ffd27a", 1.5)
        poster.shape([(x + 5, 54), (x + 14, 54), (x + 14, 66), (x + 9.5, 69), (x + 5, 66)], "#b8404f")
    poster.box(95, 28, 4, 8, "#ffd27a", 2)
    poster.box(87, 56, 21, 34, "#ffc566", 10)
    poster.wash(["#2a2d55", "#14162f"], GROUND)
    poster.shape([(87, GROUND), (108, GROUND), (132, 100), (76, 100)], "#ffc56648")
    for radius, colour in ((9, "#6fe8e0e0"), (17, "#6fe8e0a0"), (26, "#6fe8e060"), (36, "#6fe8e030")):
        poster.ring(36, 90, radius, colour, 0.7, 0.28)
    poster.glow()
    for x in range(90, 107, 4):
        poster.line([(x + 0.5, 58 if 92 < x < 104 else 61), (x + 0.5, 66)], "#3d2a33", 0.7)
    poster.line([(108, 90), (108, 64)], "#14162f", 0.7)
    poster.shape([(108, 60), (109.3, 64.5), (106.7, 64.5)], "#14162f")
    poster.shape([(99, 76), (105, 76), (107, 90), (97, 90)], "#14162f")
    poster.disc(102, 73, 2.7, "#14162f")
    poster.shape([(97.4, 72.6), (102, 67.6), (106.6, 72.6)], "#14162f")
    poster.box(29.5, 81.5, 13, 8.5, "#d9604f", 1.5)
    poster.disc(33.8, 85.8, 2.6, "#fff0d0")
    poster.box(38, 83.6, 3, 1.6, "#ffd27a", 0.5)
    poster.line([(40, 81.5), (45, 73)], "#c9cde8", 0.4)


def _battlement(poster: Poster, left: int, top: float, width: int, colour: str) -> None:
    poster.box(left, top, width, GROUND - top, colour)
    for x in range(left, left + width, 5):
        poster.box(x + 0.3, top - 3, 3.2, 3.2, colour)
