import pytest

from songwreck.library.choices import Playlists
from songwreck.library.keeping import RecordFile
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


@pytest.mark.parametrize("text", ['{"volume": ', "", "[1]", "\0\0\0", '{"volume": 11}'])
def test_a_damaged_file_is_set_aside(path, text):
    path.write_text(text)
    change_volume(notices := [])
    assert path.with_name("settings.json.damaged").read_text() == text
    assert len(notices) == 1
    assert SettingsFile(pytest.fail).settings.volume == 0.25


@pytest.mark.parametrize(
    ("good", "bad", "name"),
    [
        ('"music": 1.0', '"music": 11', "music"),
        ('"music": 1.0', '"music": NaN', "music"),
        ('"music": 1.0', '"music": 0,5', "music"),
        ('"music": 1.0', '"musik": 0.5', "musik"),
        ('"full_screen": false', '"full_screen": True', "full_screen"),
        ("720", '"tall"', "window_size"),
        ('"keys": {', '"keys": {"fly": ["f"], ', "keys.fly"),
    ],
)
def test_one_bad_value_costs_only_itself(path, good, bad, name):
    stored = SettingsFile(pytest.fail)
    stored.settings.volume, stored.settings.captions, stored.settings.keys = 0.25, True, {"jump": ("j",)}
    stored.save()
    path.write_text(text := path.read_text().replace(good, bad))
    notices = []
    assert SettingsFile(notices.append).settings == stored.settings
    (notice,) = notices
    assert notice.startswith(f"{path}: ")
    assert f"Left out: `{name}`." in notice
    assert path.with_name("settings.json.damaged").read_text() == text
    assert SettingsFile(pytest.fail).settings == stored.settings


@pytest.mark.parametrize("after", ["", "\n// also mine\n", ",", "\n```"])
def test_comments_around_it_and_a_last_comma_cost_nothing(path, after):
    path.write_text('// mine\n{\n\t"volume": 0.25,\n\t"captions": true,\n}' + after)
    assert SettingsFile(print).settings == Settings(volume=0.25, captions=True)


def test_changes_made_meanwhile_are_kept(path):
    one, other = SettingsFile(pytest.fail), SettingsFile(pytest.fail)
    one.settings.volume, one.settings.keys = 0.25, {"jump": ("j",), "dig": ("k",)}
    other.settings.captions, other.settings.keys = True, {"use": ("u",)}
    one.save()
    other.save()
    del one.settings.keys["dig"]
    one.save()
    keys = {"jump": ("j",), "use": ("u",)}
    assert SettingsFile(pytest.fail).settings == Settings(volume=0.25, captions=True, keys=keys)


def test_two_menus_lose_none_of_each_others_songs(path):
    def opened():
        return RecordFile("playlists.json", Playlists, 1, pytest.fail)

    for menu, song in [(opened(), "a"), (opened(), "b")]:
        menu.record.queue.append(song)
        menu.record.named[song] = [song]
        menu.save()
    assert opened().record == Playlists(queue=["b", "a"], named={"a": ["a"], "b": ["b"]})


def test_a_file_that_turns_newer_meanwhile_is_left_alone(path):
    stored = SettingsFile((notices := []).append)
    path.write_text(text := '{\n  "version": 99,\n  "hologram": new!\n}')
    stored.settings.volume = 0.25
    stored.save()
    assert (path.read_text(), "newer" in notices[0]) == (text, True)


def test_a_save_that_failed_is_tried_again(path):
    stored = SettingsFile((notices := []).append)
    stored.settings.volume = 0.25
    path.parent.rmdir()
    path.parent.touch()
    stored.save()
    path.parent.unlink()
    stored.save()
    assert (SettingsFile(pytest.fail).settings.volume, len(notices)) == (0.25, 1)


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
