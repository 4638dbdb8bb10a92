import pytest

from songwreck.library.settings import DEFAULT_KEYS, Settings, SettingsFile


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setenv("SONGWRECK_HOME", str(tmp_path / "home"))
    (tmp_path / "home").mkdir()
    return tmp_path / "home" / "settings.json"


def change_volume(notices):
    stored = SettingsFile(notices.append)
    assert stored.settings == Settings()
    stored.settings.volume = 0.25
    stored.save()


def test_a_change_is_there_next_time(path):
    change_volume([])
    assert SettingsFile(pytest.fail).settings == Settings(volume=0.25)


def test_rebinding_one_key_keeps_the_others(path):
    path.write_text('{"version": 1, "keys": {"jump": ["J", "mouse3"]}}')
    assert SettingsFile(pytest.fail).settings.bindings() == DEFAULT_KEYS | {"jump": ("j", "mouse3")}


@pytest.mark.parametrize("text", ['{"volume": ', '{"volume": 11}', '{"keys": {"fly": ["f"]}}'])
def test_a_damaged_file_is_set_aside(path, text):
    path.write_text(text)
    change_volume(notices := [])
    assert path.with_name("settings.json.damaged").read_text() == text
    assert len(notices) == 1
    assert SettingsFile(pytest.fail).settings.volume == 0.25


def test_a_newer_file_is_left_alone(path):
    path.write_text(text := '{"version": 99, "hologram": true}')
    change_volume(notices := [])
    assert path.read_text() == text
    assert "newer" in notices[0]


def test_a_home_that_cannot_be_written_is_reported(path):
    path.parent.rmdir()
    path.parent.touch()
    change_volume(notices := [])
    assert "cannot be written" in notices[0]
