"""A listener's own filters."""

import dataclasses
import math
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from songwreck.hearing import checks
from songwreck.hearing.errors import HearingError
from songwreck.hearing.filters.standard import Standard
from songwreck.hearing.pairs import Pairs

Custom = Callable[[Pairs], object]
Filter = Standard | Custom
_Kind = TypeVar("_Kind")


class Chain:
    """The standard filters, at most one of each, and then any others in the order they were added."""

    def __init__(self, filters: Iterable[Filter], changed: Callable[[], None]) -> None:
        if not isinstance(filters, Iterable):
            raise HearingError(f"filters must be a list of filters, not {filters!r:.60}.")
        self._standard: dict[type, Standard] = {}
        self._custom: list[Custom] = []
        self._changed = changed
        for each in filters:
            self._put(each)

    def __iter__(self) -> Iterator[Filter]:
        return iter([*self._standard.values(), *self._custom])

    def __len__(self) -> int:
        return len(self._standard) + len(self._custom)

    def __contains__(self, which: object) -> bool:
        return any(_matches(each, which) for each in self)

    def __getitem__(self, kind: type[_Kind]) -> _Kind:
        """The first filter of that class."""
        found: _Kind = self._find(kind)
        return found

    def __repr__(self) -> str:
        return f"<Filters: {', '.join(map(name_of, self))}>"

    def add(self, filter: Filter) -> None:
        """Append a filter. A standard one takes the place of any other of its class."""
        self._put(filter)
        self._changed()

    def remove(self, which: type | Filter) -> None:
        """Take out that filter, or the first of that class."""
        found = self._find(which)
        if isinstance(found, Standard):
            del self._standard[type(found)]
        else:
            del self._custom[self._index(found)]
        self._changed()

    def tune(self, which: type | Filter, /, **values: object) -> None:
        """Change fields of a filter that is a dataclass, for this listener alone."""
        found = self._find(which)
        fields = dataclasses.fields(found) if dataclasses.is_dataclass(found) else ()
        known = [field.name for field in fields if field.init]
        for name in values:
            if name not in known:
                hint = f"Choose from: {', '.join(known)}." if known else "It has none."
                raise HearingError(f"{name!r} is not a setting of the filter {name_of(found)!r}. {hint}")
        tuned = dataclasses.replace(found, **values) if values else found
        if isinstance(tuned, Standard):
            self._standard[type(tuned)] = tuned
        else:
            most_gain_db(tuned)
            self._custom[self._index(found)] = tuned
        self._changed()

    def _put(self, filter: Filter) -> None:
        if isinstance(filter, Standard):
            self._standard[type(filter)] = filter
        elif isinstance(filter, type):
            raise HearingError(f"{filter.__name__} is a class. Make a filter with {filter.__name__}().")
        elif callable(filter):
            most_gain_db(filter)
            self._custom.append(filter)
        else:
            raise HearingError(
                f"A filter is from hearing.filters or a function of Pairs, not {filter!r:.60}."
            )

    def _find(self, which: object) -> Any:
        if isinstance(which, type) and which in self._standard:
            return self._standard[which]
        for each in self:
            if _matches(each, which):
                return each
        held = ", ".join(map(name_of, self)) or "none"
        raise HearingError(f"This listener has no filter {name_of(which)!r:.60}. It has: {held}.")

    def _index(self, filter: Custom) -> int:
        return [each is filter for each in self._custom].index(True)


def name_of(filter: object) -> str:
    if isinstance(filter, str):
        return filter
    name = getattr(filter, "name", None) or getattr(filter, "__name__", type(filter).__name__)
    return str(name).replace("_", " ")


def most_gain_db(filter: Custom) -> float:
    """The most that a filter says it may add. One that does not say is shown every pair in range."""
    return checks.within("most_gain_db", getattr(filter, "most_gain_db", math.inf), 0, math.inf)


def _matches(filter: object, which: object) -> bool:
    return isinstance(filter, which) if isinstance(which, type) else filter == which
