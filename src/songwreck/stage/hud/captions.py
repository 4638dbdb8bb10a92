"""Words for the sounds that matter, each with an arrow toward where it came from."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from songwreck.stage.hud.icons import ARROW, DOT
from songwreck.stage.hud.sprites import Atlas, Sprites, text_width
from songwreck.stage.ui.canvas import Anchor
from songwreck.stage.ui.widgets import CORAL, GOLD, MUTED, PAPER, SOLID
from songwreck.stage.view import Staging

MOST_LINES, LINE_PITCH, TEXT_SIZE = 3, 33, 18
LASTS_S = 2.5
HERE_M = 1.0  # a sound this near has no direction
FAINT = 0.6  # of its reach, beyond which a sound is written dimly
ORDER = 1  # over the HUD
_HEIGHT, _INDENT, _PADDING, _MOST_SPRITES = 30, 36, 12, 192

Place = tuple[float, float]  # east and north


class Caption(NamedTuple):
    text: str  # a few words of ASCII
    reach_m: float = math.inf  # beyond which the player cannot hear it
    urgent: bool = False  # it stands out, and takes the place of one that is not
    lasting: bool = False  # it goes on, and so never takes the place of its like

    @property
    def rank(self) -> int:
        return 2 * self.urgent + (not self.lasting)


@dataclass
class _Line:
    caption: Caption
    place: Place | None
    left_s: float


class Captions:
    """A view tells it what sounds, and draws it once a frame. It does nothing while captions are off,
    or while the game listens, and so makes no sound.

    Lines stack upward from `x` and `y`, units right of and below the anchor, and line up with its side.
    """

    def __init__(self, staging: Staging, anchor: Anchor, x: float, y: float) -> None:
        self._settings, canvas = staging.settings, staging.window.canvas
        self._layer, self._silent = canvas.layer(ORDER), staging.listening
        self._parent, self._x, self._y = canvas.anchor(self._layer, anchor), x, y
        self._lead = 0 if anchor.endswith("left") else 1 if anchor.endswith("right") else 0.5
        self._sprites: Sprites | None = None
        self._ear: Place | None = None
        self._lines: dict[str, _Line] = {}

    @property
    def wanted(self) -> bool:
        return self._settings.captions and not self._silent

    @property
    def texts(self) -> list[str]:
        return list(self._lines)

    def hear(self, caption: Caption, place: Place | None = None) -> None:
        """A sound, which with no place is all around. Repeat one that goes on, at least once a second.

        Of several with the same words at once, the nearest gives the direction.
        """
        if not self.wanted or self._away_m(place) > caption.reach_m:
            return
        same = self._lines.get(caption.text)
        if same and same.left_s > LASTS_S - 0.2 and self._away_m(same.place) < self._away_m(place):
            return
        if not same and len(self._lines) >= MOST_LINES:
            least = min(self._lines.values(), key=lambda line: (line.caption.rank, line.left_s))
            if least.caption.rank + caption.lasting > caption.rank:
                return
            del self._lines[least.caption.text]
        self._lines[caption.text] = _Line(caption, place, LASTS_S)

    def hush(self, caption: Caption) -> None:
        self._lines.pop(caption.text, None)

    def draw(self, ear: Place, heading: float, elapsed_s: float, *, covered: bool) -> None:
        """`heading` is the camera's, in radians clockwise from north. An arrow that points up is ahead."""
        self._ear = ear
        if not (self.wanted or self._sprites):
            return
        sprites = self._sprites = self._sprites or Sprites(self._parent, _MOST_SPRITES, Atlas((ARROW, DOT)))
        for line in self._lines.values():
            line.left_s -= elapsed_s
        self._lines = {text: line for text, line in self._lines.items() if line.left_s > 0 and self.wanted}
        for row, line in enumerate(() if covered else self._lines.values()):
            self._write(sprites, line, self._y - LINE_PITCH * (row + 0.5), ear, heading)
        sprites.show()

    def close(self) -> None:
        self._layer.detach_node()

    def _write(self, sprites: Sprites, line: _Line, y: float, ear: Place, heading: float) -> None:
        (text, reach_m, urgent, _), away_m = line.caption, self._away_m(line.place)
        width = _INDENT + text_width(text, TEXT_SIZE) + _PADDING
        left, colour = self._x - self._lead * width, CORAL if urgent else GOLD
        sprites.panel(left, y - _HEIGHT / 2, width, _HEIGHT, SOLID, 10)
        if line.place and away_m > HERE_M:
            turn = math.atan2(line.place[0] - ear[0], line.place[1] - ear[1]) - heading
            sprites.icon(ARROW, colour, left + _INDENT / 2, y, 27, turn=turn)
        else:
            sprites.icon(DOT, colour, left + _INDENT / 2, y, 14)
        sprites.text(text, left + _INDENT, y, TEXT_SIZE, MUTED if away_m > FAINT * reach_m else PAPER)

    def _away_m(self, place: Place | None) -> float:
        """Until the first frame, the player is nowhere."""
        return 0 if place is None else math.dist(place, self._ear) if self._ear else math.inf
