"""Three early methods, by name, for comparison. `analyze` is more accurate than each.

Each takes what `analyze` takes: a path, or samples and their `rate`.
"""

from collections.abc import Iterable

import numpy as np

from songwreck.arrays import Floats
from songwreck.music.beats import MAX_BPM, MIN_BPM
from songwreck.music.curves import moving_mean, peaks, refine, smooth
from songwreck.music.decoding import Tags
from songwreck.music.sources import Source, source_blocks
from songwreck.music.spectra import FINE_RATE, SAMPLE_RATE, fine_centres_hz, measure

__all__ = ["scheirer_beats", "subband_onsets", "tzanetakis_tempo"]

_BAND_EDGES_HZ = (200, 400, 800, 1600, 3200)  # Scheirer's six bands
_RISE_SHARE = 0.6  # of a band's mean energy over the second around
_LEAST_RISE = 1e-4  # of the song's mean power
_RISE_LEAD_S = 0.005  # energy rises fastest this long after an attack
_ENVELOPE_FRAMES = 8
_HALF_LIFE_S = 2.0
_MIN_FRAMES = 4 * FINE_RATE
_WAVELET_LEVELS, _ENVELOPE_STEP = 6, 64  # octaves from 12 kHz down to 190 Hz; samples to an envelope point
_DAUBECHIES = np.array([1 + 3**0.5, 3 + 3**0.5, 3 - 3**0.5, 1 - 3**0.5]) / 32**0.5
_WINDOW_S = 3.0
_PEAKS_A_WINDOW = 3


def subband_onsets(source: Source, *, rate: int | None = None) -> Floats:
    """Onset times in seconds: where some band's energy rises by more than a share of its local mean."""
    energy = _band_energy(source, rate)
    rise = np.diff(energy, axis=0, prepend=0) / (moving_mean(energy, FINE_RATE // 2) + _LEAST_RISE)
    curve = rise.max(axis=1)
    return np.maximum(refine(curve, peaks(curve, 3, _RISE_SHARE)) / FINE_RATE - _RISE_LEAD_S, 0)


def scheirer_beats(source: Source, *, rate: int | None = None) -> tuple[float | None, Floats]:
    """Tempo and beat times from a bank of comb filters (Scheirer, 1998).

    The rectified slope of each band's envelope drives a resonator for every whole period at 100 Hz.
    The most energetic one gives the tempo, in beats a minute, and the peaks of its output give the beats,
    in seconds. Silence, and sound under 4 s, give None and no beats.
    """
    amplitude = np.sqrt(_band_energy(source, rate))
    if len(amplitude) < _MIN_FRAMES or not amplitude.any():
        return None, np.zeros(0)
    decay = np.hanning(2 * _ENVELOPE_FRAMES + 1)[_ENVELOPE_FRAMES:]
    envelopes = np.stack([np.convolve(band, decay)[: len(band)] for band in amplitude.T], axis=1)
    slopes = np.maximum(np.diff(envelopes, axis=0, prepend=0), 0)
    slopes -= slopes.mean(axis=0)
    slopes /= slopes.std(axis=0) + 0.01 * slopes.std() + 1e-9
    periods = np.arange(60 * FINE_RATE // MAX_BPM, 60 * FINE_RATE // MIN_BPM + 1)
    feedbacks = 0.5 ** (periods / (_HALF_LIFE_S * FINE_RATE))
    energies = np.array(
        [np.mean(_comb(slopes, int(p), f) ** 2) for p, f in zip(periods, feedbacks, strict=True)]
    )
    from_noise = (1 - feedbacks) / (1 + feedbacks)  # what each comb passes of a signal with no period
    resonance = (energies - from_noise) / (1 - from_noise)
    best = int(resonance.argmax())
    output = _comb(slopes, periods[best], feedbacks[best]).sum(axis=1)
    beats = peaks(output, round(0.7 * periods[best]), 0.0) / FINE_RATE
    return float(60 * FINE_RATE / (periods[0] + refine(resonance, np.array([best]))[0])), beats


def tzanetakis_tempo(source: Source, *, rate: int | None = None) -> float | None:
    """Tempo from a beat histogram (Tzanetakis, Essl and Cook, 2001). The method finds no phase.

    The envelopes of a wavelet transform's octaves are summed, and the highest peaks of each 3 s
    window's autocorrelation vote. Returns beats a minute, or None for silence and sound under 3 s.
    """
    envelope_rate = SAMPLE_RATE / _ENVELOPE_STEP
    envelope = _wavelet_envelope(source_blocks(source, rate, Tags()))
    size = round(_WINDOW_S * envelope_rate)
    shortest, longest = round(60 * envelope_rate / MAX_BPM), round(60 * envelope_rate / MIN_BPM)
    votes = np.zeros(longest + 1)
    for start in range(0, len(envelope) - size + 1, size // 2):
        window = smooth(envelope[start : start + size], 6)
        echo = np.fft.irfft(np.abs(np.fft.rfft(window - window.mean(), 2 * size)) ** 2)[: longest + 2]
        lags = peaks(echo, 4, 0.0)
        lags = lags[(shortest <= lags) & (lags <= longest)]
        lags = lags[np.argsort(echo[lags])[-_PEAKS_A_WINDOW:]]
        votes[lags] += echo[lags] / echo[0]
    return float(60 * envelope_rate / smooth(votes, 3).argmax()) if votes.any() else None


def _band_energy(source: Source, rate: int | None) -> Floats:
    bands = np.digitize(fine_centres_hz(), _BAND_EDGES_HZ)[:, None] == np.arange(len(_BAND_EDGES_HZ) + 1)
    energy: Floats = measure(source_blocks(source, rate, Tags())).fine @ bands.astype(np.float32)
    return energy


def _comb(signal: Floats, period: int, feedback: float) -> Floats:
    output = (1 - feedback) * signal
    for start in range(period, len(output), period):
        rows = output[start : start + period]
        rows += feedback * output[start - period :][: len(rows)]
    return output


def _wavelet_envelope(blocks: Iterable[Floats]) -> Floats:
    """The summed, rectified details of a four-tap Daubechies transform, filtered block by block."""
    high_pass = _DAUBECHIES[::-1] * (1, -1, 1, -1)
    tails = [np.zeros(2)] * _WAVELET_LEVELS
    held, envelope = np.zeros(0), [np.zeros(0)]
    for block in blocks:
        held = np.concatenate([held, block.mean(axis=0)])
        points = len(held) // _ENVELOPE_STEP
        if not points:
            continue
        low, held = np.split(held, [points * _ENVELOPE_STEP])
        envelope.append(np.zeros(points))
        for level in range(_WAVELET_LEVELS):
            joined, tails[level] = np.concatenate([tails[level], low]), low[-2:]
            envelope[-1] += (
                np.abs(np.convolve(joined, high_pass, "valid")[::2]).reshape(points, -1).mean(axis=1)
            )
            low = np.convolve(joined, _DAUBECHIES, "valid")[::2]
    return np.concatenate(envelope)
