"""The three bosses, each a body and the pieces that it sheds. Their white lights take the phase's colour."""

import math

import numpy as np

from songwreck.modes.evolve.models.parts import (
    BRASS,
    IRON,
    IVORY,
    SOOT,
    STEEL,
    WHITE,
    Motion,
    around,
    both,
    dial,
    eye,
    hoop,
    lit,
    moving,
    plate,
    spindle,
)
from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.models.shapes import egg, lathe, plank, tube

COLOURS = {"organ": "#a32a48", "medusa": "#d257c8", "carillon": "#2f9c8f"}
_BELL = [
    (0, -0.6),
    (0.62, -1),
    (0.68, -0.96),
    (0.52, -0.8),
    (0.4, -0.5),
    (0.36, -0.22),
    (0.24, -0.06),
    (0, 0),
]


def organ() -> Mesh:
    """A rose window, between jaws of keys."""
    wood = COLOURS["organ"]
    keys = [
        plate([(x, 0.3), (x, 0.13), (x + 0.045, 0.05), (x + 0.09, 0.13), (x + 0.09, 0.3)], IVORY, 0.04, -0.2)
        for x in np.arange(-0.98, -0.35, 0.1).tolist()
    ]
    sharps = [
        plank((0.05, 0.06, 0.12)).moved((x, -0.25, 0.24)).painted(SOOT)
        for x in (-0.885, -0.785, -0.585, -0.485)
    ]
    jaw = join(
        [
            plate(
                [(-1.08, 0.2), (-0.9, 0.44), (-0.4, 0.58), (-0.1, 0.45), (-0.2, 0.27), (-0.9, 0.27)],
                wood,
                0.14,
                -0.2,
            ),
            plate(
                [(-1.14, 0.16), (-0.92, 0.5), (-0.4, 0.64), (-0.45, 0.54), (-0.86, 0.4)], BRASS, 0.05, -0.3
            ),
            lit(plate([(-0.8, 0.35), (-0.45, 0.46), (-0.42, 0.39)], WHITE, 0.02, -0.35)),
            *keys,
            *sharps,
        ]
    )
    pane = lit(plate([(0.2, 0), (0.32, 0.065), (0.39, 0), (0.32, -0.065)], WHITE, 0.02, -0.42), glow=0.55)
    buttress = plate([(0.2, 0.2), (0.45, 0.56), (0.85, 0.55), (1.2, 0.72), (0.95, 0.25)], wood, 0.14, -0.16)
    exhausts = [
        spindle([(0.07, 0.5), (0.07, 0.95 - z), (0.13, 1.15 - z), (0, 1.1 - z)], BRASS).moved((0, -0.28, z))
        for z in (0.09, 0.26)
    ]
    return join(
        [
            plate([(-0.6, 0.4), (0.6, 0.5), (0.95, 0), (0.6, -0.5), (-0.6, -0.4)], IRON, 0.2, -0.05),
            lit(egg((-0.55, -0.1, 0), (0.3, 0.12, 0.2)), glow=0.6),
            moving(jaw, Motion.OPEN, 0.13, math.pi / 2),
            moving(jaw.scaled((1, 1, -1)), Motion.OPEN, 0.13, -math.pi / 2),
            both(buttress, *exhausts),
            dial([(0.52, 0.1), (0.48, 0.38), (0, 0.4)], SOOT),
            hoop(0.46, 0.05, BRASS, 0.4),
            moving(around(12, pane), Motion.WHIRL, 0.4),
            moving(
                around(16, plate([(0.48, 0.05), (0.6, 0), (0.48, -0.05)], BRASS, 0.04, -0.38)),
                Motion.WHIRL,
                -0.2,
            ),
            moving(eye(0.14, 0.44, WHITE), Motion.PUMP, 0.25),
        ]
    )


def pipe() -> Mesh:
    """It stands on the origin, and is 1 high."""
    barrel = lathe([(0.02, 0), (0.075, 0.4), (0.075, 0.93), (0.095, 1), (0, 0.98)], 8).painted("#d9def0")
    collar = lathe([(0.075, 0.82), (0.092, 0.84), (0.075, 0.88)], 8).painted(BRASS)
    mouth = plate([(-0.045, 0.64), (0, 0.78), (0.045, 0.64)], WHITE, 0.02, -0.075)
    return join([barrel, collar, lit(mouth)])


def medusa() -> Mesh:
    """A ribbed bell, with a jewel for a clapper."""
    turns = np.linspace(0, 1.75, 9)
    radii, xs = 0.98 * np.sin(turns), 0.1 - 1.08 * np.cos(turns)
    dome = spindle(np.column_stack([radii, xs]), COLOURS["medusa"], 20)
    dome = dome.painted("#4a2ba8", 0.5 - 0.6 * dome.positions[:, 0])
    rib = lit(tube(np.column_stack([xs, 0 * xs, radii + 0.005]), 0.004 + 0.016 * radii, 3), glow=0.55)
    scale = plate(
        [(0.18, -0.15), (0.18, 0.15), (0.45, 0.12), (0.62, 0), (0.45, -0.12)], "#ffb3ec", 0.04, -0.97
    )
    beads = lit(egg((0.2, -1.02, 0), 0.045, 0))
    crown = join(join([rib, scale, beads]).turned(x=math.tau * index / 16) for index in range(16))
    flat = (1, 0.5, 1)
    return join(
        [
            moving(join([dome, crown]).scaled(flat), Motion.PUMP, -0.07),
            moving(
                egg((0.45, 0.2, 0), (0.5, 0.2, 0.55)).painted("#6a3cd0").given(facet=1), Motion.PUMP, 0.08
            ),
            hoop(0.33, 0.035, BRASS, 0.5).moved((-0.3, 0, 0)),
            around(10, plate([(0.34, 0.06), (0.48, 0), (0.34, -0.06)], BRASS, 0.03, -0.5)).moved(
                (-0.3, 0, 0)
            ),
            eye(0.25, 0.5, WHITE, x=-0.3),
        ]
    )


def tendril() -> Mesh:
    """It trails to the right."""
    along = np.linspace(0, 1, 15)
    arm = tube(np.column_stack([1.5 * along, 0 * along, 0 * along]), 0.065 * (1.05 - along), 4).painted(
        "#c98cff"
    )
    beads = [lit(egg((x, -0.03, 0), 0.06 - 0.02 * x, 0), glow=0.7) for x in (0.55, 0.85, 1.15, 1.48)]
    whole = join([arm, *beads])
    reach = whole.positions[:, 0]
    return moving(whole, Motion.SWAY, 0.14 * reach, 5 * reach)


def carillon() -> Mesh:
    """A clock's works, with an eye for its face."""
    verdigris = COLOURS["carillon"]
    tooth = plate([(0.6, 0.06), (0.72, 0.035), (0.72, -0.035), (0.6, -0.06)], BRASS, 0.05)
    spoke = plate([(0.3, 0), (0.62, 0.1), (1.12, 0), (0.62, -0.1)], verdigris, 0.07, 0.16)
    hour = lit(plate([(0.36, 0), (0.47, 0.025), (0.47, -0.025)], WHITE, 0.02, -0.27), glow=0.7)
    hand = plate([(0.15, 0), (0.3, 0.05), (0.62, 0), (0.3, -0.05)], IVORY, 0.03, -0.34)
    return join(
        [
            moving(around(8, spoke, first=math.pi / 8), Motion.WHIRL, -0.12),
            hoop(0.9, 0.025, STEEL, -0.2, 32),
            moving(around(20, tooth), Motion.WHIRL, 0.3),
            dial([(0.64, -0.05), (0.62, 0.12), (0.52, 0.26)], verdigris, 16).given(facet=1),
            dial([(0.52, 0.24), (0, 0.25)], SOOT),
            hoop(0.52, 0.03, BRASS, 0.26),
            around(12, hour),
            moving(hand, Motion.WHIRL, 1.6),
            moving(hand.scaled((0.75, 1, 1.3)), Motion.WHIRL, -0.5),
            moving(eye(0.22, 0.33, WHITE), Motion.PUMP, 0.2),
        ]
    )


def bell() -> Mesh:
    """It hangs from the origin, and is 1 long."""
    band = lathe([(0.44, -0.66), (0.48, -0.62), (0.41, -0.52)], 12).painted(COLOURS["carillon"])
    return join([lathe(_BELL, 12).painted(BRASS), band, lit(egg((0, 0, -1.03), 0.19, 0))])


MODELS = {make.__name__: make for make in (organ, pipe, medusa, tendril, carillon, bell)}
