"""A genome's place in a population."""

from collections.abc import Iterable, Mapping

import msgspec
from msgspec import Struct

from songwreck.cppn.genome import Genome, number_of

ANCESTRY = 3  # generations that are remembered
LARGEST_TRAIT, MOST_USE = 1e6, 1e100  # so that no sum overflows


class Member(Struct, eq=False, forbid_unknown_fields=True):
    id: int
    genome: Genome
    generation: int = 0  # in which it was born
    parents: tuple[int, ...] = ()  # their ids, the fitter first
    use: float = 0.0  # over all its life
    traits: tuple[float, ...] = ()  # from its last audition


def encode(record: Struct) -> bytes:
    """As JSON. A genome that was made by hand may hold NumPy's numbers."""
    return msgspec.json.encode(record, enc_hook=lambda number: number.item())


def id_of(genome: Genome) -> int:
    return number_of(encode(genome).decode())


def with_ancestors(members: Iterable[Member], known: Mapping[int, Member]) -> dict[int, Member]:
    found = edge = {member.id: member for member in members}
    for _ in range(ANCESTRY):
        edge = {each: known[each] for member in edge.values() for each in member.parents if each in known}
        found = found | edge
    return found
