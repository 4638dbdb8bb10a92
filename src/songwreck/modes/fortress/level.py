"""A fortress made ready to play."""

from dataclasses import dataclass, field, replace
from typing import get_args

from songwreck.library.ears import CustomEars, custom_ears
from songwreck.library.soundtrack import Soundtrack
from songwreck.modes.fortress.lights import Lights
from songwreck.modes.fortress.options import Options
from songwreck.modes.fortress.plan import GuardKind, Plan, load_plan
from songwreck.modes.fortress.yards import Yards
from songwreck.sim.cover import Cover

RADIO_DB = (52, 64, 72, 75, 76, 76, 73, 66)  # at 1 m, in a song's loud passages


@dataclass(frozen=True, eq=False)
class Level:
    options: Options
    plan: Plan
    yards: Yards
    lights: Lights
    soundtrack: Soundtrack
    radio: Cover
    ears: CustomEars = field(default_factory=CustomEars)


def make_level(soundtrack: Soundtrack, options: Options) -> Level:
    return level_of(load_plan(options.level), soundtrack, options)


def with_custom_ears(level: Level) -> Level:
    if level.options.distance_only:
        return level
    return replace(level, ears=custom_ears("fortress", get_args(GuardKind)))


def level_of(plan: Plan, soundtrack: Soundtrack, options: Options) -> Level:
    yards = Yards(plan)
    return Level(options, plan, yards, Lights(yards), soundtrack, Cover(soundtrack, RADIO_DB))
