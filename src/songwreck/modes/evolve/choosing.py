"""What the breeding keys do."""

from songwreck.cppn import CppnError
from songwreck.modes.evolve.stock import Line


def obey(line: Line, verb: str) -> str | None:
    """Take the "next", "lock" it or go back to one that is "kept". Gives the kind of event."""
    population = line.population
    if verb == "next":
        population.advance(hurry=True)
        return "offer"
    if verb == "kept":
        if favourite := line.next_favourite():
            population.choose(favourite)
        return "kept" if favourite else "none_kept"
    if verb == "lock":
        try:
            population.lock(population.current, locked=not line.locked)
        except CppnError:
            return "no_room"
        return "locked" if line.locked else "unlocked"
    return None
