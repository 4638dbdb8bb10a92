import numpy as np
import pytest

from songwreck.app import bests
from songwreck.app.jukebox.deck import Deck
from songwreck.app.jukebox.shelf import Entry, playlist, stock
from songwreck.sim.contract import TICK_S, Tune
from songwreck.synth import RATE
from tests.rigs import wait_until


@pytest.fixture
def troubles():
    return []


@pytest.fixture
def deck(game, engine, troubles):
    deck = Deck(game, engine.song, troubles.append, lambda entry, why: troubles.append((entry.title, why)))
    yield deck
    deck.close()


@pytest.fixture
def play(game, engine, deck):
    """Run frames of 50 ms once nothing is awaited, and return the sound."""

    def frame():
        deck.update(engine.song.position())
        game.advance(engine.song.position())
        return engine.render(0.05)

    def play(seconds):
        wait_until(lambda: deck.update(engine.song.position()) or not (deck.waiting or deck.stocking), "it")
        return np.vstack([frame() for _ in range(round(seconds * 20))])

    return play


def assert_rules_know_what_is_heard(game, engine, play):
    """To the sample."""
    play(0.3)
    (told_s, tune), now_s = game.rules.tunes[-1], engine.song.position()
    blocks = tune.soundtrack.blocks(tune.played_s + now_s - told_s)
    expected = np.vstack([next(blocks) for _ in range(4)])[: RATE // 2]
    assert np.abs(expected).max() > 0.05
    assert np.abs(play(0.5) - expected).max() < 1e-6


def test_next_plays_the_next_song_and_the_rules_hear_of_it_once(game, engine, deck, play):
    play(1)
    deck.step(1)
    assert_rules_know_what_is_heard(game, engine, play)
    [(told_s, tune)] = game.rules.tunes
    assert 1 < told_s < 1.15
    assert (tune.soundtrack.moment(tune.played_s).song.title, tune.changed) == ("Second", True)
    assert bests.record(game, pytest.fail) == "No record: song changed"


def test_a_pause_is_silent_while_the_game_goes_on_and_costs_no_record(game, engine, deck, play):
    play(1)
    deck.toggle()
    assert not play(2)[RATE // 5 :].any()
    assert engine.song.position() == pytest.approx(3)
    deck.toggle()
    assert_rules_know_what_is_heard(game, engine, play)
    (_, paused), (_, resumed) = game.rules.tunes
    assert (paused.paused, resumed.paused, resumed.changed, game.song_changed) == (True, False, False, False)
    assert 1 < paused.played_s <= resumed.played_s <= paused.played_s + TICK_S


def test_a_pause_asked_for_during_a_change_of_song_holds_for_the_new_one(deck, play):
    play(1)
    deck.step(1)
    deck.toggle()
    assert not play(1)[RATE // 2 :].any()
    assert (deck.playing[0], deck.paused) == (1, True)
    deck.step(-1)
    assert play(1)[RATE // 2 :].any()


def test_previous_restarts_a_song_that_has_played_a_while_and_else_goes_back(deck, play):
    play(13)  # into the second song
    deck.step(-1)
    play(1)
    assert deck.playing[:2] == (1, pytest.approx(0.9, abs=0.1))
    deck.step(-1)
    play(1)
    assert deck.playing[0] == 0


@pytest.mark.parametrize("bot", [None, "idle"])
def test_a_tune_reaches_the_first_tick_after_it_whoever_plays(make_game, bot):
    game = make_game(bot)
    game.retune(Tune(game.soundtrack, 1.0, paused=True), 0.502)
    game.retune(Tune(game.soundtrack, 5.0, changed=True), 0.505)
    game.advance(2)
    [(told_s, tune)] = game.rules.tunes
    assert (told_s, tune.played_s) == pytest.approx((31 * TICK_S, 5 + 31 * TICK_S - 0.505))


def test_the_library_follows_the_playlist_and_what_cannot_be_read_changes_nothing(
    game, engine, deck, play, shelve, tunes, troubles
):
    (junk := tunes[0].with_name("Junk.mp3")).write_text("not music")
    shelve(*tunes, junk, junk.with_name("Lost.mp3"))
    deck.open_library()
    deck.choose(2)  # before the library has been read
    play(0.5)
    assert deck.shelf.titles[:6] == ["First", "Second", "Junk", "Lost", "Third", "Driftwood Morning"]
    deck.choose(3)
    play(0.5)
    assert [title for title, _ in troubles] == ["Junk", "Lost"]
    assert "is not audio" in troubles[0][1]
    assert (game.rules.tunes, deck.changed) == ([], False)

    deck.step(1)
    deck.step(1)  # past those two, to a song that has never been analysed
    assert deck.awaited.title == "Third"
    assert_rules_know_what_is_heard(game, engine, play)
    assert [tune.soundtrack.paths for _, tune in game.rules.tunes] == [(tunes[2],)]


def test_a_search_finds_every_word_in_title_or_artist_whatever_the_case_or_accents(game):
    songs = [("Café Bleu", "Zoë"), ("Don't Stop", "Cafeteria"), ("Жизнь", "")]
    shelf = stock(playlist(game.soundtrack), [Entry(title, title, artist, 1) for title, artist in songs])

    def titles(text):
        return [shelf[index].title for index in shelf.search(text)]

    assert titles("CAFE") == ["Café Bleu", "Don't Stop"]
    assert titles(" zoe  café") == ["Café Bleu"]
    assert titles("dont") + titles("жиз") + titles("regatta") == ["Don't Stop", "Жизнь", "Neon Regatta"]
    assert (titles(".*"), len(titles(""))) == ([], 8)
