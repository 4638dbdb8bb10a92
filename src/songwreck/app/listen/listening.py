"""Turns the microphone's frames into what each tick hears."""

import math
import time
from collections import deque
from collections.abc import Callable

from songwreck.app.game import HEADLESS_S, Game, Request, Result, find_soundtrack
from songwreck.app.listen.capturing import Stamped
from songwreck.app.listen.microphone import Microphone
from songwreck.library.soundtrack import pulse_at
from songwreck.sim.contract import TICK_S, Heard

SILENT_DBFS = -70.0
SILENT_AFTER_S = 2.0
STALE_S = 0.25  # an older onset, such as one during a pause, is no longer news
MOST_WAITING = 200  # frames
PHASE_PULL = 0.15  # of the way to the analyser's phase in each tick, so that dancers never jump
THUMP_S, THUMPS_APART_S = 0.3, 1 / 3  # with no beat, onsets stand in for it, but never flicker
STOPPED = "The sound input has stopped, so the game hears nothing."
SILENT = "The sound input is silent. Play music, or check the microphone."


class Listener:
    """Outlasts pauses and restarts, so that the beat need not be found again."""

    def __init__(self, microphone: Microphone) -> None:
        self.microphone = microphone
        self._waiting: deque[Stamped] = deque(maxlen=MOST_WAITING)
        self._latest: Stamped | None = None
        self._now_s = self._beats = self._thump = 0.0
        self._sounded_s: float | None = None
        self._thumped_s = -math.inf
        self._told = False  # that the input has stopped

    def catch_up(self, now_s: float, notify: Callable[[str], None]) -> None:
        """Call it every frame, while paused too, with `time.monotonic`."""
        self._now_s = now_s
        self._waiting += self.microphone.take()
        if self.microphone.stopped and not self._told:
            self._told = True
            notify(STOPPED)

    def heard(self, ago_s: float) -> Heard:
        """For the next tick, which was due this long before `catch_up`."""
        at_s = self._now_s - ago_s
        onset = self._take_frames(at_s)
        if self.microphone.stopped:
            return Heard(input="stopped", beats=self._beats)
        if self._latest is None or self._sounded_s is None:
            return Heard(beats=self._beats)
        frame, clock_s = self._latest
        if clock_s > self._sounded_s + SILENT_AFTER_S:
            return Heard(input="silent", beats=self._beats)
        if frame.tempo and frame.next_beat:
            self._keep_time(frame.tempo / 60, frame.next_beat - frame.time - (at_s - clock_s))
            pulse = pulse_at(self._beats % 1)
        else:
            if onset and at_s >= self._thumped_s + THUMPS_APART_S:
                self._thump, self._thumped_s = onset, at_s
            pulse = self._thump * pulse_at(min((at_s - self._thumped_s) / THUMP_S, 1))
        return Heard(
            level_dbfs=frame.level_dbfs,
            loudness_db=frame.loudness_db,
            bands_db=frame.bands_db,
            intensity=frame.intensity,
            onset=onset,
            tempo=frame.tempo,
            beats=self._beats,
            pulse=pulse,
        )

    def _take_frames(self, until_s: float) -> float:
        """Returns the strongest onset among them."""
        onset = 0.0
        while self._waiting and self._waiting[0].clock_s <= until_s:
            frame, clock_s = self._latest = self._waiting.popleft()
            if self._sounded_s is None or frame.level_dbfs > SILENT_DBFS:
                self._sounded_s = clock_s
            if frame.level_dbfs > SILENT_DBFS and clock_s > until_s - STALE_S:
                onset = max(onset, frame.onset)
        return onset

    def _keep_time(self, beats_per_s: float, until_beat_s: float) -> None:
        step = beats_per_s * TICK_S
        error = math.remainder(-until_beat_s * beats_per_s - self._beats - step, 1)
        self._beats += max(step + PHASE_PULL * error, 0)


def listen_headless(
    request: Request, listener: Listener, seconds: float | None, say: Callable[[str], None]
) -> Result:
    """With no window, at the pace of the sound for as long as there is any."""
    microphone, limit_s = listener.microphone, HEADLESS_S if seconds is None else seconds
    microphone.wait_until_open()
    game = Game(request, find_soundtrack(request))
    microphone.wait_for_news(None)
    start_s, played_s, hinted = time.monotonic(), 0.0, False

    def hear(ago_s: float) -> Heard:
        nonlocal hinted
        heard = listener.heard(ago_s)
        if heard.input == "silent" and not hinted:
            hinted = True
            say(SILENT)
        return heard

    while played_s < limit_s and not game.rules.outcome:
        time.sleep(TICK_S)
        now_s = time.monotonic()
        listener.catch_up(now_s, say)
        played_s = limit_s if microphone.stopped else min(now_s - start_s, limit_s)
        game.advance(played_s, hear=hear)
    return game.result()
