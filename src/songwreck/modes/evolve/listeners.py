"""What the music calls: long low notes wake a warden, and high ones draw comets."""

from dataclasses import dataclass

from songwreck.modes.evolve.foes import Kind
from songwreck.modes.evolve.melody import Note

LOW_PITCH, LONG_S, HIGH_PITCH = 59, 0.35, 77
WARDEN_NEEDS_S, COMET_NEEDS_NOTES = 4.5, 16
REST_S: dict[Kind, float] = {"warden": 35.0, "comet": 4.0}


@dataclass
class Call:
    kind: Kind
    level: float = 0.0  # it is answered at 1
    deaf_until_s: float = 0.0


class Listeners:
    def __init__(self) -> None:
        self.warden, self.comet = Call("warden"), Call("comet")

    def hear(self, note: Note, *, boss_near: bool) -> Kind | None:
        """Who answers this note, if anyone. All keep away from the level's own boss."""
        if boss_near:
            return None
        if note.pitch <= LOW_PITCH and note.length_s >= LONG_S:
            call, gain = self.warden, note.length_s / WARDEN_NEEDS_S
        elif note.pitch >= HIGH_PITCH:
            call, gain = self.comet, 1 / COMET_NEEDS_NOTES
        else:
            return None
        call.level += gain * (note.time_s >= call.deaf_until_s)
        if call.level < 1:
            return None
        call.level, call.deaf_until_s = 0, note.time_s + REST_S[call.kind]
        return call.kind
