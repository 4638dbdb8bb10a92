"""Reads and changes one value of an ear profile, in one context or in all."""

import math
from dataclasses import replace
from typing import Any, NamedTuple

from songwreck.hearing import BANDS_HZ, EarProfile, filters
from songwreck.hearing.percept import BLUR

USUAL: dict[str, Any] = {
    "age": filters.HearingLoss.age,
    "sex": filters.HearingLoss.sex,
    "loss_percent": 0.0,
    "audiogram_db": (0.0,) * len(BANDS_HZ),
    "range_m": math.inf,
    "masking_margin_db": filters.Masking.margin_db,
    "alertness_db": 0.0,
    "relevance_db": {},
    "relationships_db": {},
    "attention": 1,
    "blur": BLUR,
}


class Knob(NamedTuple):
    field: str
    part: int | str | None = None  # a band of the audiogram, or a name in a table


def settled(profile: EarProfile, context: str | None) -> dict[str, Any]:
    """Every field, as it is in that context."""
    values = dict(USUAL)
    for layer in (profile, _layer(profile, context)):
        for name, usual in USUAL.items():
            if (value := getattr(layer, name)) is not None:
                values[name] = values[name] | value if isinstance(usual, dict) else value
    return values


def read(profile: EarProfile, context: str | None, knob: Knob) -> Any:
    return _part(settled(profile, context)[knob.field], knob)


def differs(profile: EarProfile, context: str | None, knob: Knob) -> bool:
    """Whether the context has a value of its own."""
    return bool(read(profile, context, knob) != read(profile, None, knob))


def tuned(profile: EarProfile, context: str | None, knob: Knob, value: object) -> EarProfile:
    """A context that is given the main value goes back to following it."""
    if value == read(profile, context, knob):
        return profile
    layer, main = _layer(profile, context), settled(profile, None)[knob.field]
    whole: Any = value
    if isinstance(knob.part, int):
        bands = settled(profile, context)[knob.field]
        whole = (*bands[: knob.part], value, *bands[knob.part + 1 :])
    elif isinstance(knob.part, str):
        whole = {**(getattr(layer, knob.field) or {}), knob.part: value}
        if context and value == _part(main, knob):
            del whole[knob.part]
    change: dict[str, Any] = {knob.field: None if context and whole in (main, {}) else whole}
    layer = replace(layer, **change)
    return replace(profile, contexts={**profile.contexts, context: layer}) if context else layer


def cleared(profile: EarProfile, context: str) -> EarProfile:
    return replace(profile, contexts={**profile.contexts, context: EarProfile()})


def _layer(profile: EarProfile, context: str | None) -> EarProfile:
    return profile.contexts.get(context, EarProfile()) if context else profile


def _part(whole: Any, knob: Knob) -> Any:
    if knob.part is None:
        return whole
    return whole.get(knob.part, 0.0) if isinstance(knob.part, str) else whole[knob.part]
