"""Recorded notes and drum hits, from Debian's General MIDI sound fonts and Hydrogen's drum kits."""

import re
from functools import cache
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import soundfile
from numpy.random import Generator

from songwreck.arrays import Floats, Ints
from songwreck.music.spectra import SAMPLE_RATE
from tools.training.composer import CLOSED_HAT, CRASH, HAND_DRUMS, KICK, OPEN_HAT, RIDE, SNARE, TOMS

# From fluid-soundfont-gm, timgm6mb-soundfont and musescore-general-soundfont-small.
SOUNDFONTS = ("sf2/FluidR3_GM.sf2", "sf2/TimGM6mb.sf2", "sf3/MuseScore_General_Lite.sf3")

_SOUNDFONT_FOLDER, _KIT_FOLDER = Path("/usr/share/sounds"), Path("/usr/share/hydrogen/data/drumkits")
_LENGTHS_S = (0.7, 2, 6)
_LONGEST_HIT_S = 2
_KINDS = {  # what the kits call them, and their General MIDI pitches
    r"kick|bass ?drum": (KICK,),
    r"snare(?! roll)": (SNARE, 40),
    r"clap|stick": (37, 39),
    r"closed|pedal|hat.* cl": (CLOSED_HAT, 44),
    r"open|hat.* op": (OPEN_HAT,),
    r"crash|splash|china": (CRASH, 52, 55, 57),
    r"ride": (RIDE, 53, 59),
    r"tom": TOMS,
    r"conga|bongo|djembe|cajon|tambo|cowbell|clave|maraca|wood": HAND_DRUMS,
}


def note(font: int, bank: int, program: int, pitch: int, seconds: float) -> Ints:
    """16-bit samples of a held note, `seconds` long or more, up to six."""
    return _note(font, bank, program, pitch, next((s for s in _LENGTHS_S if s >= seconds), _LENGTHS_S[-1]))


def drum(rng: Generator, pitch: int) -> Floats | None:
    """A hit from any kit, retuned a little. None if no kit has a drum of the kind."""
    if not (paths := _kits().get(pitch)):
        return None
    sound, rate = _hit(paths[rng.integers(len(paths))])
    places = np.arange(0, len(sound) - 1, rate / SAMPLE_RATE * rng.uniform(0.85, 1.2))
    return np.interp(places, np.arange(len(sound)), sound).astype(np.float32)


@cache
def _note(font: int, bank: int, program: int, pitch: int, seconds: float) -> Ints:
    synth, fonts = _fluidsynth()
    synth.program_select(0, fonts[font], bank, program)
    synth.noteon(0, pitch, 100)
    both = synth.get_samples(round(seconds * SAMPLE_RATE))
    synth.all_sounds_off(0)
    synth.get_samples(256)
    return both[::2] // 2 + both[1::2] // 2


@cache
def _fluidsynth() -> tuple[Any, list[int]]:
    import fluidsynth

    options = {"synth.reverb.active": 0, "synth.chorus.active": 0, "synth.polyphony": 24}
    synth = fluidsynth.Synth(gain=0.8, samplerate=SAMPLE_RATE, **options)
    return synth, [synth.sfload(str(_SOUNDFONT_FOLDER / name)) for name in SOUNDFONTS]


@cache
def _kits() -> dict[int, list[Path]]:
    paths: dict[int, list[Path]] = {}
    for kit in sorted(_KIT_FOLDER.glob("*/drumkit.xml")):
        for instrument in ElementTree.parse(kit).iterfind(".//{*}instrument"):
            name = instrument.findtext("{*}name", "").lower()
            files = [kit.parent / file.text for file in instrument.iterfind(".//{*}filename") if file.text]
            for pitch in next((pitches for kind, pitches in _KINDS.items() if re.search(kind, name)), ()):
                paths.setdefault(pitch, []).extend(file for file in files[-1:] if file.is_file())
    if not paths:
        raise FileNotFoundError(f"no drum kits in {_KIT_FOLDER}: install hydrogen-drumkits")
    return paths


@cache
def _hit(path: Path) -> tuple[Floats, int]:
    channels, rate = soundfile.read(path, dtype="float32", always_2d=True)
    sound = channels[:, 0] / np.abs(channels[:, 0]).max()
    sound = sound[np.argmax(np.abs(sound) > 0.05) :][: _LONGEST_HIT_S * rate]
    return sound * np.minimum(np.linspace(5, 0, len(sound), dtype=np.float32), 1), rate
