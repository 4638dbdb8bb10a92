"""The guards' usual ears, and what the lab needs to try them out."""

import functools
from dataclasses import replace
from pathlib import Path
from typing import get_args

from songwreck.hearing import EarProfile, load_profile
from songwreck.library.ears import Hearers, Sample
from songwreck.modes.fortress.cues import CUES, NIGHT_DB, levels_db
from songwreck.modes.fortress.level import RADIO_DB
from songwreck.modes.fortress.plan import GuardKind

FRIEND_DB = 16.0  # a call matters this much less from anyone else
_STEPS = ("walk gravel", "creep gravel", "run gravel", "walk grass", "walk wood", "walk metal")
_OTHERS = ("creak", "ease", "switch", "shatter", "plop", "telephone", "call plain", "alarm plain")


@functools.cache
def usual_ears(kind: str) -> EarProfile:
    profile = load_profile(Path(__file__).with_name("ears") / f"{kind}.json")
    return replace(profile, relevance_db={"call": -FRIEND_DB})


def hearers() -> Hearers:
    return Hearers(
        "guard",
        {kind: usual_ears(kind) for kind in get_args(GuardKind)},
        {CUES[name].title: Sample(CUES[name].kind, levels_db(name).tolist()) for name in _STEPS + _OTHERS},
        {
            "a radio": Sample("noise", RADIO_DB),
            "a generator": Sample("noise", levels_db("generator").tolist()),
        },
        NIGHT_DB,
    )
