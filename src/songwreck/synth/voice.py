"""The handle on one sound that an engine plays."""

import itertools
from collections.abc import Mapping, Sequence

from songwreck.synth.commands import KEEP, NOWHERE, Command
from songwreck.synth.desk import MAX_VOLUME, Desk, frame_at, vector
from songwreck.synth.format import RATE
from songwreck.synth.params import within
from songwreck.synth.patches import Patch
from songwreck.synth.realtime.layout import CHANGE, START, STOP

FADE_S = 0.05
LONGEST_FADE_S = 600.0

_ids = itertools.count(1)


class Voice:
    """One playing of a patch, from `Engine.play`. It plays on if dropped, and is harmless once it has ended.

    Every `at` is a time on `Engine.time`'s clock. The default, or a time in the past, means now.
    """

    def __init__(self, desk: Desk, patch: Patch, bus: int, radius: float | None) -> None:
        self._desk, self._patch, self._bus, self._radius, self._id = desk, patch, bus, radius, next(_ids)
        self._params = {each.name: each.default for each in patch.params}
        self._position: Sequence[float] = NOWHERE
        self._velocity: Sequence[float] = (0.0, 0.0, 0.0)
        self._volume, self._occlusion, self._moved = 1.0, 0.0, 0
        self._first = self._last = self._sent = 0  # the frames of its first and last start, and that command
        self._stop: Command | None = None

    @property
    def playing(self) -> bool:
        """Whether it sounds or is waiting to. It is not once it has been stopped, stolen or has died away."""
        if not self._desk.heard():
            return False
        progress = self._desk.mixer.progress()
        if self._stop and self._stop.frame <= max(progress.frame, self._first):
            return False
        return (
            progress.taken < self._sent or progress.frame <= self._last or self._desk.mixer.sounds(self._id)
        )

    def set(
        self,
        *,
        position: Sequence[float] | None = None,
        velocity: Sequence[float] | None = None,
        volume: float | None = None,
        occlusion: float | None = None,
        at: float | None = None,
        **params: float | str,
    ) -> None:
        """Glide to new values. If one is wrong, this raises `SynthError` and changes nothing."""
        with self._desk.lock:
            change = self._change(
                position, velocity, volume, occlusion, max(frame_at(at), self._first), params
            )
            self._desk.send(change)
            self._remember(change)

    def strike(self, *, at: float | None = None, **params: float | str) -> None:
        """Trigger the patch's `strike` again, on top of what still rings. An ended voice restarts."""
        frame = max(frame_at(at), self._first)
        with self._desk.lock:
            if not self._patch.continuous:
                self._adopt(self._desk.patches.get(self._patch.name, self._patch))
            self._remember(self._change(None, None, None, None, 0, params))
            self._start(frame, None)
            self._stop = None

    def stop(self, *, fade: float = FADE_S, at: float | None = None) -> None:
        """Fade out over that many seconds. Stopping a voice before it starts cancels it."""
        seconds = within("fade", fade, 0, LONGEST_FADE_S, "s")
        with self._desk.lock:
            stop = Command(STOP, max(frame_at(at), self._first), self._id, seconds=seconds)
            self._desk.send(stop)
            self._stop = stop

    def _change(
        self,
        position: Sequence[float] | None,
        velocity: Sequence[float] | None,
        volume: float | None,
        occlusion: float | None,
        frame: int,
        params: Mapping[str, float | str],
    ) -> Command:
        values = self._patch.settings(params) if params else {}
        return Command(
            CHANGE,
            frame,
            self._id,
            self._desk.rack.slot(self._patch) if values else -1,
            position=NOWHERE if position is None else vector("position", position),
            velocity=NOWHERE if velocity is None else vector("velocity", velocity),
            volume=KEEP if volume is None else within("volume", volume, 0, MAX_VOLUME),
            occlusion=KEEP if occlusion is None else within("occlusion", occlusion, 0, 1),
            params=[values.get(name, KEEP) for name in self._params] if values else (),
        )

    def _remember(self, change: Command) -> None:
        """Keep what a restart or a replacement must start with."""
        if change.position is not NOWHERE or change.velocity is not NOWHERE:
            frame = max(change.frame, self._desk.mixer.progress().frame)
            self._position = self._place(frame) if change.position is NOWHERE else change.position
            self._velocity = self._velocity if change.velocity is NOWHERE else change.velocity
            self._moved = frame
        self._volume = self._volume if change.volume is KEEP else change.volume
        self._occlusion = self._occlusion if change.occlusion is KEEP else change.occlusion
        for name, value in zip(self._params, change.params, strict=False):
            if value is not KEEP:
                self._params[name] = value

    def _place(self, frame: int) -> Sequence[float]:
        seconds = (frame - self._moved) / RATE
        return [start + speed * seconds for start, speed in zip(self._position, self._velocity, strict=True)]

    def _start(self, frame: int, fade: float | None) -> None:
        desk, patch = self._desk, self._patch
        seconds = FADE_S * patch.continuous if fade is None else within("fade", fade, 0, LONGEST_FADE_S, "s")
        desk.send(
            Command(
                START,
                frame,
                self._id,
                desk.rack.slot(patch),
                self._bus,
                desk.random.getrandbits(62),
                self._place(max(frame, desk.mixer.progress().frame)),
                self._velocity,
                self._volume,
                self._occlusion,
                self._radius or patch.radius,
                seconds,
                list(self._params.values()),
            )
        )
        desk.rack.started(patch, frame)
        self._first, self._last = self._first if self._sent else frame, max(self._last, frame)
        self._sent = desk.mixer.sent

    def _adopt(self, patch: Patch) -> None:
        """Take on another patch, keeping the values that still fit."""
        if patch is not self._patch:
            old, self._patch = self._params, patch
            self._params = {each.name: each.default for each in patch.params}
            for each in patch.params:
                if each.name in old and (old[each.name] % 1 == 0 or not each.choices):
                    self._params[each.name] = min(max(old[each.name], each.min), each.max)

    def _crossfade(self, patch: Patch) -> None:
        if self.playing:
            self._adopt(patch)
            self._start(self._first, FADE_S)
            if self._stop:  # in case it falls due in between
                self._desk.send(self._stop)
