import itertools

from songwreck.app.menus.notices import Notices
from songwreck.stage.window import Window
from tests.words import words_on


def test_troubles_that_come_together_are_each_shown_in_turn():
    with Window((320, 180), offscreen=True) as window:
        notices, seen = Notices(window.canvas), []
        notices.queue("The playlists were damaged.")
        notices.queue("There is no sound.")
        for _ in range(30):
            notices.update(0.5)
            seen.append(list(words_on(window)))
    shown = [words for words, _ in itertools.groupby(seen)]
    assert shown == [["The playlists were damaged."], ["There is no sound."], []]
