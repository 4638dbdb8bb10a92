"""The handle on one sound that an engine plays."""

import itertools
from collections.abc import Mapping, Sequence

from songwreck.synth.commands import KEEP, NOWHERE, Command
from songwreck.synth.desk import MAX_VOLUME, Desk, frame_at, vector
from songwreck.synth.format import RATE
from songwreck.synth.params import within
from songwreck.synth.patches import Patch
from songwreck.synth.realtime.layout import CHANGE, START, STOP, STRIKE

FADE_S = 0.05
LONGEST_FADE_S = 600.0

_ids = itertools.count(1)


class Voice:
    """One playing of a patch, from `Engine.play`. It plays on if dropped, and is harmless once it has ended.

    Every `at` is a time on `Engine.time`'s clock. The default, or a time in the past, means now.
    """

    def __init__(self, desk: Desk, patch: Patch, radius: float | None) -> None:
        self._desk, self._patch, self._bus, self._radius, self._id = desk, patch, 0, radius, next(_ids)
        self._loaded = desk.patches.get(patch.name)  # to notice when another is loaded under its name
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
        /,
        *,
        position: Sequence[float] | None = None,
        velocity: Sequence[float] | None = None,
        volume: float | None = None,
        occlusion: float | None = None,
        at: float | None = None,
        **params: float | str,
    ) -> None:
        """Glide to new values. If one is wrong, this raises `SynthError` and changes nothing."""
        desk, frame = self._desk, max(frame_at(at), self._first)
        with desk.lock:
            change = self._change(position, velocity, volume, occlusion, frame, params)
            if self._strikes_after(frame):
                change = self._with_whole_motion(change)._replace(marks=1)
            if params:
                desk.send(change._replace(patch=desk.rack.slot(self._patch)))
                desk.rack.hold(self._patch, frame)
            else:
                desk.send(change)
            self._remember(change)

    def strike(self, /, *, at: float | None = None, **params: float | str) -> None:
        """Trigger the patch's `strike` again, on top of what still rings. An ended voice restarts."""
        frame = max(frame_at(at), self._first)
        with self._desk.lock:
            loaded = self._desk.patches.get(self._patch.name)
            patch = loaded if loaded and loaded is not self._loaded else self._patch
            values = patch.settings(params)
            self._adopt(patch)
            self._params |= values
            marks = sum(1 << index for index, name in enumerate(self._params) if name in values)
            self._start(STRIKE, frame, None, marks)
            self._stop = None

    def stop(self, *, fade: float = FADE_S, at: float | None = None) -> None:
        """Fade out over that many seconds, and cancel any start or strike that is due later.

        Stopping it again can hurry the fade.
        """
        frame, seconds = max(frame_at(at), self._first), fade_s(fade)
        with self._desk.lock:
            stop = Command(STOP, frame, self._id, seconds=seconds, marks=self._strikes_after(frame))
            self._desk.send(stop)
            self._last = min(self._last, frame)
            if self._stop is None or frame < self._stop.frame:
                self._stop = stop

    def _strikes_after(self, frame: int) -> bool:
        return self._last > frame and self._last >= self._desk.mixer.frame()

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
            -1,
            position=NOWHERE if position is None else vector("position", position),
            velocity=NOWHERE if velocity is None else vector("velocity", velocity),
            volume=KEEP if volume is None else within("volume", volume, 0, MAX_VOLUME),
            occlusion=KEEP if occlusion is None else within("occlusion", occlusion, 0, 1),
            params=[values.get(name, KEEP) for name in self._params] if values else (),
        )

    def _with_whole_motion(self, change: Command) -> Command:
        """If it gives only a position or a velocity, the other too."""
        if change.position is NOWHERE and change.velocity is not NOWHERE:
            return change._replace(position=self._place(max(change.frame, self._desk.mixer.frame())))
        if change.velocity is NOWHERE and change.position is not NOWHERE:
            return change._replace(velocity=self._velocity)
        return change

    def _remember(self, change: Command) -> None:
        """Keep what a restart or a replacement must start with."""
        if change.position is not NOWHERE or change.velocity is not NOWHERE:
            velocity = self._velocity if change.velocity is NOWHERE else change.velocity
            frame = max(change.frame, self._desk.mixer.frame()) if any(velocity) or any(self._velocity) else 0
            self._position = self._place(frame) if change.position is NOWHERE else change.position
            self._velocity, self._moved = velocity, frame
        self._volume = self._volume if change.volume is KEEP else change.volume
        self._occlusion = self._occlusion if change.occlusion is KEEP else change.occlusion
        for name, value in zip(self._params, change.params, strict=False):
            if value is not KEEP:
                self._params[name] = value

    def _place(self, frame: int) -> Sequence[float]:
        seconds = (frame - self._moved) / RATE
        return [start + speed * seconds for start, speed in zip(self._position, self._velocity, strict=True)]

    def _begin(self, bus: int, frame: int, fade: float | None) -> None:
        self._bus, self._first = bus, frame
        self._start(START, frame, fade)

    def _start(self, kind: int, frame: int, fade: float | None, marks: int = 0) -> None:
        desk, patch = self._desk, self._patch
        place = self._place(max(frame, desk.mixer.frame())) if any(self._velocity) else self._position
        desk.send(
            Command(
                kind,
                frame,
                self._id,
                desk.rack.slot(patch),
                self._bus,
                desk.random.getrandbits(62),
                place,
                self._velocity,
                self._volume,
                self._occlusion,
                self._radius or patch.radius,
                FADE_S * patch.continuous if fade is None else fade,
                list(self._params.values()),
                marks,
            )
        )
        desk.rack.hold(patch, frame)
        self._last, self._sent = max(self._last, frame), desk.mixer.sent

    def _adopt(self, patch: Patch) -> None:
        """Take on another patch, keeping the values that still fit. A choice goes by its name."""
        self._loaded = self._desk.patches.get(patch.name)
        if patch is self._patch:
            return
        old: dict[str, float | str] = dict(self._params)
        for each in self._patch.params:
            if each.choices:
                old[each.name] = each.choices[int(self._params[each.name])]
        self._patch, self._params = patch, {each.name: each.default for each in patch.params}
        for each in patch.params:
            value = old.get(each.name)
            if isinstance(value, str) and value in each.choices:
                self._params[each.name] = each.check(value)
            elif isinstance(value, float) and not each.choices:
                self._params[each.name] = min(max(value, each.min), each.max)

    def _crossfade(self, patch: Patch) -> None:
        if self.playing:
            self._adopt(patch)
            self._start(START, self._first, FADE_S)
            if self._stop:  # in case it falls due in between
                self._desk.send(self._stop._replace(marks=0))


def fade_s(fade: float) -> float:
    return within("fade", fade, 0, LONGEST_FADE_S, "s")
