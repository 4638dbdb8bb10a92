"""The eight standard filters. Each only holds settings: one compiled pass applies them all."""

import dataclasses
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar, NoReturn

from songwreck.hearing import checks
from songwreck.hearing.bands import SEXES, THRESHOLD_DB, age_loss_db, power
from songwreck.hearing.checks import MOST_GAIN_DB, Levels
from songwreck.hearing.errors import HearingError

_DOUBLING_DB = 20 * math.log10(2)
_DEAF_DB = 120.0
_NORMAL_THRESHOLD = tuple(map(power, THRESHOLD_DB))


@dataclass(slots=True)
class Settings:
    """What a chain of standard filters comes to, in the terms of `layout.EAR`. It starts as no filter."""

    exponent: float = 0.0
    range_m: float = math.inf
    air: float = 0.0
    walls: bool = False
    terrain: bool = False
    masking: float = 0.0
    by_band: bool = True
    bias_db: float = 0.0
    threshold: tuple[float, ...] = _NORMAL_THRESHOLD
    names_db: Mapping[str, float] = field(default_factory=dict)
    kinds_db: Mapping[str, float] = field(default_factory=dict)


class Gains(dict[str, float]):
    """Refuses changes, which no chain would notice."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise HearingError("A filter cannot be changed in place. Use listener.filters.tune.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[type["Gains"], tuple[dict[str, float]]]:
        return Gains, (dict(self),)


@dataclass(frozen=True)
class Standard:
    name: ClassVar[str]

    def _fold(self, settings: Settings) -> None:
        raise NotImplementedError

    def _keep(self, **values: object) -> None:
        vars(self).update(values)


@dataclass(frozen=True, kw_only=True)
class Distance(Standard):
    """Takes `doubling_db` at each doubling from 1 m, and drops every sound and noise beyond `range_m`."""

    name = "distance"
    range_m: float = math.inf
    doubling_db: float = _DOUBLING_DB

    def __post_init__(self) -> None:
        checks.within("range_m", self.range_m, 0, math.inf)
        checks.within("doubling_db", self.doubling_db, 0, 24)

    def _fold(self, settings: Settings) -> None:
        settings.exponent, settings.range_m = 2 * self.doubling_db / _DOUBLING_DB, self.range_m


@dataclass(frozen=True, kw_only=True)
class Air(Standard):
    """Absorbs the high bands over long distances: ISO 9613 at 20 °C and 70% humidity, times `scale`."""

    name = "air"
    scale: float = 1.0

    def __post_init__(self) -> None:
        checks.within("scale", self.scale, 0, 1000)

    def _fold(self, settings: Settings) -> None:
        settings.air = self.scale


@dataclass(frozen=True)
class Walls(Standard):
    """Each band takes its best way past walls and closed doors: over, round or through."""

    name = "walls"

    def _fold(self, settings: Settings) -> None:
        settings.walls = True


@dataclass(frozen=True)
class Terrain(Standard):
    """Hills in the world's `HeightMap` are barriers."""

    name = "terrain"

    def _fold(self, settings: Settings) -> None:
        settings.terrain = True


@dataclass(frozen=True, kw_only=True)
class HearingLoss(Standard):
    """Raises the ear's threshold by the sum of three losses.

    They are `percent` of 120 dB, an `audiogram_db` by band, and the median for that `age` and `sex`.
    """

    name = "hearing loss"
    percent: float = 0.0
    audiogram_db: Levels = 0.0
    age: float = 18.0
    sex: str = "male"

    def __post_init__(self) -> None:
        if self.sex not in SEXES:
            raise HearingError(f"sex must be {' or '.join(map(repr, SEXES))}, not {self.sex!r:.60}.")
        flat_db = checks.within("percent", self.percent, 0, 100) / 100 * _DEAF_DB
        audiogram_db = checks.per_band("audiogram_db", self.audiogram_db, -40, MOST_GAIN_DB)
        aged_db = age_loss_db(checks.within("age", self.age, 0, 120), self.sex)
        parts = zip(THRESHOLD_DB, audiogram_db, aged_db, strict=True)
        self._keep(audiogram_db=audiogram_db, _threshold=tuple(power(sum(each) + flat_db) for each in parts))

    def _fold(self, settings: Settings) -> None:
        settings.threshold = vars(self)["_threshold"]


@dataclass(frozen=True, kw_only=True)
class Masking(Standard):
    """A band must exceed the noises and the background at the ear, less `margin_db`.

    With `by_band=False` it must exceed their overall level, whatever their pitch.
    """

    name = "noise"
    margin_db: float = 4.0
    by_band: bool = True

    def __post_init__(self) -> None:
        checks.within("margin_db", self.margin_db, -60, 60)

    def _fold(self, settings: Settings) -> None:
        settings.masking, settings.by_band = power(-self.margin_db), bool(self.by_band)


@dataclass(frozen=True)
class Relationship(Standard):
    """Adds saliency to the sounds of emitters with these names, or takes it away."""

    name = "relationship"
    names_db: Mapping[str, float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._keep(names_db=Gains(checks.gains("names_db", self.names_db)))

    def _fold(self, settings: Settings) -> None:
        settings.names_db = self.names_db


@dataclass(frozen=True)
class Relevance(Standard):
    """Adds saliency to the kinds of sound that matter to the task in hand, and `alertness_db` to all."""

    name = "relevance"
    kinds_db: Mapping[str, float] = field(default_factory=dict)
    _: dataclasses.KW_ONLY
    alertness_db: float = 0.0

    def __post_init__(self) -> None:
        self._keep(kinds_db=Gains(checks.gains("kinds_db", self.kinds_db)))
        checks.within("alertness_db", self.alertness_db, -MOST_GAIN_DB, MOST_GAIN_DB)

    def _fold(self, settings: Settings) -> None:
        settings.kinds_db, settings.bias_db = self.kinds_db, self.alertness_db


EVERY = (Distance(), Air(), Terrain(), Walls(), HearingLoss(), Masking(), Relationship(), Relevance())
