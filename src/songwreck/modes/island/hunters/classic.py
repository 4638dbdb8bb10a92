"""The state machine of *Cannibal Island* (2002), appendix 11.5. It has no ears, and nothing hides from it."""

import math

from songwreck.modes.island.hunters.mind import INVESTIGATE_MPS, Setting
from songwreck.modes.island.hunters.state import GLOAT_S, Hunter
from songwreck.terrain.relief import COAST_RADIUS_M

SEEKING_MPS = (3.6, 5.0)


def think(hunter: Hunter, setting: Setting) -> None:
    """It looks for the player only on arriving somewhere."""
    now_s, quarry = setting.now_s, setting.quarry
    if not setting.is_there(hunter):
        return
    if hunter.activity in ("chase", "gloat") and quarry.within_bite(hunter):
        setting.news.append(("snap" if quarry.safe else "bite", hunter))
        hunter.begin("gloat", now_s, GLOAT_S)
    elif math.dist(hunter.place, quarry.place) <= setting.terms.sight_m:
        setting.notice(hunter)
        hunter.suspicion, hunter.clue, hunter.clue_s = 1, quarry.place, now_s
        hunter.begin("chase", now_s)
        setting.send(hunter, quarry.place, SEEKING_MPS)
    else:
        hunter.suspicion, hunter.on_trail = 0, False
        roam(hunter, setting)


def roam(hunter: Hunter, setting: Setting) -> None:
    hunter.begin("wander", setting.now_s)
    setting.send(hunter, setting.land_near((0, 0), COAST_RADIUS_M), INVESTIGATE_MPS)
