import mir_eval
import numpy as np
import pytest

from songwreck.music import analyze
from tests.music.sounds import RATE, band, chords, drums, noise


def test_repeats_share_a_label():
    verse = chords([(57, 3), (53, 4)] * 4)
    chorus = chords([(72, 4), (67, 4)] * 5) + drums(np.arange(0, 20, 0.25), 20)
    bridge = 0.3 * noise(12)
    sections = analyze(np.concatenate([verse, chorus, verse, bridge, chorus]), rate=RATE).sections
    assert "".join(section.label for section in sections) == "ABACB"
    assert [section.start for section in sections] == pytest.approx([0, 16, 36, 52, 64], abs=1)


def test_a_song_that_never_changes_is_one_section():
    assert len(analyze(drums(np.arange(0, 60, 0.5), 60) + chords([(60, 4)], 60), rate=RATE).sections) == 1


def test_quick_changes_make_no_section_under_8_seconds():
    parts = [noise(5), chords([(60, 4)], 5), drums(np.arange(0, 5, 0.2), 5)] * 3
    sections = analyze(np.concatenate(parts), rate=RATE).sections
    assert len(sections) > 1
    assert min(section.end - section.start for section in sections) >= 8


@pytest.mark.parametrize("style", ["pop", "ballad", "waltz"])
def test_a_band_changes_section_where_it_was_composed_to(style):
    song, _, found = band(style)
    true, starts = [start for start, _, _ in song.sections[1:]], [each.start for each in found.sections[1:]]
    assert mir_eval.onset.f_measure(np.array(true), np.array(starts), window=3)[0] > 0.75
