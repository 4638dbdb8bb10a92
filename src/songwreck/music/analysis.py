"""What is known about a song once it has been analysed."""

from dataclasses import dataclass

from songwreck.arrays import Floats

FRAME_RATE = 20.0
BAND_CENTRES_HZ = (63, 125, 250, 500, 1000, 2000, 4000, 8000)


@dataclass(frozen=True)
class Section:
    """A passage, in seconds. Passages that repeat each other share a label: "A", "B" and so on."""

    start: float
    end: float
    label: str


@dataclass(frozen=True)
class Character:
    """The feel of a whole song. Each value runs from 0 to 1, with ordinary music around 0.5.

    None depends on the file's gain or encoding, and none jumps when the sound changes a little.
    """

    energy: float  # still and sparse to fast and dense
    roughness: float  # pure and tonal to noisy and percussive
    brightness: float  # dull to brilliant
    major: float  # clearly minor to clearly major


@dataclass(frozen=True, eq=False)
class Analysis:
    """One song. Times are seconds; row `i` of a curve describes the time `i / frame_rate`."""

    title: str
    artist: str | None
    duration: float
    frame_rate: float
    loudness_db: Floats  # (frames,), 0 dB being the song's own average
    bands_db: Floats  # (frames, 8), the octaves of BAND_CENTRES_HZ, on the same scale
    intensity: Floats  # (frames,), 0 to 1: loudness over a few seconds, stretched to the song's own range
    chroma: Floats  # (12,), each pitch class's share of the song, from C
    onsets: Floats
    onset_strengths: Floats  # 0 to 1, one for each onset
    tempo: float | None  # beats a minute; None with no pulse
    beats: Floats
    downbeats: Floats
    key: str | None  # such as "A minor"
    sections: tuple[Section, ...]  # at least one, covering the song without gaps
    climax: float  # where intensity peaks
    character: Character
