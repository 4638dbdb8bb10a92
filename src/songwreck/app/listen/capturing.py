"""The microphone's process: it records from the default input, and sends back what the analyser hears."""

import itertools
import os
import queue
import time
from collections.abc import Iterator
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, NoReturn

import numpy as np

from songwreck.arrays import Floats
from songwreck.errors import SongwreckError
from songwreck.hush import hushed
from songwreck.music import LiveAnalyser, LiveFrame
from songwreck.synth.portaudio import load_portaudio, portaudio_trouble

BLOCK_S = 0.01
BUFFER_S = 0.04  # ALSA hands over a quarter of this at a time, so more would delay every onset
BACKLOG_BLOCKS = 300
COMMON_RATES = (48_000, 44_100)
# Many short waits, because one long one would run out while the whole game was suspended.
STALL_WAITS, STALL_WAIT_S = 12, 0.25

_Blocks = queue.Queue[tuple[Floats, float]]


class InputError(SongwreckError):
    """Nothing can be heard. The message is a whole sentence for the player."""


class Stamped(NamedTuple):
    frame: LiveFrame
    clock_s: float  # when its last sample was recorded, by `time.monotonic`


def capture(sender: Connection) -> NoReturn:
    """Sends None once the device is open, then a `Stamped` for each frame until it dies; or an error."""
    try:
        with hushed(), suppress(BrokenPipeError):
            try:
                _record(sender)
            except Exception as error:
                sender.send(error)
    finally:
        os._exit(0)  # PortAudio's own clean-up would hang on a dead device


def _record(sender: Connection) -> None:
    blocks: _Blocks = queue.Queue(BACKLOG_BLOCKS)
    stream = _open(blocks)
    sender.send(None)
    rate, samples = round(stream.samplerate), 0
    LiveAnalyser(rate).feed(np.zeros(rate))  # compiles, and loads the network
    for _ in range(blocks.qsize()):
        blocks.get()
    analyser = LiveAnalyser(rate)
    for block, clock_s in _until_stalled(blocks):
        samples += len(block)
        for frame in analyser.feed(block):
            sender.send(Stamped(frame, clock_s - (samples / rate - frame.time)))


def _until_stalled(blocks: _Blocks) -> Iterator[tuple[Floats, float]]:
    waits = 0
    while waits < STALL_WAITS:
        try:
            yield blocks.get(timeout=STALL_WAIT_S)
            waits = 0
        except queue.Empty:
            waits += 1


def _open(blocks: _Blocks) -> Any:
    """The first stream that starts, trying the device's own rate first."""
    sounddevice = load_portaudio()
    if sounddevice is None:
        raise InputError(f"--listen cannot hear, because {portaudio_trouble()}.")
    refusals = (sounddevice.PortAudioError, ValueError)
    try:
        device = sounddevice.query_devices(kind="input")
    except refusals:
        raise InputError("--listen needs a microphone or line input, and none was found.") from None

    def take(block: Floats, *_: object) -> None:
        with suppress(queue.Full):
            blocks.put_nowait((block.copy(), time.monotonic()))

    for channels, rate in itertools.product((2, 1), (round(device["default_samplerate"]), *COMMON_RATES)):
        with suppress(*refusals):
            stream = sounddevice.InputStream(
                rate, round(BLOCK_S * rate), channels=channels, latency=BUFFER_S, callback=take
            )
            try:
                stream.start()
            except refusals:
                stream.close()
            else:
                return stream
    raise InputError(f"The sound input ({device['name']}) could not be opened. Is another program using it?")
