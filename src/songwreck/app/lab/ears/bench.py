"""The Ears bench's characters, files and layout."""

import contextlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from songwreck.app.lab.ears import tuning
from songwreck.app.lab.ears.dials import Dials
from songwreck.app.lab.ears.fitting import Character, characters
from songwreck.app.lab.ears.ground import Ground
from songwreck.app.lab.ears.yard import FIRST_YARD, Yard, load_yard, save_yard, yard_path
from songwreck.errors import FileError
from songwreck.hearing import EarProfile, load_profile, save_profile
from songwreck.places import data_folder
from songwreck.stage.benches.bench import Bench
from songwreck.stage.benches.boxes import REST, beside, stacked
from songwreck.stage.benches.drafts import RECOVERED, Drafts
from songwreck.stage.benches.history import History
from songwreck.stage.pages import Visit
from songwreck.stage.ui.forms import Box
from songwreck.storage import is_damage, read_bounded, set_aside

_ALWAYS = "all"


class Setup(NamedTuple):
    profile: EarProfile
    yard: Yard


class EarsBench(Bench):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._characters, self.ground = characters(), Ground(self)
        self.context: str | None = None
        self._kept_yard: Yard | None = None  # as its file has it; None if that must be left alone
        self.history = History(Setup(EarProfile(), self._read_yard()))
        self._drafts = Drafts("ears", ".json", load_profile, save_profile, partial(self.say, bad=True))
        self._seen: dict[Character | Path, bytes | None] = {}  # each file as it was last read or written
        by_title, left = {each.title: each for each in self._characters}, self._drafts.latest()
        self.character = by_title.get(left or "", self._characters[0])
        file = self.given or (Path(left) if left and left not in by_title else None)
        try:
            self._open(file) if file else self._take(self.character)
        except FileError as error:
            if file and not self.given:  # it has gone, but the changes to it have not
                self._begin(self.character.usual, file)
            else:
                self._take(self.character)
                self.say(str(error), bad=True)

    def unsaved(self) -> str | None:
        if self.history.value.profile == self._saved:
            return None
        return self._file.name if self._file else f"the {self.character.title}'s ears"

    def save(self, then: Callable[[], None]) -> None:
        self._save_over(self._file or self.character, then)

    def discard(self) -> None:
        self.history.set(self.history.value._replace(profile=self._saved))

    def keep(self) -> None:
        profile, yard = self.history.value
        self._drafts.keep(self._subject, profile if self.unsaved() else None)
        if self._kept_yard not in (None, yard):
            self._kept_yard = yard
            save_yard(yard)

    def arrange(self, body: Box, head: Box) -> None:
        kit, (left, middle, right) = self.kit, beside(body, 290, REST, 280)
        who, dials = stacked(left, 88, REST)
        pieces, files = stacked(right, REST, 160)
        with kit.panel("who", who):
            self._who()
        (profile, yard), hearers = self.history.value, self.character.hearers
        with kit.panel("dials", dials):
            profile = Dials(kit, profile, self.context).draw(hearers)
            if self.context and kit.button("Same as in all", tip="Drop this context's own values."):
                profile = tuning.cleared(profile, self.context)
        with kit.panel("pieces", pieces):
            yard = self.ground.controls(self.ground.drag(middle, yard), hearers)
        self.history.set(Setup(profile, yard), self.hands.gesture)
        self.ground.draw(middle, yard, hearers, tuning.settled(profile, self.context))
        with kit.panel("files", files), self.reporting():
            self._files()
        title = self._file.name if self._file else f"The {self.character.title}'s ears"
        self.entitle(title, head, self.history)

    @property
    def _subject(self) -> str:
        return str(self._file.absolute()) if self._file else self.character.title

    @property
    def _suggestion(self) -> Path:
        return self._file or data_folder() / "ears" / f"{self.character.kind}.json"

    def _who(self) -> None:
        titles, now = [each.title for each in self._characters], self._characters.index(self.character)
        tip = "Whose ears to edit. Each kind of character has its own."
        if (chosen := self.kit.choice("Character", titles, now, tip=tip)) != now:
            self.guard(partial(self._take, self._characters[chosen]))
        names = list(dict.fromkeys([*self.character.usual.contexts, *self.history.value.profile.contexts]))
        now = names.index(self.context) + 1 if self.context in names else 0
        tip = "A context follows the values for all, but for those that it changes, which have a dot."
        chosen = self.kit.choice(
            "Context", [_ALWAYS, *names], now, tip=tip if names else "It always hears alike."
        )
        self.context = names[chosen - 1] if chosen else None

    def _files(self) -> None:
        kit, who = self.kit, self.character
        tip = f"Every {who.title} in {who.mode} gets these ears. Such a game sets no record."
        if kit.button("Save for the game", tip=tip, on=bool(self.unsaved())):
            self._save_over(who)
        elif self.hands.command("S"):
            self.save(lambda: None)
        tip = "Off, it has its usual ears, and yours are kept."
        if (wanted := kit.switch("Used in the game", in_use := who.in_use, tip=tip)) != in_use:
            who.use(wanted) if who.has_own else self._give()
        back, everyone = kit.cells(2)
        if kit.button("Usual values", back, tip="Start again from this character's usual ears."):
            self.history.set(self.history.value._replace(profile=who.usual))
        custom = [each for each in self._characters if each.in_use]
        tip = (
            "In use: "
            + (", ".join(each.title for each in custom) or "none")
            + ". With none, games set records."
        )
        if kit.button("Switch all off", everyone, tip=tip, enabled=bool(custom)):
            for each in custom:
                each.use(False)
            self.say("Every character has its usual ears again. Yours are kept.")
        opening, saving = kit.cells(2)
        if kit.button("Open a file", opening, tip="Any ear profile."):
            folder = self._suggestion.parent
            self.guard(partial(self.pick, "Open an ear profile", "open", (".json",), folder, self._open))
        if kit.button("Save as", saving, tip="As a profile for songwreck.hearing, in your own game."):
            self._ask_where()

    def _read_yard(self) -> Yard:
        with self.reporting():
            try:
                self._kept_yard = load_yard()
            except FileError as error:
                if not is_damage(error):
                    raise
                self.say(f"{error}. It is kept as {set_aside(yard_path()).name}.", bad=True)
                self._kept_yard = FIRST_YARD
        return self._kept_yard or FIRST_YARD

    def _take(self, character: Character) -> None:
        self.character, profile = character, character.usual
        with self.reporting():
            profile = character.load()
        self._begin(profile, None)

    def _open(self, path: Path) -> None:
        self._begin(load_profile(path), path)

    def _begin(self, profile: EarProfile, file: Path | None) -> None:
        self.history = History(Setup(profile, self.history.value.yard))
        self._saved, self._file = profile, file
        self._seen = {each: _contents(each) for each in (self.character, file) if each}
        self.remember(file)
        if draft := self._drafts.recover(self._subject):
            self.history.set(self.history.value._replace(profile=draft))
            self.say(RECOVERED)

    def _save_over(self, target: Character | Path, then: Callable[[], None] = lambda: None) -> None:
        """It asks first if the file has been edited outside the bench."""
        write = (
            partial(self._save_as, target, then) if isinstance(target, Path) else partial(self._give, then)
        )
        if _contents(target) in (None, self._seen.get(target)):
            write()
        else:
            choices = [("Save under another name", partial(self._ask_where, then)), ("Save over it", write)]
            self.offer("Its file has changed since", choices)

    def _ask_where(self, then: Callable[[], None] = lambda: None) -> None:
        self.pick(
            "Save the ear profile", "save", (".json",), self._suggestion, partial(self._save_as, then=then)
        )

    def _give(self, then: Callable[[], None] = lambda: None) -> None:
        path = self.character.save(profile := self.history.value.profile)
        self._saved = self._saved if self._file else profile
        self._wrote(path)
        self.say(
            f"Every {self.character.title} now has these ears, from the next game on. They are in {path}"
        )
        then()

    def _save_as(self, path: Path, then: Callable[[], None]) -> None:
        save_profile(self.history.value.profile, path)
        self._saved, self._file = self.history.value.profile, path
        self._wrote(path)
        self.remember(path)
        self.say(f"Saved {path}")
        then()

    def _wrote(self, path: Path) -> None:
        self._seen[path] = _contents(path)
        if path == self.character.file:
            self._seen[self.character] = self._seen[path]


def _contents(target: Character | Path) -> bytes | None:
    with contextlib.suppress(FileError):
        return read_bounded(target if isinstance(target, Path) else target.file)
    return None
