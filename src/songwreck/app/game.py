"""One game of any mode: its rules kept in step with the soundtrack, and who is playing."""

import hashlib
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from songwreck.errors import FileError, SongwreckError
from songwreck.library.soundtrack import Soundtrack, gather
from songwreck.modes import AnyMode, Passage
from songwreck.sim.contract import TICK_HZ, BotName, Command, Difficulty, Event, Heard, Outcome, Tune

HEADLESS_S = 1200.0
STALL_S = 0.25
_PRESSES = ("jump", "use", "throw", "dash", "dig", "kindle", "fire")


class NoSongError(SongwreckError):
    """Nothing given could be played. Each cause has already been reported."""


@dataclass(frozen=True)
class Request:
    """What the player asked to play."""

    mode: AnyMode
    paths: Sequence[Path]
    options: object
    refuse: Callable[[FileError], None]  # hears of each song that cannot be used
    seed: int = 0
    difficulty: Difficulty = "normal"
    bot: BotName | None = None
    custom_ears: bool = False  # whether characters have the ears that were saved in the lab


@dataclass(frozen=True)
class Result:
    mode: str
    outcome: Outcome
    score: int
    seconds: float
    state_hash: str
    stats: dict[str, int | list[float]]


def find_soundtrack(request: Request) -> Soundtrack:
    if request.mode.import_backing and not request.paths:
        return request.mode.import_backing()
    soundtrack = gather(request.paths, most=request.mode.most_songs, refuse=request.refuse)
    if soundtrack is None:
        raise NoSongError
    return soundtrack


class Game:
    def __init__(self, request: Request, soundtrack: Soundtrack, level: object | None = None) -> None:
        parts = request.mode.import_parts()
        self.request, self.soundtrack = request, soundtrack
        self._level = parts.level(soundtrack, request.options) if level is None else level
        level = parts.with_custom_ears(self._level) if request.custom_ears else self._level
        self.rules = parts.rules(level, request.seed, request.difficulty)
        self.start_s = parts.start_s(self._level)  # in the soundtrack
        self._bot = parts.bots[request.bot]() if request.bot else None
        self._command = Command()
        self._ticks = self._ticks_played = self._stalled_ticks = 0
        self._tunes: deque[tuple[float, Tune]] = deque()
        self.song_changed = False  # whether the rules have heard of it

    @property
    def seconds(self) -> float:
        """Of play so far."""
        return self._ticks_played / TICK_HZ

    def passages(self) -> Sequence[Passage[Any]]:
        return self.request.mode.import_parts().passages(self._level)

    def again(self) -> "Game":
        """The same game from its start."""
        return Game(self.request, self.soundtrack, self._level)

    def sequel(self) -> Request | None:
        """What follows a win, if anything."""
        options = self.request.mode.sequel(self.request.options) if self.rules.outcome == "won" else None
        return None if options is None else replace(self.request, options=options)

    def recall(self, notify: Callable[[str], None]) -> None:
        """Bring in what the player's earlier games have left."""
        if not self._bot:
            self.request.mode.import_parts().recall(self.rules, notify)

    def keep(self, notify: Callable[[str], None]) -> None:
        """Store what is to outlast this game."""
        if not self._bot:
            self.request.mode.import_parts().keep(self.rules, notify)

    def conclude(self) -> None:
        self.request.mode.import_parts().conclude(self.rules)

    def steer(self, command: Command) -> None:
        """Set the player's command. A press waits for the next tick, even if frames come faster."""
        waiting: dict[str, Any] = {name: True for name in _PRESSES if getattr(self._command, name)}
        waiting |= {"taps": self._command.taps + command.taps, "picks": self._command.picks + command.picks}
        self._command = replace(command, **waiting)

    def skip_stall(self, song_s: float) -> None:
        """The player stands still for any ticks that are long overdue, which they never saw."""
        self._stalled_ticks = int((song_s - STALL_S) * TICK_HZ)

    def retune(self, tune: Tune, song_s: float) -> None:
        """The music changes at `song_s`. The first tick that ends then or later is told, once."""
        self._tunes.append((song_s, tune))

    def advance(
        self,
        song_s: float,
        witness: Callable[[Sequence[Event]], None] | None = None,
        hear: Callable[[float], Heard] | None = None,
    ) -> float:
        """Run every tick that is due by `song_s`, and return the share of a tick left over.

        A press of a `Tap` brings the tick under way forward, so that it is answered at once.
        `hear` gives the live sound for a tick that was due some seconds before `song_s`.
        """
        due = song_s * TICK_HZ + 1e-6  # so that a whole number of ticks is not rounded down
        while self._ticks + 1 <= due or (self._ticks < due and any(tap.down for tap in self._command.taps)):
            if self.rules.outcome and witness is None:
                self._ticks = int(due)
                break
            self._ticks += 1
            heard = hear(song_s - self._ticks / TICK_HZ) if hear else None
            events = () if self.rules.outcome else self._step(heard)
            if witness:
                witness(events)
        return max(due - self._ticks, 0)

    def result(self) -> Result:
        return Result(
            mode=self.request.mode.name,
            outcome=self.rules.outcome or "timeout",
            score=self.rules.score,
            seconds=round(self.seconds, 3),
            state_hash=hashlib.sha256(repr(self.rules.state()).encode()).hexdigest()[:16],
            stats=dict(self.rules.stats()),
        )

    def _step(self, heard: Heard | None) -> Sequence[Event]:
        command = self._bot.act(self.rules.observe()) if self._bot else self._command
        if self._ticks < self._stalled_ticks and not self._bot:  # presses wait
            command = Command(pace=command.pace, heading=command.heading, pitch=command.pitch)
        elif (
            self._command.taps
            or self._command.picks
            or any(getattr(self._command, name) for name in _PRESSES)
        ):
            released: dict[str, Any] = dict.fromkeys(_PRESSES, False)
            self._command = replace(self._command, taps=(), picks=(), **released)
        if self._bot and self._command.lag_s:  # so that it keeps time with the picture
            command = replace(command, lag_s=self._command.lag_s)
        if heard:
            command = replace(command, heard=heard)
        if tune := self._take_tune(self._ticks / TICK_HZ):
            command, self.song_changed = replace(command, tune=tune), tune.changed
        self._ticks_played += 1
        events: Sequence[Event] = self.rules.step(command, self._ticks / TICK_HZ)
        return events

    def _take_tune(self, song_s: float) -> Tune | None:
        """The latest that is due, as it stands at `song_s`."""
        due = None
        while self._tunes and self._tunes[0][0] <= song_s:
            since_s, tune = self._tunes.popleft()
            due = tune if tune.paused else replace(tune, played_s=tune.played_s + song_s - since_s)
        return due


def play_headless(request: Request, seconds: float | None) -> Result:
    """With no window and no sound, as fast as it will go."""
    game = Game(request, find_soundtrack(request))
    game.advance(HEADLESS_S if seconds is None else seconds)
    game.conclude()
    return game.result()
