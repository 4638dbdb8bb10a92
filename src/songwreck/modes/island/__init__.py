"""Wrecked on an island that is your song."""

from typing import TYPE_CHECKING

from songwreck.modes import Mode, Parts
from songwreck.modes.island.options import COURSE, Options

if TYPE_CHECKING:
    from collections.abc import Callable

    from songwreck.library.ears import Hearers
    from songwreck.modes.island.backdrop import IslandBackdrop
    from songwreck.modes.island.level import Level
    from songwreck.modes.island.rules import IslandRules
    from songwreck.modes.island.sound import IslandSound
    from songwreck.modes.island.view import IslandView
    from songwreck.stage.ui.posters import Poster

__all__: list[str] = []


def _import_parts() -> "Parts[Options, Level, IslandRules]":
    from songwreck.modes.island import air, bots, level, rules

    return Parts(
        level.make_level,
        rules.IslandRules,
        bots.BOTS,
        air.warm_up,
        recall=lambda each, notify: each.level.ears.remark(notify),
        unranked=lambda each: each.level.ears.unranked,
        with_custom_ears=level.with_custom_ears,
    )


def _import_hearers() -> "Hearers":
    from songwreck.modes.island.hearers import hearers

    return hearers()


def _import_view() -> "type[IslandView]":
    from songwreck.modes.island.view import IslandView

    return IslandView


def _import_sound() -> "type[IslandSound]":
    from songwreck.modes.island.sound import IslandSound

    return IslandSound


def _import_poster() -> "Callable[[Poster], None]":
    from songwreck.modes.island.poster import paint

    return paint


def _import_backdrop() -> "type[IslandBackdrop]":
    from songwreck.modes.island.backdrop import IslandBackdrop

    return IslandBackdrop


MODE = Mode(
    name="island",
    summary="Wrecked on an island that is your song: slip past the hunters and signal the plane.",
    options=Options,
    cameras=("third", "first", "cuts", "aerial", "opening"),
    most_songs=12,
    import_parts=_import_parts,
    import_view=_import_view,
    import_sound=_import_sound,
    import_poster=_import_poster,
    import_backdrop=_import_backdrop,
    course=lambda _: COURSE,
    rank=1,
    import_hearers=_import_hearers,
    jukebox=True,
    difficulties=("easy", "normal", "hard", "classic"),
)
