"""The world: its sounds, listeners and obstacles, and the update that brings them together."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from songwreck.arrays import Floats
from songwreck.hearing import audience, broadcaster, checks, layout, memory
from songwreck.hearing.attention import Attended, Silence
from songwreck.hearing.bands import BANDS, decibels
from songwreck.hearing.broadcaster import west_to_east
from songwreck.hearing.chain import Filter
from songwreck.hearing.characters import Emitter, Listener
from songwreck.hearing.checks import Levels, Place
from songwreck.hearing.errors import HearingError
from songwreck.hearing.filters.standard import EVERY
from songwreck.hearing.heightmap import HeightMap
from songwreck.hearing.obstacles import Door, Obstacles
from songwreck.hearing.percept import Percept
from songwreck.hearing.profile import EarProfile
from songwreck.hearing.sifting import Batch, Sieve, ranked
from songwreck.hearing.sound import Sound

_AIR = "air"
_LATEST_S = 1e12
_SILENCE = Silence()


class World:
    """Everything that sounds and hears in one level. The same `seed` and calls give the same percepts.

    Positions are in metres: x east, y north and, if given, z up. Levels are dB SPL in each of `BANDS_HZ`,
    and one number stands for that level in every band. `background_db` is a noise that is everywhere.

    An update traces a path past the obstacles again only when a door near it has swung, or an end has moved
    by more than `tolerance` of its length: by default 10 cm in 10 m. Use a world from one thread at a time.
    """

    def __init__(
        self,
        *,
        seed: int = 0,
        background_db: Levels = -math.inf,
        terrain: HeightMap | None = None,
        tolerance: float = 0.01,
    ) -> None:
        if not isinstance(terrain, HeightMap | None):
            raise HearingError(f"terrain must be a HeightMap, not {type(terrain).__name__}.")
        self._seed = checks.whole("seed", seed, -(2**63), 2**64 - 1) % 2**64
        self._broadcaster, self._audience = (
            broadcaster.Broadcaster(),
            audience.Audience(checks.within("tolerance", tolerance, 0, 0.1)),
        )
        self._obstacles, self._sieve = Obstacles(terrain), Sieve()
        self._attended, self._time, self._emitters = _SILENCE, -math.inf, 0
        self.background_db = background_db

    @property
    def background_db(self) -> tuple[float, ...]:
        return self._background_db

    @background_db.setter
    def background_db(self, background_db: Levels) -> None:
        self._background_db = checks.levels("background_db", background_db)
        self._background = np.array([10 ** (level / 10) for level in self._background_db])

    @property
    def listeners(self) -> tuple[Listener, ...]:
        """In the order they were added."""
        return self._audience.listeners

    @property
    def sounds(self) -> tuple[Sound, ...]:
        """The live sounds, oldest first, and then the live noises."""
        return (*self._broadcaster.sounds, *self._broadcaster.noises)

    def add_listener(
        self,
        position: Place,
        *,
        name: str = "",
        profile: EarProfile | None = None,
        context: str | None = None,
        filters: Iterable[Filter] | None = None,
        attention: int | None = None,
        channel: str = _AIR,
    ) -> Listener:
        """A character that hears the sounds of one channel, by default through all eight standard filters.

        A `profile` tunes those of them that it has. It attends to one sound at once, or to `attention`.
        """
        listener = Listener(self, position, name, channel, EVERY if filters is None else filters, profile)
        listener.context = context
        if attention is not None:
            listener.attention = attention
        self._number(listener)
        self._audience.add(listener)
        return listener

    def remove_listener(self, listener: Listener) -> None:
        """It hears nothing more. Its sounds linger on."""
        if not isinstance(listener, Listener) or listener._world is not self or listener._index < 0:
            raise HearingError(f"{listener!r:.60} is not a listener of this world.")
        self._audience.remove(listener)

    def move_listeners(self, positions: ArrayLike) -> None:
        """Place them all at once, in the order of `listeners`. For a crowd it is far quicker than a loop."""
        places = checks.points("positions", positions)
        if places.shape != self._audience.places.shape:
            raise HearingError(
                f"positions must have one row for each of the {len(self.listeners)} listeners."
            )
        self._audience.places = places

    def add_emitter(self, position: Place = (0, 0, 0), *, name: str = "", channel: str = _AIR) -> Emitter:
        """Something that makes sounds but does not listen. It needs no removing."""
        emitter = Emitter(self, position, name, channel)
        self._number(emitter)
        return emitter

    def add_wall(self, start: Place, end: Place, *, height_m: float = 3.0, loss_db: Levels = 45.0) -> None:
        """An upright wall, `height_m` above the ground at its middle; `math.inf` if it reaches a roof.

        `loss_db` is what passing through it takes: eight numbers, or one that is eased in the low bands.
        """
        self._obstacles.add_wall(start, end, height_m, loss_db)

    def add_door(
        self, start: Place, end: Place, *, height_m: float = 3.0, loss_db: Levels = 20.0, open: bool = False
    ) -> Door:
        """A wall that can be opened. There is air above it, so give it the height of its neighbours."""
        return self._obstacles.add_door(start, end, height_m, loss_db, open)

    def emit(
        self,
        position: Place,
        levels_db: Levels,
        *,
        kind: str = "",
        duration: float | None = None,
        transcript: str = "",
        noise: bool = False,
        emitter: Emitter | None = None,
        channel: str | None = None,
    ) -> Sound:
        """Send a sound, with `levels_db` at 1 m, on its emitter's channel or else on "air".

        The next update always meets it, and it lingers for `duration` seconds from then. A `noise` masks
        other sounds instead of being noticed, and by default lasts until it is stopped.
        """
        if emitter is not None and (not isinstance(emitter, Emitter) or emitter._world is not self):
            raise HearingError(f"emitter must be an emitter or listener of this world, not {emitter!r:.60}.")
        if channel is None:
            channel = emitter.channel if emitter else _AIR
        sound = Sound(
            self._broadcaster, position, levels_db, kind, duration, transcript, noise, emitter, channel
        )
        self._broadcaster.send(sound)
        return sound

    def prepare(self) -> None:
        """Compile the library and index the walls now, on a loading screen, so that no frame will wait."""
        nothing, nowhere = broadcaster.table(()), np.empty((0, 3))
        self._gains(nowhere, nowhere, True)
        scenery = self._obstacles.scenery()
        Sieve().run(
            audience.tables(()), nowhere, nothing, nothing, self._background, scenery, memory.blank(0)
        )
        self._audience.tables()

    def update(self, time: float) -> list[Percept]:
        """Let every listener hear, at this `time` in seconds on the game's clock, and give the new percepts.

        They come by listener and then by falling saliency. Lingering ones are in `Listener.percepts`.
        """
        time = checks.within("time", time, -_LATEST_S, _LATEST_S)
        if time < self._time:
            raise HearingError(f"time must not run backwards, but it went from {self._time:g} to {time:g}.")
        self._time = time
        self._broadcaster.advance(time)
        before = self._attended
        self._attended = attended = self._listen() if self._broadcaster.sounds else _SILENCE
        return attended.deliver(before) if isinstance(attended, Attended) else []

    def loss_db(self, sources: ArrayLike, targets: ArrayLike, *, obstacles_only: bool = False) -> Floats:
        """What each band loses from every source to every target, each of which is a place or rows of them.

        The shape is (8,) for one to one, (n, 8) for one to many or many to one, and (n, m, 8) for many to
        many. With `obstacles_only`, distance and air are left out, which suits muffling a sound for playback.
        """
        starts, ends = checks.points("sources", sources), checks.points("targets", targets)
        gains = self._gains(starts.reshape(-1, 3), ends.reshape(-1, 3), not obstacles_only)
        return 0 - decibels(gains).reshape(*starts.shape[:-1], *ends.shape[:-1], BANDS)

    def masking_db(self, positions: ArrayLike, *, channel: str = _AIR) -> Floats:
        """The level of the background and the noises by band: (8,) at one place, (n, 8) at many."""
        places, channel = checks.points("positions", positions), checks.text("channel", channel)
        noises = [noise for noise in self._broadcaster.noises if noise.channel == channel]
        starts = np.array([noise.position for noise in noises]).reshape(-1, 3)
        arriving = (
            self._gains(starts, places.reshape(-1, 3), True) * broadcaster.table(noises)["power"][:, None]
        )
        return decibels(arriving.sum(axis=0) + self._background).reshape(*places.shape[:-1], BANDS)

    def _number(self, emitter: Emitter) -> None:
        self._emitters += 1
        emitter._serial = self._emitters

    def _listen(self) -> Silence:
        crowd, sounds = self._audience, west_to_east(self._broadcaster.sounds)
        listeners, places, tables = crowd.listeners, crowd.places, crowd.tables()
        table, noises = broadcaster.table(sounds), broadcaster.table(west_to_east(self._broadcaster.noises))
        scenery = self._obstacles.scenery()
        recall = crowd.memory.recall(len(listeners), scenery.walls)
        found = self._sieve.run(tables, places, table, noises, self._background, scenery, recall)
        if not len(found):
            return _SILENCE
        if stages := crowd.stages():
            batch = Batch(found, listeners, places, sounds, table)
            for custom, users in stages:
                batch.apply(custom, users[batch.ears])
            ranking = batch.rank(tables.ears["attention"])
        else:
            ranking = ranked(found)
        if not len(ranking.ears):
            return _SILENCE
        return Attended(ranking, listeners, sounds, table)

    def _gains(self, starts: Floats, ends: Floats, spreading: bool) -> Floats:
        from songwreck.hearing.kernels.paths import transfer  # here, because numba is slow to import

        gains = np.empty((len(starts), len(ends), BANDS))
        transfer(self._obstacles.scenery(), starts, ends, spreading, np.empty(1, layout.PATH), gains)
        return gains
