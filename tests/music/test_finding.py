import pytest

from songwreck.errors import FileError
from songwreck.music import find_songs
from songwreck.music.playlists import MAX_ENTRIES


def make(folder, *names, data=b"x"):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return [folder / name for name in names]


def found(*paths):
    return [each.cause if isinstance(each, FileError) else each.resolve() for each in find_songs(paths)]


def test_a_folder_gives_its_songs_in_natural_order(tmp_path):
    songs = make(tmp_path, "2 b.mp3", "10 a.FLAC", "cd 1/x.ogg", "CD 2/x.m4a", "cd 10/x.wma")
    make(tmp_path, "._2 b.mp3", "cover.jpg", "album.m3u", ".trash/x.mp3")
    assert found(tmp_path) == songs


def test_a_song_with_no_suffix_is_known_by_its_first_bytes(tmp_path):
    make(tmp_path, "notes")
    songs = make(tmp_path, "track", data=b"fLaC....")
    assert found(tmp_path) == songs


def test_a_link_loop_gives_each_song_once(tmp_path):
    songs = make(tmp_path, "a/song.mp3")
    (tmp_path / "a/up").symlink_to(tmp_path)
    (tmp_path / "self").symlink_to(tmp_path / "self")
    assert found(tmp_path) == songs


def test_a_bad_path_does_not_stop_the_rest(tmp_path):
    (tmp_path / "bare").mkdir()
    (song,) = make(tmp_path, "song.mp3")
    causes = ["no such file or directory", "holds no songs", "is not a possible file name"]
    assert found(tmp_path / "gone", tmp_path / "bare", "a\0b", song) == [*causes, song]


def test_later_paths_are_not_touched_until_they_are_wanted(tmp_path):
    (first,) = make(tmp_path, "first.mp3")
    songs = find_songs([first, tmp_path / "later"])
    assert next(songs) == first
    later = make(tmp_path, "later/song.mp3")
    assert list(songs) == later


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("a.m3u8", "#EXTM3U\n#EXTINF:1,x\n../Album/Über.mp3\n\n../Album/100% #2.mp3", "utf-8-sig"),
        ("a.m3u", "..\\Album\\Über.mp3\r\n..\\Album\\100% #2.mp3\r\n", "cp1252"),
        ("a.m3u", "../Album/Über.mp3\r../Album/100% #2.mp3", "utf-16"),
        ("a.M3U", "../ALBUM/U\u0308BER.MP3\n../album/100% #2.Mp3", "utf-8"),
        ("a.m3u", "{uri}/%C3%9Cber.mp3\n../Album/100%25%20%232.mp3", "utf-8"),
        ("a.pls", "[Playlist]\nFile10=../Album/100% #2.mp3\nTitle1=x\nfile2 = ../Album/Über.mp3", "utf-8"),
        ("a.txt", "#EXTM3U\n../Album/Über.mp3\n../Album/100% #2.mp3", "utf-8"),
    ],
)
def test_playlists_from_other_systems_are_followed(tmp_path, name, text, encoding):
    songs = make(tmp_path, "Album/Über.mp3", "Album/100% #2.mp3")
    data = text.format(uri=(tmp_path / "Album").as_uri()).encode(encoding)
    assert found(*make(tmp_path, f"lists/{name}", data=data)) == songs


def test_a_playlist_copied_with_its_songs_finds_them_beside_it(tmp_path):
    songs = make(tmp_path, "song.mp3")
    assert found(*make(tmp_path, "a.m3u", data=b"C:\\Users\\Ann\\Music\\Song.mp3")) == songs


def test_bad_entries_are_reported_in_place_and_repeats_are_kept(tmp_path):
    (song,) = make(tmp_path, "song.mp3")
    lines = ["song.mp3", "gone.mp3", "http://radio.invalid/live", "x" * 5000, "song.mp3"]
    first, gone, radio, too_long, last = found(*make(tmp_path, "a.m3u", data="\n".join(lines).encode()))
    assert (first, gone, last) == (song, "no such file or directory", song)
    assert "internet address" in radio
    assert isinstance(too_long, str)


def test_playlists_that_include_each_other_end(tmp_path):
    songs = make(tmp_path, "1.mp3", "2.mp3")
    make(tmp_path, "b.m3u", data=b"2.mp3\na.m3u")
    assert found(*make(tmp_path, "a.m3u", data=b"1.mp3\nb.m3u")) == songs


def test_a_song_named_as_a_playlist_is_a_song(tmp_path):
    songs = make(tmp_path, "a.m3u", data=b"ID3\x04\0\0")
    assert found(*songs) == songs


def test_a_playlist_over_the_limit_is_refused_by_name(tmp_path):
    (playlist,) = make(tmp_path, "a.m3u", data=b"a.mp3\n" * (MAX_ENTRIES + 1))
    assert found(playlist) == ["is over the limit of 100,000 entries for a playlist"]


@pytest.mark.parametrize("kind", [str, lambda path: path], ids=["text", "path"])
def test_one_path_needs_no_list(tmp_path, kind):
    make(tmp_path, "a.mp3")
    assert next(find_songs(kind(tmp_path))) == tmp_path / "a.mp3"
