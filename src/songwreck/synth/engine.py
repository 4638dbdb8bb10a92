"""The engine: plays patches, live or offline, in a scene with one listener."""

import contextlib
import logging
import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Self

import numpy as np

from songwreck.arrays import Floats
from songwreck.synth.catalogue import find, sounds
from songwreck.synth.clock import SystemStopwatch
from songwreck.synth.commands import Command
from songwreck.synth.desk import MAX_VOLUME, Desk, frame_at, vector
from songwreck.synth.errors import SynthError, unknown
from songwreck.synth.format import CHANNELS, RATE
from songwreck.synth.params import within
from songwreck.synth.patches import MAX_RADIUS_M, Patch
from songwreck.synth.player import Player
from songwreck.synth.realtime import layout
from songwreck.synth.song import OfflineSong, Song
from songwreck.synth.voice import Voice

LONGEST_RENDER_S = 3600.0
_LOG = logging.getLogger("songwreck.synth")
_CHECK_S = 0.05  # between looks at the device
_TIDY_VOICES = 64  # ended voices are forgotten when there are this many more than there were


class Census(NamedTuple):
    """How many voices sound at each level of detail."""

    full: int
    plain: int  # without their fine components
    merged: int  # into the grains of a crowd
    stolen: int  # since the engine began
    load: float  # the share of the device's time that mixing takes; 0 offline


class Engine:
    """Plays sounds through the default device, or with `live=False` into `render`.

    The same `seed` and calls give the same offline sound. Beyond `voices` the quietest is stolen, and
    only the nearest `detailed` keep their fine components. It can also stream a `song`: float32
    blocks of shape (frames, 2) at `RATE`, which starts paused. With no device it is silent but keeps
    time, and tells `notify`, by default a logged warning. Any thread may use it.
    """

    def __init__(
        self,
        *,
        live: bool = True,
        seed: int | None = None,
        voices: int = 1024,
        detailed: int = 128,
        song: Iterable[Floats] = (),
        notify: Callable[[str], None] = _LOG.warning,
    ) -> None:
        from songwreck.synth.mixer import Mixer  # not at the top, because importing it compiles

        voices, detailed = (
            int(within("voices", voices, 1, layout.MAX_VOICES)),
            int(within("detailed", detailed, 0, layout.MAX_VOICES)),
        )
        self._mixer = Mixer(SystemStopwatch(), volume=1.0, voices=voices, detailed=detailed)
        self._player = Player(iter(song), notify=notify, mixer=self._mixer) if live else None
        self._song = self._player or OfflineSong(song, self._mixer)
        self._desk = Desk(self._mixer, voices, seed, live=live, heard=self._heard)
        self._lasting: list[Voice] = []
        self._tidy_at, self._checked_s, self._closed = _TIDY_VOICES, -math.inf, False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def time(self) -> float:
        """Seconds of sound mixed so far. Live, schedule at least 0.03 s beyond it for an exact start."""
        self._heard()
        return self._mixer.progress().frame / RATE + (self._player.silent_s() if self._player else 0)

    @property
    def song(self) -> Song:
        """The song's controls: `resume`, `pause`, `volume` and `position`."""
        return self._song

    def census(self) -> Census:
        state = self._mixer.state[0]
        full, plain, merged = state["counts"].tolist() if self._heard() else (0, 0, 0)
        return Census(full, plain, merged, int(state["stolen"]), float(state["load"]))

    def load(self, sound: str | Patch) -> Patch:
        """Compile a sound now, so that playing it will not wait. A patch can then be played by its name.

        It replaces any other of that name, and voices of a continuous patch crossfade to the new one.
        """
        from songwreck.synth.compiler.machine import compiled

        patch = self._find(sound)
        compiled(patch)  # outside the lock: it is slow, and it may raise
        with self._desk.lock:
            self._desk.rack.slot(patch)
            old, self._desk.patches[patch.name] = self._desk.patches.get(patch.name), patch
            if old is not patch:
                for voice in self._lasting:
                    if voice._patch.name == patch.name and voice._patch != patch:
                        voice._crossfade(patch)
        return patch

    def play(
        self,
        sound: str | Patch,
        /,
        *,
        position: Sequence[float] | None = None,
        velocity: Sequence[float] | None = None,
        volume: float = 1.0,
        occlusion: float = 0.0,
        radius: float | None = None,
        bus: str = "effects",
        fade: float | None = None,
        at: float | None = None,
        **params: float | str,
    ) -> Voice:
        """Start a sound, now or on the exact sample of the time `at`. Other keywords are its parameters.

        `position` is in metres: x east, y north and, if given, z up. With none, the sound is in both ears
        as written. It moves on at its `velocity`, which also gives the Doppler shift. `occlusion` runs from
        0 in the open to 1 behind a wall. `radius` overrides the patch's. A continuous sound fades in, over
        `fade` seconds if given.
        """
        patch, frame = self._find(sound), frame_at(at)
        radius = None if radius is None else within("radius", radius, 0.01, MAX_RADIUS_M, "m")
        with self._desk.lock:
            voice = Voice(self._desk, patch, self._desk.bus(bus), radius)
            voice._remember(voice._change(position, velocity, volume, occlusion, frame, params))
            voice._start(frame, fade)
            if patch.continuous:
                self._keep(voice)
        return voice

    def listen(
        self,
        position: Sequence[float] = (0, 0, 0),
        *,
        facing: Sequence[float] = (0, 1),
        velocity: Sequence[float] = (0, 0, 0),
        underwater: bool = False,
        at: float | None = None,
    ) -> None:
        """Place the listener, who stays upright: only the x and y of `facing` count."""
        east, north, _ = vector("facing", facing)
        heading = math.atan2(east, north)
        place, motion = vector("position", position), vector("velocity", velocity)
        params = math.cos(heading), -math.sin(heading), float(bool(underwater))
        self._desk.send(Command(layout.LISTEN, frame_at(at), position=place, velocity=motion, params=params))

    def set_volume(self, bus: str, volume: float, *, at: float | None = None) -> None:
        """Glide every voice on a bus to that gain."""
        volume = within("volume", volume, 0, MAX_VOLUME)
        with self._desk.lock:
            self._desk.send(Command(layout.BUS, frame_at(at), bus=self._desk.bus(bus), volume=volume))

    def set_reverb(self, amount: float, *, seconds: float = 1.2, at: float | None = None) -> None:
        """From 0, the default, to 1. The echoes fall by 60 dB in `seconds`."""
        amount, seconds = within("amount", amount, 0, 1), within("seconds", seconds, 0.1, 20, "s")
        self._desk.send(Command(layout.ROOM, frame_at(at), volume=amount, seconds=seconds))

    def render(self, seconds: float) -> Floats:
        """Mix the next stretch of an offline engine: float32 of shape (frames, 2) at `RATE`."""
        if not isinstance(self._song, OfflineSong):
            raise SynthError("A live engine cannot render. Make one with live=False.")
        output = np.empty(
            (round(within("seconds", seconds, 0, LONGEST_RENDER_S, "s") * RATE), CHANNELS), np.float32
        )
        with self._desk.lock:
            for start in range(0, len(output), RATE):  # in pieces, so that Ctrl-C is heard
                self._song.top_up()
                self._mixer.pull(output[start : start + RATE])
        return output

    def close(self) -> None:
        """Fade out, and let go of the device. From then on the engine is silent."""
        if self._player and not self._closed:
            for bus in range(layout.MAX_BUSES):
                self._mixer.send(Command(layout.BUS, bus=bus, volume=0))
            self._mixer.send(Command(layout.ROOM, volume=0, seconds=0.1))
            self._player.close()
        self._closed = True

    def _heard(self) -> bool:
        if self._player and (now_s := self._mixer.stopwatch.now()) > self._checked_s + _CHECK_S:
            self._checked_s = now_s
            self._player.check_device()
        return not self._closed and (self._player is None or self._player.audible())

    def _find(self, sound: str | Patch) -> Patch:
        if isinstance(sound, Patch):
            return sound
        if isinstance(sound, str) and sound in self._desk.patches:
            return self._desk.patches[sound]
        if isinstance(sound, str):
            with contextlib.suppress(KeyError):
                return find(sound)
        raise unknown("a sound", sound, [*self._desk.patches, *sounds()])

    def _keep(self, voice: Voice) -> None:
        """Remember a continuous voice, in case its patch is replaced."""
        self._lasting.append(voice)
        if len(self._lasting) > self._tidy_at:
            self._lasting = [each for each in self._lasting if each.playing]
            self._tidy_at = 2 * len(self._lasting) + _TIDY_VOICES
