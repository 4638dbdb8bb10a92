"""The particles that answer each kind of event."""

from dataclasses import replace

from songwreck.modes.island.models.landmarks import BEACON_FLAME_M, CAIRN_FLAME_M
from songwreck.stage.colours import Colour
from songwreck.stage.drawing.particles import Puff
from songwreck.terrain.mission import Climate, Item
from songwreck.terrain.palette import PALETTES

Answer = tuple[tuple[Puff, float], ...]  # each with its height above the event

BEAT = "#40ffe0"
ITEM_COLOURS: dict[Item, Colour] = {
    "flare_gun": "#ff8a30",
    "flares": "#ff4c80",
    "fruit": "#ffd040",
    "wood": "#ffe0a8",
    "stones": "#d0e4ff",
}
_LEAVES: dict[Climate, Colour] = {
    "temperate": "#7cb848",
    "tropical": "#58b840",
    "arid": "#a8ac58",
    "arctic": "#ffffff",
}

SPRAY = Puff(7, "#ffffff", 0.55, (0.07, 0.03), rise_mps=2.4, spread_mps=1.6, gravity_mps2=9, origin_m=0.3)
SPLASH = replace(SPRAY, count=34, size_m=(0.11, 0.04), life_s=0.8, rise_mps=4, spread_mps=2.4)
SPARKS = Puff(22, "#ffd860", 0.7, (0.08, 0.01), rise_mps=2.4, spread_mps=3.2, gravity_mps2=5, glow=3)
DASH_SPARKS = Puff(3, BEAT, 0.4, (0.035, 0.005), rise_mps=0.3, spread_mps=0.6, glow=3, origin_m=0.55)
STONE_TRAIL = Puff(1, "#ffffff", 0.4, (0.09, 0.01), spread_mps=0, opacity=0.6, least_light=0.6)
FLARE = Puff(2, "#ff4030", 0.3, (0.7, 0.15), spread_mps=1.2, glow=6)
FLARE_SMOKE = Puff(1, "#ff8c84", 3.2, (0.25, 1.4), rise_mps=0.3, spread_mps=0.3, opacity=0.5, least_light=0.5)
FLARE_DRIP = Puff(1, "#ffa060", 1.2, (0.12, 0.02), spread_mps=3, gravity_mps2=6, glow=4)
BOW_WAVE = Puff(
    6, "#ffffff", 0.8, (0.16, 0.1), rise_mps=2.2, spread_mps=2.4, gravity_mps2=6, opacity=0.8, origin_m=0.8
)
BREAKER = Puff(
    150, "#ffffff", 1.4, (0.24, 0.12), rise_mps=8, spread_mps=6, gravity_mps2=9, opacity=0.85, origin_m=2
)
SPLINTERS = Puff(36, "#8a5632", 1.5, (0.16, 0.12), rise_mps=8, spread_mps=8, gravity_mps2=12, origin_m=1)
_SMOKE = Puff(7, "#d8d4dc", 0.9, (0.12, 0.45), rise_mps=1.1, spread_mps=0.7, opacity=0.5, origin_m=0.2)
_NOTICE = Puff(9, "#ffffff", 0.35, (0.08, 0.01), rise_mps=1.8, spread_mps=2.6, glow=2, origin_m=0.2)
_HEAD_M = 2.3  # a hunter's


def answers(climate: Climate) -> dict[str, Answer]:
    palette = PALETTES[climate]
    soil = palette.top if climate == "arctic" else palette.sand
    dust = Puff(4, soil, 0.55, (0.07, 0.26), rise_mps=0.5, spread_mps=0.8, opacity=0.5, origin_m=0.12)
    cloud = replace(dust, count=12, size_m=(0.12, 0.4), spread_mps=2.4)
    smother = replace(cloud, count=22, life_s=1.0, size_m=(0.2, 0.7), rise_mps=0.9, opacity=0.6, origin_m=0.5)
    clods = Puff(12, "#7a5636", 0.7, (0.09, 0.06), rise_mps=4.2, spread_mps=2, gravity_mps2=13, origin_m=0.3)
    leaves = Puff(6, _LEAVES[climate], 1.4, (0.07, 0.06), spread_mps=1.2, gravity_mps2=2.5, origin_m=0.8)
    beat = replace(
        SPARKS,
        colour=BEAT,
        count=14,
        size_m=(0.05, 0.01),
        life_s=0.4,
        gravity_mps2=0,
        rise_mps=0.8,
        spread_mps=4.5,
    )
    blaze = replace(SPARKS, count=40, life_s=1.3, rise_mps=4.5, colour="#ffa040")
    steam = replace(_SMOKE, colour="#ff6450", rise_mps=2.2, spread_mps=1.6, least_light=0.7)
    sweat = replace(SPRAY, colour="#a0dcff", count=9, spread_mps=2.6, least_light=0.8)

    def notice(colour: Colour, count: int = 9) -> Answer:
        return ((replace(_NOTICE, colour=colour, count=count), _HEAD_M),)

    return {
        **{item: ((replace(SPARKS, colour=colour), 0.9),) for item, colour in ITEM_COLOURS.items()},
        "step": ((dust, 0.05),),
        "jump": ((cloud, 0.05),),
        "land": ((cloud, 0.05),),
        "spring": ((cloud, 0.05), (replace(beat, rise_mps=6, spread_mps=2.5, origin_m=0.6), 0.1)),
        "splash": ((SPLASH, 0),),
        "dash": ((beat, 0.9),),
        "stumble": ((smother, 0.2), (clods, 0.1)),
        "rustle": ((leaves, 1.6),),
        "treetop": ((replace(leaves, count=20, spread_mps=2.2), 1.5),),
        "throw": ((replace(dust, colour="#ffffff"), 1.6),),
        "decoy": ((cloud, 0.1), (replace(_NOTICE, colour="#8cd8ff"), 0.2)),
        "dig": ((clods, 0.1), (dust, 0.1)),
        "kindle": ((replace(SPARKS, count=10, life_s=0.4, spread_mps=1.6), 0.3),),
        "hole": ((smother, 0.9), (replace(clods, count=24), 1.0)),
        "cache": ((replace(blaze, colour="#ffe060", rise_mps=6), 1.0),),
        "campfire": ((blaze, 0.3), (_SMOKE, 0.6)),
        "cairn": ((blaze, CAIRN_FLAME_M),),
        "fanned": ((replace(blaze, count=12), BEACON_FLAME_M),),
        "fumble": ((smother, BEACON_FLAME_M),),
        "blaze": ((replace(blaze, count=120, rise_mps=8, spread_mps=7), BEACON_FLAME_M),),
        "restocked": ((replace(SPARKS, colour=ITEM_COLOURS["flares"]), 0.9),),
        "eat": (
            (
                replace(clods, colour="#ffa040", count=7, size_m=(0.035, 0.02), rise_mps=1.4, spread_mps=1),
                1.4,
            ),
        ),
        "refused": ((replace(_SMOKE, count=3), 1.9),),
        "flare": ((replace(SPARKS, colour="#ff6040", rise_mps=6), 2.1), (_SMOKE, 2.1)),
        "unseen": ((_SMOKE, 1.9),),
        "signalled": tuple(
            (replace(blaze, colour=colour, count=20, spread_mps=5), 1.5) for colour in (BEAT, "#ffe060")
        ),
        "died": ((smother, 0.2),),
        "bolt": ((cloud, 0.1),),
        "heard": notice("#ffe8a0", 4),
        "curious": notice("#ffd040"),
        "lured": notice("#8cd8ff"),
        "noticed": notice("#ff4030", 18),
        "chase": ((cloud, 0.1),),
        "lunge": notice("#ff2010", 14),
        "snap": ((replace(_NOTICE, count=12), 1.5),),
        "bite": ((replace(SPARKS, colour="#ff5040", life_s=0.45, spread_mps=5), 1.2), (cloud, 0.1)),
        "gave_up": ((replace(_SMOKE, count=4), _HEAD_M),),
        "startled": ((sweat, _HEAD_M),),
        "angered": ((steam, _HEAD_M),),
        "trapped": ((smother, 1.0), (replace(SPARKS, count=10), 1.6)),
        "slipped": notice(BEAT, 6),
    }
