"""The records that Python and the callback share, and their sizes."""

import numpy as np

from songwreck.synth.format import CHANNELS
from songwreck.synth.rows import BLOCK_FRAMES, LANES, MAX_PARAMS, OUTPUTS

MAX_VOICES = 4096
SPARE_VOICES = 128  # for those that are fading out
MAX_GROUPS = (MAX_VOICES + SPARE_VOICES) // LANES + 8
MAX_PATCHES = 256
MAX_BUSES = 32
# Rings. Each size is a power of two, and every index is masked.
MAX_COMMANDS = 2**15
RING_FRAMES = 2**18  # 5.5 s of the song, to ride out a decoder that is starved of the GIL
MIX_FRAMES = 256
TAPE_FRAMES = 2**16
GRAIN_FRAMES = 4096
ECHO_FRAMES, ECHOES = 4096, 8
HINTS = 2**16
TAPS, PHASES = 32, 1024  # of the filter for a device at another rate

START, STRIKE, CHANGE, STOP, LISTEN, BUS, ROOM, CANCELLED = range(8)
FULL, PLAIN, MERGED = range(3)  # levels of detail

_I, _F, _F32 = np.int64, np.float64, np.float32

COMMAND = np.dtype(
    [
        ("kind", _I),
        ("frame", _I),  # when to act; the past means now
        ("serial", _I),
        ("voice", _I),
        ("patch", _I),
        ("bus", _I),
        ("seed", _I),
        # For a strike, a bit for each parameter that it names. For a change or a stop, whether strikes wait.
        ("marks", _I),
        # NaN leaves a value as it is.
        ("position", _F, 3),
        ("velocity", _F, 3),
        ("volume", _F),
        ("occlusion", _F),
        ("radius", _F),
        ("seconds", _F),
        ("params", _F32, MAX_PARAMS),  # for LISTEN, the way to the right and whether under water
    ]
)

VOICE = np.dtype(
    [
        ("used", _I),
        ("patch", _I),
        ("bus", _I),
        ("seed", _I),
        ("group", _I),  # -1 while merged into the crowd
        ("lane", _I),
        ("detail", _I),  # the level that it is at, or on its way to
        ("stopping", _I),
        ("placed", _I),
        ("has_merged", _I),
        ("started", _I),
        ("moved", _I),
        ("sounded", _I),
        ("position", _F, 3),
        ("velocity", _F, 3),
        ("volume", _F),
        ("occlusion", _F),
        ("radius", _F),
        ("rise_step", _F),  # of the fade that it began with
        ("fade_step", _F),
        ("stop_step", _F),
        ("distance", _F),
        ("gain", _F),
        ("left", _F),
        ("right", _F),
        ("send", _F),
        ("clarity", _F),
        ("pace", _F),
        ("peak", _F),
        ("params", _F32, MAX_PARAMS),
    ]
)

PATCH = np.dtype(
    [
        # Written by Python while the patch is idle.
        ("code", _I, 2),  # by level of detail
        ("memory", _I),
        ("tape", _I),
        ("shelf", _I),  # for each slot, the rows that its voice had when it merged
        ("groups", _I),
        ("rows", _I),
        ("first_seed", _I),
        ("seeds", _I),
        ("first_line", _I),
        ("params", _I),
        ("continuous", _I),
        ("gap_frames", _I),
        # Released by the callback.
        ("voices", _I),  # with one more while its crowd sounds
        # The callback's own.
        ("crowded", _I),
        ("top", _I),  # beyond the last group in use
        ("plain", _I),
        ("donors", _F),
        ("tape_gains", _F, 2),  # at the start and the end of this block
        ("taped", _I),
        ("lags", _I, (CHANNELS, 2)),
        ("crowd", _F, 4),  # the merged voices' power to the left, right and reverb, and their clarity
        ("gains", _F, 4),  # what the grains have of those so far
        ("muffled", _F, (CHANNELS, 2)),
        ("lanes", np.int32, MAX_GROUPS),  # a bit for each that is taken
        ("details", np.int32, MAX_GROUPS),
        ("done", np.int32, MAX_GROUPS),  # frames of this block
    ],
    align=True,
)

STATE = np.dtype(
    [
        ("sums", _F32, BLOCK_FRAMES * OUTPUTS * LANES),  # first, to share the record's alignment
        ("song", _F32, BLOCK_FRAMES),  # in mono, for patches to read; `catch_up` finds it after `sums`
        # Set before the device starts.
        ("stopwatch", _I),
        ("device_rate", _I),
        ("device_channels", _I),
        ("stated_latency_s", _F),
        ("live", _I),
        ("most_voices", _I),
        ("most_detailed", _I),
        ("commands", _I),  # the addresses of four tables
        ("agenda", _I),
        ("voices", _I),
        ("patches", _I),
        # Released by Python, acquired by the callback.
        ("written", _I),
        ("playing", _I),
        ("volume", _F),
        ("sent", _I),
        ("hushed", _I),
        # Released by the callback, acquired by Python.
        ("read", _I),
        ("delivered", _I),
        ("origin_s", _F),  # when the song would have begun, had it played without a break
        ("song_lag", _I),  # frames of the mix, less those of the song; -1 unless the song is running
        ("taken", _I),
        ("obeyed", _I),
        ("mixed", _I),
        # Only for show.
        ("counts", _I, 3),  # of voices, by level of detail
        ("stolen", _I),
        ("load", _F),
        ("ids", _I, MAX_VOICES + SPARE_VOICES),  # negative once stopping, and 0 if no handle owns it
        # The callback's own.
        ("fade", _I),
        ("gain", _F),
        ("cursor", _I),  # the frame of the mix that the device gets next
        ("remainder", _I),  # and the fraction beyond it, over `device_rate`
        ("received", _I),
        ("waiting", _I),
        ("slots", _I),  # beyond the last voice in use
        ("patch_slots", _I),
        ("sounding", _I),
        ("strain", _F),
        ("random", _I),
        ("ear", _F, 3),
        ("ear_velocity", _F, 3),
        ("ear_right", _F, 2),
        ("ear_moved", _I),
        ("underwater", _I),
        ("buses", _F, MAX_BUSES),
        ("room_wanted", _F),
        ("room_gain", _F),
        ("room_kept", _F32, ECHOES),
        ("room_lows", _F32, ECHOES),
        ("room_taps", _F32, ECHOES),
        ("hush", _I),
        ("limit", _F),
        ("limit_held", _I),
        ("order", np.int32, MAX_VOICES + SPARE_VOICES),
        ("ranks", _F32, MAX_VOICES + SPARE_VOICES),
        ("hints", np.int32, HINTS),  # where a voice was put, by the low bits of its id
        ("block", _F32, (3, BLOCK_FRAMES)),  # left, right and reverb
        ("window", _F32, GRAIN_FRAMES),
        ("echoes", _F32, (ECHO_FRAMES, ECHOES)),
        ("mix", _F32, (MIX_FRAMES, CHANNELS)),
        ("ring", _F32, (RING_FRAMES, CHANNELS)),
        ("sinc", _F32, (PHASES, TAPS)),
    ],
    align=True,
)
