"""Fly along the song, and hit each star on its beat."""

from dataclasses import replace
from typing import TYPE_CHECKING

from songwreck.modes import Knob, Mode, Parts, Passage, Room
from songwreck.modes.ride.options import COURSE, Options

if TYPE_CHECKING:
    from collections.abc import Callable

    from songwreck.modes.ride.editor.bench import SceneBench
    from songwreck.modes.ride.level import Level
    from songwreck.modes.ride.rules import RideRules
    from songwreck.modes.ride.sound import RideSound
    from songwreck.modes.ride.view import RideView
    from songwreck.stage.ui.posters import Poster

__all__: list[str] = []


def _import_parts() -> "Parts[Options, Level, RideRules]":
    from songwreck.modes.ride import bots, level, rules

    return Parts(
        level.make_level, rules.RideRules, bots.BOTS, start_s=lambda each: each.start_s, passages=_passages
    )


def _passages(level: "Level") -> list[Passage[Options]]:
    whole, sections = replace(level.options, section=None), level.song.sections
    return [Passage("The start, for a record", 0, whole)] + [
        Passage(
            f"Section {number} of {len(sections)} ({each.label})", each.start, replace(whole, section=number)
        )
        for number, each in enumerate(sections[1:], 2)
    ]


def _import_view() -> "type[RideView]":
    from songwreck.modes.ride.view import RideView

    return RideView


def _import_sound() -> "type[RideSound]":
    from songwreck.modes.ride.sound import RideSound

    return RideSound


def _import_editor() -> "type[SceneBench]":
    from songwreck.modes.ride.editor.bench import SceneBench

    return SceneBench


def _import_poster() -> "Callable[[Poster], None]":
    from songwreck.modes.ride.poster import paint

    return paint


def _scenes() -> dict[str, object]:
    from songwreck.modes.ride.scenes.reading import built_in_scenes
    from songwreck.modes.ride.scenes.writing import scenes_folder

    paths = [*built_in_scenes(), *sorted(scenes_folder().glob("*.xml"))]
    return {"The usual scene": None} | {path.stem.capitalize(): path for path in paths}


MODE = Mode(
    name="ride",
    summary="Fly through space along your song, and hit each star on its beat.",
    options=Options,
    cameras=("chase", "cockpit", "side"),
    most_songs=1,
    import_parts=_import_parts,
    import_view=_import_view,
    import_sound=_import_sound,
    import_poster=_import_poster,
    knob=Knob("scene", _scenes),
    course=lambda _: COURSE,
    rank=2,
    timed=True,
    listens=False,
    rooms=(Room("Scene", _import_editor, in_lab=True, opens=".xml"),),
)
