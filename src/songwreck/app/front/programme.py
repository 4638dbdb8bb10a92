"""What the player has chosen to play, how, and what follows it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from songwreck.app.front.catalogue import Track
from songwreck.app.front.collection import Collection
from songwreck.app.front.shelves import QUEUE, Listing, listing
from songwreck.app.game import Request
from songwreck.errors import FileError
from songwreck.library.choices import Choices
from songwreck.modes import AnyMode
from songwreck.sim.contract import Difficulty


@dataclass(frozen=True)
class Programme:
    """A row of a list. If `together`, a mode takes as many songs from there on as it can use."""

    songs: Listing
    row: int
    together: bool = False
    goes_on: bool = True  # to the rest of its list; not so for the queue, whose songs leave it
    resumes: "Programme | None" = None  # for one of the queue: what was playing before it

    @property
    def first(self) -> Track:
        return self.songs.track(self.row)

    def rows(self, mode: AnyMode) -> list[int]:
        return (self.together and self.songs.playable_from(self.row, mode.most_songs)) or [self.row]

    def places(self, mode: AnyMode) -> list[str]:
        return [self.songs.track(row).place for row in self.rows(mode)]

    def following(self, mode: AnyMode, collection: Collection) -> "Programme | None":
        """The head of the queue, or else the next song of the list that can be played."""
        before, queue = self.resumes or self, listing(collection, QUEUE)
        if waiting := queue.playable_from(0, 1):
            return Programme(queue, waiting[0], resumes=before)
        played = before.rows(mode)
        rows = before.songs.playable_from(played[-1] + 1, 1)
        return replace(before, row=rows[0]) if before.goes_on and rows and rows[0] not in played else None


def difficulty_for(mode: AnyMode, choices: Choices) -> Difficulty:
    usual = "normal" if "normal" in mode.difficulties else mode.difficulties[0]
    return next((each for each in mode.difficulties if each == choices.difficulties.get(mode.name)), usual)


def knob_choices(mode: AnyMode) -> Mapping[str, object]:
    return mode.knob.choices() if mode.knob else {}


def knob_for(mode: AnyMode, choices: Choices) -> str | None:
    """The title of its choice."""
    offered, chosen = knob_choices(mode), choices.knobs.get(mode.name)
    return chosen if chosen in offered else next(iter(offered), None)


def request_for(
    mode: AnyMode, programme: Programme | None, choices: Choices, refuse: Callable[[FileError], None]
) -> Request:
    """With no programme, the mode plays its own music."""
    options = mode.options()
    if mode.knob and (chosen := knob_for(mode, choices)):
        options = replace(options, **{mode.knob.field: knob_choices(mode)[chosen]})
    paths = [Path(place) for place in programme.places(mode)] if programme else []
    return Request(mode, paths, options, refuse, difficulty=difficulty_for(mode, choices), custom_ears=True)


def remember(request: Request, choices: Choices) -> None:
    mode = request.mode
    choices.mode = mode.name
    if request.paths:
        choices.song = str(request.paths[0])
    for title, value in knob_choices(mode).items():
        if mode.knob and value == getattr(request.options, mode.knob.field):
            choices.knobs[mode.name] = title
