"""Sounds with two audiences, the synthesiser and the enemies' ears, and the table that keeps them in step."""

import functools
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Cue:
    sound: str
    kind: str  # what it means to an enemy
    title: str
    gain_db: float = 0.0
    params: Mapping[str, Any] = field(default_factory=dict)


def measure(cue: Cue) -> list[float]:
    """Its patch's octave-band levels in dB SPL at 1 m, without its gain."""
    from songwreck.synth import levels  # not at the top: rules need only the table

    return [round(float(db), 1) for db in levels(cue.sound, **cue.params)]


def bake(cues: Mapping[str, Cue], table: Path) -> None:
    lines = [f"  {json.dumps(name)}: {measure(cue)}" for name, cue in cues.items()]
    table.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


@functools.cache
def baked(table: Path) -> dict[str, list[float]]:
    return dict(json.loads(table.read_text(encoding="utf-8")))
