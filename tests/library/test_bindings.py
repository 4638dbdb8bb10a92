import typing

from songwreck.library.actions import DEFAULT_KEYS, Action
from songwreck.library.bindings import GROUPS, SWITCHES, TITLES, clashes
from songwreck.stage.input.gamepads import BUTTON_NAMES


def test_every_action_can_be_rebound_under_a_title_of_its_own():
    listed = {action for group in GROUPS for action in group.actions}
    assert listed == set(TITLES) == set(DEFAULT_KEYS) == set(typing.get_args(Action))
    assert len(set(TITLES.values())) == len(TITLES)


def test_keys_clash_only_within_a_mode():
    assert not clashes(DEFAULT_KEYS)
    assert not clashes(DEFAULT_KEYS | {"dig": ("z",)})
    assert clashes(DEFAULT_KEYS | {"wireframe": ("z",)}) == {
        "hit": {"z": ("wireframe", "Ride")},
        "wireframe": {"z": ("hit", "Ride")},
    }


def test_a_gamepad_has_all_that_play_needs():
    without = {action for action, keys in DEFAULT_KEYS.items() if BUTTON_NAMES.keys().isdisjoint(keys)}
    in_the_jukebox = {"previous_song", "pause_song", "quieter", "louder"}
    assert without == {*SWITCHES, "save_scene", "hit", *in_the_jukebox}
