"""What can be turned on and off in the picture, and the key for each."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Self

from songwreck.modes.ride.view.culling import Test

CULLINGS: dict[str, tuple[Test, Test]] = {  # for the boxes, and for the scene's groups
    "none": ("none", "none"),
    "boxes, near and far": ("depth", "none"),
    "boxes, frustum": ("frustum", "none"),
    "all, near and far": ("depth", "depth"),
    "all, frustum": ("frustum", "frustum"),
}
KEYS = {
    "f1": "help",
    "f2": "frame_rate",
    "f3": "wireframe",
    "f4": "filtering",
    "f5": "mip_mapping",
    "f7": "frame_lock",
    "f8": "culling",
    "f9": "transparency",
    "0": "mouse_picking",
    "1": "main_rendering",
    "2": "light_shafts",
    "3": "bloom",
    "4": "environment_mapping",
    "5": "lens_flares",
    "6": "crosshair",
    "7": "particles",
    "8": "impostors",
}
_CHOICES: dict[str, tuple[Any, ...]] = {
    "filtering": ("bilinear", "nearest"),
    "mip_mapping": ("off", "nearest", "linear"),
    "culling": tuple(CULLINGS),
}


@dataclass(frozen=True)
class Switches:
    help: bool = False
    frame_rate: bool = False
    wireframe: bool = False
    filtering: str = "bilinear"
    mip_mapping: str = "linear"
    frame_lock: bool = False
    culling: str = "all, frustum"
    transparency: bool = True
    mouse_picking: bool = True
    main_rendering: bool = True
    light_shafts: bool = True
    bloom: bool = True
    environment_mapping: bool = True
    lens_flares: bool = True
    crosshair: bool = True
    particles: bool = True
    impostors: bool = True

    def after(self, keys: Iterable[str]) -> Self:
        """Each key steps its switch to the next choice."""
        switches = self
        for name in filter(None, map(KEYS.get, keys)):
            choices = _CHOICES.get(name, (False, True))
            following = choices[(choices.index(getattr(switches, name)) + 1) % len(choices)]
            switches = replace(switches, **{name: following})
        return switches

    def state(self, name: str) -> str:
        value = getattr(self, name)
        return value if isinstance(value, str) else "on" if value else "off"
