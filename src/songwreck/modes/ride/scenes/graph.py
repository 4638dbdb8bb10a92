"""What a scene is made of. Each record is an XML element, and its plain fields are the attributes."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

VERSION = 1
MOST_THINGS = 5000

Name = Annotated[str, Meta(min_length=1, max_length=80)]
Share = Annotated[float, Meta(ge=0, le=1)]
_Metres = Annotated[float, Meta(ge=-100_000, le=100_000)]
_Degrees = Annotated[float, Meta(ge=-3600, le=3600)]
_Size = Annotated[float, Meta(gt=0, le=100_000)]
Shape = Literal["box", "sphere", "ring", "disc", "cylinder", "cone", "crystal", "rock"]


class _Record(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    """A misspelt attribute is an error, not a silent default."""


class Mesh(_Record, frozen=True, kw_only=True):
    """A shape that fits a cube from -1 to 1, made once for all that use it."""

    id: Name
    shape: Shape
    detail: Annotated[int, Meta(ge=1, le=3)] = 2


class Material(_Record, frozen=True, kw_only=True):
    id: Name
    colour: Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")]
    glow: Annotated[float, Meta(ge=0, le=10)] = 0.0
    shine: Share = 0.0  # how much of the sky it mirrors
    opacity: Share = 1.0


class Placed(_Record, frozen=True, kw_only=True):
    """Relative to its group: scaled, then turned, then moved. x is right, y ahead and z up."""

    name: Annotated[str, Meta(max_length=80)] = ""
    at: tuple[_Metres, _Metres, _Metres] = (0.0, 0.0, 0.0)
    turn: tuple[_Degrees, _Degrees, _Degrees] = (0.0, 0.0, 0.0)  # heading, pitch and roll
    scale: tuple[_Size, _Size, _Size] = (1.0, 1.0, 1.0)
    spin: tuple[_Degrees, _Degrees, _Degrees] = (0.0, 0.0, 0.0)  # added to `turn` each second


class Thing(Placed, frozen=True, kw_only=True):
    mesh: Name
    material: Name
    pulse: Share = 0.0  # how much it swells on the beat


class Group(Placed, frozen=True, kw_only=True):
    """It is culled as one. An outermost one with neither `along` nor `every` travels with the ship."""

    along: Share | None = None  # of the track: where it stands, or first stands
    every: Annotated[float, Meta(ge=20, le=100_000)] | None = None  # metres of track between its copies
    children: tuple["Group | Thing", ...] = ()


class Scene(_Record, frozen=True, kw_only=True):
    version: Annotated[int, Meta(ge=1)]
    name: Annotated[str, Meta(max_length=80)] = ""
    meshes: tuple[Mesh, ...] = ()
    materials: tuple[Material, ...] = ()
    groups: tuple[Group, ...] = ()
