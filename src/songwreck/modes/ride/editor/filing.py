"""The scene's file: opening it, saving it without loss, and the draft of what is unsaved."""

import contextlib
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from songwreck.errors import FileError
from songwreck.modes.ride.editor.desk import Desk
from songwreck.modes.ride.editor.edits import EMPTY
from songwreck.modes.ride.scenes.reading import BUILT_IN, built_in_scenes, load_scene
from songwreck.modes.ride.scenes.writing import save_scene, scenes_folder
from songwreck.stage.benches.bench import Bench
from songwreck.stage.benches.drafts import RECOVERED, Drafts
from songwreck.storage import decode_text, read_bounded


class Filing:
    def __init__(self, bench: Bench, desk: Desk) -> None:
        self._bench, self._desk = bench, desk
        self._drafts = Drafts(
            "scene", ".xml", load_scene, partial(save_scene, overwrite=True), partial(bench.say, bad=True)
        )
        self._source: Path | None = None  # None for a scene that began empty
        self._text: str | None = None  # of the file, when it was last read or written

    @property
    def path(self) -> Path | None:
        """Where Save writes. One of the game's own scenes is only a start, and is never saved over."""
        return self._source if self._source and self._source.resolve().parent != BUILT_IN.resolve() else None

    def start(self, given: Path | None) -> None:
        """With that file, or else with what a closed window left unsaved, or else with an example."""
        left = None if given else self._drafts.latest()
        try:
            self._open(given or (built_in_scenes()[0] if left is None else Path(left) if left else None))
        except FileError as error:
            if left:  # the file has gone, but the changes to it have not
                self._source = Path(left)
                self._recover()
            else:
                self._open(built_in_scenes()[0])
                self._bench.say(str(error), bad=True)

    def keep_draft(self) -> None:
        """Raises `FileError`."""
        self._drafts.keep(str(self._source or ""), self._desk.scene if self._desk.history.unsaved else None)

    def save(self, then: Callable[[], None] = lambda: None) -> None:
        """It asks first if the file holds anything that the bench does not."""
        if self.path is None:
            self._save_as(then)
            return
        text, write = _text_of(self.path), partial(self._write, self.path, then)
        choices = [("Save under another name", partial(self._save_as, then)), ("Save over it", write)]
        if text not in (None, self._text):
            self._bench.offer("Its file has changed since", choices)
        elif "<!--" in (text or ""):
            self._bench.offer("Saving drops its comments", choices)
        else:
            write()

    def controls(self) -> None:
        """Two rows."""
        bench, kit = self._bench, self._bench.kit
        opening, saving, copying = kit.cells(3)
        if kit.button("Open", opening, tip="A new scene, one of the game's own, or a file."):
            bench.guard(self._offer_scenes)
        asked = kit.button("Save", saving, tip="Write its file. Ctrl+S", on=self._desk.history.unsaved)
        if asked or bench.hands.command("S"):
            self.save()
        if kit.button("Save as", copying, tip="Write it under another name."):
            self._save_as()
        listed = self.path is not None and self.path.parent.resolve() == scenes_folder().resolve()
        title = "It is in the ride's menu" if listed else "Add to the ride's menu"
        tip = "The menu offers each scene in your scenes folder when you choose to ride."
        if kit.button(title, tip=tip, enabled=not listed, name="list"):
            self._save_as(folder=scenes_folder())

    @property
    def _folder(self) -> Path:
        return self.path.parent if self.path else scenes_folder()

    def _offer_scenes(self) -> None:
        browse = partial(self._bench.pick, "Open a scene", "open", (".xml",), self._folder, self._open)
        copies = [(f"A copy of {each.stem.capitalize()}", each) for each in built_in_scenes()]
        starts = [(title, partial(self._open, path)) for title, path in [("An empty scene", None), *copies]]
        self._bench.offer("Open", [*starts, ("A file", browse)])

    def _open(self, path: Path | None) -> None:
        self._desk.begin(load_scene(path) if path else EMPTY)
        self._follow(path)
        self._recover()

    def _follow(self, path: Path | None) -> None:
        self._source, self._text = (path.absolute(), _text_of(path)) if path else (None, None)
        self._bench.remember(path)

    def _recover(self) -> None:
        if draft := self._drafts.recover(str(self._source or "")):
            self._desk.history.set(draft)
            self._bench.say(RECOVERED)

    def _save_as(self, then: Callable[[], None] = lambda: None, folder: Path | None = None) -> None:
        name = re.sub(r"\W+", " ", self._desk.scene.name.lower()).strip() or "scene"
        name = f"my {name}" if name in [path.stem for path in built_in_scenes()] else name
        at = (folder or self._folder) / (self.path.name if self.path else f"{name}.xml")
        self._bench.pick("Save the scene", "save", (".xml",), at, partial(self._write, then=then))

    def _write(self, path: Path, then: Callable[[], None]) -> None:
        save_scene(self._desk.scene, path, overwrite=True)
        self._desk.history.saved = self._desk.scene
        self._follow(path)
        self._bench.say(f"Saved {path}")
        then()


def _text_of(path: Path) -> str | None:
    with contextlib.suppress(FileError):
        return decode_text(read_bounded(path))
    return None
