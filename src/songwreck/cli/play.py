"""`songwreck play MODE`."""

import dataclasses
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated

from songwreck.app.game import Request, Result, play_headless
from songwreck.cli.console import print_json, say
from songwreck.cli.modes import IN_SECONDS, Refusals, for_each_mode
from songwreck.modes import AnyMode
from songwreck.sim.contract import BotName, Difficulty


def _command_for(mode: AnyMode) -> Callable[..., int]:
    def command(
        *paths: Path,
        seed: int = 0,
        difficulty: Difficulty = "normal",
        autoplay: bool = False,
        bot: BotName | None = None,
        headless: bool = False,
        seconds: Annotated[float | None, IN_SECONDS] = None,
        json: bool = False,
        options: object = None,
    ) -> int:
        """Play.

        Parameters
        ----------
        paths
            Songs, folders or playlists. Or builtin:calm (the default), builtin:driving, builtin:dark.
        seed
            Varies what is left to chance.
        difficulty
            How hard the game is.
        autoplay
            Let the expert bot play.
        bot
            Let this bot play.
        headless
            Run with no window or sound, as fast as possible.
        seconds
            Stop after this much play. With --headless it is 1200 unless given.
        json
            Print the result as one JSON object.
        """
        with Refusals() as refusals:
            player = bot or ("expert" if autoplay else None)
            request = Request(mode, paths, options or mode.options(), refusals, seed, difficulty, player)
            for result in (
                [play_headless(request, seconds)] if headless else _play_in_window(request, seconds)
            ):
                if json:
                    print_json(dataclasses.asdict(result))
                else:
                    print(f"{result.outcome}: {result.score:,} points in {result.seconds:.0f} s")
        return refusals.status

    return command


def _play_in_window(request: Request, seconds: float | None) -> Iterator[Result]:
    from songwreck.app.loading import Loader

    loader = Loader(request)  # first, so that it works while the engine is imported
    from songwreck.app.live import play_live

    return play_live(loader, seconds, say)


play = for_each_mode("play", _command_for)
