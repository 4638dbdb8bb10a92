"""Words and dialogs that more than one of the menu's screens use."""

from collections.abc import Callable
from pathlib import Path

from songwreck.app.front.catalogue import Track
from songwreck.app.front.collection import Collection
from songwreck.app.front.lobby import Lobby
from songwreck.library.folders import music_folder
from songwreck.music.analysis import clock
from songwreck.music.finding import SONG_SUFFIXES
from songwreck.stage.ui.picker import Picker


def facts_of(track: Track) -> str:
    if track.duration is None:
        return ""
    return "  ·  ".join(
        filter(
            None, (f"{track.tempo:.0f} BPM" if track.tempo else "No beat", track.key, clock(track.duration))
        )
    )


def activity(collection: Collection) -> tuple[str, float | None]:
    """What is going on in the background, and how much of it is done."""
    if (progress := collection.progress) and progress.total:
        return (
            f"Analysing your songs: {progress.done:,} of {progress.total:,}",
            progress.done / progress.total,
        )
    if collection.busy and collection.choices.folders:
        return "Looking through your folders...", None
    return "" if collection.read else "Reading the library...", None


def pick_folder(lobby: Lobby, then: Callable[[], None] = lambda: None) -> None:
    def add(folder: Path) -> None:
        lobby.collection.add_folder(folder)
        then()

    lobby.ask(
        Picker(
            lobby.canvas,
            "Add a folder of music",
            add,
            want="folder",
            suffixes=SONG_SUFFIXES,
            start=music_folder(),
        )
    )
