"""The player's ship, whose nose is a tuning fork, and what it collects. These are in the arena's units."""

from songwreck.modes.evolve.models.parts import (
    IRON,
    STEEL,
    WHITE,
    Motion,
    around,
    both,
    hoop,
    lit,
    moving,
    plate,
    spindle,
)
from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.models.shapes import egg, plank

PEARL, BLUE, MINT, GOLD = "#f6f8ff", "#3d8bff", "#52ffa0", "#ffd75e"
ENGINE_X, ENGINE_Z = -0.85, 0.26


def ship() -> Mesh:
    """Its lit parts take the weapon's colour."""
    engine = spindle([(0, -0.8), (0.12, -0.9), (0.16, -0.6), (0.13, -0.2), (0, 0)], STEEL)
    return join(
        [
            plate(
                [(0.55, 0), (0.25, 0.3), (-0.4, 0.28), (-0.8, 0), (-0.4, -0.28), (0.25, -0.3)], PEARL, 0.24
            ),
            plate([(-0.3, 0), (-0.75, 0.2), (-1.05, 0.42), (-0.85, 0)], BLUE, 0.04).turned(x=1.57),
            both(
                plate(
                    [(0.3, 0.2), (-0.25, 0.62), (-0.95, 0.92), (-0.62, 0.45), (-0.55, 0.15)],
                    PEARL,
                    0.08,
                    0.04,
                ),
                plate([(0.0, 0.5), (-0.42, 0.84), (-1.15, 1.02), (-0.55, 0.66)], BLUE, 0.07, -0.04),
                plate([(0.05, 0.14), (0.15, 0.38), (0.6, 0.33), (1.15, 0.14)], PEARL, 0.1, -0.05),
                lit(plate([(0.4, 0.09), (0.4, 0.17), (1.1, 0.15), (1.0, 0.09)], WHITE, 0.04, -0.14)),
                lit(plate([(-0.2, 0.36), (-0.3, 0.5), (-0.62, 0.56), (-0.5, 0.42)], WHITE, 0.03, -0.12)),
                engine.moved((0, -0.06, ENGINE_Z)),
            ),
            hoop(0.25, 0.06, IRON, 0.24, 14),
        ]
    )


def shard() -> Mesh:
    """A quaver, which looks like nothing that does harm."""
    head = egg(0, (0.17, 0.1, 0.12), 0).turned(y=-0.4).moved((-0.08, 0, -0.2))
    stem = plate([(0.02, -0.2), (0.09, -0.2), (0.09, 0.36), (0.02, 0.36)], GOLD, 0.04)
    flag = plate([(0.07, 0.38), (0.3, 0.15), (0.28, -0.02), (0.07, 0.2)], GOLD, 0.04)
    return lit(join([head, stem, flag]), GOLD, 0.36).scaled(0.88)


def repair() -> Mesh:
    cross = [lit(plank(size), MINT, 0.7) for size in ((0.66, 0.2, 0.22), (0.22, 0.2, 0.66))]
    lug = plate([(0.48, -0.14), (0.74, 0), (0.48, 0.14)], PEARL, 0.1, -0.05)
    return join([*cross, hoop(0.54, 0.06, PEARL, sides=16), moving(around(4, lug), Motion.WHIRL, 2)])


MODELS = {"ship": ship, "shard": shard, "repair": repair}
