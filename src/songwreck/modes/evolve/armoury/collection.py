"""What the armoury shows, and all that it can do to the player's stock. Each change is stored at once."""

import functools
import os
from pathlib import Path

from songwreck.cppn import Member, Network
from songwreck.errors import FileError
from songwreck.modes.evolve import storing, tunes, weapons
from songwreck.modes.evolve.armoury.shows import Flight, Phrase, Roll, Show
from songwreck.modes.evolve.stock import Line, Stock
from songwreck.modes.evolve.storing import Notify

_CACHED = 256


class Collection:
    """`members` are those of one `line`: the current, the favourites, and then the rest of its generation.

    They keep their places until the line is opened again. An ancestor can be `selected` too.
    """

    def __init__(self, stock: Stock, notify: Notify) -> None:
        self.stock, self._notify = stock, notify
        self.changes = 0  # goes up with each one
        self.show_of = functools.lru_cache(_CACHED)(self._show_of)
        self.phrase_of = functools.lru_cache(_CACHED)(self._phrase_of)
        self.name_of = functools.lru_cache(_CACHED)(self._name_of)
        storing.recall(stock, notify)
        self.open(stock.weapons)

    @property
    def equipped(self) -> bool:
        return self.selected is self.line.population.current

    @property
    def locked(self) -> bool:
        return self.selected in self.line.population.favourites

    @property
    def phrase(self) -> Phrase:
        """Of the selected tune, or the one that drives the weapons."""
        line = self.stock.tunes
        return self.phrase_of(self.selected if self.line is line else line.population.current)

    def open(self, line: Line) -> None:
        self.line, population = line, line.population
        self.members = [population.current, *population.favourites[::-1], *population.offered[::-1]]
        for cache in (self.show_of, self.phrase_of, self.name_of):  # each depends on the other line's current
            cache.cache_clear()
        self._list(*population.members)
        self.select(population.current)

    def ripen(self) -> None:
        """Breed one more, if the generation is not complete."""
        if self.line.population.ripen():
            self._list(*self.line.population.members)

    def select(self, member: Member) -> None:
        self.selected, self.changes = member, self.changes + 1

    def traits(self) -> dict[str, float]:
        genome, arms = self.selected.genome, self.stock.weapons
        traits = weapons.traits_of(genome) if self.line is arms else tunes.traits_of(genome, arms.network)
        return traits._asdict()

    def equip(self) -> None:
        self.line.population.choose(self.selected)
        self._keep()

    def toggle_lock(self) -> None:
        self.line.population.lock(self.selected, locked=not self.locked)
        self._keep()

    def share(self, path: Path, *, only: Member | None) -> str:
        if os.path.realpath(path) in [os.path.realpath(storing.path_of(line)) for line in self.stock.lines]:
            raise FileError(path, "is where the game keeps your stock; choose another name")
        self.line.population.save(path, only=only)
        return f"{self.name_of(only) + ' is' if only else f'Your {self.line.kind}s are'} in {path}"

    def adopt(self, path: Path) -> str:
        """Into whichever line it belongs to, which is then open."""
        line = self.stock.line_for(path)
        before = {*line.population.members, *line.population.favourites}
        new = [member for member in line.population.adopt(path) if member not in before]
        self.open(line)
        self.select(new[0] if new else self.selected)
        self._keep()
        if len(new) == 1:
            return f"{self.name_of(new[0])} has joined your {line.kind}s."
        return f"{len(new)} have joined your {line.kind}s." if new else f"It holds no new {line.kind}s."

    def close(self) -> None:
        """A new stock is stored too, so that the next game has the ones that were on show."""
        if not all(storing.path_of(line).exists() for line in self.stock.lines):
            self._keep()

    def _keep(self) -> None:
        storing.keep(self.stock, self._notify)
        self._list(self.selected)

    def _list(self, *members: Member) -> None:
        self.members, self.changes = list(dict.fromkeys([*self.members, *members])), self.changes + 1

    def _name_of(self, member: Member) -> str:
        return self.line.name_of(member.genome)

    def _phrase_of(self, tune: Member) -> Phrase:
        return Phrase.of(Network(tune.genome), self.stock.weapons.network)

    def _show_of(self, member: Member) -> Show:
        if self.line is self.stock.tunes:
            return Roll(self.phrase_of(member))
        return Flight(Network(member.genome), self.phrase)
