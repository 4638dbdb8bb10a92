"""Genomes and populations as JSON."""

import os
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from songwreck.cppn.errors import CppnError
from songwreck.cppn.genome import Genome, check_genome
from songwreck.cppn.members import LARGEST_TRAIT, MOST_USE, Member, encode, id_of
from songwreck.cppn.taste import Rating
from songwreck.storage import read_record, write_data

VERSION = 1
MOST_FAVOURITES, MOST_TRAITS = 50, 1000

AnyPath = str | os.PathLike[str]
_Count = Annotated[int, Meta(ge=0, le=2**53)]


class Archive(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """A file holds one `genome`, or else a population whose lists name its `members` by id."""

    version: Annotated[int, Meta(ge=1)]
    genome: Genome | None = None
    generation: _Count = 0
    current: int | None = None
    favourites: tuple[int, ...] = ()
    living: tuple[int, ...] = ()
    offered: tuple[int, ...] = ()
    ratings: tuple[Rating, ...] = ()
    members: tuple[Member, ...] = ()

    def __post_init__(self) -> None:
        if (self.genome is None) == (not self.members):
            raise CppnError("it must hold either `genome` or `members`")
        named = {*self.favourites, *self.living, *self.offered, self.current} - {None}
        if missing := named - {member.id for member in self.members}:
            raise CppnError(f"it names the member {missing.pop()}, which it does not hold")
        if self.members and not named:
            raise CppnError("none of its members is living or a favourite")
        if len(self.favourites) > MOST_FAVOURITES:
            raise CppnError(f"it is over the limit of {MOST_FAVOURITES} favourites")
        used: list[Member | Rating] = [*self.members, *self.ratings]
        for each in used:
            if len(each.traits) > MOST_TRAITS:
                raise CppnError(f"a member is over the limit of {MOST_TRAITS:,} traits")
            if not 0 <= each.use <= MOST_USE**2 or max(map(abs, each.traits), default=0) > LARGEST_TRAIT:
                raise CppnError("a member's use or traits are out of range")


def save_genome(genome: Genome, path: AnyPath) -> None:
    """Write it whole or not at all."""
    check_genome(genome)
    write_archive(Archive(VERSION, genome), path)


def load_genome(path: AnyPath) -> Genome:
    """Of a population's file, the first favourite or else the current member. Raises `FileError`."""
    archive = read_archive(path)
    wanted = (*archive.favourites, archive.current, *archive.living, *archive.offered)
    genomes = {member.id: member.genome for member in archive.members}
    return next(genomes[each] for each in wanted if each in genomes)


def write_archive(archive: Archive, path: AnyPath) -> None:
    data = encode(archive)
    if not archive.living:  # small enough to lay out for a reader
        data = msgspec.json.format(data)
    write_data(Path(path), data + b"\n")


def read_archive(path: AnyPath) -> Archive:
    """A lone genome comes back as a population of one favourite."""
    archive = read_record(Path(path), Archive, version=VERSION)
    if archive.genome is None:
        return _renumbered(archive)
    member = Member(id_of(archive.genome), archive.genome)
    return Archive(VERSION, favourites=(member.id,), members=(member,))


def _renumbered(archive: Archive) -> Archive:
    """An id follows from its genome, so one that has been edited by hand is a new member."""
    ids = {member.id: id_of(member.genome) for member in archive.members}

    def anew(old: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(ids.get(each, each) for each in old)

    return replace(
        archive,
        current=None if archive.current is None else ids[archive.current],
        favourites=anew(archive.favourites),
        living=anew(archive.living),
        offered=anew(archive.offered),
        ratings=tuple(replace(each, member=ids.get(each.member, each.member)) for each in archive.ratings),
        members=tuple(replace(each, id=ids[each.id], parents=anew(each.parents)) for each in archive.members),
    )
