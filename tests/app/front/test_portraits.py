import pytest

from songwreck.app.front import portraits
from songwreck.app.front.catalogue import Track
from songwreck.library.fingerprints import fingerprint
from songwreck.library.records import Correction
from songwreck.library.store import Library
from tests.worlds import write_tune


def test_a_song_is_shown_with_the_tempo_that_games_use(tmp_path, monkeypatch):
    monkeypatch.setenv("SONGWRECK_HOME", str(tmp_path))
    monkeypatch.setattr(portraits, "_give_way_once", lambda _: None)
    song = write_tune(tmp_path / "song.wav")
    with Library(pytest.fail) as library:
        library.set_correction(fingerprint(song), Correction(120, doublings=-1))
    assert portraits._survey(Track.unread(str(song))).track.tempo == pytest.approx(60, abs=0.5)
