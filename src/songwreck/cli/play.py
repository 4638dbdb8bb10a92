"""`songwreck play MODE`."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from songwreck.app.game import Request, Result, play_headless
from songwreck.cli.console import print_json, say
from songwreck.cli.modes import IN_SECONDS, Refusals, check_custom_ears, for_each_mode
from songwreck.cli.usage import UsageError
from songwreck.modes import AnyMode, all_modes
from songwreck.sim.contract import BotName, Difficulty

if TYPE_CHECKING:
    from songwreck.app.listen.listening import Listener

_LISTENING = "Drive the world from the microphone or line input. The song only shapes the level."


def _who_listens() -> str:
    names = " and ".join(mode.name for mode in all_modes() if mode.listens)
    return f"Only {names} can follow live sound; the others need the whole song beforehand."


def _command_for(mode: AnyMode) -> Callable[..., int]:
    def command(
        *paths: Path,
        seed: int = 0,
        difficulty: Difficulty = "normal",
        autoplay: bool = False,
        bot: BotName | None = None,
        headless: bool = False,
        listen: bool = False,
        custom_ears: bool = False,
        seconds: Annotated[float | None, IN_SECONDS] = None,
        json: bool = False,
        options: object = None,
    ) -> int:
        """Play.

        Parameters
        ----------
        seed
            Varies what is left to chance.
        difficulty
            How hard the game is.
        autoplay
            Let the expert bot play.
        bot
            Let this bot play.
        headless
            Run with no window or sound, as fast as possible unless listening.
        custom_ears
            Use the ears saved in the lab even with a bot or --headless.
        seconds
            Stop after this much play. With --headless it is 1200 unless given.
        json
            Print the result as one JSON object.
        """
        if listen and not mode.listens:
            raise UsageError(f"--listen does not work with {mode.name}. {_who_listens()}")
        if custom_ears:
            check_custom_ears(mode)
        with Refusals() as refusals:
            player = bot or ("expert" if autoplay else None)
            custom_ears |= not (player or headless)
            options = options or mode.options()
            request = Request(mode, paths, options, refusals, seed, difficulty, player, custom_ears)
            for result in (_play_listening if listen else _play)(request, seconds, headless=headless):
                if json:
                    print_json(dataclasses.asdict(result))
                else:
                    print(f"{result.outcome}: {result.score:,} points in {result.seconds:.0f} s")
        return refusals.status

    command.__annotations__["listen"] = Annotated[
        bool, Parameter(help=_LISTENING if mode.listens else f"Not in this mode. {_who_listens()}")
    ]
    return command


def _play(request: Request, seconds: float | None, *, headless: bool) -> Iterable[Result]:
    return [play_headless(request, seconds)] if headless else _play_in_window(request, None, seconds)


def _play_listening(request: Request, seconds: float | None, *, headless: bool) -> Iterable[Result]:
    from songwreck.app.listen.listening import Listener, listen_headless
    from songwreck.app.listen.microphone import Microphone

    with Microphone() as microphone:
        if headless:
            yield listen_headless(request, Listener(microphone), seconds, say)
        else:
            yield from _play_in_window(request, Listener(microphone), seconds)


def _play_in_window(request: Request, listener: "Listener | None", seconds: float | None) -> Iterator[Result]:
    from songwreck.app.loading import Loader

    loader = Loader(request)  # first, so that it works while the engine is imported
    from songwreck.app.live import play_live

    return play_live(loader, listener, seconds, say)


play = for_each_mode("play", _command_for)
