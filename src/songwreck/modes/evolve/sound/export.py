"""Saves a run's music, from the results screen or for `--save-music`."""

import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from songwreck.library.wavs import write_wav
from songwreck.modes.evolve.rules import EvolveRules
from songwreck.modes.evolve.sharing import claim, music_folder
from songwreck.modes.evolve.sound import midi
from songwreck.modes.evolve.sound.run import Run
from songwreck.storage import draft_of, writing

if TYPE_CHECKING:
    from songwreck.stage.view import Offer


def offers(rules: EvolveRules) -> "tuple[Offer, ...]":
    from songwreck.stage.view import Offer  # not at the top, as it loads Panda3D

    name = f"{rules.stock.tunes.name} {time.strftime('%Y-%m-%d %H.%M')}"
    save = partial(_save_anew, Run.of(rules), name)
    return Offer("Save MIDI", partial(save, ".mid")), Offer("Save WAV", partial(save, ".wav"))


def conclude(rules: EvolveRules) -> None:
    if path := rules.level.options.save_music:
        write(Run.of(rules), path)


def write(run: Run, path: Path) -> None:
    """As WAV or MIDI, by its suffix."""
    if path.suffix.lower() == ".wav":
        write_wav(path, run.sound(), run.seconds)
    else:
        with draft_of(path) as draft, writing(path):
            draft.write_bytes(midi.encode(run))


def _save_anew(run: Run, name: str, suffix: str) -> str:
    with claim(music_folder(), name, suffix) as path:
        write(run, path)
    return f"Saved as {path}"
