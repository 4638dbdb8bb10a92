"""Small games on a flat meadow. The song is quiet for a minute and loud for the next, at 120 BPM."""

from dataclasses import replace

from songwreck.modes.island.level import furnish
from songwreck.modes.island.rules import IslandRules
from songwreck.sim.contract import TICK_HZ, TICK_S, Command
from songwreck.terrain.mission import Placed
from tests.worlds import meadow, song, soundtrack

VERSE_AND_CHORUS = (("A", 0.0), ("B", 1.0))
CHORUS_S, PLANE_S = 70.0, 97.0
STILL, USE = Command(), Command(use=True)
FAR_OFF = (Placed("flare_gun", -60, 0), Placed("flares", -70, 0), Placed("beacon", -80, 0))
PRESSES = dict.fromkeys(("jump", "use", "throw", "dash", "dig", "kindle", "fire"), False)


def north(pace="run"):
    return Command(north=1, pace=pace)


def game(*objects, difficulty="normal", seed=0, at_s=0.0, island=None, music=None, **changes):
    """The errand's things are out of the way, unless given."""
    given = {thing.kind for thing in objects}
    objects += tuple(thing for thing in FAR_OFF if thing.kind not in given)
    land = meadow(objects=objects, **{"wind": 0, **changes})
    music = soundtrack(music or song(VERSE_AND_CHORUS, duration=120))
    rules = IslandRules(furnish(island(land) if island else land, music, edited=True), seed, difficulty)
    skip_to(rules, at_s)
    return rules


def skip_to(rules, time_s):
    return [event.kind for event in rules.step(STILL, time_s)]


def play(rules, command, seconds=TICK_S):
    """Presses last one tick. Gives the kinds of event, without steps."""
    events = []
    for _ in range(round(seconds * TICK_HZ)):
        events += rules.step(command, rules.time_s + TICK_S)
        command = replace(command, **PRESSES, tune=None)
    return [event.kind for event in events if event.kind != "step"]


def post(hunter, heading):
    """It stands facing one way until something disturbs it."""
    hunter.heading = hunter.course = heading
    hunter.begin("dance", 0)
    return hunter
