"""Which actions each mode has, what they are called, and changing their keys."""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from songwreck.library.actions import DEFAULT_KEYS, Action
from songwreck.library.settings import Settings

_Titles = dict[Action, str]
_MOVING: _Titles = {"forward": "Forward", "back": "Back", "left": "Left", "right": "Right"}
_LOOKING: _Titles = {
    "look_left": "Look left",
    "look_right": "Look right",
    "look_up": "Look up",
    "look_down": "Look down",
}
_SNEAKING: _Titles = {"run": "Run", "creep": "Creep", "use": "Use", "throw": "Throw", "map": "Map"}
_SURVIVING: _Titles = {
    "jump": "Jump",
    "dash": "Dash",
    "dig": "Dig a hole",
    "kindle": "Light a campfire",
    "fire": "Fire a flare",
    "camera": "Change the camera",
}
_JUKEBOX: _Titles = {
    "jukebox": "Open the jukebox",
    "next_song": "Next song",
    "previous_song": "Previous song",
    "pause_song": "Pause the song",
    "quieter": "Quieter",
    "louder": "Louder",
}
_HITTING: _Titles = {
    "hit": "Hit the star pointed at",
    "lane_1": "Lane 1",
    "lane_2": "Lane 2",
    "lane_3": "Lane 3",
    "lane_4": "Lane 4",
}
_RIDING: _Titles = {"freeze": "Pause and look around", "next_camera": "Next camera", "retry": "Start again"}
_ROAMING: _Titles = {
    "rise": "Camera up",
    "sink": "Camera down",
    "light_west": "Light west",
    "light_east": "Light east",
    "light_away": "Light away",
    "light_nearer": "Light nearer",
    "light_up": "Light up",
    "light_down": "Light down",
}
SWITCHES: _Titles = {
    "help": "List of switches",
    "frame_rate": "Frame rate",
    "wireframe": "Wireframe",
    "filtering": "Filtering",
    "mip_mapping": "Mip-mapping",
    "frame_lock": "Frame lock",
    "culling": "Culling",
    "transparency": "Transparency",
    "mouse_picking": "Mouse picking",
    "main_rendering": "Main rendering",
    "light_shafts": "Light shafts",
    "bloom": "Bloom",
    "environment_mapping": "Environment mapping",
    "lens_flares": "Lens flares",
    "crosshair": "Crosshair",
    "particles": "Particles",
    "impostors": "Impostors",
}
_EVOLVING: _Titles = {
    "flourish": "Flourish",
    "next_weapon": "Next weapon",
    "next_tune": "Next tune",
    "lock_weapon": "Lock the weapon",
    "lock_tune": "Lock the tune",
    "kept_weapon": "A kept weapon",
    "kept_tune": "A kept tune",
}
_OTHERS: _Titles = {"overlay": "Who heard what", "save_scene": "Save the scene", "pause": "Menu"}
TITLES = (
    _MOVING | _LOOKING | _SNEAKING | _SURVIVING | _JUKEBOX | _HITTING | _RIDING | _ROAMING | SWITCHES
) | (_EVOLVING | _OTHERS)


class Group(NamedTuple):
    title: str
    actions: Sequence[Action]
    beside: Sequence[Action] = ()  # others that work at the same time


_ALL_RIDE: tuple[Action, ...] = (*_RIDING, *SWITCHES, "save_scene", "pause")
GROUPS = (
    Group("Island", (*_MOVING, *_SNEAKING, *_SURVIVING, *_LOOKING, *_JUKEBOX, "pause")),
    Group("Fortress", (*_MOVING, *_SNEAKING, "overlay", *_LOOKING, "pause")),
    Group("Evolve", (*_MOVING, *_EVOLVING, "run", "creep", *_LOOKING, "pause")),
    Group("Ride", (*_HITTING, *_RIDING, "pause"), _ALL_RIDE),
    Group("Ride, paused", (*_MOVING, *_ROAMING, *_LOOKING), _ALL_RIDE),
    Group("Ride switches", (*SWITCHES, "save_scene")),
)
_MAY_SHARE = {"freeze", "pause"}  # the first wins, in the only mode that has both


def clashes(bindings: Mapping[Action, Sequence[str]]) -> dict[Action, dict[str, tuple[Action, str]]]:
    """For each action, its keys that also do something else in the same mode: what, and in which group."""
    found: dict[Action, dict[str, tuple[Action, str]]] = {}
    for group in GROUPS:
        for one, other in itertools.permutations(dict.fromkeys((*group.actions, *group.beside)), 2):
            for key in bindings[one]:
                if key in bindings[other] and {one, other} != _MAY_SHARE:
                    found.setdefault(one, {}).setdefault(key, (other, group.title))
    return found


def rebind(settings: Settings, action: Action, keys: Sequence[str], old: str, new: str | None) -> None:
    """Among the action's `keys`, `new` takes the place of `old`, or comes last. None only removes."""
    changed = [new if key == old else key for key in keys] + [new]
    settings.keys[action] = tuple(dict.fromkeys(key for key in changed if key))
    if settings.keys[action] == DEFAULT_KEYS[action]:
        reset(settings, [action])


def reset(settings: Settings, actions: Iterable[Action]) -> None:
    for action in actions:
        settings.keys.pop(action, None)
