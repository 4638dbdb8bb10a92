"""When the wind's sound is brought up to date, which is so slow that the view keeps its chores clear."""

GAP_S = 0.25
LATEST = 0.2  # of a gap


class WindTurn:
    """Any two that are asked in the same frames agree."""

    def __init__(self) -> None:
        self._taken = -1

    def take(self, song_s: float, *, eventful: bool) -> bool:
        """Whether it is this frame's. It waits a little for one with no events."""
        turn, late = divmod(song_s / GAP_S, 1)
        if turn == self._taken or (eventful and late < LATEST):
            return False
        self._taken = int(turn)
        return True
