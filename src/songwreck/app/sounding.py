"""Gives a game its sound effects: live beside the window, or mixed down with the song for a file."""

import itertools
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence

from songwreck.app.game import Game
from songwreck.arrays import Floats
from songwreck.library.settings import Settings
from songwreck.sim.contract import TICK_HZ, TICK_S, Event
from songwreck.stage.soundscape import BUS_GAINS, SONG, Soundscape
from songwreck.stage.speakers import VOICES, open_engine
from songwreck.synth import Engine, patch
from songwreck.synth.units import Signal, resonator, strike

RUN_UP_S = 4.0  # a mix is begun this early, so that the wind is already blowing


@patch()
def click() -> Signal:
    """A metronome's."""
    return 0.4 * resonator(strike(), 1250, 0.06) + 0.25 * resonator(strike(), 3400, 0.025)


class LiveSound:
    """The song, and effects that join it once they are compiled, so that the game does not wait for them."""

    def __init__(
        self, game: Game, settings: Settings, notify: Callable[[str], None], *, silent: bool
    ) -> None:
        """A silent one, which a microphone cannot hear, still keeps time."""
        song = () if silent else game.soundtrack.blocks(game.start_s)
        self._engine = open_engine(settings, notify, song=song)
        self.song, self._game, self._notify = self._engine.song, game, notify
        self._gains: tuple[float, float] | None = None
        self._soundscape: Soundscape | None = None
        self._troubles: deque[str] = deque()
        self._closing = threading.Event()
        self._preparing = threading.Thread(target=self._prepare, args=(game, silent), name="effects")
        if game.request.mode.import_backing and not game.request.paths:
            self.begin()  # its instruments are all the music that there is, so the game does wait
            self._preparing.join()

    def begin(self) -> None:
        """After the first frame: warm the rules up, and then compile the effects."""
        if self._preparing.ident is None:
            self._preparing.start()

    def witness(self, events: Sequence[Event]) -> None:
        if self._soundscape:
            self._soundscape.witness(events)

    def click(self, volume: float) -> None:
        """It is heard even while the game stands still."""
        self._engine.play(click, volume=volume, bus="count")

    def set_gains(self, song: float, effects: float) -> None:
        if (song, effects) != self._gains:
            self._gains = song, effects
            _balance(self._engine, self._game, song, effects)

    def update(self, song_s: float, heading: float) -> None:
        if self._troubles:
            self._notify(self._troubles.popleft())
        if self._soundscape:
            self._soundscape.update(song_s, heading)

    def close(self) -> None:
        self._closing.set()
        self._engine.close()
        if self._preparing.is_alive():
            self._preparing.join()

    def _prepare(self, game: Game, silent: bool) -> None:
        try:
            game.request.mode.import_parts().warm_up()
        except Exception as error:
            self._troubles.append(f"The rules could not be prepared beforehand: {error!r}")
        if silent:
            return
        try:
            soundscape = game.request.mode.import_sound()(game.rules, self._engine)
            for sound in soundscape.sounds:
                if self._closing.is_set():
                    return
                self._engine.load(sound)
        except Exception as error:
            self._troubles.append(f"There are no sound effects: {error!r}")
        else:
            self._soundscape = soundscape


def mix_down(game: Game, start_s: float) -> Iterator[Floats]:
    """The song and the effects from then on, without end. It plays a copy of the game, a tick at a time."""
    game, run_up = game.again(), int(min(RUN_UP_S, start_s) * TICK_HZ)
    song = game.soundtrack.blocks(game.start_s + start_s)
    engine = Engine(live=False, seed=game.request.seed, voices=VOICES, song=song)
    _balance(engine, game, 1, 1)
    game.advance(start_s - run_up * TICK_S)
    soundscape = game.request.mode.import_sound()(game.rules, engine)
    for tick in itertools.count(-run_up):
        if tick == 0:
            engine.song.resume()
        game.advance(start_s + tick * TICK_S, soundscape.witness)
        soundscape.update(start_s + tick * TICK_S, None)
        block = engine.render(TICK_S)
        if tick >= 0:
            yield block


def _balance(engine: Engine, game: Game, song: float, effects: float) -> None:
    engine.song.volume = 0 if game.request.mode.places_song else song * game.request.mode.song_share
    engine.set_volume(SONG, song)
    for bus, share in BUS_GAINS.items():
        engine.set_volume(bus, effects * share)
