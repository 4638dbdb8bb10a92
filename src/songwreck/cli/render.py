"""`songwreck render MODE`."""

import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import Parameter, validators
from rich.console import Console
from rich.progress import Progress

from songwreck.app.export.filming import Take, film, photograph
from songwreck.app.game import Game, Request, find_soundtrack
from songwreck.app.sounding import mix_down
from songwreck.cli.modes import IN_SECONDS, Refusals, check_custom_ears, check_seconds, for_each_mode
from songwreck.cli.outputs import OUTPUT, ending_in, make_room
from songwreck.library.settings import QualityName
from songwreck.library.wavs import write_wav
from songwreck.modes import AnyMode
from songwreck.sim.contract import Difficulty

SIDES_PX = range(16, 7681)


def _pixels(size: str) -> tuple[int, int]:
    sides = re.fullmatch(r"(\d{1,9})[xX](\d{1,9})", size)
    if not sides or int(sides[1]) not in SIDES_PX or int(sides[2]) not in SIDES_PX:
        raise ValueError(f"Give a size such as 1280x720, with sides from {SIDES_PX[0]} to {SIDES_PX[-1]}.")
    return int(sides[1]), int(sides[2])


def _command_for(mode: AnyMode) -> Callable[..., int]:
    def command(
        *paths: Path,
        output: Annotated[Path, OUTPUT, ending_in(".png", ".mp4", ".wav")],
        at: Annotated[float, IN_SECONDS] = 0,
        seconds: Annotated[float, Parameter(validator=(check_seconds, validators.Number(gt=0)))] = 10,
        size: Annotated[str, Parameter(validator=lambda _, size: _pixels(size))] = "1280x720",
        quality: QualityName = "high",
        camera: str = mode.cameras[0],
        seed: int = 0,
        difficulty: Difficulty = "normal",
        custom_ears: bool = False,
        options: object = None,
    ) -> int:
        """Render.

        Parameters
        ----------
        output
            A .png for one frame, an .mp4 for picture and sound, or a .wav for sound.
        at
            Seconds into the game.
        seconds
            The length of a video or sound.
        size
            Width and height in pixels.
        quality
            The graphics preset.
        camera
            The point of view.
        seed
            Varies what is left to chance.
        difficulty
            How hard the game is.
        custom_ears
            Use the ears saved in the lab.
        """
        if custom_ears:
            check_custom_ears(mode)
        with Refusals() as refusals:
            options = options or mode.options()
            request = Request(mode, paths, options, refusals, seed, difficulty, "expert", custom_ears)
            _render(
                Game(request, find_soundtrack(request)),
                Take(at, _pixels(size), quality, camera),
                seconds,
                output,
            )
        return refusals.status

    command.__annotations__["camera"] = Literal[mode.cameras]
    return command


def _render(game: Game, take: Take, seconds: float, output: Path) -> None:
    make_room(output, game.soundtrack.paths)
    match output.suffix.lower():
        case ".png":
            photograph(game, take, output)
            seconds = 0
        case ".wav":
            write_wav(output, mix_down(game, take.start_s), seconds)
        case _:
            with Progress(
                console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
            ) as bar:
                task = bar.add_task("Rendering", total=1)
                film(game, take, seconds, output, lambda done: bar.update(task, completed=done))
    game.advance(take.start_s + seconds)  # the sound came from a copy
    game.conclude()


render = for_each_mode("render", _command_for)
