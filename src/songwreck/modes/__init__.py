"""The games. Each subpackage offers a `MODE`; nothing outside it knows its name.

A mode's parts are imported only when needed, so that the command line starts quickly and a
headless game never loads the engine.
"""

import importlib
import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from songwreck.sim.contract import Bot, BotName, Difficulty, Rules

if TYPE_CHECKING:
    from songwreck.library.ears import Hearers
    from songwreck.library.soundtrack import Soundtrack
    from songwreck.stage.pages import Backdrop, Page, Visit
    from songwreck.stage.soundscape import Soundscape
    from songwreck.stage.ui.posters import Poster
    from songwreck.stage.view import Staging, View
    from songwreck.synth import Engine

__all__: list[str] = []

_Options = TypeVar("_Options")
_Level = TypeVar("_Level")
_Rules = TypeVar("_Rules", bound=Rules[Any])


@dataclass(frozen=True)
class Passage(Generic[_Options]):
    """A place in the song to practise from, and the options that start there."""

    title: str
    start_s: float
    options: _Options


@dataclass(frozen=True)
class Room:
    """A screen of the mode's own, which needs no game."""

    title: str
    import_page: Callable[[], Callable[["Visit"], "Page"]]
    in_lab: bool = False  # or else it is offered wherever the mode is: before a game, in a pause and after it
    opens: str | None = None  # the suffix of the files that `songwreck lab` brings to it


@dataclass(frozen=True)
class Knob:
    """One of the mode's options that the menu offers."""

    field: str
    choices: Callable[[], Mapping[str, object]]  # by their titles; the first is the default


@dataclass(frozen=True)
class Parts(Generic[_Options, _Level, _Rules]):
    """All of a mode that runs without a screen."""

    level: Callable[["Soundtrack", _Options], _Level]
    rules: Callable[[_Level, int, Difficulty], _Rules]  # with the seed
    bots: Mapping[BotName, Callable[[], Bot[Any]]]
    warm_up: Callable[[], None] = lambda: None  # loads what the rules will soon need; any thread may call it
    start_s: Callable[[_Level], float] = lambda _: 0  # where the soundtrack is when the game's clock reads 0
    passages: Callable[[_Level], Sequence[Passage[_Options]]] = lambda _: ()  # in order of time
    # What outlasts a player's game, never a bot's. Trouble goes to the second argument, and is not raised.
    recall: Callable[[_Rules, Callable[[str], None]], None] = lambda _, __: None  # at the start; after a room
    keep: Callable[[_Rules, Callable[[str], None]], None] = lambda _, __: None  # at each pause, and the end
    unranked: Callable[[_Rules], str | None] = lambda _: None  # a word or two on why it has no `course`
    with_custom_ears: Callable[[_Level], _Level] = lambda level: level  # see `library.ears.custom_ears`
    conclude: Callable[[_Rules], None] = lambda _: None  # writes the files that the options ask for


@dataclass(frozen=True)
class Mode(Generic[_Options, _Level, _Rules]):
    name: str
    summary: str
    options: type[_Options]  # a dataclass, whose fields become flags of `play` and `render`
    cameras: tuple[str, ...]  # for `render`; the first is the default
    most_songs: int
    import_parts: Callable[[], Parts[_Options, _Level, _Rules]]
    import_view: Callable[[], Callable[[_Rules, "Staging"], "View"]]
    import_sound: Callable[[], Callable[[_Rules, "Engine"], "Soundscape"]]
    places_song: bool = False  # its soundscape plays the song from somewhere, and it is heard only there
    song_share: float = 1.0  # a gain on the song, for a soundscape that needs room to play along
    jukebox: bool = False  # its rules follow `Command.tune`, so the player may change the song in play
    timed: bool = (
        False  # played by `Tap`s in time with the song: it has offsets, a count-in and a free pointer
    )
    pointed: bool = False  # its view draws a free pointer, so the mouse is not captured
    difficulties: tuple[Difficulty, ...] = ("easy", "normal", "hard")
    sequel: Callable[[_Options], _Options | None] = lambda _: None  # what to offer after a win
    listens: bool = True  # a live input can take the song's place
    import_backing: Callable[[], "Soundtrack"] | None = (
        None  # given no song, it plays to this; it has no paths
    )
    rooms: tuple[Room, ...] = ()
    rank: int = 100  # the menu offers the lowest first
    knob: Knob | None = None
    course: Callable[[_Options], str] | None = None  # `Rules.course`, for the menu to find the bests by
    import_poster: Callable[[], Callable[["Poster"], None]] | None = None  # paints its card in the menu
    import_backdrop: Callable[[], Callable[["Soundtrack"], "Backdrop"]] | None = None  # behind the menu
    import_hearers: Callable[[], "Hearers"] | None = None  # for the lab; see `Parts.with_custom_ears`


AnyMode = Mode[Any, Any, Any]


def all_modes() -> list[AnyMode]:
    packages = [module.name for module in pkgutil.iter_modules(__path__) if module.ispkg]
    return [importlib.import_module(f"{__name__}.{name}").MODE for name in packages]
