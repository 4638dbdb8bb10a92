"""A song, or the game's own backing, made ready to play over."""

from dataclasses import dataclass

from songwreck.errors import FileError
from songwreck.library.soundtrack import Soundtrack, frame_of
from songwreck.modes.evolve.backing import Backing
from songwreck.modes.evolve.harmony import Harmony
from songwreck.modes.evolve.metre import Metre
from songwreck.modes.evolve.options import Options
from songwreck.music import Analysis, Section

BOSS_FIGHT_S, SOONEST_BOSS_S, LATEST_BOSS_S = 50.0, 75.0, 200.0
BOSS_NEAR_S = 15.0
MUSIC_SUFFIXES = (".mid", ".midi", ".wav")


@dataclass(frozen=True, eq=False)
class Level:
    soundtrack: Soundtrack
    options: Options
    metre: Metre
    harmony: Harmony
    boss_s: float  # when it comes

    @property
    def song(self) -> Analysis:
        return self.soundtrack.songs[0]

    @property
    def backing(self) -> Backing | None:
        """None when the player has given a song."""
        return self.soundtrack if isinstance(self.soundtrack, Backing) else None

    def boss_near(self, time_s: float) -> bool:
        """From a little before it comes."""
        return time_s > self.boss_s - BOSS_NEAR_S


def make_level(soundtrack: Soundtrack, options: Options) -> Level:
    if out := options.save_music:
        if out.suffix.lower() not in MUSIC_SUFFIXES:
            raise FileError(out, "must end in .mid or .wav")
        if not out.parent.is_dir():  # now, and not after the game
            raise FileError(out, "cannot be written: its folder does not exist")
        if out.exists() and any(out.samefile(song) for song in soundtrack.paths):
            raise FileError(out, "is the song itself; choose another name for the music")
    if isinstance(soundtrack, Backing):
        soundtrack = Backing(options.level)
        boss_s = soundtrack.songs[0].sections[-1].start
    else:
        boss_s = _boss_time(soundtrack.songs[0])
    return Level(soundtrack, options, Metre(soundtrack.songs[0]), Harmony(soundtrack), boss_s)


def _boss_time(song: Analysis) -> float:
    """With a section, and a loud one if it can, that leaves about enough of the song for the fight."""
    wanted_s = min(max(song.duration - BOSS_FIGHT_S, SOONEST_BOSS_S), LATEST_BOSS_S)

    def fault(section: Section) -> float:
        return abs(section.start - wanted_s) - BOSS_FIGHT_S * intensity_of(song, section)

    near = [each for each in song.sections if -BOSS_FIGHT_S < each.start - wanted_s < BOSS_FIGHT_S / 3]
    near = [each for each in near if each.start >= SOONEST_BOSS_S]
    return min(near, key=fault).start if near else wanted_s


def intensity_of(song: Analysis, section: Section) -> float:
    first = frame_of(song, section.start)
    return float(song.intensity[first : max(int(section.end * song.frame_rate), first + 1)].mean())
