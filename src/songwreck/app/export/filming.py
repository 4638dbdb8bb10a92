"""Renders a game into a picture, a video or a sound file, with no display."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from songwreck.app.export.recording import write_mp4, write_png
from songwreck.app.game import Game
from songwreck.app.sounding import mix_down
from songwreck.arrays import Bytes
from songwreck.library.settings import QualityName, Settings
from songwreck.stage.drawing.quality import PRESETS
from songwreck.stage.input.controls import Controls
from songwreck.stage.view import Staging
from songwreck.stage.window import GraphicsError, Window

FPS = 30
RUN_UP_S = 4  # the view follows this much of the game before the first frame, for cameras to settle


@dataclass(frozen=True)
class Take:
    start_s: float
    size: tuple[int, int]
    quality: QualityName
    camera: str


def photograph(game: Game, take: Take, path: Path) -> None:
    [frame] = frames(game, take, 1)
    write_png(path, frame)


def film(game: Game, take: Take, seconds: float, path: Path, progress: Callable[[float], None]) -> None:
    count = max(round(seconds * FPS), 1)

    def counted() -> Iterator[Bytes]:
        for number, frame in enumerate(frames(game, take, count), 1):
            yield frame
            progress(number / count)

    write_mp4(path, counted(), mix_down(game, take.start_s), fps=FPS)


def frames(game: Game, take: Take, count: int) -> Iterator[Bytes]:
    """Pictures of the game at `FPS`, the same whatever the player's settings."""
    with Window(take.size, offscreen=True) as window:
        quality = PRESETS[take.quality]
        settings = Settings()
        staging = Staging(window, Controls(None, settings), settings, quality, True, take.camera)
        first = -int(min(RUN_UP_S, take.start_s) * FPS)
        game.advance(take.start_s + first / FPS)
        view = game.request.mode.import_view()(game.rules, staging)
        for number in range(first, count):
            song_s = take.start_s + number / FPS
            window.guarded_s = (number >= 0) / FPS
            view.draw(song_s, game.advance(song_s, view.witness), covered=False)
            if number >= 0:
                frame = window.capture()
                if errors := window.take_errors():
                    raise GraphicsError(f"The graphics driver reported: {errors[0]}")
                yield frame
        view.close()
