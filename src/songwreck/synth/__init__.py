"""A live sound engine: effects synthesised from physical parameters, in a scene, beside a streamed song."""

from songwreck.synth import units
from songwreck.synth.catalogue import sounds
from songwreck.synth.device import output_devices
from songwreck.synth.engine import Census, Engine
from songwreck.synth.errors import SynthError
from songwreck.synth.format import RATE
from songwreck.synth.offline import levels, render
from songwreck.synth.params import Param
from songwreck.synth.patches import Patch, patch
from songwreck.synth.patchfile import load_patch, save_patch
from songwreck.synth.scene import Scene, Thing
from songwreck.synth.song import Song
from songwreck.synth.voice import Voice

__all__ = [
    "RATE",
    "Census",
    "Engine",
    "Param",
    "Patch",
    "Scene",
    "Song",
    "SynthError",
    "Thing",
    "Voice",
    "levels",
    "load_patch",
    "output_devices",
    "patch",
    "render",
    "save_patch",
    "sounds",
    "units",
]
