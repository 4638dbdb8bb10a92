"""Those who make sounds, and those who also hear them."""

from collections import deque
from collections.abc import Iterable
from typing import TYPE_CHECKING

from songwreck.hearing import checks
from songwreck.hearing.chain import Chain, Filter
from songwreck.hearing.checks import Levels, Place, Point
from songwreck.hearing.errors import HearingError
from songwreck.hearing.explanation import Explanation, explain
from songwreck.hearing.percept import BLUR, Percept
from songwreck.hearing.profile import MOST_ATTENTION, MOST_BLUR, EarProfile, Tuning
from songwreck.hearing.sound import Sound

if TYPE_CHECKING:
    from songwreck.hearing.world import World

_MOST_QUEUED = 32
_PLAIN = EarProfile()


class Emitter:
    """Something that makes sounds, from `World.add_emitter`. Relationships know it by its `name`."""

    __slots__ = ("__weakref__", "_channel", "_name", "_position", "_serial", "_world")

    def __init__(self, world: "World", position: Place, name: str, channel: str) -> None:
        self._position = checks.point("position", position)
        self._name, self._channel = checks.text("name", name), checks.text("channel", channel)
        self._world, self._serial = world, 0

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._name!r} at {self.position}>"

    @property
    def name(self) -> str:
        return self._name

    @property
    def channel(self) -> str:
        return self._channel

    @property
    def position(self) -> Point:
        """In metres: x east, y north, z up."""
        return self._position

    @position.setter
    def position(self, position: Place) -> None:
        self._position = checks.point("position", position)

    def emit(
        self,
        levels_db: Levels,
        *,
        kind: str = "",
        duration: float | None = None,
        transcript: str = "",
        noise: bool = False,
    ) -> Sound:
        """`World.emit` from here, on this emitter's channel."""
        return self._world.emit(
            self.position,
            levels_db,
            kind=kind,
            duration=duration,
            transcript=transcript,
            noise=noise,
            emitter=self,
        )


class Listener(Emitter):
    """A character that hears, from `World.add_listener`. It can `emit` too, and never hears itself."""

    __slots__ = ("_attention", "_blur", "_context", "_filters", "_index", "_profile", "_queue")

    def __init__(
        self,
        world: "World",
        position: Place,
        name: str,
        channel: str,
        filters: Iterable[Filter],
        profile: EarProfile | None,
    ) -> None:
        super().__init__(world, position, name, channel)
        if not isinstance(profile, EarProfile | None):
            raise HearingError(f"profile must be an EarProfile, as from load_profile, not {profile!r:.60}.")
        self._index = -1  # in the audience, while it is there
        self._attention, self._blur = 1, BLUR
        self._filters = Chain(filters, self._changed)
        self._profile = profile or _PLAIN
        self._context: str | None = None
        self._queue: deque[Percept] = deque(maxlen=_MOST_QUEUED)
        self._tune(self._profile._start)

    @property
    def position(self) -> Point:
        """Of the ears, in metres: x east, y north, z up."""
        if self._index < 0:
            return self._position
        x, y, z = self._world._audience.places[self._index].tolist()
        return x, y, z

    @position.setter
    def position(self, position: Place) -> None:
        self._position = checks.point("position", position)
        if self._index >= 0:
            self._world._audience.places[self._index] = self._position

    @property
    def filters(self) -> Chain:
        """This listener's own chain, with `add`, `tune` and `remove`."""
        return self._filters

    @property
    def attention(self) -> int:
        """How many sounds it can attend to at once."""
        return self._attention

    @attention.setter
    def attention(self, attention: int) -> None:
        self._attention = checks.whole("attention", attention, 0, MOST_ATTENTION)
        self._changed()

    @property
    def blur(self) -> float:
        """How far off a barely audible sound may seem, as a share of its distance. It halves every 12 dB."""
        return self._blur

    @blur.setter
    def blur(self, blur: float) -> None:
        self._blur = checks.within("blur", blur, 0, MOST_BLUR)

    @property
    def profile(self) -> EarProfile:
        return self._profile

    @property
    def context(self) -> str | None:
        """One of the profile's contexts, or None for its main values.

        Setting it tunes whatever the contexts vary. Other tuning stays, and removed filters stay out.
        """
        return self._context

    @context.setter
    def context(self, context: str | None) -> None:
        if context == self._context:
            return
        if not isinstance(context, str | None) or context not in self._profile._switches:
            known = ", ".join(self._profile.contexts) or "none"
            raise HearingError(
                f"{context!r:.60} is not a context of this listener's profile. It has: {known}."
            )
        self._tune(self._profile._switches[context])
        self._context = context

    @property
    def percepts(self) -> tuple[Percept, ...]:
        """What it attended to in the last update, new or lingering, the most salient first."""
        return self._world._attended.percepts(self)

    def poll(self) -> list[Percept]:
        """The new percepts since the last poll, oldest first: each sound once. The last 32 are kept."""
        queued = list(self._queue)
        self._queue.clear()
        return queued

    def explain(self, sound: Sound) -> Explanation:
        """What each filter takes from a sound or adds to it, as things stand now. It may have ended."""
        return explain(self, sound)

    def _tune(self, tuning: Tuning) -> None:
        for kind, values in tuning.filters.items():
            if kind in self._filters._standard:
                self._filters.tune(kind, **values)
        if tuning.attention is not None:
            self.attention = tuning.attention
        if tuning.blur is not None:
            self.blur = tuning.blur

    def _changed(self) -> None:
        if self._index >= 0:
            self._world._audience.stale[self] = None
