"""`songwreck analyze`: what the game hears in songs."""

from pathlib import Path

from songwreck import music
from songwreck.arrays import Floats
from songwreck.cli.console import print_json, printable, say
from songwreck.errors import FileError
from songwreck.library.analyses import cached_analysis


def analyze(paths: list[Path], /, *, json: bool = False, no_cache: bool = False) -> int:
    """Find the tempo, beats, key and sections of songs.

    Parameters
    ----------
    paths
        Songs, folders or playlists.
    json
        Print one JSON object for each song.
    no_cache
        Analyse afresh, and store nothing.
    """
    status = 0
    for path in music.find_songs(paths):
        try:
            if isinstance(path, FileError):
                raise path
            analysis = music.analyze(path) if no_cache else cached_analysis(path)
        except FileError as error:
            status = 1
            say(error)
            if json:
                print_json({"path": error.path, "error": error.cause})
            continue
        if json:
            print_json(_fields(path, analysis))
        else:
            print(_summary(analysis), flush=True)
    return status


def _fields(path: Path, analysis: music.Analysis) -> dict[str, object]:
    return {
        "path": str(path),
        "title": analysis.title,
        "artist": analysis.artist,
        "duration": round(analysis.duration, 3),
        "tempo": analysis.tempo and round(analysis.tempo, 2),
        "key": analysis.key,
        "climax": analysis.climax,
        "character": {name: round(value, 3) for name, value in vars(analysis.character).items()},
        "sections": [
            {"start": round(section.start, 3), "end": round(section.end, 3), "label": section.label}
            for section in analysis.sections
        ],
        "beats": _rounded(analysis.beats),
        "downbeats": _rounded(analysis.downbeats),
        "onsets": _rounded(analysis.onsets),
    }


def _rounded(values: Floats) -> list[float]:
    return [round(value, 3) for value in values.tolist()]


def _summary(analysis: music.Analysis) -> str:
    name = f"{analysis.artist} - {analysis.title}" if analysis.artist else analysis.title
    pulse = f"{analysis.tempo:.0f} BPM" if analysis.tempo else "no pulse"
    form = " ".join(section.label for section in analysis.sections)
    return (
        f"{printable(name)}: {_clock(analysis.duration)}, {pulse}, {analysis.key or 'no key'}, "
        f"sections {form}, climax at {_clock(analysis.climax)}"
    )


def _clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))
