"""The hunters' usual ears, and what the lab needs to try them out."""

from songwreck.hearing import EarProfile
from songwreck.library.ears import Hearers, Sample
from songwreck.modes.island.air import EARS
from songwreck.modes.island.cues import CUES, LOUD_DB, levels_db

QUIET_PASSAGE_DB = -15.0  # against a loud one
_STEPS = ("walk grass", "creep grass", "run grass", "walk sand", "walk leaves")
_OTHERS = ("splash", "stumble", "dig", "stone", "shot", "shout plain")


def hearers() -> Hearers:
    titles = {name: name.replace(" ", " on ") for name in _STEPS} | {
        name: CUES[name].title for name in _OTHERS
    }
    return Hearers(
        "hunter",
        {
            kind: EarProfile(age=round(sum(ages) / 2), masking_margin_db=margin_db)
            for kind, (ages, margin_db) in EARS.items()
        },
        {title: Sample(CUES[name].kind, levels_db(name).tolist()) for name, title in titles.items()},
        {"surf": Sample("noise", levels_db("surf").tolist())},
        [level_db + QUIET_PASSAGE_DB for level_db in LOUD_DB],
    )
