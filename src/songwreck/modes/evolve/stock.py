"""The two populations that a player breeds: weapons and tunes."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal

from songwreck.cppn import Genome, Member, Network, Population, load_genome
from songwreck.errors import FileError
from songwreck.modes.evolve import names, tunes, weapons

Kind = Literal["weapon", "tune"]


class Line:
    """One population, with its current member ready to run."""

    def __init__(self, kind: Kind, population: Population, name_of: Callable[[Genome], str]) -> None:
        self.kind, self.population, self.name_of = kind, population, name_of
        self.stored: object = None  # names the state of its file when that was last read or written
        self._member: Member | None = None
        self._network, self._name = Network(population.current.genome), ""

    @property
    def network(self) -> Network:
        self._catch_up()
        return self._network

    @property
    def name(self) -> str:
        self._catch_up()
        return self._name

    @property
    def locked(self) -> bool:
        return self.population.current in self.population.favourites

    def next_favourite(self) -> Member | None:
        """The latest, and from one of them the one before."""
        favourites, current = self.population.favourites, self.population.current
        return favourites[(favourites.index(current) if self.locked else 0) - 1] if favourites else None

    def _catch_up(self) -> None:
        if (member := self.population.current) is not self._member:
            self._member, self._network, self._name = (
                member,
                Network(member.genome),
                self.name_of(member.genome),
            )


class Stock:
    """Each line changes only when the player asks, so the other is held still while it is judged."""

    def __init__(self, seed: int) -> None:
        arms = Population(weapons.INPUTS, weapons.OUTPUTS, seed=2 * seed, audition=weapons.audition)
        self.weapons = Line("weapon", arms, names.of_weapon)
        songs = Population(tunes.INPUTS, tunes.OUTPUTS, seed=2 * seed + 1, audition=self._hear)
        self.tunes = Line("tune", songs, names.of_tune)
        self.lines = (self.weapons, self.tunes)

    def line_for(self, path: Path) -> Line:
        """The one that a shared file belongs to."""
        inputs = load_genome(path).inputs
        for line in self.lines:
            if line.network.genome.inputs == inputs:
                return line
        raise FileError(path, "holds networks that are neither weapons nor tunes")

    def rate(self, *, bullets: int, note_s: float) -> None:
        """Use is the only rating: a point for each bullet, and one for the note that fired them.

        The note's weighs as much as it is long, or quick tunes would win whatever the player liked.
        """
        self.weapons.population.use(bullets)
        self.tunes.population.use(weight=note_s / tunes.USUAL_STEP_S)

    def ripen(self) -> bool:
        """Breed a little of whichever generation is incomplete, and say whether any was."""
        return any(line.population.ripen() for line in sorted(self.lines, key=_size))

    def _hear(self, genome: Genome) -> Sequence[float] | None:
        return tunes.audition(genome, self.weapons.network)


def _size(line: Line) -> int:
    return len(line.population.members)
