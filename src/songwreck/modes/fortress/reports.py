"""What the player is told of the hearing: their cover, the guards that they hear, and who heard them."""

import math
from collections import deque

import numpy as np

from songwreck.hearing import Percept, Sound
from songwreck.modes.fortress import sight
from songwreck.modes.fortress.air import MARGIN_DB, Air
from songwreck.modes.fortress.cues import NIGHT_DB, levels_db
from songwreck.modes.fortress.level import Level
from songwreck.modes.fortress.state import Hearing, Intruder, Meter, Overheard

KEPT_S = 4.0
EXPLAINED_M = 30.0  # a guard farther off than this, who heard nothing, is not worth a line


class Reports:
    def __init__(self, level: Level, air: Air) -> None:
        self._level, self._air = level, air
        self.overheard: deque[Overheard] = deque()
        self._made: deque[tuple[float, Sound, str, list[Percept]]] = deque()
        self._explained: dict[Sound, list[Hearing]] = {}

    def note(self, now_s: float, made: list[tuple[Sound, str]], percepts: list[Percept]) -> None:
        """After an update, with the player's new sounds and their titles."""
        for sound, title in made:
            self._made.append((now_s, sound, title, [each for each in percepts if each.sound is sound]))
        for percept in self._air.player.poll():
            if percept.sound.emitter in self._air.guards:
                number = self._air.guards.index(percept.sound.emitter)
                self.overheard.append(
                    Overheard(number, now_s, percept.position[:2], percept.sound.transcript)
                )
        while self.overheard and self.overheard[0].seconds < now_s - KEPT_S:
            self.overheard.popleft()
        while self._made and self._made[0][0] < now_s - KEPT_S:
            self._explained.pop(self._made.popleft()[1], None)

    def forget(self) -> None:
        self.overheard.clear()
        self._made.clear()
        self._explained.clear()

    def hearings(self) -> list[Hearing]:
        """Each sound is explained when first asked about, so this costs nothing while the overlay is off."""
        for seconds, sound, title, percepts in self._made:
            if sound not in self._explained:
                self._explained[sound] = self._explain(seconds, sound, title, percepts)
        return [each for _, sound, _, _ in self._made for each in self._explained[sound]]

    def meter(self, player: Intruder, light: float) -> Meter:
        level = self._level
        step_db = levels_db(f"{player.pace} {level.plan.floor_at(player.place)}")
        cover_db = (
            np.array(NIGHT_DB)
            if level.options.distance_only
            else self._air.world.masking_db(self._air.player.position)
        )
        reach_m = 10 ** (float((step_db - cover_db).max() + MARGIN_DB) / 20)
        return Meter(
            tuple(step_db.tolist()),
            tuple(cover_db.tolist()),
            reach_m,
            light,
            sight.is_hidden(player, level.yards),
        )

    def _explain(self, seconds: float, sound: Sound, title: str, percepts: list[Percept]) -> list[Hearing]:
        hearings = []
        for number, ears in enumerate(self._air.guards):
            seemed = next((each.position[:2] for each in percepts if each.listener is ears), None)
            if seemed or math.dist(ears.position, sound.position) < EXPLAINED_M:
                why = ears.explain(sound)
                changes = [(name, db) for name, db in why.steps if abs(db) >= 0.5]
                changes += [("distracted", -why.saliency_db)] if why.verdict == "distracted" else []
                left_db = why.source_db + sum(db for _, db in changes)
                hearings.append(
                    Hearing(
                        number,
                        seconds,
                        title,
                        sound.position[:2],
                        seemed,
                        why.source_db,
                        tuple(changes),
                        left_db,
                    )
                )
        return hearings
