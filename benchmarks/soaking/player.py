"""A player who goes by the words on screen, and runs amok wherever they arrive."""

import random
import time
from collections.abc import Callable

from benchmarks.soaking.hands import SIZE, Frames, Hands
from benchmarks.soaking.records import Change, Plan, Reached, report
from benchmarks.soaking.usage import take_reading
from benchmarks.soaking.watch import Watch
from songwreck.modes import AnyMode

READ_EVERY = 10  # changes
SETTLING_FRAMES = 20
LEAD_S, HURRIED_LEAD_S, MOST_HURRIED_FRAMES = 0.15, 10.0, 60  # added to the song's clock in each frame
_WAYS_OUT = ("Lose the changes", "Back to the menu")


class StuckError(Exception):
    pass


class Player:
    def __init__(self, plan: Plan, hands: Hands, watch: Watch) -> None:
        self._plan, self._hands, self._watch = plan, hands, watch
        self._dice = random.Random(plan.seed)
        self._song: str | None = None
        self.lead_s = LEAD_S

    def sit(self) -> Frames:
        """The whole sitting."""
        plan, watch = self._plan, self._watch
        yield from self._until(lambda: watch.place == "Title", "the title")
        self._hands.resize(SIZE)
        yield from self._wait(3)
        yield from self._add_music()
        for number in range(plan.first, plan.changes + 1):
            self._dice, watch.step = random.Random(f"{plan.seed} {number}"), 0
            report(Change(number))
            modes = watch.lobby.modes
            yield from self._play(modes[number % len(modes)], lap=(number - 1) // len(modes))
            if number % 5 == 3:
                yield from self._wander(number // 5)
            if number % READ_EVERY == 0 or number in (plan.warm_up, plan.changes):
                yield from self._take_reading()
        report(Reached("random inputs", self._hands.inputs))
        yield from self._go_to("Title")

    def _add_music(self) -> Frames:
        if "Add my Music folder" in self._hands.words:
            yield from self._enter("Add my Music folder", "Songs")
        collection = self._watch.lobby.collection
        while collection.busy:
            last = collection.progress
            yield from self._until(lambda at=last: collection.progress != at or not collection.busy, "a song")

    def _play(self, mode: AnyMode, lap: int) -> Frames:
        """Each lap of the modes takes another way through a game."""
        hands, watch, dice = self._hands, self._watch, self._dice
        yield from self._start(mode)
        yield from self._mash()
        yield from self._resume()
        yield from self._mash()
        yield from self._resume()
        if watch.game and lap % 5 == 0:
            yield from self._hurry()
        elif watch.place == "play" and mode.jukebox and lap % 2:
            yield from hands.press("n")
            yield from hands.press("j")
            yield from self._mash()
        elif watch.place == "play":
            yield from hands.press("escape")
        if watch.place in ("pause", "results"):
            buttons = [text for text in _DETOURS if text in hands.words]
            if buttons and dice.random() < 0.6:
                yield from hands.click(hands.words[dice.choice(buttons)])
                yield from self._mash()

    def _start(self, mode: AnyMode) -> Frames:
        """On another song than the last. It tries again if one cannot be played."""
        hands, watch = self._hands, self._watch
        for _ in range(20):
            yield from self._go_to("Songs")
            if watch.lobby.search:
                yield from hands.press("escape")
            yield from self._click("All songs")
            catalogue = watch.lobby.collection.catalogue
            hands.type(catalogue[self._dice.randrange(len(catalogue))].title)
            yield
            for _ in range(2):  # the first may only leave the search field
                if watch.place == "Songs":
                    yield from hands.press("enter")
            if watch.place != "Choosing" or watch.lobby.collection.choices.song == self._song:
                continue
            self._song = watch.lobby.collection.choices.song
            yield from self._enter(mode.name.capitalize(), "loading")
            yield from self._until(lambda: watch.place not in ("loading", "nowhere"), "the game")
            if watch.game and watch.game.request.mode.name == mode.name:
                report(Reached("changes"))
                return
        raise StuckError(f"no song would start in {mode.name}, with {list(hands.words)}")

    def _resume(self) -> Frames:
        if self._watch.place == "pause":
            yield from self._hands.press("escape")

    def _hurry(self) -> Frames:
        """One who stands still loses every mode."""
        for _ in range(MOST_HURRIED_FRAMES):
            if self._watch.place not in ("play", "pause"):
                break
            yield from self._resume()
            self.lead_s = HURRIED_LEAD_S
            yield
        self.lead_s = 1.0  # past the moment for which the results are deaf
        yield
        self.lead_s = LEAD_S

    def _wander(self, turn: int) -> Frames:
        """Through the menu's other screens, in turn."""
        ways = (["Settings"], ["Lab"], ["Songs"], ["Add a folder"])
        yield from self._go_to("Title")
        for title in ways[turn % len(ways)]:
            yield from self._click(title)
            yield from self._until(lambda: self._watch.place not in ("loading", "nowhere"), title)
        for _ in range(5):
            yield from self._mash()
            if self._watch.place in ("LabPage", "SettingsPage"):
                yield from self._hands.press("rshoulder")

    def _take_reading(self) -> Frames:
        """Always on the settings page, where the menu has no work in hand."""
        yield from self._go_to("Title")
        yield from self._enter("Settings", "SettingsPage")
        yield from self._wait(SETTLING_FRAMES)
        report(take_reading())

    def _mash(self) -> Frames:
        yield from self._hands.mash(self._dice, self._plan.steps)
        yield from self._until(lambda: self._watch.place not in ("loading", "nowhere"), "loading to end")

    def _go_to(self, scene: str) -> Frames:
        """The title or the songs, from anywhere, by backing out."""
        hands, watch = self._hands, self._watch

        def back_out() -> Frames:
            words = hands.words
            if watch.place in ("loading", "nowhere"):
                yield
            elif watch.place == "Title":
                yield from self._click("Songs")
            elif way := next((text for text in _WAYS_OUT if text in words), None):
                yield from hands.click(words[way])
            else:
                yield from hands.press("escape")

        yield from self._until(lambda: watch.place == scene, f"a way to {scene}", back_out)

    def _enter(self, text: str, place: str) -> Frames:
        yield from self._until(lambda: self._watch.place == place, place, lambda: self._click(text))

    def _click(self, text: str) -> Frames:
        if pixel := self._hands.words.get(text):
            yield from self._hands.click((pixel[0] + self._dice.randint(-1, 1), pixel[1]))
        else:
            yield

    def _wait(self, frames: int) -> Frames:
        for _ in range(frames):
            yield

    def _until(self, done: Callable[[], bool], what: str, act: Callable[[], Frames] | None = None) -> Frames:
        deadline_s = time.monotonic() + self._plan.patience_s
        while not done():
            if time.monotonic() > deadline_s:
                raise StuckError(f"waited for {what} at {self._watch.place}, with {list(self._hands.words)}")
            yield from act() if act else self._wait(1)


_DETOURS = ("Settings", "Offsets", "Practise", "Armoury", "Restart", "Play again", "Next song", "Next level")
