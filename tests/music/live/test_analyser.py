import itertools
import subprocess
import sys

import numpy as np
import pytest

from songwreck.music import LiveAnalyser
from songwreck.music.live import analyser as live
from songwreck.music.network import activations
from tests.music.sounds import RATE, drums, noise, times, tone, worst_miss

HITS = np.arange(0.503, 12, 0.5)


def hear(samples, rate=RATE):
    return LiveAnalyser(rate).feed(samples)


def onsets(frames):
    return np.array([frame.time for frame in frames if frame.onset])


def beats(frames, after_s=0):
    return np.array([frame.beat for frame in frames if frame.beat is not None and frame.beat > after_s])


@pytest.fixture(scope="module")
def groove():
    return drums(HITS, 12) + 0.01 * noise(12)


@pytest.fixture(scope="module")
def frames(groove):
    return hear(groove)


@pytest.mark.parametrize("rate", [RATE, 22_050])
def test_the_size_of_blocks_changes_nothing(groove, rate):
    analyser, pieces, start = LiveAnalyser(rate), [], 0
    for size in itertools.cycle((1, 0, 239, 4096, 17, 30_001)):
        pieces += analyser.feed(groove[start : start + size])
        if (start := start + size) >= len(groove):
            break
    assert pieces == hear(groove, rate)
    assert len(beats(pieces)) > 10


@pytest.mark.parametrize("cut_s", [0.52, 5.0, 7.995])
def test_what_comes_later_changes_nothing_earlier(groove, frames, cut_s):
    opening, count = groove[: round(cut_s * RATE)], int(cut_s * 100)
    assert hear(opening) == frames[:count]
    assert hear(np.r_[opening, 5 * noise(1.5)])[:count] == frames[:count]


@pytest.mark.parametrize("rate", [8000, 11_025, 44_100, 48_000, 192_000])
def test_onsets_come_within_30_ms_and_beats_on_time_at_any_rate(rate):
    hits = HITS[HITS < 7]
    frames = hear(drums(hits, 6.8, rate), rate)
    assert onsets(frames) - hits == pytest.approx(np.full(len(hits), 0.015), abs=0.015)
    assert beats(frames, 4.2) == pytest.approx(hits[hits > 4.2], abs=0.015)


def test_a_new_note_of_the_same_loudness_is_an_onset_and_a_held_one_is_not():
    frames = hear(np.concatenate([tone(note, 1) for note in (45, 52, 69, 72)]))
    assert onsets(frames) == pytest.approx([0.015, 1.015, 2.015, 3.015], abs=0.0151)


def test_a_softer_hit_is_a_weaker_onset():
    loud, soft = (frame.onset for frame in hear(drums([0.5], 2) + 0.1 * drums([1.5], 2)) if frame.onset)
    assert (loud, soft) == (1, pytest.approx(0.3, abs=0.15))


def test_the_next_beat_is_known_before_it_sounds(frames):
    for frame in frames[400:1130]:
        assert frame.tempo == pytest.approx(120, abs=1)
        assert frame.time < frame.next_beat < frame.time + 0.52
        assert worst_miss([frame.next_beat], HITS) < 0.015
        assert frame.pulse > 0.5


def test_the_network_rests_only_while_onsets_bear_out_its_forecast(monkeypatch):
    runs = []
    monkeypatch.setattr(live, "activations", lambda spectra: runs.append(spectra) or activations(spectra))
    analyser, sound, counts = LiveAnalyser(RATE), drums(HITS, 15), []
    for start_s, end_s in ((0, 6), (6, 12), (12, 15)):
        analyser.feed(sound[start_s * RATE : end_s * RATE])
        counts.append(len(runs))
    assert np.diff(counts).tolist() == [3, 3]


def test_a_change_of_tempo_is_followed():
    hits = np.r_[np.arange(0.5, 8, 0.6), np.arange(8.3, 18, 0.42)]
    frames = hear(drums(hits, 18))
    assert (frames[750].tempo, frames[-1].tempo) == pytest.approx((100, 60 / 0.42), abs=1)
    assert beats(frames, 15.2) == pytest.approx(hits[hits > 15.2], abs=0.02)


def test_the_beat_rides_over_a_short_rest_and_ends_with_the_music():
    frames = hear(drums(HITS[(HITS < 8) | (HITS > 9.1)], 17))
    assert worst_miss(HITS[HITS > 4], beats(frames)) < 0.07
    assert beats(frames)[-1] < HITS[-1] + 4
    assert (frames[-1].tempo, frames[-1].next_beat, frames[-1].pulse) == (None, None, 0)


@pytest.mark.parametrize("sound", [np.zeros(8 * RATE), np.full(8 * RATE, 0.2), noise(8), tone(40, 8)])
def test_steady_sound_has_no_pulse_no_onsets_and_little_intensity(sound):
    frames = hear(sound)
    assert not any(frame.tempo for frame in frames)
    assert not any(frame.onset for frame in frames[20:])
    assert frames[-1].intensity < 0.35


def test_a_tone_has_its_level_and_its_octave():
    frame = hear(0.1 * np.sin(2 * np.pi * 1000 * times(1)))[-1]
    assert (frame.level_dbfs, frame.loudness_db) == pytest.approx((-23, 0), abs=0.2)
    assert frame.bands_db[4] == pytest.approx(0, abs=0.2)
    assert max(frame.bands_db[:4] + frame.bands_db[5:]) < -25


def test_intensity_rises_and_falls_with_the_music(groove):
    frames = hear(np.r_[0.1 * groove[: 5 * RATE], groove[: 5 * RATE], 0.1 * groove[: 6 * RATE]])
    assert frames[990].intensity > 0.8
    assert frames[-1].intensity < 0.3


def test_gain_changes_only_the_level(groove, frames):
    quiet = hear(groove / 128)
    assert onsets(quiet).tolist() == onsets(frames).tolist()
    assert beats(quiet) == pytest.approx(beats(frames), abs=1e-3)
    assert quiet[-1].intensity == pytest.approx(frames[-1].intensity, abs=0.01)
    assert quiet[-1].bands_db == pytest.approx(frames[-1].bands_db, abs=0.1)
    assert frames[-1].level_dbfs - quiet[-1].level_dbfs == pytest.approx(42.1, abs=0.1)


def test_integers_and_channels_in_opposite_phase_sound_the_same(groove, frames):
    stereo = hear(np.round(np.column_stack([groove, -groove]) * 32_768).astype(np.int16))
    assert onsets(stereo).tolist() == onsets(frames).tolist()
    assert (stereo[-1].level_dbfs, stereo[-1].tempo) == pytest.approx((frames[-1].level_dbfs, 120), abs=0.5)


def test_faulty_samples_count_as_silence(groove):
    faulty, clean, places = groove[: 5 * RATE].copy(), groove[: 5 * RATE].copy(), [0, 239, RATE - 1, 50_000]
    faulty[places], clean[places] = (np.nan, np.inf, -np.inf, 1e30), 0
    assert hear(faulty) == hear(clean)


@pytest.mark.parametrize("block", [np.zeros((2, 480)), np.zeros((4, 1, 1)), np.zeros(4, np.uint8), 0.0])
def test_a_block_of_the_wrong_kind_is_refused(block):
    with pytest.raises(ValueError, match="a block must be"):
        hear(block)


@pytest.mark.parametrize("rate", [0, 48, 10**7, np.nan])
def test_an_impossible_rate_is_refused(rate):
    with pytest.raises(ValueError, match="`rate` must be"):
        LiveAnalyser(rate)


def test_a_game_that_does_not_listen_imports_none_of_it():
    code = "import sys, songwreck.cli.play; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "songwreck.music" in modules
    assert not {"songwreck.music.live", "songwreck.app.listen.listening"} & set(modules)
