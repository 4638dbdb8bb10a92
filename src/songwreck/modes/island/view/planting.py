"""Decides which species each tree, bush and rock is, by climate and landscape."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial

import numpy as np

from songwreck.arrays import Floats
from songwreck.modes.island.level import Level, luck, stand
from songwreck.modes.island.models import bushes, landmarks, orchard
from songwreck.modes.island.view.scenery import NOT_A_TREE, Stand
from songwreck.stage.models import trees
from songwreck.stage.models.meshes import Mesh
from songwreck.terrain import Flag
from songwreck.terrain.island import flagged_places, placed, region_indices
from songwreck.terrain.mission import Climate, Kind, Landscape
from songwreck.terrain.palette import PALETTES

Species = Callable[[int], Mesh]  # from a level of detail, 0 being the finest

SHORE_M = 5.0  # below this, trees are the climate's shore species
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

TREES: dict[Climate, dict[Landscape | None, tuple[Species, Species]]] = {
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
        "meadow": (_ACACIA, trees.quiver),
        "forest": (_ACACIA, trees.palm),
        "blossom": (_JACARANDA, trees.quiver),
        "heath": (trees.quiver, _SNAG),
        "grove": (trees.quiver, trees.quiver),
        "crags": (_SNAG, trees.quiver),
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
_BUSHES: dict[Climate, tuple[Species, ...]] = {
    "temperate": (partial(bushes.shrub, "#35803e", "#86c04c"), partial(bushes.shrub, "#3c7448", "#d4a4dc")),
    "tropical": (partial(bushes.fern, "#1e8444", "#86d848"), partial(bushes.shrub, "#2a9048", "#ff7a8a")),
    "arid": (
        partial(bushes.shrub, "#7c7c48", "#c0b878"),
        partial(bushes.spikes, "#4c8c7c", "#b4d4a8", 0),
        bushes.cactus,
    ),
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
    groups: dict[Species, list[int]] = defaultdict(list)
    regions = region_indices(mission, level.trees[:, 0], level.trees[:, 1]).tolist()
    shore, second = (level.trees[:, 2] < SHORE_M).tolist(), (luck(level.trees, 4) < UNDERSTOREY).tolist()
    for number, region in enumerate(regions):
        landscape = None if shore[number] else mission.regions[region].landscape
        groups[TREES[mission.climate][landscape][second[number]]].append(number)
    copies = _copies(level.trees, np.where(level.fruiting, -level.sprouts, level.sprouts))
    stands = [
        Stand(cache(partial(orchard.dressed, species)), copies[numbers], np.array(numbers))
        for species, numbers in groups.items()
    ]

    def add(model: Species, rows: Floats) -> None:
        stands.append(Stand(cache(model), rows, np.full(len(rows), NOT_A_TREE)))

    places = flagged_places(island, Flag.BUSH)
    copies, kinds = _copies(stand(island, places, 0.7 + 0.7 * luck(places, 0))), _BUSHES[mission.climate]
    kind = (luck(places, 4) / UNDERSTOREY).astype(int).clip(0, len(kinds) - 1)
    for number, species in enumerate(reversed(kinds)):
        add(species, copies[kind == number])
    palette = PALETTES[mission.climate]
    for seed in range(2):
        add(partial(bushes.boulder, palette.rock, palette.rock_band, seed), _copies(level.rocks)[seed::2])

    for name, model in _LANDMARKS.items():
        things = placed(island, name)
        x, y, heading = np.reshape([(one.x, one.y, np.radians(one.heading)) for one in things], (-1, 3)).T
        same = np.ones(len(things))
        rows = [x, y, island.height_at(x, y), same, np.sin(heading), np.cos(heading), 0 * same, same]
        add(partial(_at_any_detail, cache(model)), np.column_stack(rows))
    return stands


def _at_any_detail(model: Callable[[], Mesh], _detail: int) -> Mesh:
    return model()


def _copies(standing: Floats, maturity: Floats | float = 1.0) -> Floats:
    """Give each row of x, y, z and size its own heading, girth and tint."""
    heading, girth = 2 * np.pi * luck(standing, 1), 0.88 + 0.27 * luck(standing, 3)
    manner = [
        girth * np.sin(heading),
        girth * np.cos(heading),
        2 * luck(standing, 2) - 1,
        maturity + 0 * girth,
    ]
    return np.column_stack([standing, *manner])
