"""The song sets the night: its colours, its moon and what drifts in the air. None of it touches the rules."""

import math
from dataclasses import dataclass

from songwreck.music import Character
from songwreck.stage.cameras import Point
from songwreck.stage.drawing.particles import Puff


@dataclass(frozen=True)
class Night:
    """Colours are linear light. The fill and the moonlight are about as bright in each, to be fair."""

    suits: Point  # a song's energy, roughness and majorness
    zenith: Point
    horizon: Point
    fill: Point
    moonlight: Point
    moon: Point
    moon_radians: float = 0.062
    aurora: bool = False
    drift: Puff | None = None  # over every part of the yards
    drift_m: float = 0.0  # the height that it starts from


CLEAR = Night(
    suits=(0.4, 0.3, 0.75),
    zenith=(0.004, 0.007, 0.035),
    horizon=(0.055, 0.085, 0.23),
    fill=(0.068, 0.09, 0.185),
    moonlight=(0.13, 0.2, 0.31),
    moon=(1.15, 1.1, 0.9),
)
SNOW = Night(
    suits=(0.35, 0.25, 0.2),
    zenith=(0.006, 0.012, 0.03),
    horizon=(0.11, 0.15, 0.22),
    fill=(0.07, 0.1, 0.15),
    moonlight=(0.15, 0.21, 0.28),
    moon=(1.0, 1.1, 1.25),
    moon_radians=0.05,
    drift=Puff(28, "#f0f6ff", 7, (0.05, 0.05), rise_mps=-0.8, spread_mps=0.2, origin_m=5, least_light=0.8),
    drift_m=4.5,
)
AURORA = Night(
    suits=(0.4, 0.55, 0.45),
    zenith=(0.002, 0.01, 0.026),
    horizon=(0.02, 0.11, 0.15),
    fill=(0.05, 0.1, 0.15),
    moonlight=(0.09, 0.22, 0.26),
    moon=(0.95, 1.15, 1.1),
    moon_radians=0.045,
    aurora=True,
)
BLOOD_MOON = Night(
    suits=(0.8, 0.7, 0.2),
    zenith=(0.012, 0.003, 0.016),
    horizon=(0.16, 0.028, 0.06),
    fill=(0.1, 0.078, 0.145),
    moonlight=(0.25, 0.15, 0.22),
    moon=(1.3, 0.3, 0.14),
    moon_radians=0.12,
    drift=Puff(10, "#ff5a28", 7, (0.03, 0.015), rise_mps=0.35, spread_mps=0.4, glow=2.5, origin_m=4),
    drift_m=2.0,
)
LANTERNS = Night(
    suits=(0.75, 0.65, 0.8),
    zenith=(0.011, 0.004, 0.045),
    horizon=(0.13, 0.055, 0.26),
    fill=(0.088, 0.082, 0.19),
    moonlight=(0.19, 0.17, 0.33),
    moon=(1.3, 1.0, 0.6),
    moon_radians=0.085,
    drift=Puff(5, "#ff9a38", 50, (0.3, 0.4), rise_mps=0.45, spread_mps=0.35, glow=1.6, origin_m=6),
    drift_m=10.0,
)
NIGHTS = (CLEAR, SNOW, AURORA, BLOOD_MOON, LANTERNS)


def night_of(character: Character) -> Night:
    feel = character.energy, character.roughness, character.major
    return min(NIGHTS, key=lambda night: math.dist(night.suits, feel))
