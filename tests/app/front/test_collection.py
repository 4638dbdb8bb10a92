import os
import shutil
from dataclasses import replace

import pytest

from songwreck.app.front.catalogue import Catalogue, Track
from songwreck.app.front.collection import Collection
from songwreck.app.front.portraits import Surveyor
from songwreck.app.front.programme import Programme
from songwreck.app.front.shelves import ALL, TROUBLED, listing
from songwreck.library.store import Library
from tests.app.front import toy
from tests.rigs import wait_until

TRACKS = [
    Track("/b/1", "Élan", "Zed", 200, 90, "A minor"),
    Track("/a/2", "apple", "", None, None, None),
    Track("/c/3", "Fig", "Ann", 100, 140, "C major", trouble="is empty"),
    Track("/d/4", "Жизнь", "Bob", 150, 60, "B major"),
]


@pytest.fixture
def collection(home):
    collection = Collection(pytest.fail)
    collection.catalogue = Catalogue(TRACKS)
    return collection


def titles(songs):
    return [songs.track(row).title for row in range(songs.size)]


@pytest.mark.parametrize(
    ("order", "expected"),
    [("title", "aÉFЖ"), ("artist", "FЖÉa"), ("tempo", "ЖÉFa"), ("length", "FЖÉa"), ("key", "ÉЖFa")],
)
def test_songs_sort_without_case_or_accents_and_with_the_unknown_last(collection, order, expected):
    collection.choices.order = order
    assert "".join(title[0] for title in titles(listing(collection, ALL))) == expected


def test_a_shuffle_keeps_its_order_through_a_search(collection):
    collection.catalogue = Catalogue(Track(f"/{n}", f"Song {n:02}") for n in range(40))
    collection.choices.shuffled = True
    shuffled = titles(listing(collection, ALL))
    assert shuffled != sorted(shuffled)
    assert titles(listing(collection, ALL, "3")) == [title for title in shuffled if "3" in title]


def test_the_next_song_is_the_queues_and_then_the_lists_past_any_that_cannot_be_played(collection):
    mode, now = toy.mode([]), Programme(listing(collection, ALL), 1)
    collection.playlists.queue += ["/c/3", "/a/2"]
    queued = now.following(mode, collection)
    assert queued.places(mode) == ["/a/2"]
    collection.playlists.queue.clear()
    assert queued.following(mode, collection).places(mode) == ["/d/4"]
    assert replace(now, together=True).places(mode) == ["/b/1", "/d/4"]
    assert Programme(listing(collection, ALL, "apple"), 0).following(mode, collection) is None


def test_a_playlist_keeps_a_path_that_is_not_utf8(collection):
    collection.playlists.named["Évening"] = [os.fsdecode(b"/music/caf\xe9.mp3")]
    collection.save()
    assert Collection(pytest.fail).playlists == collection.playlists


def test_a_folder_is_listed_at_once_and_read_in_the_background_and_what_is_wrong_is_marked(shelved, tmp_path):
    (folder := tmp_path / "music").mkdir()
    shutil.copy(shelved[0], folder / "Cedar.wav")
    (folder / "Junk.mp3").write_text("not music")
    collection, seen = Collection(pytest.fail, [str(tmp_path / "Gone.ogg")]), set()

    def finished():
        collection.update()
        seen.add(collection.progress and collection.progress[:2])
        return not collection.busy

    collection.add_folder(folder)
    wait_until(finished, "the librarian")
    assert (0, 2) in seen
    assert collection.catalogue.at(str(folder / "Cedar.wav")).duration == pytest.approx(3)
    troubled = listing(collection, TROUBLED)
    assert [troubled.track(row).trouble[:10] for row in range(2)] == ["is missing", "is not aud"]

    collection.forget(str(folder))
    wait_until(finished, "the librarian")
    assert not {"Cedar", "Junk"} & set(titles(listing(collection, ALL)))


def test_with_no_library_a_folder_is_still_listed(home, tunes):
    home.write_text("a file in the way")
    said = []
    collection = Collection(said.append)
    collection.add_folder(tunes[0].parent)
    wait_until(lambda: collection.update() or not collection.busy, "the librarian")
    assert {"Ash", "Birch", "Neon Regatta"} <= set(titles(listing(collection, ALL)))
    assert said[-1].startswith("The library could not be used")


def test_a_playlist_and_the_queue_follow_a_song_that_is_moved(shelved, tmp_path):
    def launch():
        collection = Collection(pytest.fail)
        collection.add_folder(folder)
        wait_until(lambda: collection.update() or not collection.busy, "the librarian")
        return collection

    (folder := tmp_path / "music").mkdir()
    old, new = shutil.copy(shelved[0], folder), str(folder / "Renamed.wav")
    collection = launch()
    collection.playlists.queue.append(old)
    collection.playlists.named["Trees"] = [str(shelved[1]), old]
    collection.save()
    shutil.move(old, new)
    with Library(pytest.fail) as library:
        library.forget([str(shelved[0])])  # another copy, which would do as well

    collection = launch()
    assert collection.playlists.lists == [[new], [str(shelved[1]), new]]
    assert listing(collection, TROUBLED).size == 0


def test_a_songs_island_is_drawn_with_sea_round_it(shelved):
    surveyor, track = Surveyor(), Track.unread(str(shelved[0]))
    wait_until(lambda: surveyor.survey(track), "the island")
    surveyor.rest()
    analysed, island = surveyor.known(track)
    red, _, blue = island.getpixel((2, 2))
    assert (analysed.duration, blue > red + 30) == (pytest.approx(3), True)
