"""What the music and the clock say of one frame."""

import math
from typing import NamedTuple

from songwreck.library.settings import Settings
from songwreck.library.soundtrack import frame_of
from songwreck.modes.evolve.rules import EvolveRules
from songwreck.sim.contract import TICK_S

SHORTEST_PULSE_S = 0.4  # in a faster song the picture keeps half time
PULSE_FADES_S, SETTLES_S = 0.2, 1.2
CALM_SPEED, LOUD_SPEED, LEAVING_SPEED = 5.0, 17.0, 70.0  # of the nearest stars


class Moment(NamedTuple):
    time_s: float
    elapsed_s: float
    lag_s: float  # by which the picture is behind the rules
    beats: float  # a count; the fraction is the phase
    pulse: float  # 1 just after a beat, dying away
    energy: float
    verse: float  # from 0 to 1, and the same in sections that sound alike
    travel: float
    speed: float
    flashes: float  # the player's setting
    still: bool  # the player wants less motion


class Moments:
    def __init__(self, rules: EvolveRules, settings: Settings) -> None:
        self._rules, self._settings, metre = rules, settings, rules.level.metre
        self._stride = metre.in_beat * math.ceil(SHORTEST_PULSE_S / (metre.step_s * metre.in_beat))
        self._beat, self._span = 0, (metre[0].time_s, metre[self._stride].time_s)
        labels = list(dict.fromkeys(section.label for section in rules.level.song.sections))
        self._verses = {label: index * 0.382 % 1 for index, label in enumerate(labels)}
        time_s = rules.time_s
        self.last = Moment(time_s, 0, 0, 0, 0, *self._mood(time_s), CALM_SPEED * time_s, CALM_SPEED, 0, False)

    def at(self, song_s: float, between_ticks: float) -> Moment:
        rules, last, settings = self._rules, self.last, self._settings
        time_s = max(song_s - TICK_S, last.time_s)
        while time_s >= self._span[1]:
            self._beat += 1
            self._span = self._span[1], rules.level.metre[(self._beat + 1) * self._stride].time_s
        since_s, elapsed_s = max(time_s - self._span[0], 0), time_s - last.time_s
        ease = 1 - math.exp(-elapsed_s / SETTLES_S)
        energy, verse = self._mood(time_s)
        speed = (
            LEAVING_SPEED
            if rules.ending and rules.ending[0] == "won"
            else CALM_SPEED + (LOUD_SPEED - CALM_SPEED) * energy
        )
        speed = CALM_SPEED / 2 if settings.reduced_motion else last.speed + (speed - last.speed) * ease
        self.last = Moment(
            time_s,
            elapsed_s,
            0 if rules.outcome else (1 - min(between_ticks, 1)) * TICK_S,
            self._beat + since_s / (self._span[1] - self._span[0]),
            math.exp(-since_s / PULSE_FADES_S) * min(since_s / 0.03, 1),
            last.energy + (energy - last.energy) * ease,
            last.verse + (verse - last.verse) * ease,
            last.travel + speed * elapsed_s,
            speed,
            settings.flashes,
            settings.reduced_motion,
        )
        return self.last

    def _mood(self, time_s: float) -> tuple[float, float]:
        song = self._rules.level.song
        time_s %= song.duration
        label = next((each.label for each in reversed(song.sections) if each.start <= time_s), "")
        frame = frame_of(song, time_s)
        return float(song.intensity[frame]), self._verses.get(label, 0)
