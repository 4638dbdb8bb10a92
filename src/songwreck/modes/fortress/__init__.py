"""Cross a fortress unheard."""

from typing import TYPE_CHECKING

from songwreck.modes import Knob, Mode, Parts
from songwreck.modes.fortress.options import Options, course_of, next_level

if TYPE_CHECKING:
    from collections.abc import Callable

    from songwreck.library.ears import Hearers
    from songwreck.modes.fortress.level import Level
    from songwreck.modes.fortress.rules import FortressRules
    from songwreck.modes.fortress.sound import FortressSound
    from songwreck.modes.fortress.view import FortressView
    from songwreck.stage.ui.posters import Poster

__all__: list[str] = []


def _import_parts() -> "Parts[Options, Level, FortressRules]":
    from songwreck.modes.fortress import bots, level, rules

    return Parts(
        level.make_level,
        rules.FortressRules,
        bots.BOTS,
        recall=lambda each, notify: each.level.ears.remark(notify),
        unranked=lambda each: each.level.ears.unranked,
        with_custom_ears=level.with_custom_ears,
    )


def _import_hearers() -> "Hearers":
    from songwreck.modes.fortress.hearers import hearers

    return hearers()


def _import_view() -> "type[FortressView]":
    from songwreck.modes.fortress.view import FortressView

    return FortressView


def _import_sound() -> "type[FortressSound]":
    from songwreck.modes.fortress.sound import FortressSound

    return FortressSound


def _import_poster() -> "Callable[[Poster], None]":
    from songwreck.modes.fortress.poster import paint

    return paint


MODE = Mode(
    name="fortress",
    summary="Reach the keep's door unheard and unseen, behind generators and radios that play your song.",
    options=Options,
    cameras=("first", "aerial"),
    most_songs=12,
    import_parts=_import_parts,
    import_view=_import_view,
    import_sound=_import_sound,
    import_poster=_import_poster,
    knob=Knob("level", lambda: {"The Gatehouse": 1, "The Waterworks": 2, "The Long Watch": 3}),
    course=course_of,
    rank=4,
    import_hearers=_import_hearers,
    places_song=True,
    sequel=next_level,
)
