"""What can be done to a song or a list from the browser, each offered in a dialog."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import get_args

from songwreck.app.front.catalogue import Track
from songwreck.app.front.lobby import Lobby
from songwreck.app.front.parts import pick_folder
from songwreck.app.front.shelves import ALL, QUEUE, Source, own_list
from songwreck.library.choices import Order
from songwreck.stage.ui.dialogs import Options, Prompt
from songwreck.stage.ui.glyphs import Glyph
from songwreck.stage.ui.lists import Line

_Option = tuple[str, Glyph | None, Callable[[], None]]


class Arranger:
    def __init__(self, lobby: Lobby, changed: Callable[[str], None]) -> None:
        """`changed` is called after each change, with a line about it."""
        self._lobby, self._collection, self._changed = lobby, lobby.collection, changed
        self._playlists = lobby.collection.playlists

    def offer_orders(self) -> None:
        choices = self._collection.choices

        def sort(order: Order) -> None:
            choices.order, choices.shuffled = order, False
            self._done("")

        self._offer(
            "Sort by",
            [
                (each.capitalize(), "tick" if each == choices.order else None, partial(sort, each))
                for each in get_args(Order)
            ],
        )

    def offer_for_song(self, track: Track) -> None:
        source = self._lobby.source
        options: list[_Option] = [
            (f"Add to {name}", "list", partial(self._add, name, track))
            for name, places in self._playlists.named.items()
            if track.place not in places
        ]
        options.append(
            (
                "Add to a new playlist",
                "plus",
                partial(self._ask_name, "New playlist", partial(self._create, track)),
            )
        )
        if (places := own_list(self._collection, source)) is not None:
            options += [
                ("Move up", "up", partial(self._move, places, track, -1)),
                ("Move down", "down", partial(self._move, places, track, 1)),
                (f"Remove from {source.title}", "close", partial(self._remove, places, track)),
            ]
        elif track.trouble:
            options.append(("Remove from the library", "close", partial(self._forget, track.place)))
        self._offer(track.title, options)

    def offer_for_list(self, play_all: Callable[[], None]) -> None:
        source = self._lobby.source
        options: list[_Option] = [("Play these songs together", "play", play_all)]
        if source.kind == "playlist":
            options += [
                (
                    "Rename",
                    "keyboard",
                    partial(self._ask_name, "Rename the playlist", self._rename, source.title),
                ),
                (
                    "Delete",
                    "close",
                    partial(self._offer, f"Delete {source.title}?", [("Delete it", "close", self._delete)]),
                ),
            ]
        elif source == QUEUE:
            options.append(("Empty the queue", "close", self._empty_queue))
        options.append(
            ("New playlist", "plus", partial(self._ask_name, "New playlist", partial(self._create, None)))
        )
        self._offer(source.title, options)

    def offer_folders(self) -> None:
        lobby = self._lobby
        options: list[_Option] = [
            ("Add a folder", "plus", partial(pick_folder, lobby)),
            ("Look for new and changed songs", "search", self._collection.look_again),
            *(
                (f"Forget {folder.name}, in {folder.parent}", "close", partial(self._forget, str(folder)))
                for folder in map(Path, self._collection.choices.folders)
            ),
        ]
        self._offer("Folders", options)

    def toggle_queued(self, track: Track) -> None:
        if track.place in self._playlists.queue:
            self._remove(self._playlists.queue, track)
        else:
            self._playlists.queue.append(track.place)
            self._done(f"Queued {track.title}")

    def _offer(self, heading: str, options: list[_Option]) -> None:
        lines = [(Line([title], symbol), act) for title, symbol, act in options]
        self._lobby.ask(Options(self._lobby.canvas, heading, lines))

    def _ask_name(self, heading: str, named: Callable[[str], None], name: str = "") -> None:
        self._lobby.ask(Prompt(self._lobby.canvas, heading, named, name))

    def _create(self, track: Track | None, name: str) -> None:
        self._playlists.named.setdefault(name, [])
        if track:
            self._add(name, track)
        else:
            self._done(f"Made {name}")

    def _add(self, name: str, track: Track) -> None:
        if track.place not in self._playlists.named[name]:
            self._playlists.named[name].append(track.place)
        self._done(f"Added {track.title} to {name}")

    def _move(self, places: list[str], track: Track, way: int) -> None:
        row = places.index(track.place)
        places.insert(max(row + way, 0), places.pop(row))
        self._done("")

    def _remove(self, places: list[str], track: Track) -> None:
        places.remove(track.place)
        self._done(f"Removed {track.title}")

    def _rename(self, name: str) -> None:
        named, old = self._playlists.named, self._lobby.source.title
        if name in named:
            self._done("" if name == old else f"There is already a playlist called {name}")
            return
        self._playlists.named = {name if each == old else each: places for each, places in named.items()}
        self._lobby.source = Source("playlist", name)
        self._done("")

    def _delete(self) -> None:
        name, self._lobby.source = self._lobby.source.title, ALL
        del self._playlists.named[name]
        self._done(f"Deleted {name}")

    def _empty_queue(self) -> None:
        self._playlists.queue.clear()
        self._done("")

    def _forget(self, place: str) -> None:
        self._collection.forget(place)
        self._done("Taken off the list. Files and scores are untouched.")

    def _done(self, line: str) -> None:
        self._collection.save()
        self._changed(line)
