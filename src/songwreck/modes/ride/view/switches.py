"""What can be turned on and off in the picture. Each is named as the action that steps it."""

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

    def after(self, names: Iterable[str]) -> Self:
        """Each of those steps to its next choice."""
        switches = self
        for name in names:
            choices = _CHOICES.get(name, (False, True))
            following = choices[(choices.index(getattr(switches, name)) + 1) % len(choices)]
            switches = replace(switches, **{name: following})
        return switches

    def state(self, name: str) -> str:
        value = getattr(self, name)
        return value if isinstance(value, str) else "on" if value else "off"
