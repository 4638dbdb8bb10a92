"""Keeps the player's wins in the library, and says how one compares."""

from collections.abc import Callable

from songwreck.app.game import Game
from songwreck.errors import SongwreckError
from songwreck.music import ANALYSER_VERSION


def record(game: Game, notify: Callable[[str], None]) -> str | None:
    """The best score so far on this song and course, worded for the results screen. Bots set no records."""
    from songwreck.library.fingerprints import fingerprint  # not at the top, to spare start-up
    from songwreck.library.records import NO_SONG, Score
    from songwreck.library.store import Library

    request, rules = game.request, game.rules
    if game.song_changed:
        return "No record: song changed"
    if rules.course is None and (why := request.mode.import_parts().unranked(rules)):
        return f"No record: {why}"
    if rules.course is None or request.bot:
        return None
    score = Score(
        request.mode.name,
        request.difficulty,
        rules.course,
        rules.score,
        rules.outcome or "timeout",
        analyser=ANALYSER_VERSION if game.soundtrack.paths else 0,
        beats=game.soundtrack.mark,
    )
    try:
        song = fingerprint(game.soundtrack.paths[0]) if game.soundtrack.paths else NO_SONG
        with Library(notify) as library:
            best = library.best_score(song, score)
            if score.outcome == "won":
                library.add_score(song, score)
    except SongwreckError as error:
        notify(f"The score was not saved. {error}")
        return None
    if score.outcome == "won" and (best is None or score.points > best.points):
        return f"New! It was {best.points:,}" if best else "New!"
    return f"{best.points:,}" if best else None
