"""Every format that the game stores: its sample, how the game reads it, and what the game then does with it.

A folder such as `1.0` is a data folder as that release left it. A reader is given a path inside a copy
of one, which `SONGWRECK_HOME` names.
"""

import shutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from songwreck import cppn, hearing, synth, terrain
from songwreck.app.front.catalogue import Catalogue, Track
from songwreck.app.front.collection import Collection
from songwreck.app.front.librarian import absence
from songwreck.app.front.parts import facts_of
from songwreck.app.front.programme import request_for
from songwreck.app.front.shelves import listing, sources
from songwreck.app.front.wins import wins_in
from songwreck.app.game import Game, Request
from songwreck.app.lab.ears import tuning, yard
from songwreck.app.lab.ears.fitting import characters
from songwreck.app.lab.ears.survey import Survey
from songwreck.app.lab.sound.workpiece import range_of
from songwreck.cppn import files as archives
from songwreck.hearing import profilefile
from songwreck.library import bindings, choices, schema, settings
from songwreck.library.corrections import corrected
from songwreck.library.keeping import RecordFile
from songwreck.library.store import Library
from songwreck.modes import all_modes, evolve, island
from songwreck.modes.evolve import progress
from songwreck.modes.ride.scenes import graph
from songwreck.modes.ride.scenes.reading import load_scene
from songwreck.modes.ride.scenes.writing import save_scene
from songwreck.modes.ride.view.graph import Graph
from songwreck.music.playlists import read_playlist
from songwreck.stage.input.controls import Controls
from songwreck.synth import patchfile
from songwreck.terrain import mission
from tests.worlds import song, soundtrack

RELEASES = sorted(path for path in Path(__file__).parent.glob("[0-9]*.*") if path.is_dir())


@dataclass(frozen=True)
class Kind:
    sample: str
    read: Callable  # takes the path, and something to tell of trouble that it gets round
    use: Callable  # takes what was read, and the path
    version: int | None = None  # that the game writes; None if the format is not the game's own
    record: type | None = None  # whose fields are the file's


def copy_release(home, release=RELEASES[0]):
    return shutil.copytree(release, home, dirs_exist_ok=True, copy_function=shutil.copyfile)


def _plainly(read):
    return lambda path, _notify: read(path)


def _read_record(kind, path, notify):
    return RecordFile(path.name, kind, choices.VERSION, notify).record


def _use_settings(read, _path):
    Controls(None, read).poll()
    bindings.clashes(read.bindings())
    assert 0 <= read.music_gain + read.effects_gain < 9


def _use_menu(*_):
    collection = Collection(lambda _: None)
    places = [collection.choices.song or "", *collection.choices.folders, *collection.playlists.ids]
    places += [place for each in collection.playlists.lists for place in each]
    collection.catalogue = Catalogue([Track.unread(place, absence(place)) for place in places])
    for source in sources(collection):
        listing(collection, source, "a").row_of(collection.choices.song)
    for mode in all_modes():
        request_for(mode, None, collection.choices, print)
    collection.choices.shuffled ^= True
    collection.save()


def _read_library(_path, notify):
    with Library(notify) as library:
        ids = ("ab" * 16, "cd" * 16, "none")
        return {
            "songs": library.songs(),
            "unreadable": list(map(str, library.unreadable())),
            "readings": library.readings(),
            "scores": {each: library.scores(each) for each in ids},
            "corrections": {each: library.correction(each) for each in ids},
        }


def _use_library(read, _path):
    for track in Catalogue(map(Track.of, read["songs"])).orders["tempo"].tolist():
        facts_of(Track.of(read["songs"][track]))
    for correction in read["corrections"].values():
        corrected(song(duration=10), correction)
    for mode in all_modes():
        for scores in read["scores"].values():
            wins_in(mode, scores)


def _survey(ground, profile):
    for context in (None, *list(profile.contexts)[:3]):
        survey = Survey(ground, characters()[0].hearers, tuning.settled(profile, context))
        assert not any(np.isnan(why.saliency_db) for why in survey.findings().explanations.values())


def _use_profile(profile, path):
    _survey(yard.FIRST_YARD, profile)
    hearing.save_profile(profile, path)
    assert hearing.load_profile(path) == profile


def _use_patch(patch, path):
    for param in patch.params:
        range_of(param)
    assert np.isfinite(synth.render(patch, seconds=0.05, seed=0)).all()
    synth.save_patch(patch, path)
    assert synth.load_patch(path) == patch


def _use_scene(scene, path):
    assert np.isfinite(Graph(scene).pose(100)).all()
    assert load_scene(save_scene(scene, path, overwrite=True)) == scene


def _play(mode, bot, **options):
    game = Game(Request(mode, [], mode.options(**options), print, bot=bot), soundtrack(song(duration=30)))
    game.recall(lambda _: None)
    game.advance(1)
    return game


def _use_genome(genome, path):
    assert np.isfinite(cppn.Network(genome)(np.full((2, len(genome.inputs)), 0.3))).all()
    cppn.save_genome(cppn.Breeder(seed=0).mutate(genome), path)


def _read_population(path):
    archive = archives.read_archive(path)
    place = {member.id: number for number, member in enumerate(archive.members)}.get
    lists = {name: list(map(place, getattr(archive, name))) for name in ("favourites", "living", "offered")}
    return lists | {
        "generation": archive.generation,
        "current": place(archive.current),
        "ratings": [(place(each.member), each.traits, each.use) for each in archive.ratings],
        "members": [
            (each.genome, each.generation, list(map(place, each.parents)), each.use, each.traits)
            for each in archive.members
        ],
    }


def _use_stock(*_):
    game = _play(evolve.MODE, None)
    for line in game.rules.stock.lines:
        line.population.advance(hurry=True)
    game.keep(lambda _: None)


def _use_progress(*_):
    progress.note_win(5, lambda _: None)
    assert 1 in progress.open_levels()


def _use_island(_read, path):
    _play(island.MODE, "expert", island=path.parent)


_ISLAND = _plainly(lambda path: terrain.load_island(path.parent)), _use_island
_ARCHIVE = archives.VERSION, archives.Archive
_PROFILE = _plainly(hearing.load_profile), _use_profile, profilefile.VERSION, profilefile._File

KINDS = {
    "library": Kind("library.sqlite", _read_library, _use_library, len(schema.MIGRATIONS)),
    "settings": Kind(
        "settings.json",
        lambda _, notify: settings.SettingsFile(notify).settings,
        _use_settings,
        settings.VERSION,
        settings.Settings,
    ),
    "menu": Kind(
        "menu.json", partial(_read_record, choices.Choices), _use_menu, choices.VERSION, choices.Choices
    ),
    "playlists": Kind(
        "playlists.json",
        partial(_read_record, choices.Playlists),
        _use_menu,
        choices.VERSION,
        choices.Playlists,
    ),
    "progress": Kind(
        "evolve/progress.json",
        lambda _, notify: progress.open_file(notify).record,
        _use_progress,
        progress.VERSION,
        progress.Progress,
    ),
    "profile": Kind("ears/fortress/plain.json", *_PROFILE),
    "yard": Kind(
        "lab/yard.json",
        lambda *_: yard.load_yard(),
        lambda read, _: _survey(read, hearing.EarProfile()),
        yard.VERSION,
        yard.Yard,
    ),
    "patch": Kind(
        "patches/chime.json", _plainly(synth.load_patch), _use_patch, patchfile.VERSION, patchfile._File
    ),
    "scene": Kind("scenes/gates.xml", _plainly(load_scene), _use_scene, graph.VERSION, graph.Scene),
    "island": Kind("island/island.json", *_ISLAND, mission.VERSION, mission.Mission),
    "heights": Kind("island/height.png", *_ISLAND),
    "genome": Kind("genome.json", _plainly(cppn.load_genome), _use_genome, *_ARCHIVE),
    "weapons": Kind("evolve/weapons.json", _plainly(_read_population), _use_stock, *_ARCHIVE),
    "tunes": Kind("evolve/tunes.json", _plainly(_read_population), _use_stock, *_ARCHIVE),
    "shared": Kind(
        "evolve/shared/weapon.json",
        _plainly(_read_population),
        lambda _, path: _play(evolve.MODE, "expert", weapon=path),
        *_ARCHIVE,
    ),
    "m3u": Kind("songs/list.m3u", _plainly(read_playlist), lambda read, _: list(map(str, read))),
    "pls": Kind("songs/list.pls", _plainly(read_playlist), lambda read, _: list(map(str, read))),
}
