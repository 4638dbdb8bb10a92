"""What the menu remembers. Songs go by their `place_of`."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

VERSION = 1

Order = Literal["title", "artist", "tempo", "key", "length", "folder"]


class Choices(Struct, forbid_unknown_fields=True):
    """In `menu.json`."""

    version: Annotated[int, Meta(ge=1)] = VERSION
    song: str | None = None
    mode: str | None = None
    difficulties: dict[str, str] = field(default_factory=dict)  # by mode
    knobs: dict[str, str] = field(default_factory=dict)  # by mode, the title of its choice
    order: Order = "title"
    shuffled: bool = False
    folders: list[str] = field(default_factory=list)  # looked through at each launch


class Playlists(Struct, forbid_unknown_fields=True):
    """In `playlists.json`."""

    version: Annotated[int, Meta(ge=1)] = VERSION
    queue: list[str] = field(default_factory=list)
    named: dict[str, list[str]] = field(default_factory=dict)
    ids: dict[str, str] = field(default_factory=dict)  # of their songs, to find one again that has moved

    @property
    def lists(self) -> list[list[str]]:
        return [self.queue, *self.named.values()]
