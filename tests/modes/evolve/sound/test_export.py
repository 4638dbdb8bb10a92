import io
import itertools
import subprocess
import sys
import wave
from dataclasses import replace

import mido
import numpy as np
import pytest

from songwreck.cli import main
from songwreck.errors import FileError
from songwreck.library.soundtrack import Soundtrack
from songwreck.modes.evolve.backing import Backing
from songwreck.modes.evolve.sharing import music_folder
from songwreck.modes.evolve.sound import arrangement, band, export, midi
from songwreck.modes.evolve.sound.run import Run
from songwreck.synth import RATE
from tests.modes.evolve.games import run


@pytest.fixture(autouse=True)
def _home(monkeypatch, tmp_path):
    monkeypatch.setenv("SONGWRECK_HOME", str(tmp_path))


def read(music):
    return mido.MidiFile(file=io.BytesIO(midi.encode(music)), charset="utf-8")


def timed(messages):
    messages = list(messages)
    return list(zip(itertools.accumulate(each.time for each in messages), messages, strict=True))


@pytest.mark.parametrize("first_s", [0.0, 0.04, 0.33])
def test_midi_keeps_true_time_and_bar_lines_with_a_song_that_speeds_up(empty_field, tmp_path, first_s):
    beats = first_s + np.cumsum([0, *np.linspace(0.56, 0.45, 23)])
    song = replace(
        Backing().songs[0], title="Åska 雷", duration=12.0, beats=beats, downbeats=beats[1::3], metre=3
    )
    rules = empty_field(Soundtrack([tmp_path / "song.wav"], [song]))
    rules.stock.ripen = lambda: False  # which is slow
    run(rules, 15)
    file, notes = read(Run.of(rules)), rules.melody.notes
    assert [track.name for track in file.tracks] == ["Åska 雷", "Tune"]
    heard = [(time_s, each) for time_s, each in timed(file) if each.type == "note_on"]
    assert [each.note for _, each in heard] == [note.pitch for note in notes]
    assert [time_s for time_s, _ in heard] == pytest.approx([note.time_s for note in notes], abs=0.002)
    assert all(each.tempo > 140_000 for each in file.tracks[0] if each.type == "set_tempo")
    signatures = {
        tick: each.numerator for tick, each in timed(file.tracks[0]) if each.type == "time_signature"
    }
    lines, beats_in_bar = [0], 0
    while len(lines) < 12:
        beats_in_bar = signatures.get(lines[-1], beats_in_bar)
        lines.append(lines[-1] + beats_in_bar * file.ticks_per_beat)
    ticks = [tick for tick, each in timed(file.tracks[1]) if each.type == "note_on"]
    downbeats = [
        tick for tick, note in zip(ticks, notes, strict=True) if note.force == 1 and note.time_s > 0.5
    ]
    assert len(set(downbeats) & set(lines)) >= 8
    assert {tick for tick in downbeats if tick <= lines[-1]} <= set(lines)


def test_midi_has_the_backing_on_its_own_tracks_at_one_tempo_and_ends_every_note(empty_field):
    rules = empty_field()
    run(rules, 3)
    file = read(replace(Run.of(rules), ending=("won", 50.0)))
    assert [track.name for track in file.tracks[1:]] == ["Tune", "Bass", "Pad", "Stabs", "Swells", "Drums"]
    [tempo] = [each.tempo for each in file.tracks[0] if each.type == "set_tempo"]
    assert mido.tempo2bpm(tempo) == pytest.approx(rules.level.song.tempo, abs=0.01)
    assert {each.channel for each in file.tracks[-1] if not each.is_meta} == {midi.DRUM_CHANNEL}
    held = set()
    for each in file:
        if each.type in ("note_on", "note_off"):
            assert ((each.channel, each.note) in held) == (each.type == "note_off")
            held ^= {(each.channel, each.note)}
    assert not held


@pytest.mark.parametrize(("outcome", "chord"), [("won", {0, 4, 7}), ("lost", {9, 0, 4})])
def test_the_backing_gives_way_to_a_major_chord_or_a_minor_one(empty_field, outcome, chord):
    music = replace(Run.of(empty_field()), ending=(outcome, 9.3))
    start_s = arrangement.ending_start_s(music.level, music.ending)
    assert all(tone.end_s <= start_s + 1e-9 for tone in music.backing() if tone.time_s < start_s - 1e-6)
    assert {
        tone.pitch % 12 for tone in music.backing() if tone.instrument == "pad" and tone.time_s > start_s
    } == chord
    assert music.tune()[-1].pitch % 12 in chord


def test_the_backing_that_is_played_is_the_one_that_is_written(empty_field, monkeypatch):
    music, played = replace(Run.of(empty_field()), ending=("won", 1.5)), set()
    play = band.play
    monkeypatch.setattr(
        band, "play", lambda engine, tone, *rest: played.add(tone) or play(engine, tone, *rest)
    )
    list(music.sound())
    assert {(tone.time_s, tone.pitch) for tone in music.backing()} <= {
        (tone.time_s, tone.pitch) for tone in played
    }


def test_each_offer_writes_a_new_file_and_says_where(empty_field):
    rules = empty_field()
    run(rules, 2)
    to_midi, to_wav = export.offers(rules)
    lines = [to_midi.work(), to_midi.work(), to_wav.work()]
    assert sorted(lines) == sorted(f"Saved as {path}" for path in music_folder().iterdir())
    with wave.open(lines[-1].removeprefix("Saved as ")) as file:
        samples = np.frombuffer(file.readframes(10 * RATE), np.int16).reshape(-1, 2) / 2**15
    assert len(samples) == pytest.approx(3.5 * RATE, abs=2)
    assert np.abs(samples[RATE : 2 * RATE]).max() > 0.1
    assert np.abs(samples[-100:]).max() < 0.001


def test_a_song_that_has_gone_is_reported_and_leaves_no_file(empty_field, tmp_path):
    _, to_wav = export.offers(empty_field(Soundtrack([tmp_path / "gone.wav"], Backing().songs)))
    with pytest.raises(FileError, match=r"gone\.wav"):
        to_wav.work()
    assert not list(music_folder().iterdir())


def test_a_headless_game_saves_its_music_without_panda3d(tmp_path):
    path = tmp_path / "run.mid"
    script = f"""
import pathlib, sys
from songwreck.app.game import Request, play_headless
from songwreck.modes.evolve import MODE, Options
play_headless(Request(MODE, [], Options(save_music=pathlib.Path({str(path)!r})), print, bot="expert"), 5)
assert "panda3d" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
    assert sum(each.type == "note_on" for each in mido.MidiFile(path).tracks[1]) > 3


def test_rendering_saves_the_same_music_as_playing_that_long(tmp_path, monkeypatch):
    monkeypatch.setenv("SONGWRECK_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    assert main(["render", "evolve", "-o", "a.wav", "--at=2", "--seconds=1", "--save-music=a.mid"]) == 0
    assert main(["play", "evolve", "--autoplay", "--headless", "--seconds=3", "--save-music=b.mid"]) == 0
    assert (tmp_path / "a.mid").read_bytes() == (tmp_path / "b.mid").read_bytes()
