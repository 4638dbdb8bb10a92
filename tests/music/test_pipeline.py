import subprocess
import sys
from dataclasses import astuple

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from songwreck.music import analyze
from tests.music.sounds import RATE, band, drums, noise, tone, write


def assert_well_formed(found):
    frames = len(found.loudness_db)
    assert abs(frames - found.duration * found.frame_rate) <= 1
    assert found.bands_db.shape == (frames, 8)
    assert found.intensity.shape == found.melody.shape == (frames,)
    assert all(np.isfinite(value).all() for value in vars(found).values() if isinstance(value, np.ndarray))
    for shares in (found.intensity, found.onset_strengths, astuple(found.character), [found.pulse]):
        assert all(0 <= share <= 1 for share in shares)
    assert found.chroma.sum() == pytest.approx(1)
    for events in (found.onsets, found.beats, found.downbeats, [found.climax]):
        assert all(0 <= time <= found.duration for time in events)
        assert (np.diff(events) > 0).all()
    assert len(found.onsets) == len(found.onset_strengths) == len(found.onset_bands)
    assert np.isin(found.downbeats, found.beats).all()
    edges = [0, *(section.end for section in found.sections)]
    assert [section.start for section in found.sections] == edges[:-1]
    assert edges[-1] == found.duration


@given(arrays(np.float32, st.integers(0, 40_000)), st.sampled_from([8_000, 44_100]))
def test_any_samples_give_a_well_formed_result(samples, rate):
    assert_well_formed(analyze(samples, rate=rate))


def test_a_song_gives_a_well_formed_result():
    assert_well_formed(band("pop")[2])


@pytest.mark.parametrize("samples", [np.zeros(20 * RATE), np.full(RATE, np.nan), np.zeros(0)])
def test_silence_has_no_events_no_key_and_one_section(samples):
    found = analyze(samples, rate=RATE)
    assert_well_formed(found)
    assert (found.tempo, found.metre, found.key, len(found.sections)) == (None, None, None, 1)
    assert len(found.onsets) == len(found.beats) == 0
    assert not found.intensity.any()
    assert not found.melody.any()


def test_arrays_of_each_shape_and_type_agree_with_a_file(tmp_path):
    mono = drums(np.arange(0.5, 6, 0.5), 6) + tone(57, 6)
    expected = analyze(write(tmp_path / "a.wav", mono))
    stereo = np.stack([mono, mono])
    for samples in (
        mono,
        stereo,
        stereo.T,
        stereo * [[1], [-1]],
        mono * 1e-4,
        (mono * 30_000).astype(np.int16),
    ):
        found = analyze(samples, rate=RATE)
        np.testing.assert_allclose(found.loudness_db, expected.loudness_db, atol=0.01)
        np.testing.assert_allclose(found.beats, expected.beats, atol=0.001)


@pytest.mark.parametrize(
    ("source", "rate"),
    [
        (noise(1), None),
        (noise(1), 0),
        (np.zeros((9, 9)), RATE),
        (np.zeros(9, complex), RATE),
        ("a.mp3", RATE),
    ],
)
def test_a_wrong_shape_or_rate_is_a_value_error(source, rate):
    with pytest.raises(ValueError, match=r"rate|samples"):
        analyze(source, rate=rate)


@pytest.mark.parametrize("source", [[0.0, 0.1], None, b"a.mp3"])
def test_what_is_neither_a_path_nor_an_array_is_a_type_error(source):
    with pytest.raises(TypeError, match="a path or a NumPy array"):
        analyze(source, rate=RATE)


def test_the_same_input_gives_the_same_bits():
    _, samples, first = band("pop")
    for name, value in vars(analyze(samples, rate=RATE)).items():
        assert np.array_equal(value, getattr(first, name)), name


@pytest.mark.parametrize("style", ["pop", "waltz"])
def test_a_quieter_mp3_gives_the_same_island_inputs(tmp_path, style):
    _, samples, original = band(style)
    copy = analyze(write(tmp_path / "a.mp3", samples / 2, bit_rate=64_000))
    frames = len(original.intensity) - 1
    np.testing.assert_allclose(copy.intensity[:frames], original.intensity[:frames], atol=0.03)
    np.testing.assert_allclose(astuple(copy.character), astuple(original.character), atol=0.05)
    np.testing.assert_allclose(copy.chroma, original.chroma, atol=0.003)
    assert copy.climax == pytest.approx(original.climax, abs=0.5)
    assert [each.label for each in copy.sections] == [each.label for each in original.sections]


def test_importing_loads_no_slow_part_of_scipy():
    code = "import sys, songwreck.music; print({'scipy.signal', 'scipy.stats', 'PIL'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
