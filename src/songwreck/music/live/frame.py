"""What is known about live sound at one instant."""

from dataclasses import dataclass

FRAME_RATE = 100


@dataclass(kw_only=True, slots=True)  # not frozen, which is slow to make a hundred times a second
class LiveFrame:
    """One hundredth of a second. Times are seconds from the first sample.

    Only `level_dbfs` depends on the gain of the input.
    """

    time: float  # where the frame ends; no later sample has had any part in it
    level_dbfs: float  # mean power, 0 dB being a full-scale square wave
    loudness_db: float  # 0 dB is the mean of the last half minute or so
    bands_db: tuple[float, ...]  # the eight octaves from 63 Hz to 8 kHz, on the same scale
    intensity: float  # 0 to 1: loudness over a second or two, within its recent range
    onset: float  # the strength, up to 1, of an attack that has just been heard; otherwise 0
    beat: float | None  # the time of a beat that falls within this frame
    next_beat: float | None  # when the next is expected, always after `time`; None with no pulse
    tempo: float | None  # beats a minute; None with no pulse
    pulse: float  # confidence in the beat, 0 to 1; 0 with no pulse
