"""`songwreck analyze`: what the analyser hears in songs, before any correction."""

import io
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from songwreck import music
from songwreck.cli.console import UNUSABLE_INPUT, print_json, printable, say
from songwreck.cli.outputs import make_room
from songwreck.cli.usage import UsageError
from songwreck.errors import FileError
from songwreck.library.analyses import cached_analysis
from songwreck.library.builtin import resolve
from songwreck.library.corrections import corrected, stored_correction
from songwreck.library.wavs import write_wav
from songwreck.music.clicks import with_clicks
from songwreck.storage import write_atomically
from songwreck.synth.format import RATE


def analyze(
    paths: Annotated[list[Path], Parameter(name="PATH")],
    /,
    *,
    json: bool = False,
    no_cache: bool = False,
    live: bool = False,
    plot: Path | None = None,
    clicks: Path | None = None,
) -> int:
    """Find the tempo, beats, key and sections of songs.

    Parameters
    ----------
    paths
        Songs, folders or playlists.
    json
        Print one JSON object for each song.
    no_cache
        Analyse afresh, and store nothing.
    live
        Hear each song as a microphone would, with no knowledge of what comes next. Stores nothing.
    plot
        Draw one song's waveform, spectrum, beats and sections in this .png file.
    clicks
        Write one song, with a metronome on its beats, to this .wav file.
    """
    if live and (plot or clicks):
        raise UsageError("--plot and --clicks do not go with --live.")
    songs: Iterable[Path | FileError] = music.find_songs([resolve(path) for path in paths])
    if plot or clicks:
        songs = list(islice(songs, 2))
        if misuse := _misuse(songs, plot, clicks):
            raise UsageError(misuse)
    status = 0
    for song in songs:
        try:
            if isinstance(song, FileError):
                raise song
            if live:
                _print_live(song, json=json)
                continue
            analysis = music.analyze(song) if no_cache else cached_analysis(song)
        except FileError as error:
            status = UNUSABLE_INPUT
            say(error)
            if json:
                print_json({"path": error.path, "error": error.cause})
            continue
        if json:
            print_json(_fields(song, analysis))
        else:
            print(printable(analysis.summary()), flush=True)
        if (correction := stored_correction(song)) and (tempo := corrected(analysis, correction).tempo):
            say(f"{song}: games use the beats as corrected in the lab, at {tempo:.1f} BPM.")
        if plot:
            _write_plot(song, analysis, plot)
        if clicks:
            _write_clicks(song, analysis, clicks)
    return status


def _misuse(songs: list[Path | FileError], plot: Path | None, clicks: Path | None) -> str | None:
    if len(songs) != 1:
        return "--plot and --clicks take one song."
    for option, output, suffix in (("--plot", plot, ".png"), ("--clicks", clicks, ".wav")):
        if output and output.suffix.lower() != suffix:
            return f"{option} needs a name that ends in {suffix}, not {output}."
        if output and isinstance(songs[0], Path) and output.exists() and output.samefile(songs[0]):
            return f"{option} would overwrite the song {output}."
    return None


def _fields(path: Path, analysis: music.Analysis) -> dict[str, object]:
    return {
        "path": str(path),
        "title": analysis.title,
        "artist": analysis.artist,
        "duration": round(analysis.duration, 3),
        "tempo": analysis.tempo and round(analysis.tempo, 2),
        "pulse": round(analysis.pulse, 3),
        "metre": analysis.metre,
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


def _print_live(path: Path, *, json: bool) -> None:
    from songwreck.music.live.replay import replay

    heard = replay(path)
    if not json:
        print(printable(heard.summary()), flush=True)
        return
    print_json(
        {
            "path": str(path),
            "title": heard.title,
            "artist": heard.artist,
            "duration": round(heard.duration, 3),
            "tempo": heard.tempo and round(heard.tempo, 2),
            "pulse": round(heard.pulse, 3),
            **dict.fromkeys(("metre", "key", "climax", "character")),
            "sections": [],
            "beats": _rounded(heard.beats),
            "downbeats": [],
            "onsets": _rounded(heard.onsets),
        }
    )


def _rounded(values: Iterable[float]) -> list[float]:
    return [round(float(value), 3) for value in values]


def _write_plot(song: Path, analysis: music.Analysis, output: Path) -> None:
    from songwreck.music.plot import plot  # Pillow is slow to import

    picture = io.BytesIO()
    plot(song, analysis).save(picture, "PNG")
    write_atomically(output, picture.getvalue())


def _write_clicks(song: Path, analysis: music.Analysis, output: Path) -> None:
    make_room(output)
    write_wav(output, with_clicks(song, analysis, rate=RATE), analysis.duration)
