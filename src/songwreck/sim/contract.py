"""What a mode's rules and bots must offer. Rules are deterministic: commands in, events out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, Protocol, TypeVar

if TYPE_CHECKING:
    from songwreck.library.soundtrack import Soundtrack

TICK_HZ = 60
TICK_S = 1 / TICK_HZ

Difficulty = Literal["easy", "normal", "hard", "classic"]
BotName = Literal["expert", "careless", "idle"]
Outcome = Literal["won", "lost", "timeout"]
Pace = Literal["creep", "walk", "run"]

_QUIETEST_DB, _OCTAVES = -70.0, 8
_Seen_co = TypeVar("_Seen_co", covariant=True)
_Seen_contra = TypeVar("_Seen_contra", contravariant=True)


@dataclass(frozen=True)
class Heard:
    """What a live input did during one tick. Levels are those of `music.LiveFrame`."""

    input: Literal["working", "silent", "stopped"] = "working"
    level_dbfs: float = _QUIETEST_DB  # for a meter; rules must not depend on gain
    loudness_db: float = _QUIETEST_DB
    bands_db: tuple[float, ...] = (_QUIETEST_DB,) * _OCTAVES
    intensity: float = 0.0
    onset: float = 0.0  # the strongest, or 0
    tempo: float | None = None
    beats: float = 0.0  # a count that never falls; the fraction is the phase
    pulse: float = 0.0  # 1 on a beat, dying away; with no tempo, it follows onsets


@dataclass(frozen=True)
class Tune:
    """What the jukebox plays from now on."""

    soundtrack: "Soundtrack"
    played_s: float  # how far into it
    paused: bool = False
    changed: bool = False  # the player has skipped or chosen a song in this game, and not merely paused


@dataclass(frozen=True)
class Tap:
    """A button that is timed more finely than the tick: the pointer's, or else a lane's."""

    target: int | None = None  # what the pointer is on
    lane: int | None = None
    down: bool = True
    at_s: float | None = None  # on the game's clock; None is the end of the tick that receives it


@dataclass(frozen=True)
class Command:
    """What a player or a bot asks for during one tick. The direction is in the world, at most 1 long."""

    east: float = 0.0
    north: float = 0.0
    pace: Pace = "walk"
    jump: bool = False
    use: bool = False
    throw: bool = False
    dash: bool = False
    dig: bool = False
    kindle: bool = False
    fire: bool = False
    heading: float | None = None  # where the player looks: radians clockwise from north
    pitch: float = 0.0  # and above level
    heard: Heard | None = None  # when a live input takes the soundtrack's place
    tune: Tune | None = None  # in the one tick at which the jukebox changes
    taps: tuple[Tap, ...] = ()
    picks: tuple[str, ...] = ()  # presses that only one mode knows, by their actions' names and in order
    lag_s: float = 0.0  # the player's audio offset: how late they hear what the clock says


@dataclass(frozen=True)
class Event:
    """Something that happened, and where. Views turn events into effects."""

    kind: str
    x: float
    y: float
    z: float
    text: str = ""


class Rules(Protocol[_Seen_co]):
    @property
    def outcome(self) -> Outcome | None:
        """None while the game goes on."""

    @property
    def score(self) -> int: ...

    @property
    def course(self) -> str | None:
        """Names the level and its version: only scores on the same one compare. None sets no record."""

    def step(self, command: Command, song_s: float) -> Sequence[Event]:
        """Advance one tick, at the end of which the soundtrack has played for `song_s`."""

    def observe(self) -> _Seen_co:
        """What the screen and speakers tell a player, and so all that a bot may know."""

    def stats(self) -> Mapping[str, int | list[float]]: ...

    def state(self) -> object:
        """Plain values whose `repr` is the same exactly when two games are in the same state."""


class Bot(Protocol[_Seen_contra]):
    def act(self, seen: _Seen_contra) -> Command: ...


class IdleBot:
    """Never touches the controls."""

    def act(self, seen: object) -> Command:
        return Command()
