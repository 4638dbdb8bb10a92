"""What each event sounds like."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from songwreck.modes.evolve.arena import WIDTH
from songwreck.modes.evolve.foes import BOSSES, BREEDS
from songwreck.modes.evolve.sound import noises
from songwreck.modes.evolve.sound.band import place
from songwreck.sim.contract import Event
from songwreck.synth import Engine, Patch

STEREO = 0.8  # the side of the arena's edge
LOWEST_CHIME, LOWEST_HORN = 74, 36  # the lowest that the tonic may be
# The same again any sooner is left out, so that a crowd is no louder than a few.
GAPS_S = {"hit": 0.06, "blocked": 0.1, "volley": 0.08, "warning": 0.3, "charge": 0.15, "destroyed": 0.06}
DIN_S = 0.5
SHARD_GAP_S, SHARD_QUEUE_S, SHARD_RUN_S, SHARD_DEGREES = 0.055, 0.25, 0.8, (3, 4, 5, 6, 7, 8, 7, 5)
_SIZES: dict[str, float] = {kind: min(breed.radius / 3, 1) for kind, breed in BREEDS.items()}
# The degrees of the scale, the seconds between them, and the volume.
_JINGLES: dict[str, tuple[Sequence[int], float, float]] = {
    "repair": ((0, 2, 3, 5), 0.06, 0.8),
    "charged": ((0, 3, 5, 8, 5, 8), 0.07, 0.8),
    "multiplier": ((3, 5, 7), 0.045, 0.6),
    "generation": ((0, 1, 2, 3, 4, 5, 7, 8), 0.05, 0.65),
    "flourish": ((8, 7, 6, 5, 4, 3, 2, 1, 0), 0.04, 0.6),
    "locked": ((3, 5), 0.08, 0.8),
    "unlocked": ((5, 3), 0.08, 0.6),
    "kept": ((5, 3, 5), 0.05, 0.6),
}


class Stroke(NamedTuple):
    sound: Patch
    volume: float
    params: dict[str, Any]
    delay_s: float = 0.0


class Effects:
    sounds = (
        noises.space_tick,
        noises.space_zap,
        noises.space_rush,
        noises.space_blast,
        noises.space_chime,
        noises.space_horn,
    )

    def __init__(self, engine: Engine, scale: Sequence[int]) -> None:
        self._engine, self._scale = engine, scale
        self._last_s: dict[str, float] = {}
        self._din = 0.0  # how many blasts still ring
        self._shard_s, self._shards = -math.inf, 0

    def answer(self, event: Event, song_s: float, gain: float) -> None:
        great = event.kind == "destroyed" and event.text in (*BOSSES, "warden")
        since_s = song_s - self._last_s.get(event.kind, -math.inf)
        if since_s < GAPS_S.get(event.kind, 0) and not great:
            return
        self._last_s[event.kind] = song_s
        position = place(STEREO * min(max(2 * event.x / WIDTH - 1, -1), 1))
        strokes = self._shard(song_s) if event.kind == "shard" else self._strokes(event)
        if event.kind == "destroyed" and not great:
            self._din = self._din * math.exp(-since_s / DIN_S) + 1
            gain /= math.sqrt(self._din)
        for sound, volume, params, delay_s in strokes:
            at = self._engine.time + delay_s if delay_s else None
            self._engine.play(sound, position=position, radius=1, volume=gain * volume, at=at, **params)

    def _strokes(self, event: Event) -> Iterator[Stroke]:
        yield from _noises(event)
        if event.kind in _JINGLES:
            degrees, gap_s, volume = _JINGLES[event.kind]
            for index, degree in enumerate(degrees):
                yield self._chime(degree, volume, 0.8 if index == len(degrees) - 1 else 0.3, index * gap_s)
        minor = LOWEST_HORN + (self._scale[-1] - LOWEST_HORN) % 12
        if event.kind == "boss":
            yield Stroke(noises.space_horn, 1.0, {"pitch": minor, "length": 0.7})
            yield Stroke(noises.space_horn, 1.2, {"pitch": minor - 5, "length": 1.6}, 0.95)
        elif event.kind in ("phase", "fury") or (event.kind, event.text) == ("called", "warden"):
            yield Stroke(noises.space_horn, 0.9, {"pitch": minor + 3 * (event.z == 2), "length": 0.9})
        elif event.kind == "warning":  # two notes that the tune hardly reaches
            hz = 440 * 2 ** ((self._pitch(7) - 69) / 12)
            for delay_s in (0, 0.13):
                yield _zap(0.45, hz, hz, 0.08, 0.15)._replace(delay_s=delay_s)

    def _shard(self, song_s: float) -> Iterator[Stroke]:
        """Those that come close together climb the scale, one after another."""
        due_s = max(song_s, self._shard_s + SHARD_GAP_S)
        if due_s < song_s + SHARD_QUEUE_S:
            self._shards = self._shards + 1 if song_s < self._shard_s + SHARD_RUN_S else 0
            self._shard_s = due_s
            yield self._chime(SHARD_DEGREES[self._shards % len(SHARD_DEGREES)], 0.4, 0.16, due_s - song_s)

    def _chime(self, degree: int, volume: float, length_s: float, delay_s: float) -> Stroke:
        return Stroke(noises.space_chime, volume, {"pitch": self._pitch(degree), "length": length_s}, delay_s)

    def _pitch(self, degree: int) -> int:
        scale, (octave, index) = self._scale, divmod(degree, len(self._scale))
        return LOWEST_CHIME + (scale[0] - LOWEST_CHIME) % 12 + 12 * octave + (scale[index] - scale[0]) % 12


def _noises(event: Event) -> list[Stroke]:
    """All that is in no key."""
    match event.kind, event.text:
        case "hit", kind:
            return [_tick(0.5, 6000 - 3200 * _SIZES[kind], 0.05)]
        case "blocked", _:
            return [_tick(0.4, 260, 0.07)]
        case "destroyed", kind if kind in BOSSES:
            chain = [_blast(0.45 + 0.1 * (index % 3), 0.22 * index) for index in range(6)]
            return [*chain, _blast(1, 1.4), _rush(0.8, 300, 6000, 1.5)]
        case "destroyed", kind:
            return [_blast(_SIZES[kind])]
        case "volley", _:
            many = min(math.log(max(event.z, 1), 40), 1)
            return [_zap(0.3 + 0.35 * many, 2600 - 1900 * many, 420 - 340 * many, 0.07 + 0.13 * many, 0.5)]
        case "charge", _:
            return [_rush(0.6, 4500, 700, 0.6)]
        case "called", "comet":
            return [_rush(0.5, 2500, 9000, 0.9)]
        case "phase", _:
            return [_blast(0.65)]
        case "hurt", _:
            return [_blast(0.5), _zap(1.5, 330, 55, 0.32, 1), _tick(1.2, 2400, 0.25)]
        case "lost", _:
            return [_blast(0.9), _zap(1.0, 700, 35, 1.5, 0.7)]
        case "flourish", _:
            return [_blast(0.7), _rush(1.0, 500, 9000, 0.9)]
        case "offer", "weapon":
            return [_rush(0.6, 1500, 7000, 0.16), _tick(0.7, 1800, 0.04)._replace(delay_s=0.1)]
        case "offer", _:
            return [_rush(0.6, 7000, 1500, 0.2)]
        case "locked" | "unlocked", _:
            return [_tick(0.9, 1300, 0.04)]
        case "none_kept" | "no_room", _:
            return [_zap(0.6, 150, 130, 0.08, 0.7)._replace(delay_s=delay_s) for delay_s in (0, 0.12)]
    return []


def _blast(size: float, delay_s: float = 0) -> Stroke:
    return Stroke(noises.space_blast, 0.5 + 0.9 * size, {"size": size}, delay_s)


def _tick(volume: float, hz: float, length_s: float) -> Stroke:
    return Stroke(noises.space_tick, volume, {"hz": hz, "to_hz": 0.7 * hz, "length": length_s})


def _zap(volume: float, hz: float, to_hz: float, length_s: float, edge: float) -> Stroke:
    return Stroke(noises.space_zap, volume, {"hz": hz, "to_hz": to_hz, "length": length_s, "edge": edge})


def _rush(volume: float, hz: float, to_hz: float, length_s: float) -> Stroke:
    return Stroke(noises.space_rush, volume, {"hz": hz, "to_hz": to_hz, "length": length_s})
