import json
import multiprocessing
import shutil
import threading

from songwreck.library import folders
from tests.app.front import toy


def win(hands):
    yield from hands.see("Playing")
    yield from hands.press("space")
    yield from hands.see("Well done")


def test_a_built_in_song_is_two_clicks_away_and_a_load_can_be_cancelled(sit):
    def script(hands):
        yield from hands.click("Neon Regatta")
        yield from hands.click("Toy")
        yield from hands.see("Analysing the song")
        yield from hands.press("escape")
        yield from hands.see("Jump to win")

    sit(script)


def test_a_new_screen_ignores_the_rest_of_a_double_click_but_not_a_quick_click_elsewhere(sit, monkeypatch):
    monkeypatch.setattr("songwreck.app.front.page.DOUBLE_CLICK_S", 1000)

    def script(hands):
        yield from hands.click("Neon Regatta")
        yield from hands.see("Toy")
        card = hands.words["Toy"]
        yield from hands.press("escape")
        yield from hands.click_at(card, button="mouse2")
        yield from hands.press("enter")
        yield from hands.see("Jump to win")
        yield from hands.press("mouse1", "mouse2")
        assert "Toy" in hands.words
        yield from hands.click_at((card[0] + 10, card[1]), button="mouse2")
        yield from hands.press("mouse1")  # a frame after the pointer has come to rest
        yield from hands.see("Analysing the song")

    sit(script)


def test_the_queue_comes_before_the_next_song_and_choices_and_scores_outlast_a_restart(sit, shelved):
    def first(hands):
        yield from hands.click("Songs")
        yield from hands.click("Birch")
        yield from hands.press("face_x")
        yield from hands.click("Ash")
        yield from hands.press("face_a", "dpad_down", "dpad_right", "dpad_down", "dpad_right")
        yield from hands.press("dpad_up", "dpad_up", "face_a")
        yield from hands.see("Playing Ash at 2, hard")
        yield from win(hands)
        yield from hands.click("Next song")
        yield from hands.see("Playing Birch at 2, hard")

    def second(hands):
        yield from hands.click("Songs")
        yield from hands.see("No wins on this song")
        yield from hands.see("Trees")
        yield from hands.press("arrow_up")
        yield from hands.see("Large, Hard")
        yield from hands.press("enter")
        yield from hands.see("Best 1,234")
        assert {"Ash", "Hard", "Large"} <= hands.words.keys()
        yield from hands.click("Large")
        yield from hands.until(lambda: "Small" in hands.words and "Best 1,234" not in hands.words)

    sit(first)
    sit(second)


def test_enter_plays_what_was_searched_for_wherever_the_mouse_has_been(sit):
    def script(hands):
        yield from hands.click("Songs")
        yield from hands.click("Shuffle")
        yield from hands.type("tide")
        yield from hands.press("enter")
        yield from hands.see("Jump to win")
        assert "What the Tide Kept" in hands.words

    sit(script)


def test_a_song_that_cannot_be_loaded_goes_back_to_the_list_with_the_reason(sit, tmp_path):
    (junk := tmp_path / "Junk.mp3").write_text("not music")

    def script(hands):
        yield from hands.click("Toy")
        yield from hands.see("Cannot play Junk. Not audio")
        yield from hands.see("Unplayable")

    sit(script, [str(junk)])


def test_a_missing_song_is_marked_until_it_is_looked_at_and_found_to_be_back(sit, tunes, tmp_path):
    def script(hands):
        yield from hands.see("Jump to win")
        yield from hands.press("escape")
        yield from hands.see("This cannot be played. Missing")
        shutil.copy(tunes[0], tmp_path)
        yield from hands.click("Built in")
        yield from hands.see("Songwreck")
        yield from hands.click("Opened")
        yield from hands.until(lambda: "Unplayable" not in hands.words)

    sit(script, [str(tmp_path / "Ash.wav")])


def test_a_room_hides_the_game_offers_outlast_it_and_nothing_is_left_behind(sit):
    def census(hands):
        window, threads = hands.window, [each.name for each in threading.enumerate() if each.name != "errand"]
        nodes = window.canvas.root.find_all_matches("**").get_num_paths()
        return nodes, len(window.engine.windows), len(window.output.display_regions), threads.count("effects")

    def play(hands):
        yield from hands.click("Its own music")
        yield from hands.see("Playing Made up")

    def leave(hands):
        yield from hands.click("Back to the menu")
        yield from hands.click("Neon Regatta")
        yield from hands.see("Jump to win")

    def script(hands):
        toy.EXPORT.clear()
        yield from hands.click("Neon Regatta")
        yield from hands.see("Shed")
        before = census(hands)
        yield from play(hands)
        yield from hands.press("escape")
        yield from hands.see("Paused")
        assert "Bench" not in hands.words
        hands.log.clear()
        yield from hands.click("Shed")
        yield from hands.see("In the shed")
        assert hands.log == ["keep"]
        assert not any(text.startswith(("Playing", "Paused")) for text in hands.words)
        yield from hands.press("escape")
        yield from hands.click("Resume")
        assert hands.log == ["keep", "recall"]
        yield from win(hands)
        yield from hands.click("Upload")
        yield from hands.see("The disk is full.")
        yield from hands.click("Export")
        yield from leave(hands)
        yield from hands.see("Its own music: 1,234")
        toy.EXPORT.set()
        yield from hands.see("Exported.")
        assert census(hands) == before

    earlier = set(multiprocessing.active_children())
    sit(script)
    children = set(multiprocessing.active_children()) - earlier
    assert not [child for child in children if child.join(30) or child.is_alive()]


def test_the_music_folder_is_offered_once_and_a_playlist_is_made_by_gamepad(sit, home, tmp_path, monkeypatch):
    (music := tmp_path / "Music").mkdir()
    (music / "Empty.mp3").touch()
    monkeypatch.setattr(folders.platformdirs, "user_music_path", lambda: music)

    def script(hands):
        yield from hands.click("Add my Music folder")
        yield from hands.see("Empty")
        yield from hands.press(
            "face_y", "dpad_right", "dpad_right", "dpad_right", "face_a", "dpad_left", "face_a"
        )
        yield from hands.press("dpad_down", "dpad_right", "dpad_right", "face_a", "start")
        yield from hands.see("1 song")  # "reg"
        yield from hands.press("dpad_down", "dpad_right", "dpad_down", "dpad_right", "face_a")
        yield from hands.see("Add to a new playlist")
        yield from hands.press("face_a", "face_a", "face_a", "start", "dpad_down", "dpad_right", "face_a")
        yield from hands.see("Added Neon Regatta to q")
        yield from hands.press("face_b", "face_b")
        yield from hands.see("Lab")
        assert "Add my Music folder" not in hands.words

    sit(script)
    [place] = json.loads((home / "playlists.json").read_text())["named"]["q"]
    assert place.endswith("neon-regatta.opus")
