"""The process under test: `songwreck` as it is, with a player who acts after each frame."""

import faulthandler
import sys
import time
from pathlib import Path

import msgspec

from benchmarks.soaking.records import Plan, Reached, report


def main() -> None:
    # Not at the top, because each of the game's child processes imports this module again.
    from benchmarks.soaking.fence import fence_in
    from benchmarks.soaking.hands import Hands
    from benchmarks.soaking.player import Player
    from benchmarks.soaking.watch import Watch
    from songwreck import cli
    from songwreck.app.front.lobby import Lobby
    from songwreck.stage.window import Window
    from songwreck.synth.player import Player as Song

    plan, watch = msgspec.json.decode(sys.argv[1], type=Plan), Watch()
    render, position, leave = Window.render, Song.position, Lobby.quit
    player = sitting = None
    frames, armed_s = 0, 0.0

    def rendered(window: Window) -> None:
        nonlocal player, sitting, frames, armed_s
        render(window)
        frames, watch.step = frames + 1, watch.step + 1
        if time.monotonic() > armed_s + 1:
            armed_s = time.monotonic()
            faulthandler.dump_traceback_later(plan.patience_s, exit=True)
        if player is None:
            player = Player(plan, Hands(window), watch)
            sitting = player.sit()
        if next(sitting, "over"):
            leave(watch.lobby)

    def hastened(song: Song) -> float:
        """So that a few frames cover some seconds of a game."""
        if watch.game and song._playing and getattr(song, "frame", None) != frames:
            song.frame, song.lead_s = frames, getattr(song, "lead_s", 0) + player.lead_s
        return position(song) + getattr(song, "lead_s", 0)

    fence_in(Path.home())
    Window.render, Song.position, Lobby.quit = rendered, hastened, lambda _: None
    faulthandler.enable()
    try:
        status = cli.main([])
    except Exception as error:
        watch.raised(error)
        status = 1
    report(Reached("frames", frames))
    sys.exit(status)


if __name__ == "__main__":
    main()
