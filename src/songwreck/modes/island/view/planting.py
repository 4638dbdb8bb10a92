"""Decides which species each tree, bush and rock is, by climate and landscape."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.island.level import Level, luck, stand
from songwreck.modes.island.models import bushes, landmarks
from songwreck.modes.island.view.scenery import DETAILS, Stand
from songwreck.stage import trees
from songwreck.stage.meshes import Mesh
from songwreck.terrain import Flag
from songwreck.terrain.island import flagged_places, placed, region_indices
from songwreck.terrain.mission import Climate, Kind, Landscape
from songwreck.terrain.palette import PALETTES

Species = Callable[[int], Mesh]  # from a level of detail, 0 being the finest

SHORE_M = 5.0  # below this, trees are the climate's shore species
SAPLINGS = 0.14
UNDERSTOREY = 0.3  # the share of a landscape's trees and bushes that are its second species

_OAK = partial(trees.broadleaf, "#2f7a3c", "#8cc44c", "#6e4e3a")
_CHERRY = partial(trees.broadleaf, "#d9739c", "#ffd3de", "#5a4040")
_BIRCH = partial(trees.slender, "#d8862c", "#ffd95a", "#efe8dc")
_POPLAR = partial(trees.slender, "#3f8a42", "#b0d458", "#7a6048")
_PINE = partial(trees.conifer, "#1c5a48", "#4c9a58", None)
_JUNGLE = partial(trees.umbrella, "#17703f", "#6cc440", "#8a7058")
_FLAME = partial(trees.umbrella, "#d83a3c", "#ff9a4c", "#6a5044")
_ORCHID = partial(trees.broadleaf, "#c8587c", "#ffc4cc", "#6a5044")
_ACACIA = partial(trees.umbrella, "#66783a", "#b4b858", "#6c4a38")
_JACARANDA = partial(trees.broadleaf, "#6c6c9c", "#d0b4e8", "#5c4238")
_SNAG = partial(trees.bare, "#8a6c58")
_SPRUCE = partial(trees.conifer, "#124c50", "#2c7c6c", "#f0f5fc")
_LARCH = partial(trees.conifer, "#b0622a", "#f0b04c", None)
_RIME = partial(trees.broadleaf, "#9aa8dc", "#f6eaff", "#4c4458")
_WINTER_BIRCH = partial(trees.bare, "#5a4c54")

_TREES: dict[Climate, dict[Landscape | None, tuple[Species, Species]]] = {
    "temperate": {
        "meadow": (_OAK, _POPLAR),
        "forest": (_PINE, _OAK),
        "blossom": (_CHERRY, _POPLAR),
        "heath": (_BIRCH, _PINE),
        "grove": (_BIRCH, _BIRCH),
        "crags": (_PINE, _PINE),
        None: (_PINE, _POPLAR),
    },
    "tropical": {
        "meadow": (trees.palm, trees.banana),
        "forest": (_JUNGLE, trees.palm),
        "blossom": (trees.palm, _ORCHID),
        "heath": (_FLAME, trees.palm),
        "grove": (trees.palm, trees.palm),
        "crags": (trees.banana, _FLAME),
        None: (trees.palm, trees.palm),
    },
    "arid": {
        "meadow": (_ACACIA, trees.cactus),
        "forest": (_ACACIA, trees.palm),
        "blossom": (_JACARANDA, trees.cactus),
        "heath": (trees.cactus, _SNAG),
        "grove": (trees.cactus, trees.cactus),
        "crags": (_SNAG, trees.cactus),
        None: (trees.palm, trees.palm),
    },
    "arctic": {
        "meadow": (_SPRUCE, _WINTER_BIRCH),
        "forest": (_SPRUCE, _SPRUCE),
        "blossom": (_RIME, _SPRUCE),
        "heath": (_WINTER_BIRCH, _LARCH),
        "grove": (_LARCH, _SPRUCE),
        "crags": (_SPRUCE, _WINTER_BIRCH),
        None: (_SPRUCE, _WINTER_BIRCH),
    },
}
_BUSHES: dict[Climate, tuple[Species, Species]] = {
    "temperate": (partial(bushes.shrub, "#35803e", "#86c04c"), partial(bushes.shrub, "#3c7448", "#d4a4dc")),
    "tropical": (partial(bushes.fern, "#1e8444", "#86d848"), partial(bushes.shrub, "#2a9048", "#ff7a8a")),
    "arid": (partial(bushes.shrub, "#7c7c48", "#c0b878"), partial(bushes.spikes, "#4c8c7c", "#b4d4a8", 0)),
    "arctic": (
        partial(bushes.shrub, "#7a4444", "#c87c5c"),
        partial(bushes.spikes, "#58a8e0", "#dcf6ff", 0.25),
    ),
}
_LANDMARKS: dict[Kind, Callable[[], Mesh]] = {
    "wreck": landmarks.wreck,
    "cairn": landmarks.cairn,
    "beacon": landmarks.beacon,
    "camp": landmarks.camp,
}


def plant(level: Level) -> list[Stand]:
    island, mission = level.island, level.island.mission
    groups: dict[Species, list[Floats]] = defaultdict(list)
    tree_rows = _copies(level.trees)
    tree_rows[:, 7] = np.where(luck(level.trees, 5) < SAPLINGS, 0.3 + 0.3 * luck(level.trees, 6), 1)
    regions = region_indices(mission, level.trees[:, 0], level.trees[:, 1])
    for row, region, second in zip(tree_rows, regions, luck(level.trees, 4) < UNDERSTOREY, strict=True):
        landscape = None if row[2] < SHORE_M else mission.regions[region].landscape
        groups[_TREES[mission.climate][landscape][int(second)]].append(row)

    places = flagged_places(island, Flag.BUSH)
    for row, second in zip(
        _copies(stand(island, places, 0.7 + 0.7 * luck(places, 0))),
        luck(places, 4) < UNDERSTOREY,
        strict=True,
    ):
        groups[_BUSHES[mission.climate][int(second)]].append(row)

    palette = PALETTES[mission.climate]
    for seed in range(2):
        groups[partial(bushes.boulder, palette.rock, palette.rock_band, seed)] += list(
            _copies(level.rocks)[seed::2]
        )
    stands = [
        Stand([species(detail) for detail in range(DETAILS)], np.array(rows))
        for species, rows in groups.items()
    ]

    for kind, model in _LANDMARKS.items():
        rows = [
            (thing.x, thing.y, level.ground.height(thing.x, thing.y), 1, np.radians(thing.heading), 0, 1, 1)
            for thing in placed(island, kind)
        ]
        stands.append(Stand([model()] * DETAILS, np.array(rows)))
    return stands


def _copies(standing: Floats) -> Floats:
    """Give each row of x, y, z and size its own heading, tint and height, and make it fully grown."""
    manner = [2 * np.pi * luck(standing, 1), 2 * luck(standing, 2) - 1, 0.88 + 0.27 * luck(standing, 3)]
    return np.column_stack([standing, *manner, np.ones(len(standing))])
