"""Everything in the fortress that moves or changes. Views read these, and only the rules write them."""

from dataclasses import dataclass, field
from typing import Literal

from songwreck.modes.fortress.plan import Place, Posting
from songwreck.sim.contract import Pace

Activity = Literal["sleep", "patrol", "wonder", "investigate", "search", "chase", "tend"]
DeviceKind = Literal["radio", "generator", "telephone", "alarm_clock"]


@dataclass
class Intruder:
    """The player, who crouches while creeping."""

    x: float
    y: float
    heading: float = 0.0
    east_mps: float = 0.0
    north_mps: float = 0.0
    pace: Pace = "walk"
    strides: float = 0.0  # a foot lands at every half
    bottles: int = 0

    @property
    def place(self) -> Place:
        return self.x, self.y


@dataclass
class Guard:
    """Shows "?" to wonder, investigate or search, and "!" to chase. To tend is to see to a device."""

    posting: Posting
    x: float
    y: float
    heading: float
    activity: Activity = "patrol"
    suspicion: float = 0.0  # 0 to 1
    sees: bool = False  # the player, now
    speed_mps: float = 0.0
    strides: float = 0.0
    goal: Place | None = None
    hurry_mps: float = 0.0
    gaze: float = 0.0  # the heading that it turns to while standing

    @property
    def place(self) -> Place:
        return self.x, self.y


@dataclass
class Door:
    place: Place
    wanted_open: bool = False
    swing: float = 0.0  # 0 shut, 1 wide open
    swing_s: float = 1.0  # how long this movement takes


@dataclass
class Device:
    kind: DeviceKind
    place: Place
    on: bool = False  # playing, running or ringing
    switch_s: float | None = None  # when it will next switch by itself


@dataclass
class Bottle:
    """One in the air."""

    position: list[float]
    velocity: list[float]


@dataclass(frozen=True)
class Meter:
    """The player's noise against their cover, in octaves from 63 Hz to 8 kHz."""

    step_db: tuple[float, ...] = (0.0,) * 8  # at 1 m, of a step at this pace on this floor
    cover_db: tuple[float, ...] = (0.0,) * 8  # here
    reach_m: float = 0.0  # how far an ordinary guard under that cover would hear it
    light: float = 0.0  # 0 to 1
    hidden: bool = False


@dataclass(frozen=True)
class Hearing:
    """What one guard made of one of the player's sounds, for the overlay."""

    guard: int
    seconds: float
    what: str  # such as "step on gravel"
    source: Place
    seemed: Place | None  # where it seemed to come from, or None if it went unheard
    level_db: float  # its loudest band, at 1 m
    changes: tuple[tuple[str, float], ...]  # each filter's name, and the dB that it took or added
    saliency_db: float  # what was left: above 0 is audible


@dataclass(frozen=True)
class Overheard:
    """A guard's sound that reached the player's ears."""

    guard: int
    seconds: float
    place: Place
    words: str = ""  # none for a step or a snore


@dataclass
class Fittings:
    doors: list[Door]
    devices: list[Device]
    bottles: list[Place]  # waiting to be picked up
    flying: list[Bottle] = field(default_factory=list)

    @property
    def shut(self) -> list[Place]:
        return [door.place for door in self.doors if door.swing < 0.5]

    @property
    def generators_running(self) -> list[Place]:
        return [each.place for each in self.devices if each.kind == "generator" and each.on]
