"""Where a generation comes from: tournaments, breeding and auditions."""

from collections.abc import Callable, Sequence

import numpy as np

from songwreck.cppn.breeding import Breeder, Settings, dice_of
from songwreck.cppn.errors import CppnError
from songwreck.cppn.genome import Genome
from songwreck.cppn.members import LARGEST_TRAIT, Member, id_of
from songwreck.cppn.network import Network

Audition = Callable[[Genome], Sequence[float] | None]
Shape = tuple[tuple[str, ...], tuple[str, ...]]  # the inputs and the outputs

_PATIENCE, _HOPELESS = 40, 5000  # failures in a row before a stranger is tried, and before giving up
_PROBES, _TRAIT_DIGITS = 6, 4


class Nursery:
    def __init__(self, shape: Shape, seed: int | None, settings: Settings, audition: Audition | None) -> None:
        self._shape, self._audition = shape, audition or _probe
        self._dice = dice_of(seed)
        self._breeder = Breeder(seed=self._dice.getrandbits(64), settings=settings)
        self._failures = 0
        self.parents: list[Member] = []  # the fittest first

    def passes(self, member: Member) -> bool:
        """Hold its audition, and note its traits."""
        traits = self._audition(member.genome)
        if traits is not None:
            values = np.asarray(traits)
            if values.ndim != 1 or not (np.abs(values) <= LARGEST_TRAIT).all():
                raise CppnError("an audition must give a list of finite traits, from about 0 to 1, or None")
            member.traits = tuple(round(float(trait), _TRAIT_DIGITS) for trait in values.tolist())
        return traits is not None

    def bear(self, generation: int, wanted: Callable[[Member], bool]) -> Member | None:
        """One try. If the parents keep failing, it is a stranger with a minimal network."""
        pair: list[Member] = []
        if self.parents and self._failures < _PATIENCE:
            pair = [self.parents[place] for place in sorted({self._tournament(), self._tournament()})]
            genome = self._breeder.mutate(self._breeder.cross(pair[0].genome, pair[-1].genome))
        else:
            genome = self._breeder.minimal(*self._shape)
        child = Member(id_of(genome), genome, generation, tuple(each.id for each in pair))
        if self.passes(child) and wanted(child):
            self._failures = 0
            return child
        self._failures += 1
        if self._failures > _HOPELESS:
            self._failures = 0
            raise CppnError(f"{_HOPELESS} genomes in a row failed the audition, or were near the last offer")
        return None

    def _tournament(self) -> int:
        """The winner's place among the parents."""
        return min(self._dice.choices(range(len(self.parents)), k=self._breeder.settings.tournament))


def _probe(genome: Genome) -> list[float]:
    points = np.random.default_rng(0).uniform(-1, 1, (_PROBES, len(genome.inputs)))
    return [float(value) for value in (Network(genome)(points).ravel() + 1) / 2]
