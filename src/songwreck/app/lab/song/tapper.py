"""Gathers the player's taps as a song plays, and makes them its beat once they stop."""

from songwreck.app.lab.song.mending import Mending
from songwreck.app.lab.song.tapping import FEWEST_TAPS, locked_grid, tapped_grid
from songwreck.app.lab.song.transport import Transport

END_S = 2.0  # after the last tap


class Tapper:
    def __init__(self, transport: Transport, mending: Mending) -> None:
        self._transport, self._mending = transport, mending
        self.taps_s: list[float] = []

    def tap(self, late_s: float) -> None:
        """The press was meant for `late_s` ago. While the song stands still, it only starts it."""
        transport = self._transport
        if transport.playing:
            self.taps_s.append(transport.time_s - late_s)
            transport.follow(self._mending.song, metronome=False)  # or it would lead the hand
        else:
            transport.play(True)

    def settle(self) -> str | None:
        """Once a frame. Returns what came of the taps, when they have stopped."""
        taps_s, transport, mending = self.taps_s, self._transport, self._mending
        if not taps_s or (transport.playing and transport.time_s <= taps_s[-1] + END_S):
            return None
        self.taps_s, news = [], f"Nothing was changed. Tap at least {FEWEST_TAPS} even beats."
        if grid := tapped_grid(taps_s):
            grid = locked_grid(grid, taps_s[-1], mending.analysed.onsets, mending.analysed.onset_strengths)
            mending.adopt(grid)
            how = "locked onto the song's onsets" if grid.locked else "as tapped: more taps would drift less"
            news = f"{grid.tempo:.2f} BPM, {how}."
        transport.follow(mending.song, metronome=True)
        return news
