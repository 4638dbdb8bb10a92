"""A shooter whose weapons and music breed toward what the player uses."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from songwreck.errors import SongwreckError
from songwreck.modes import Mode, Parts
from songwreck.modes.evolve.options import Options, next_level

if TYPE_CHECKING:
    from songwreck.library.soundtrack import Soundtrack
    from songwreck.modes.evolve.level import Level
    from songwreck.modes.evolve.rules import EvolveRules
    from songwreck.modes.evolve.sound import EvolveSound
    from songwreck.modes.evolve.view import EvolveView

__all__: list[str] = []


def _import_parts() -> "Parts[Options, Level, EvolveRules]":
    from songwreck.modes.evolve import bots, level, rules, storing

    def recall(game: "EvolveRules", notify: Callable[[str], None]) -> None:
        storing.recall(game.stock, notify)
        if not game.time_s:
            try:
                game.equip()
            except SongwreckError as error:
                notify(str(error))

    return Parts(
        level.make_level,
        rules.EvolveRules,
        bots.BOTS,
        recall=recall,
        keep=lambda game, notify: storing.keep(game.stock, notify),
    )


def _import_backing() -> "Soundtrack":
    from songwreck.modes.evolve.backing import Backing

    return Backing()


def _import_view() -> "type[EvolveView]":
    from songwreck.modes.evolve.view import EvolveView

    return EvolveView


def _import_sound() -> "type[EvolveSound]":
    from songwreck.modes.evolve.sound import EvolveSound

    return EvolveSound


MODE = Mode(
    name="evolve",
    summary="A shooter whose weapons and music breed toward the ones that you use.",
    options=Options,
    cameras=("side",),
    most_songs=1,
    import_parts=_import_parts,
    import_view=_import_view,
    import_sound=_import_sound,
    sequel=next_level,
    listens=False,
    import_backing=_import_backing,
)
