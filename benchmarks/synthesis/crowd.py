"""A thousand sources of ten patches, spread over a field, with a listener walking through them."""

import math
import time
from random import Random

from songwreck.synth import RATE, Engine, Voice

SOUNDS = (
    "wood_fire",
    "gas_fire",
    "howl",
    "leaves",
    "stream",
    "crickets",
    "footsteps",
    "fan",
    "motor",
    "bottle",
)
SOURCES, DETAILED, FIELD_M, VOLUME = 1000, 104, 60.0, 0.5
WALK_MPS, CIRCLE_M = 1.5, 10.0
BUFFER_S = 512 / RATE


def populate(engine: Engine, radius: float | None = None) -> list[Voice]:
    random, voices = Random(0), []
    for sound in SOUNDS:
        engine.load(sound)
    engine.set_reverb(0.3)
    for number in range(SOURCES):
        metres, angle = FIELD_M * math.sqrt(random.random()), random.uniform(0, math.tau)
        place = metres * math.cos(angle), metres * math.sin(angle)
        voices.append(engine.play(SOUNDS[number % len(SOUNDS)], position=place, radius=radius, volume=VOLUME))
    return voices


def walk(engine: Engine) -> None:
    angle = engine.time * WALK_MPS / CIRCLE_M
    ahead = -math.sin(angle), math.cos(angle)
    place = CIRCLE_M * math.cos(angle), CIRCLE_M * math.sin(angle)
    engine.listen(place, facing=ahead, velocity=[WALK_MPS * part for part in ahead])


def measure(seconds: float, *, whole: bool) -> dict[str, float]:
    """CPU time over the sound's time, in the device's buffers, and how many voices there were.

    The baseline is the `whole` crowd at full detail, for which each source is made as wide as the field.
    """
    engine = Engine(live=False, seed=0, detailed=SOURCES if whole else DETAILED)
    voices = populate(engine, FIELD_M if whole else None)
    engine.render(1)
    costs, counts = [], []
    for _ in range(round(seconds / BUFFER_S)):
        walk(engine)
        start = time.thread_time()
        engine.render(BUFFER_S)
        costs.append(time.thread_time() - start)
        counts.append(engine.census())
    return {
        "share": sum(costs) / len(costs) / BUFFER_S,
        "worst_share": max(costs) / BUFFER_S,
        "sounding": sum(voice.playing for voice in voices),
        "full": min(count.full for count in counts),
        "merged": max(count.merged for count in counts),
    }
