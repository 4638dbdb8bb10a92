"""The one place where the app opens the player's sound device."""

from collections.abc import Callable, Iterable

from songwreck.arrays import Floats
from songwreck.library.settings import Settings
from songwreck.synth import Engine

VOICES = 128


def open_engine(
    settings: Settings,
    notify: Callable[[str], None],
    *,
    song: Iterable[Floats] | Floats = (),
    voices: int = VOICES,
) -> Engine:
    """Its song starts paused, at the player's volume. Effects should follow `Settings.effects_gain`."""
    engine = Engine(voices=voices, song=song, notify=notify, device=settings.audio_device)
    engine.song.volume = settings.music_gain
    return engine
