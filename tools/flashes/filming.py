"""A mode's frames, HUD and all, as its expert bot plays a song of 200 BPM."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from songwreck.app.game import Game, Request
from songwreck.arrays import Bytes
from songwreck.library.settings import Settings
from songwreck.library.soundtrack import Soundtrack
from songwreck.modes import AnyMode
from songwreck.stage.drawing.quality import PRESETS
from songwreck.stage.input.controls import Controls
from songwreck.stage.view import Staging
from songwreck.stage.window import GraphicsError, Window
from tests.worlds import song

BEAT_S, FRAME_RATE, DURATION_S = 0.3, 40, 120.0


def racing_song() -> Soundtrack:
    """As fierce as the analyser could report: every band leaps by 24 dB on every beat."""
    plain = song(
        (("A", 0.95), ("B", 1.0), ("C", 0.2), ("B", 1.0)), energy=1, roughness=1, duration=DURATION_S
    )
    times_s, beats = np.arange(DURATION_S * FRAME_RATE) / FRAME_RATE, np.arange(0, DURATION_S, BEAT_S)
    intensity = np.interp(times_s, np.arange(len(plain.intensity)) / plain.frame_rate, plain.intensity)
    loudness_db = 18 * (intensity - 1) - 24 * (times_s / BEAT_S % 1)
    racing = replace(
        plain,
        frame_rate=float(FRAME_RATE),
        intensity=intensity,
        loudness_db=loudness_db,
        bands_db=np.outer(loudness_db, np.ones(8)),
        tempo=60 / BEAT_S,
        beats=beats,
        downbeats=beats[::4],
        onsets=beats,
        onset_strengths=np.ones(len(beats)),
        onset_bands=np.full(len(beats), 5),
    )
    return Soundtrack([Path("racing.wav")], [racing])


def film(
    window: Window,
    mode: AnyMode,
    soundtrack: Soundtrack,
    settings: Settings,
    times_s: np.ndarray,
    camera: str | None = None,
) -> Iterator[Bytes]:
    """`times_s` are evenly spaced."""
    game = Game(Request(mode, soundtrack.paths, mode.options(), print, bot="expert"), soundtrack)
    game.advance(float(times_s[0]))
    quality = PRESETS["low" if settings.quality == "auto" else settings.quality]
    view = mode.import_view()(
        game.rules, Staging(window, Controls(None, settings), settings, quality, True, camera)
    )
    window.guarded_s = float(times_s[1] - times_s[0]) * settings.flash_limiter
    try:
        for song_s in times_s.tolist():
            view.draw(song_s, game.advance(song_s, view.witness), covered=False)
            yield window.capture()
            if errors := window.take_errors():
                raise GraphicsError(errors[0])
    finally:
        view.close()
