"""The engine: plays patches, live or offline, in a scene with one listener."""

import contextlib
import logging
import math
import time
import weakref
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple, Self

import numpy as np

from songwreck.arrays import Floats
from songwreck.synth.catalogue import find, sounds
from songwreck.synth.clock import SystemStopwatch
from songwreck.synth.commands import Command
from songwreck.synth.desk import MAX_VOLUME, Desk, frame_at, seeded, vector
from songwreck.synth.device import SoundCard
from songwreck.synth.errors import SynthError, unknown
from songwreck.synth.format import CHANNELS, RATE
from songwreck.synth.params import whole, within
from songwreck.synth.patches import MAX_RADIUS_M, Patch
from songwreck.synth.player import NAP_S, Player
from songwreck.synth.realtime import layout
from songwreck.synth.song import OfflineSong, Song
from songwreck.synth.streams import stream_of
from songwreck.synth.voice import Voice, fade_s

LONGEST_RENDER_S = 3600.0
_LOG = logging.getLogger("songwreck.synth")
_TIDY_VOICES = 64  # ended voices are forgotten when there are this many more than there were


class Census(NamedTuple):
    """How many voices sound at each level of detail."""

    full: int
    plain: int  # without their fine components
    merged: int  # into the grains of a crowd
    stolen: int  # since the engine began
    load: float  # the share of the device's time that mixing takes; 0 offline


class Engine:
    """Plays sounds through a sound device, or with `live=False` into `render`.

    The same `seed` and calls give the same offline sound. Beyond `voices` the quietest is stolen, and
    only the loudest `detailed` keep their fine components. It can also play a `song`, which starts
    paused: a float array of shape (frames, 2) at `RATE`, or a stream of them. With no device it is silent
    but keeps time, and tells `notify`, by default a logged warning. Any thread may use it.
    `device` is one of `output_devices()`; without it, or if it cannot be opened, the default one plays.

    If it is dropped along with its voices and its `song`, it closes once its one-shots have ended.
    """

    def __init__(
        self,
        *,
        live: bool = True,
        seed: int | None = None,
        voices: int = 1024,
        detailed: int = 128,
        song: Iterable[Floats] | Floats = (),
        notify: Callable[[str], None] = _LOG.warning,
        device: str | None = None,
    ) -> None:
        from songwreck.synth.mixer import Mixer  # not at the top, because importing it compiles

        voices = whole("voices", voices, 1, layout.MAX_VOICES)
        detailed = whole("detailed", detailed, 0, layout.MAX_VOICES)
        blocks, random = stream_of(song), seeded(seed)
        self._mixer = Mixer(SystemStopwatch(), volume=1.0, voices=voices, detailed=detailed)
        card = partial(SoundCard, name=device, notify=notify)
        self._player = Player(blocks, notify=notify, mixer=self._mixer, open_device=card) if live else None
        self._song = self._player or OfflineSong(blocks, self._mixer)
        self._desk = Desk(self._mixer, self._player, voices, random)
        # Continuous voices, in case their patch is replaced: all that could play again, and all that do.
        self._lasting = weakref.WeakValueDictionary[int, Voice]()
        self._kept: list[Voice] = []
        self._tidy_at, self._reverb_s = _TIDY_VOICES, 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def time(self) -> float:
        """Seconds of sound mixed so far. Live, schedule at least 0.03 s beyond it for an exact start."""
        self._desk.heard()
        return self._mixer.frame() / RATE + (self._player.silent_s() if self._player else 0)

    @property
    def live(self) -> bool:
        """Whether it keeps its own time, or else waits for `render`."""
        return self._player is not None

    @property
    def song(self) -> Song:
        """The song's controls: `resume`, `pause`, `volume`, `position`, `time_of` and `replace`."""
        return self._song

    def census(self) -> Census:
        """How many voices there are, and what they cost."""
        state = self._mixer.state[0]
        full, plain, merged = state["counts"].tolist() if self._desk.heard() else (0, 0, 0)
        return Census(full, plain, merged, int(state["stolen"]), float(state["load"]))

    def load(self, sound: str | Patch) -> Patch:
        """Compile a sound now, so that playing it will not wait. A patch can then be played by its name.

        It replaces any other of that name, and voices of a continuous patch crossfade to the new one.
        """
        patch = self._find(sound)
        self._desk.rack.prepare(patch)
        with self._desk.lock:
            self._desk.rack.slot(patch)
            self._desk.patches[patch.name] = patch
            voices = [voice for voice in self._lasting.values() if voice._patch.name == patch.name]
            replaced = {old for old in {voice._patch for voice in voices} if old != patch}
            for voice in voices:
                if voice._patch in replaced:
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
        fade = None if fade is None else fade_s(fade)
        voice = Voice(self._desk, patch, radius)
        voice._remember(voice._change(position, velocity, volume, occlusion, frame, params))
        self._desk.rack.prepare(patch)
        with self._desk.lock:
            voice._begin(self._desk.bus(bus), frame, fade)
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
        """Place the listener, who stays upright: only the x and y of `facing` count.

        Each call gives the whole state, so what is left out goes back to its default.
        """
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
        self._reverb_s = seconds if amount else 0.0

    def wait(self, timeout: float | None = None) -> bool:
        """Sleep until all that is scheduled has happened, and one-shots, fade-outs and echoes have ended.

        It does not wait for continuous sounds or the song, and gives False if `timeout` seconds pass first.
        Offline, or with no device, it returns at once.
        """
        quiet_s = time.monotonic()
        deadline_s = quiet_s + (math.inf if timeout is None else within("timeout", timeout, 0, math.inf, "s"))
        while self._player and self._desk.heard():
            now_s = time.monotonic()
            if self._mixer.is_busy():
                quiet_s = now_s + self._reverb_s + NAP_S
            if now_s >= min(quiet_s, deadline_s):
                return now_s >= quiet_s
            time.sleep(NAP_S)
        return True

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
        self._desk.closed = True
        self._mixer.hush()
        if self._player:
            self._player.close()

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
        self._lasting[voice._id] = voice
        self._kept.append(voice)
        if len(self._kept) > self._tidy_at:
            self._kept = [each for each in self._lasting.values() if each.playing]
            self._tidy_at = 2 * len(self._lasting) + _TIDY_VOICES
