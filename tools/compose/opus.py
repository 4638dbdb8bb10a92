"""Writes a tagged Ogg Opus file."""

from pathlib import Path

import av
import numpy as np

from tools.compose.dsp import RATE, Signal

ARTIST = "Songwreck"
_NOMINAL_BYTES = 1_080_000  # the encoder spends about a fifth more on music as tonal as this
_HIGHEST_BIT_RATE = 96_000


def write_opus(path: Path, stereo: Signal, title: str) -> None:
    # Without "bitexact", Ogg gives every file a random serial number.
    with av.open(str(path), "w", format="ogg", options={"fflags": "+bitexact"}) as container:
        # Phase inversion widens the treble cheaply, but makes cymbals cancel on a mono speaker.
        stream = container.add_stream("libopus", RATE, {"apply_phase_inv": "0"}, layout="stereo")
        assert isinstance(stream, av.AudioStream)
        stream.bit_rate = min(_HIGHEST_BIT_RATE, 8 * _NOMINAL_BYTES * RATE // stereo.shape[1])
        stream.format = "flt"
        stream.metadata.update(title=title, artist=ARTIST)
        interleaved = np.ascontiguousarray(stereo.T, dtype=np.float32).reshape(1, -1)
        frame = av.AudioFrame.from_ndarray(interleaved, format="flt", layout="stereo")
        frame.sample_rate = RATE
        frame.pts = 0
        container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
