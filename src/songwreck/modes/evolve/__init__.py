"""A shooter whose weapons and music breed toward what the player uses."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from songwreck.errors import SongwreckError
from songwreck.modes import Knob, Mode, Parts, Room
from songwreck.modes.evolve.options import Options, course_of, next_level

if TYPE_CHECKING:
    from songwreck.library.soundtrack import Soundtrack
    from songwreck.modes.evolve.armoury.page import Armoury
    from songwreck.modes.evolve.level import Level
    from songwreck.modes.evolve.rules import EvolveRules
    from songwreck.modes.evolve.sound.soundscape import EvolveSound
    from songwreck.modes.evolve.view import EvolveView
    from songwreck.stage.ui.posters import Poster

__all__: list[str] = []

SONG_SHARE = 0.65  # of a song's level, which leaves room for the tune below full scale


def _import_parts() -> "Parts[Options, Level, EvolveRules]":
    from songwreck.modes.evolve import bots, level, progress, rules, storing

    def recall(game: "EvolveRules", notify: Callable[[str], None]) -> None:
        storing.recall(game.stock, notify)
        if not game.time_s:
            progress.open_file(notify)
            try:
                game.equip()
            except SongwreckError as error:
                notify(str(error))

    def keep(game: "EvolveRules", notify: Callable[[str], None]) -> None:
        storing.keep(game.stock, notify)
        if game.ending and game.ending[0] == "won":
            progress.note_win(game.level.options.level, notify)

    def conclude(game: "EvolveRules") -> None:
        if game.level.options.save_music:
            from songwreck.modes.evolve.sound import export

            export.conclude(game)

    return Parts(
        level.make_level,
        rules.EvolveRules,
        bots.BOTS,
        recall=recall,
        keep=keep,
        conclude=conclude,
    )


def _open_levels() -> dict[str, object]:
    from songwreck.modes.evolve.progress import open_levels

    return {f"Level {level}": level for level in open_levels()}


def _import_backing() -> "Soundtrack":
    from songwreck.modes.evolve.backing import Backing

    return Backing()


def _import_view() -> "type[EvolveView]":
    from songwreck.modes.evolve.view import EvolveView

    return EvolveView


def _import_sound() -> "type[EvolveSound]":
    from songwreck.modes.evolve.sound.soundscape import EvolveSound

    return EvolveSound


def _import_armoury() -> "type[Armoury]":
    from songwreck.modes.evolve.armoury.page import Armoury

    return Armoury


def _import_poster() -> "Callable[[Poster], None]":
    from songwreck.modes.evolve.poster import paint

    return paint


MODE = Mode(
    name="evolve",
    summary="A shooter whose weapons and music breed toward the ones that you use.",
    options=Options,
    cameras=("side",),
    most_songs=1,
    import_parts=_import_parts,
    import_view=_import_view,
    import_sound=_import_sound,
    import_poster=_import_poster,
    knob=Knob("level", _open_levels),
    course=course_of,
    rooms=(Room("Armoury", _import_armoury),),
    rank=3,
    sequel=next_level,
    pointed=True,
    listens=False,
    song_share=SONG_SHARE,
    import_backing=_import_backing,
)
