"""A song made ready to ride."""

from dataclasses import dataclass

from songwreck.errors import SongwreckError
from songwreck.library.soundtrack import Soundtrack
from songwreck.modes.ride.options import Options
from songwreck.modes.ride.scenes.graph import Scene
from songwreck.modes.ride.scenes.reading import built_in_scenes, find_scene, load_scene
from songwreck.music import Analysis

RUN_UP_S = 2.5  # before the section that is practised


@dataclass(frozen=True, eq=False)
class Level:
    soundtrack: Soundtrack
    options: Options
    start_s: float  # where in the song the game's clock begins
    scene: Scene

    @property
    def song(self) -> Analysis:
        return self.soundtrack.songs[0]


def make_level(soundtrack: Soundtrack, options: Options) -> Level:
    song = soundtrack.songs[0]
    usual = built_in_scenes()
    wildness = (song.character.energy + song.character.roughness) / 2
    fitting = usual[min(int(wildness * len(usual)), len(usual) - 1)]
    scene = load_scene(find_scene(options.scene) if options.scene else fitting)
    if options.section is None:
        return Level(soundtrack, options, 0, scene)
    if not 1 <= options.section <= len(song.sections):
        raise SongwreckError(f"--section must be from 1 to {len(song.sections)} for {song.title}.")
    return Level(soundtrack, options, max(song.sections[options.section - 1].start - RUN_UP_S, 0), scene)
