"""Room and echo. Both take and return stereo, shape (2, samples), and return only the wet sound."""

import numpy as np
from scipy import signal

from tools.compose.dsp import RATE, Signal, clock, highpass, lowpass, noise

# Low edge, high edge, level and share of the decay time: air takes the treble first, and no bass gets in.
_ROOM_BANDS = (
    (220, 700, 0.8, 1.0),
    (700, 2200, 1.0, 0.9),
    (2200, 5500, 0.9, 0.65),
    (5500, 11_000, 0.5, 0.35),
)
_PREDELAY_SECONDS = 0.022
_REPEATS = 6
_FEEDBACK = 0.45


def reverb(send: Signal, decay_seconds: float, rng: np.random.Generator) -> Signal:
    """Convolve with decaying noise, a different one for each ear."""
    t = clock(1.2 * decay_seconds)
    onset = np.clip((t - _PREDELAY_SECONDS) / 0.02, 0, 1)
    wet = np.empty_like(send)
    for side in range(2):
        response = onset * sum(
            level * noise(t, low, high, rng) * 10 ** (-3 * t / (share * decay_seconds))
            for low, high, level, share in _ROOM_BANDS
        )
        response /= np.abs(np.fft.rfft(response, RATE * 8)[300 * 8 : 2000 * 8]).mean()  # unity in the mids
        wet[side] = signal.oaconvolve(0.7 * send[side] + 0.3 * send[1 - side], response)[: send.shape[1]]
    return wet


def echo(send: Signal, delay_seconds: float) -> Signal:
    """Repeats that cross from side to side, each duller than the last."""
    delay = round(delay_seconds * RATE)
    wet = np.zeros_like(send)
    repeat = highpass(send.mean(axis=0), 350)
    for count in range(1, _REPEATS + 1):
        repeat = lowpass(repeat[:-delay], 4500)
        wet[count % 2, count * delay :] += _FEEDBACK ** (count - 1) * repeat
    return wet
