"""Made-up weapons and tunes, and a way to run a game."""

import math

from songwreck.cppn import Connection, Genome, Node, save_genome
from songwreck.modes.evolve import tunes, weapons
from songwreck.sim.contract import TICK_HZ, TICK_S, Command


def genome(kind, **outputs):
    """Each output is a steady value within 1, or a mapping from inputs to weights."""
    bias, links = len(kind.INPUTS), []
    for name, wiring in outputs.items():
        target = bias + 1 + kind.OUTPUTS.index(name)
        if isinstance(wiring, dict):
            links += [Connection(kind.INPUTS.index(each), target, weight) for each, weight in wiring.items()]
        else:
            links.append(Connection(bias, target, math.atanh(wiring)))
    nodes = [Node(bias + 1 + index, "tanh") for index in range(len(kind.OUTPUTS))]
    return Genome(kind.INPUTS, kind.OUTPUTS, tuple(nodes), tuple(links))


def kit(folder, weapon=None, tune=None):
    """Options for a straight weapon and a tune of one repeated note, but for what is given."""
    paths = {"weapon": folder / "weapon.json", "tune": folder / "tune.json"}
    save_genome(genome(weapons, **weapon or {}), paths["weapon"])
    save_genome(genome(tunes, **tune or {}), paths["tune"])
    return paths


def run(rules, seconds=TICK_S, **command):
    """The events of that long, with any picks in the first tick alone."""
    events = []
    for _ in range(round(seconds * TICK_HZ)):
        events += rules.step(Command(**command), rules.time_s + TICK_S)
        command.pop("picks", None)
    return events


def kinds(events):
    return [event.kind for event in events]


def place(rules, kind, x, y=0.0):
    foe = rules.horde.add(kind, y, 0.5)
    foe.x = x
    return foe
