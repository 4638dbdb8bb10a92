"""The mission: everything about an island that is not in its height map. Stored as `island.json`."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from songwreck.terrain.grid import WIDTH_M

VERSION = 1
MAX_HEIGHT_M = 127.5

Climate = Literal["arctic", "temperate", "tropical", "arid"]
Weather = Literal["clear", "cloudy", "mist", "rain", "storm"]
Landscape = Literal["meadow", "forest", "blossom", "heath", "grove", "crags"]
Item = Literal["flare_gun", "flares", "fruit", "wood", "stones"]
Spawnable = Literal[Item, "animal", "hunter"]
Kind = Literal[Spawnable, "wreck", "cairn", "beacon", "camp", "cache", "tree", "rock"]

Share = Annotated[float, Meta(ge=0, le=1)]
Coordinate = Annotated[float, Meta(ge=-WIDTH_M / 2, le=WIDTH_M / 2)]
Degrees = Annotated[float, Meta(ge=-360, le=360)]


class _Record(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A misspelt field is an error, not a silent default."""


class Start(_Record, frozen=True):
    x: Coordinate
    y: Coordinate
    heading: Degrees = 0


class Placed(_Record, frozen=True):
    kind: Kind
    x: Coordinate
    y: Coordinate
    heading: Degrees = 0


class Region(_Record, frozen=True):
    """A slice of the island, from the bearing `start` clockwise to the next region's."""

    start: Share
    label: Annotated[str, Meta(max_length=40)]
    landscape: Landscape


class Circle(_Record, frozen=True):
    x: Coordinate
    y: Coordinate
    radius: Annotated[float, Meta(gt=0, le=WIDTH_M)]


class Event(_Record, frozen=True):
    """Happens once: when the song reaches `at` seconds, or the player is `near` a place, or both."""

    at: Annotated[float, Meta(ge=0, le=1e6)] | None = None
    near: Circle | None = None
    message: Annotated[str, Meta(max_length=120)] | None = None
    weather: Weather | None = None
    spawn: Placed | None = None

    def __post_init__(self) -> None:
        if self.at is None and self.near is None:
            raise ValueError("an event needs `at` or `near`")
        if self.message is None and self.weather is None and self.spawn is None:
            raise ValueError("an event needs `message`, `weather` or `spawn`")
        if self.spawn and self.spawn.kind not in get_args(Spawnable):
            raise ValueError(f"only these can be spawned: {', '.join(get_args(Spawnable))}")


class Mission(_Record, frozen=True):
    version: Annotated[int, Meta(ge=1)]
    climate: Climate
    water_level: Annotated[float, Meta(ge=0, le=MAX_HEIGHT_M)]  # metres above black in the height map
    weather: Weather
    wind: Share
    sun_height: Annotated[float, Meta(ge=5, le=85)]  # degrees
    growth_rate: Annotated[float, Meta(ge=0, le=10)]  # share of a full tree's height, a minute
    game_length: Annotated[float, Meta(ge=10, le=86_400)]  # seconds before which no plane comes
    start: Start
    regions: Annotated[tuple[Region, ...], Meta(min_length=1, max_length=1000)]
    objects: Annotated[tuple[Placed, ...], Meta(max_length=2000)] = ()
    events: Annotated[tuple[Event, ...], Meta(max_length=1000)] = ()

    def __post_init__(self) -> None:
        starts = [region.start for region in self.regions]
        if starts != sorted(starts):
            raise ValueError("`regions` must be in the order of their `start`")
