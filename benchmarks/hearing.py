"""The cost of a tick of hearing, beside a plain reference that takes one pair at a time.

A tick moves every listener, changes every noise's levels, replaces the sounds that have ended (each lasts
half a second), swings a door twice a second, and updates the world. Times are CPU time.
"""

import argparse
import json
import statistics
import time
from typing import NamedTuple

import numpy as np
from py_trees.common import Status
from py_trees.composites import Selector, Sequence

from benchmarks.listening import scenes
from benchmarks.listening.reference import Reference
from songwreck import hearing
from songwreck.hearing.cognition import Action, Condition

RATE_HZ, SOUND_TICKS, WALK_MPS = 60, 30, 1.4


class Cost(NamedTuple):
    mean_ms: float
    worst_ms: float  # the 99th percentile
    pairs: int  # the fewest that were in range in any tick
    lags_db: list[float]  # in the last, between each percept and the same path traced afresh


def downwind(pairs: hearing.Pairs) -> None:
    east = pairs.listener_positions[:, 0] - pairs.sound_positions[:, 0]
    pairs.bias_db += 3 * east / np.maximum(pairs.distance_m, 1)


downwind.most_gain_db = 3


def play(name: str, scene: scenes.Scene, ticks: int, *, extra=None, silent: bool = False, **settings) -> Cost:
    rng, staged, terrain = np.random.default_rng(2), scenes.Staged(scene, **settings), scene.terrain()
    world, count = staged.world, len(scene.sounds)
    for listener in world.listeners if extra else ():
        listener.filters.add(extra)
    for sound in staged.sounds:
        sound.stop()
    places = np.array([ear.position for ear in scene.ears])
    headings = rng.uniform(0, 2 * np.pi, len(places))
    strides = np.stack([np.cos(headings), np.sin(headings), 0 * headings], axis=1) * WALK_MPS / RATE_HZ
    costs, pairs = [], []
    for tick in range(SOUND_TICKS + ticks):
        due = 0 if silent else len(range(tick % SOUND_TICKS, count, SOUND_TICKS))
        fresh = [scenes.source(rng, scene, terrain) for _ in range(due)]
        levels = [(noise.levels_db + rng.uniform(-3, 3, 8)).tolist() for noise in scene.noises]
        places += strides
        began = time.thread_time()
        if not silent:
            world.move_listeners(places)
            for noise, levels_db in zip(staged.noises, levels, strict=True):
                noise.levels_db = levels_db
            for sound in fresh:
                staged.emit(sound, SOUND_TICKS / RATE_HZ)
            if staged.doors and tick % SOUND_TICKS == 0:
                staged.doors[0].open = not staged.doors[0].open
        world.update(tick / RATE_HZ)
        costs.append(1000 * (time.thread_time() - began))
        pairs.append(world._sieve.in_range)
    costs, heard = costs[SOUND_TICKS:], sum(bool(listener.percepts) for listener in world.listeners)
    percepts = [percept for listener in world.listeners[:1000] for percept in listener.percepts]
    lags_db = [abs(each.saliency_db - each.listener.explain(each.sound).saliency_db) for each in percepts]
    cost = Cost(statistics.fmean(costs), float(np.percentile(costs, 99)), min(pairs[SOUND_TICKS:]), lags_db)
    print(
        f"{name}: {cost.mean_ms:.3f} ms a tick, "
        f"99% under {cost.worst_ms:.3f}; {len(scene.walls)} walls, "
        f"{cost.pairs} pairs in range, {heard} of {len(places)} listeners hear something"
    )
    return cost


def compare(scene: scenes.Scene) -> tuple[float, int, float]:
    """The reference's time in ms, the listeners on whose winners it disagrees, and the worst gap in dB."""
    reference, staged = Reference(scene), scenes.Staged(scene)
    began = time.thread_time()
    expected = [reference.hear(ear) for ear in scene.ears]
    spent_ms = 1000 * (time.thread_time() - began)
    staged.world.update(0)
    disagreements, gap_db = 0, 0.0
    for listener, winners in zip(staged.world.listeners, expected, strict=True):
        if [each.sound for each in listener.percepts] != [staged.sounds[number] for number, _ in winners]:
            disagreements += 1
            continue
        for percept, (_, saliency_db) in zip(listener.percepts, winners, strict=True):
            gap_db = max(gap_db, abs(percept.saliency_db - saliency_db))
    print(
        f"reference: {spent_ms:.0f} ms; {disagreements} listeners differ, and saliencies by {gap_db:.1g} dB"
    )
    return spent_ms, disagreements, gap_db


def each_us(name: str, action, times: int = 2000) -> float:
    began = time.thread_time()
    for count in range(times):
        action(count)
    spent_us = 1e6 * (time.thread_time() - began) / times
    print(f"{name}: {spent_us:.1f} µs")
    return round(spent_us, 1)


def small_things(scene: scenes.Scene) -> dict[str, float]:
    staged = scenes.Staged(scene)
    world, contexts = staged.world, ("asleep", "alert")
    asleep, alert = (
        hearing.EarProfile(alertness_db=-20),
        hearing.EarProfile(relevance_db={"step": 6}, attention=2),
    )
    profile = hearing.EarProfile(age=60, contexts={"asleep": asleep, "alert": alert})
    guard = world.add_listener((30, 30, 1.7), profile=profile)
    branches = [
        Sequence(name, memory=False, children=[Condition(name, lambda: False), Action(name, guard)])
        for name in ("chase", "investigate", "search")
    ]
    tree = Selector(
        "guard", memory=False, children=[*branches, Action("patrol", guard, act=lambda: Status.RUNNING)]
    )
    sources = [each.position for each in scene.sounds + scene.noises]
    places = [ear.position for ear in scene.ears]

    def switch(count: int) -> None:
        guard.context = contexts[count % 2]
        world._audience.tables()  # which the next update would pay for

    return {
        "tree_us": each_us("a tick of a tree of 11 nodes", lambda _: tree.tick_once()),
        "context_us": each_us("a change of context", switch),
        "explain_us": each_us(
            "an explanation", lambda n: world.listeners[n % 8].explain(staged.sounds[n % 5])
        ),
        "loss_us": each_us("the loss from 10 places", lambda n: world.loss_db(sources, places[n % 8])),
        "masking_us": each_us("the masker at a place", lambda n: world.masking_db(places[n % 8])),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=10, help="of play in the main scene")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    ticks, few, rng = max(arguments.seconds, 1) * RATE_HZ, RATE_HZ, np.random.default_rng(arguments.seed)

    scene, fortress = scenes.countryside(rng), scenes.fortress(rng)
    cost = play("1,000 listeners on 1 km²", scene, ticks)
    reference_ms, disagreements, gap_db = compare(scene)
    custom = play("with a filter in NumPy", scene, 2 * few, extra=downwind)
    exact = play("with no tolerance", scene, 2 * few, tolerance=0)
    wide = play("ten times as many on 10 km²", scenes.countryside(rng, 10, 10), few)
    dense = play("ten times as many on 1 km²", scenes.countryside(rng, 10, 1), few)
    figures = {
        "tick_ms": round(cost.mean_ms, 3),
        "tick_p99_ms": round(cost.worst_ms, 3),
        "pairs_in_range": cost.pairs,
        "reference_ms": round(reference_ms),
        "ratio_to_reference": round(reference_ms / cost.mean_ms),
        "disagreements": disagreements,
        "worst_gap_db": gap_db,
        "lag_median_db": round(float(np.median(cost.lags_db)), 3),
        "lag_p99_db": round(float(np.percentile(cost.lags_db, 99)), 2),
        "lag_worst_db": round(max(cost.lags_db), 2),
        "exact_tick_ms": round(exact.mean_ms, 2),
        "exact_ratio_to_reference": round(reference_ms / exact.mean_ms),
        "custom_filter_tick_ms": round(custom.mean_ms, 3),
        "tick_ms_10x": round(wide.mean_ms, 2),
        "pairs_in_range_10x": wide.pairs,
        "tick_ms_10x_dense": round(dense.mean_ms, 2),
        "pairs_in_range_10x_dense": dense.pairs,
        "fortress_tick_ms": round(play("a fortress", fortress, ticks).mean_ms, 3),
        "silent_tick_ms": round(play("in silence", fortress, ticks, silent=True).mean_ms, 4),
        "island_tick_ms": round(play("an island", scenes.island(rng), ticks).mean_ms, 3),
    }
    print(json.dumps(figures | small_things(fortress)))


if __name__ == "__main__":
    main()
