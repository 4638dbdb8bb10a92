"""Ear profiles: how a character hears, and how that changes with what it is doing."""

import dataclasses
import functools
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from songwreck.hearing import checks
from songwreck.hearing.checks import Levels
from songwreck.hearing.errors import HearingError
from songwreck.hearing.filters.standard import (
    Distance,
    HearingLoss,
    Masking,
    Relationship,
    Relevance,
    Standard,
)
from songwreck.hearing.percept import BLUR

MOST_ATTENTION = 1000
MOST_BLUR = 10.0

# The filter and the setting behind each field.
_SETTINGS: dict[str, tuple[type[Standard], str]] = {
    "range_m": (Distance, "range_m"),
    "age": (HearingLoss, "age"),
    "sex": (HearingLoss, "sex"),
    "loss_percent": (HearingLoss, "percent"),
    "audiogram_db": (HearingLoss, "audiogram_db"),
    "masking_margin_db": (Masking, "margin_db"),
    "relationships_db": (Relationship, "names_db"),
    "relevance_db": (Relevance, "kinds_db"),
    "alertness_db": (Relevance, "alertness_db"),
}
_DEFAULTS = {name: getattr(kind(), setting) for name, (kind, setting) in _SETTINGS.items()}
_DEFAULTS |= {"attention": 1, "blur": BLUR}


class Tuning(NamedTuple):
    """Values to give a listener."""

    filters: dict[type[Standard], dict[str, Any]]
    attention: int | None
    blur: float | None


@dataclass(frozen=True, kw_only=True)
class EarProfile:
    """Values for a listener and its standard filters. None leaves a value at its default.

    Each of `contexts` is a profile of what differs in that context, such as "asleep" or "alert". Its
    `relevance_db` and `relationships_db` are laid over the main ones name by name.
    """

    age: float | None = None
    sex: str | None = None
    loss_percent: float | None = None
    audiogram_db: Levels | None = None
    range_m: float | None = None
    masking_margin_db: float | None = None
    alertness_db: float | None = None
    relevance_db: Mapping[str, float] | None = None  # by kind of sound
    relationships_db: Mapping[str, float] | None = None  # by emitter's name
    attention: int | None = None
    blur: float | None = None
    contexts: Mapping[str, "EarProfile"] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for name, value in self._given().items():
            vars(self)[name] = _checked(name, value)
        if not isinstance(self.contexts, Mapping):
            raise HearingError(f"contexts must map names to profiles, not be {self.contexts!r:.60}.")
        for name, context in self.contexts.items():
            checks.text("A context's name", name)
            if not isinstance(context, EarProfile) or context.contexts:
                raise HearingError(f"The context {name!r:.60} must be an EarProfile with none of its own.")
        vars(self)["contexts"] = dict(self.contexts)

    def _given(self) -> dict[str, Any]:
        names = [each.name for each in dataclasses.fields(self) if each.name != "contexts"]
        return {name: getattr(self, name) for name in names if getattr(self, name) is not None}

    @functools.cached_property
    def _start(self) -> Tuning:
        return _tuning(self._given())

    @functools.cached_property
    def _switches(self) -> dict[str | None, Tuning]:
        """For each context, the fields that any context varies. The rest stay as they were tuned."""
        main = _DEFAULTS | self._given()
        varied = {name: main[name] for context in self.contexts.values() for name in context._given()}
        switches: dict[str | None, Tuning] = {None: _tuning(varied)}
        for context, profile in self.contexts.items():
            values = dict(varied)
            for name, value in profile._given().items():
                values[name] = {**main[name], **value} if isinstance(value, Mapping) else value
            switches[context] = _tuning(values)
        return switches


def _checked(name: str, value: Any) -> object:
    if name == "attention":
        return checks.whole(name, value, 0, MOST_ATTENTION)
    if name == "blur":
        return checks.within(name, value, 0, MOST_BLUR)
    kind, setting = _SETTINGS[name]
    try:
        kept = getattr(kind(**{setting: value}), setting)
    except HearingError as error:
        raise HearingError(str(error).replace(setting, name, 1)) from None
    return kept if isinstance(kept, str | tuple | dict) else float(kept)


def _tuning(values: dict[str, Any]) -> Tuning:
    filters: dict[type[Standard], dict[str, Any]] = {}
    for name, (kind, setting) in _SETTINGS.items():
        if name in values:
            filters.setdefault(kind, {})[setting] = values[name]
    return Tuning(filters, values.get("attention"), values.get("blur"))
