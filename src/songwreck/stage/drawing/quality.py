"""The three graphics presets, and choosing among them."""

import statistics
from dataclasses import dataclass, replace

from songwreck.library.settings import QualityName, Settings

SLOW_FRAME_S = 1 / 38
JUDGE_AFTER_S = 4.0
_SOFTWARE = ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
_INTEGRATED = ("intel", "radeon graphics", "radeon(tm)", "mali", "v3d", "adreno", "svga", "virgl")


@dataclass(frozen=True)
class Quality:
    most_rows: int  # taller windows show a scaled-up scene, under sharp widgets
    samples: int  # for smooth edges
    bloom: bool
    still_shadow_px: int  # one map of everything, drawn once
    live_shadow_px: int  # one of what is near, drawn every frame; 0 for none
    reach: float  # scales the distances at which detail drops


PRESETS: dict[QualityName, Quality] = {
    "low": Quality(720, 0, False, 2048, 0, 0.32),
    "medium": Quality(1080, 2, True, 4096, 1024, 0.7),
    "high": Quality(2160, 4, True, 4096, 2048, 1.0),
}
# What automatic choice steps down through. The last is for a machine with no graphics card.
_LADDER = (PRESETS["high"], PRESETS["medium"], PRESETS["low"], replace(PRESETS["low"], most_rows=360))


def as_chosen(settings: Settings, automatic: Quality) -> Quality:
    quality = automatic if settings.quality == "auto" else PRESETS[settings.quality]
    return replace(quality, most_rows=settings.scene_rows) if settings.scene_rows else quality


def is_software(renderer: str) -> bool:
    return any(mark in renderer.lower() for mark in _SOFTWARE)


def first_guess(renderer: str) -> Quality:
    """From the driver's name for itself."""
    if is_software(renderer):
        return _LADDER[-1]
    return PRESETS["medium" if any(mark in renderer.lower() for mark in _INTEGRATED) else "high"]


class Governor:
    """Steps the preset down while most frames are slow.

    If even the lowest is no faster, the display or a frame cap sets the pace, and it goes back for good.
    """

    def __init__(self, quality: Quality) -> None:
        self.quality = quality
        self._frames_s: list[float] = []
        self._watched_s = 0.0
        self._first_slow: tuple[Quality, float] | None = None
        self._settled = False

    def review(self, frame_s: float) -> None:
        self._frames_s.append(frame_s)
        self._watched_s += min(frame_s, JUDGE_AFTER_S / 5)  # one long stall is no verdict
        if self._watched_s < JUDGE_AFTER_S:
            return
        usual_s = statistics.median(self._frames_s)
        self._frames_s, self._watched_s = [], 0.0
        if usual_s <= SLOW_FRAME_S or self._settled:
            return
        first, first_s = self._first_slow = self._first_slow or (self.quality, usual_s)
        if self.quality != _LADDER[-1]:
            self.quality = _LADDER[_LADDER.index(self.quality) + 1]
        elif usual_s > 0.9 * first_s:
            self.quality, self._settled = first, True
