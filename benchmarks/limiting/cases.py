"""Files of any size for each limit, filled with what costs most to read, and what the game does with them."""

import json
import wave
from collections.abc import Callable, Iterable
from itertools import count
from pathlib import Path
from typing import NamedTuple

import numpy as np

from songwreck.errors import SongwreckError

Use = Callable[[Path], object]
MEGABYTES_16, SONG_RATE = 16 * 2**20, 8000


class Case(NamedTuple):
    limit: int  # the largest size that is allowed
    words: str  # of the refusal
    make: Callable[[Path, int], Path]  # in a folder, at a size
    load: Callable[[], Use]  # does the imports


def _song(folder: Path, seconds: int) -> Path:
    """A plucked note twice a second, whose pitch changes each minute."""
    time = np.arange(SONG_RATE) / SONG_RATE
    notes = [np.exp(-6 * (time % 0.5)) * np.sin(2 * np.pi * hz * time) for hz in (220, 262, 330)]
    with wave.open(str(path := folder / "song.wav"), "wb") as file:
        file.setparams((1, 1, SONG_RATE, 0, "NONE", ""))
        for second in range(seconds):
            file.writeframesraw((128 + 90 * notes[second // 60 % 3]).astype(np.uint8).tobytes())
    return path


def _load_song() -> Use:
    from songwreck.app.game import Request, play_headless
    from songwreck.modes import ride
    from songwreck.music import analyze

    analyze(np.random.default_rng(0).uniform(-1, 1, 10 * SONG_RATE), rate=SONG_RATE)  # compiles the kernels
    return lambda path: play_headless(
        Request(ride.MODE, [path], ride.MODE.options(), _raise, bot="expert"), 5
    )


def _playlist(folder: Path, entries: int) -> Path:
    """From another system, so that each entry is looked for in every way."""
    (folder / "song.mp3").touch()
    lines = (f"D:\\Music\\Album {number}\\SONG.mp3\n" for number in range(entries))
    (path := folder / "list.m3u").write_text("".join(lines))
    return path


def _load_playlist() -> Use:
    from songwreck.music import find_songs

    return lambda path: [each if isinstance(each, Path) else _raise(each) for each in find_songs([path])]


def _filled(name: str, frame: str, items: Callable[[], Iterable[str]]) -> Callable[[Path, int], Path]:
    """As many items as fit take the place of the @ in `frame`, and spaces make up the size."""

    def make(folder: Path, size: int) -> Path:
        taken, room = [], size - len(frame)
        for item in items():
            if (room := room - len(item) - 1) < 0:
                break
            taken.append(item)
        (path := folder / name).write_text(frame.replace("@", ",".join(taken)).ljust(size))
        return path

    return make


def _load_playlists() -> Use:
    from songwreck.library.choices import Playlists
    from songwreck.library.keeping import RecordFile

    def use(path: Path) -> None:
        notices: list[str] = []
        if not RecordFile(path.name, Playlists, 1, notices.append).record.queue or notices:
            raise SongwreckError(*notices)

    return use


_GENOME = {"inputs": ["x"], "outputs": ["y"], "nodes": [{"id": 2, "activation": "sine"}]}


def _member(number: int) -> str:
    wires = [{"source": 0, "target": 2, "weight": number / 1e5}]
    return json.dumps({"id": number, "genome": _GENOME | {"connections": wires}})


def _load_population() -> Use:
    from songwreck.cppn import Population

    def use(path: Path) -> None:
        population = Population(["x"], ["y"], seed=0)
        population.load(path)
        population.advance()

    return use


def _load_patch() -> Use:
    from songwreck.synth import load_patch

    return load_patch


def _load_scene() -> Use:
    from songwreck.modes.ride.scenes.reading import load_scene
    from songwreck.modes.ride.view.graph import Graph

    return lambda path: Graph(load_scene(path)).pose(1)


def _nested_scene(folder: Path, levels: int) -> Path:
    groups = "<group>" * (levels - 1) + "</group>" * (levels - 1)
    (path := folder / "scene.xml").write_text(f'<scene version="1">{groups}</scene>')
    return path


def _nested_json(folder: Path, levels: int) -> Path:
    (path := folder / "data.json").write_text('{"a": ' * levels + "1" + "}" * levels)
    return path


def _load_json() -> Use:
    """No format is so deep, so this is the reader that they share."""
    from songwreck.storage import read_record

    return lambda path: read_record(path, dict, version=1)


def _raise(error: Exception) -> None:
    raise error


def _sized(name: str, frame: str, item: Callable[[int], str], load: Callable[[], Use]) -> Case:
    return Case(MEGABYTES_16, "limit of 16 MB", _filled(name, frame, lambda: map(item, count())), load)


CASES = {
    "song": Case(3 * 3600, "limit of 3 hours", _song, _load_song),
    "playlist": Case(100_000, "limit of 100,000 entries", _playlist, _load_playlist),
    "queue": _sized(
        "playlists.json", '{"version": 1, "queue": [@]}', '"/music/{}.mp3"'.format, _load_playlists
    ),
    "members": _sized("all.json", '{"version": 1, "living": [0], "members": [@]}', _member, _load_population),
    "ratings": _sized(
        "all.json",
        f'{{"version": 1, "living": [0], "members": [{_member(0)}], "ratings": [@]}}',
        '{{"member": {0}, "traits": [0.{0}, 1]}}'.format,
        _load_population,
    ),
    "patch": _sized(
        "patch.json",
        '{"version": 1, "name": "a", "params": [{"name": "b", "choices": [@]}], "nodes": {}, "output": "b"}',
        '"{}"'.format,
        _load_patch,
    ),
    "scene": _sized("scene.xml", '<scene version="1"><!--@--></scene>', "line {}\n".format, _load_scene),
    "scene_depth": Case(64, "limit of 64 levels", _nested_scene, _load_scene),
    "json_depth": Case(64, "limit of 64 levels", _nested_json, _load_json),
}
