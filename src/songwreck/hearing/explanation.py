"""Why a listener heard a sound, or did not."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from songwreck.hearing import audience, broadcaster, memory
from songwreck.hearing.chain import name_of
from songwreck.hearing.errors import HearingError
from songwreck.hearing.sifting import Batch, Sieve
from songwreck.hearing.sound import Sound

if TYPE_CHECKING:
    from songwreck.hearing.characters import Listener


class Step(NamedTuple):
    name: str  # of the filter
    change_db: float  # what it added to the saliency; negative for what it took


@dataclass(frozen=True)
class Explanation:
    """`source_db` and the `change_db` of every step add up to `saliency_db`. It prints as a small table.

    `verdict` is "heard", "too faint", "out of range", "distracted" (audible, but others hold the attention),
    "audible" (but no update has found it so), "own sound", "other channel" or "noise".
    """

    source_db: float  # the saliency at 1 m, to a young ear in silence
    steps: tuple[Step, ...]  # a `name` and a `change_db` for each filter
    saliency_db: float
    heard: bool  # whether any update so far gave this listener a percept of it
    verdict: str

    def __str__(self) -> str:
        rows = [("source", self.source_db), *self.steps, (self.verdict, self.saliency_db)]
        width = max(len(name) for name, _ in rows)
        return "\n".join(f"{name:{width}} {value:+z6.1f} dB" for name, value in rows)


def explain(listener: "Listener", sound: Sound) -> Explanation:
    if not isinstance(sound, Sound) or sound._broadcaster is not listener._world._broadcaster:
        raise HearingError(f"{sound!r:.60} is not a sound of this listener's world.")
    saliencies_db = _after_each_filter(listener, sound)
    steps = tuple(
        Step(name_of(each), after - before if before > -math.inf else 0.0)
        for each, before, after in zip(listener.filters, saliencies_db, saliencies_db[1:], strict=False)
    )
    heard = listener._serial in sound._heard_by
    barred = _barred(listener, sound)
    if barred:
        return Explanation(saliencies_db[0], (*steps, Step(barred, -math.inf)), -math.inf, heard, barred)
    verdict = "heard" if heard else _unheard(listener, saliencies_db[-1])
    return Explanation(saliencies_db[0], steps, saliencies_db[-1], heard, verdict)


def _after_each_filter(listener: "Listener", sound: Sound) -> list[float]:
    """The kernel is given one ear with no filter, one with the first, one with the first two, and so on."""
    world, standard = listener._world, list(listener.filters._standard.values())
    rows = [audience.row(listener, standard[:count], math.inf) for count in range(len(standard) + 1)]
    tables, table = audience.tables(rows), broadcaster.table([sound])
    table["emitter"], table["channel"] = -1, tables.ears["channel"][0]
    places = np.array([listener.position] * len(rows))
    noises = broadcaster.table(broadcaster.west_to_east(world._broadcaster.noises))
    found = Sieve().run(
        tables, places, table, noises, world._background, world._obstacles.scenery(), memory.blank(len(rows))
    )
    saliencies_db: list[float] = (10 * np.log10(found["saliency"])).tolist()
    if len(found) == len(rows) and listener.filters._custom:
        batch = Batch(found[-1:], [listener] * len(rows), places, [sound], table)
        for custom in listener.filters._custom:
            batch.apply(custom, np.ones(1, np.bool_))
            saliencies_db.append(batch.saliency_db().item())
    return saliencies_db + [-math.inf] * (len(listener.filters) + 1 - len(saliencies_db))


def _barred(listener: "Listener", sound: Sound) -> str:
    if sound.channel != listener.channel:
        return "other channel"
    if sound.noise:
        return "noise"
    return "own sound" if sound.emitter is listener else ""


def _unheard(listener: "Listener", saliency_db: float) -> str:
    if saliency_db <= 0:
        return "out of range" if saliency_db == -math.inf else "too faint"
    rivals = sum(percept.saliency_db >= saliency_db for percept in listener.percepts)
    return "distracted" if rivals >= listener.attention else "audible"
