"""Interactive evolution, in which use is the only rating."""

import math
from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace

from songwreck.cppn import taste
from songwreck.cppn.breeding import Settings
from songwreck.cppn.errors import CppnError
from songwreck.cppn.files import MOST_FAVOURITES as MOST_FAVOURITES
from songwreck.cppn.files import VERSION, AnyPath, Archive, read_archive, write_archive
from songwreck.cppn.genome import names_of
from songwreck.cppn.members import MOST_USE, Member, with_ancestors
from songwreck.cppn.nursery import Audition, Nursery
from songwreck.errors import FileError

_ELITES = 2  # the most used of a generation live on into the next, as parents
_WILD_EVERY = 4  # one offer in so many is the least like the recent ones, and not the likeliest to please
_FEWEST, _HURRIED_TRIES = 5, 6  # in a hurry: enough candidates to choose from, and the auditions to get them


class Population:
    """One member is `current`. Report its `use`, and `advance` when the player wants another.

    `audition` gives a genome's traits, each from about 0 to 1, or None if it is not fit to offer.
    By default all are fit, and the traits are the network's outputs at a few fixed points.
    """

    def __init__(
        self,
        inputs: Sequence[str],
        outputs: Sequence[str],
        *,
        seed: int | None = None,
        settings: Settings | None = None,
        audition: Audition | None = None,
    ) -> None:
        self._shape, self._settings = (names_of(inputs), names_of(outputs)), settings or Settings()
        self._nursery = Nursery(self._shape, seed, self._settings, audition)
        self.generation = 0
        self._favourites: list[Member] = []
        self._living: list[Member] = []
        self._offered: list[Member] = []  # in this generation
        self._ratings: list[taste.Rating] = []
        self._known: dict[int, Member] = {}
        self._current = self._offer(None)

    @property
    def settings(self) -> Settings:
        return self._settings

    @property
    def current(self) -> Member:
        return self._current

    @property
    def favourites(self) -> tuple[Member, ...]:
        return tuple(self._favourites)

    @property
    def members(self) -> tuple[Member, ...]:
        """This generation, as far as it has been bred."""
        return tuple(self._living)

    @property
    def offered(self) -> tuple[Member, ...]:
        """Those of this generation that the player has had, in order."""
        return tuple(self._offered)

    def parents(self, member: Member) -> tuple[Member, ...]:
        """The fitter first. They are remembered for three generations back."""
        return tuple(self._known[each] for each in member.parents if each in self._known)

    def use(self, points: float = 1, *, weight: float = 1) -> None:
        """Selection goes by points times `weight`, which lets members that earn at unequal rates compete."""
        points, weight = float(points), float(weight)
        if not (0 <= points <= MOST_USE and 0 <= weight * points <= MOST_USE):
            raise CppnError("points and their weight must be finite, and not negative")
        self._current.use += points
        self._ratings[-1].use += points * weight

    def advance(self, *, hurry: bool = False) -> Member:
        """Offer another, breeding a generation once `settings.rated` have been offered.

        In a `hurry` it breeds only the few that it needs, and leaves the rest to `ripen`.
        """
        if not hurry:
            self._fill()
        if len(self._offered) >= self.settings.rated:
            self._turn_over()
        if not hurry:
            self._fill()
        self._current = self._offer(self._current)
        return self._current

    def ripen(self) -> bool:
        """Breed and audition one child, if the generation needs any more. Says whether it did."""
        if wanted := len(self._living) < self.settings.population:
            self._bear()
        return wanted

    def choose(self, member: Member) -> None:
        """Make a favourite, an ancestor or any other member current."""
        self._current = self._own(member)
        self._nursery.passes(self._current)
        self._begin(self._current)

    def lock(self, member: Member, *, locked: bool = True) -> None:
        """A favourite is never lost, and may be a parent in every generation."""
        member = self._own(member)
        if not locked:
            self._favourites = [each for each in self._favourites if each is not member]
        elif member not in self._favourites:
            if len(self._favourites) >= MOST_FAVOURITES:
                raise CppnError(f"There is room for {MOST_FAVOURITES} favourites. Unlock one first.")
            self._favourites.append(member)

    def save(self, path: AnyPath, *, only: Member | None = None) -> None:
        """Write all of it, or `only` one member and its ancestors."""
        if only:
            family = with_ancestors([self._own(only)], self._known)
            archive = Archive(VERSION, favourites=(only.id,), members=tuple(family.values()))
        else:
            favourites, living, offered = (
                tuple(member.id for member in each)
                for each in (self._favourites, self._living, self._offered)
            )
            lists = favourites, living, offered, tuple(self._ratings), tuple(self._remembered().values())
            archive = Archive(VERSION, None, self.generation, self._current.id, *lists)
        write_archive(archive, path)

    def load(self, path: AnyPath) -> None:
        """Become the population in a file. If it raises `FileError`, nothing has changed."""
        archive = self._read(path)
        self._known = known = {member.id: member for member in archive.members}
        self._favourites, self._living, self._offered = (
            [known[each] for each in dict.fromkeys(ids)]
            for ids in (archive.favourites, archive.living, archive.offered)
        )
        self.generation, self._ratings = archive.generation, list(archive.ratings[-self._memory :])
        self._rank({})  # the parents are not stored, so these finish their own generation
        self.choose(self._nursery.parents[0] if archive.current is None else known[archive.current])

    def adopt(self, path: AnyPath) -> tuple[Member, ...]:
        """Take in a shared file, and return those taken. Nothing of this population is lost.

        Its favourites are locked while there is room. The others, and its living, join this generation.
        """
        archive = self._read(path)
        self._known = {each.id: replace(each, use=0.0) for each in archive.members} | self._known
        favourites = [self._known[each] for each in archive.favourites]
        for member in favourites:
            self._nursery.passes(member)
            if member in self._favourites or len(self._favourites) < MOST_FAVOURITES:
                self.lock(member)
            elif member not in self._living:
                self._living.append(member)
        living = [self._known[each] for each in dict.fromkeys(archive.living)][: self.settings.population]
        living = [member for member in living if member not in self._living and self._nursery.passes(member)]
        self._living += living
        return tuple(dict.fromkeys(favourites + living))

    @property
    def _memory(self) -> int:
        """How many ratings are remembered."""
        return taste.GENERATIONS * self.settings.rated

    def _read(self, path: AnyPath) -> Archive:
        archive = read_archive(path)
        if any((each.genome.inputs, each.genome.outputs) != self._shape for each in archive.members):
            inputs, outputs = map(", ".join, self._shape)
            raise FileError(path, f"holds another kind of network than one from {inputs} to {outputs}")
        return archive

    def _own(self, member: Member) -> Member:
        if not isinstance(member, Member) or member.id not in self._known:
            raise CppnError("that is not a member of this population")
        return self._known[member.id]

    def _remembered(self) -> dict[int, Member]:
        return with_ancestors([self._current, *self._favourites, *self._living, *self._offered], self._known)

    def _begin(self, member: Member) -> None:
        if not self._ratings or self._ratings[-1].member != member.id:
            self._ratings = [*self._ratings[1 - self._memory :], taste.Rating(member.id, member.traits)]

    def _offer(self, last: Member | None) -> Member:
        def new_enough(member: Member) -> bool:
            return last is None or taste.apart(member.traits, last.traits) >= self.settings.near

        for _ in range(_HURRIED_TRIES):
            if len(self._unseen()) >= _FEWEST or not self.ripen():
                break
        wild = len(self._offered) % _WILD_EVERY == _WILD_EVERY - 1
        queue = taste.in_order(self._ratings, self._unseen(), self.settings.near, wild=wild)
        # Each is auditioned again, as the verdict may depend on the moment.
        member = next((each for each in queue if self._nursery.passes(each) and new_enough(each)), None)
        while member is None:
            member = self._bear(new_enough)
            if member and queue and len(self._living) > self.settings.population:
                self._living.remove(queue[-1])
        self._offered.append(member)
        self._begin(member)
        return member

    def _unseen(self) -> list[Member]:
        seen = {each.member for each in self._ratings} | {
            each.id for each in self._offered + self._favourites
        }
        return [member for member in self._living if member.id not in seen]

    def _fill(self) -> None:
        while self.ripen():
            pass

    def _turn_over(self) -> None:
        """Those who were offered count for their use, and the rest for what their likeness to them says."""
        self._known = self._remembered()
        spent = dict.fromkeys((member.id for member in self._offered), 0.0)
        for rating in self._ratings:
            if rating.member in spent:
                spent[rating.member] += rating.use
        self._rank(spent)
        elites = min(_ELITES, self.settings.population - 1)
        self._living = sorted(self._offered, key=lambda each: -spent[each.id])[:elites]
        self._offered, self.generation = [], self.generation + 1

    def _rank(self, spent: Mapping[int, float]) -> None:
        everyone = list(dict.fromkeys(self._living + self._offered + self._favourites))
        guesses = taste.guess(self._ratings, [each.traits for each in everyone])
        fitness = {
            each: math.log1p(spent[each.id]) if each.id in spent else float(guessed)
            for each, guessed in zip(everyone, guesses, strict=True)
        }
        self._nursery.parents = sorted(everyone, key=lambda each: -fitness[each])

    def _bear(self, wanted: Callable[[Member], bool] = lambda _: True) -> Member | None:
        if child := self._nursery.bear(
            self.generation, lambda each: each.id not in self._known and wanted(each)
        ):
            self._known[child.id] = child
            self._living.append(child)
        return child
