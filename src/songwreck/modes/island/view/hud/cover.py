"""The HUD's centrepiece: what to do now, the song ahead, and the castaway's noise."""

import math
from collections.abc import Sequence

from songwreck.modes.island.difficulty import TERMS
from songwreck.modes.island.observation import Glimpse
from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.view.hud import earshot, signs, strip
from songwreck.modes.island.view.hud.advice import VERDICTS, Advice, advise, room_m
from songwreck.modes.island.view.hud.signs import GREEN, MARGIN, RED, disc
from songwreck.stage.colours import Colour
from songwreck.stage.hud.sprites import Sprites, text_width
from songwreck.stage.ui.widgets import CORAL, GOLD, PAPER

WIDTH, HEIGHT = 616, 106
VERDICT_X, PLAYHEAD_X, EARSHOT_X = -253, -168, 254
CAPTION_Y = MARGIN + HEIGHT + 21
DASH_SAID_S = 0.7
STEADY_S = 0.5  # a faster verdict waits this long, so that the word does not flicker


def caption(rules: IslandRules, advice: Advice, time_s: float) -> tuple[str, Colour]:
    """The one thing most worth saying about cover, if there is any."""
    you, music = rules.you, rules.music
    better = VERDICTS.index(advice.next_verdict) - VERDICTS.index(advice.verdict)
    if time_s < you.dashed_s + DASH_SAID_S and better >= 0:
        return ("On the beat: silent", GREEN) if you.dashed_on_beat else ("Off the beat: loud!", CORAL)
    if music.paused:
        return "The music is paused: you are exposed", CORAL
    if music.heard and music.heard.input != "working":
        return "No music: you are exposed", CORAL
    if not better:
        return "Hidden from sight" if you.hidden else "", GREEN
    change = f"{'Cover' if better > 0 else 'Quiet part'} in {max(math.ceil(advice.change_s - time_s), 1)}"
    return f"Hidden. {change}" if you.hidden else change, GREEN if better > 0 else GOLD


class CoverPanel:
    """`sliding` is for the strip alone."""

    def __init__(self, sliding: Sprites, rules: IslandRules) -> None:
        self._rules = rules
        self._strip = strip.Strip(sliding, rules, PLAYHEAD_X, MARGIN + 71)
        self._earshot = earshot.Earshot(rules, EARSHOT_X, MARGIN + HEIGHT / 2)
        self._room_m, self._speed, self._slow_s = math.inf, len(VERDICTS) - 1, -math.inf
        self.advice = Advice((), "run", "run", math.inf)

    def listen(self, hunters: Sequence[Glimpse], time_s: float) -> None:
        rules, body = self._rules, self._rules.player
        listeners = () if rules.difficulty == "classic" else hunters  # which go by distance alone
        self._room_m = room_m(listeners, (body.x, body.y), TERMS[rules.difficulty].ears_db)
        forecast = rules.forecast()
        self.advice = advise(forecast, self._room_m)
        self._strip.review(forecast, self.advice, self._room_m, time_s)
        self._earshot.review(forecast, hunters)

    def review(self, sprites: Sprites, time_s: float, *, chased: bool) -> None:
        sprites.panel(-WIDTH / 2, MARGIN, WIDTH, HEIGHT, radius=24)
        disc(sprites, EARSHOT_X, MARGIN + HEIGHT / 2, earshot.RADIUS + 1, "#10132a", 0.55)
        self._show_verdict(sprites, chased, time_s)

        text, colour = caption(self._rules, self.advice, time_s)
        if text:
            half = text_width(text, 20) / 2 + 16
            sprites.panel(-half, CAPTION_Y - 16, 2 * half, 32, radius=16)
            sprites.text(text, 0, CAPTION_Y, 20, colour, "centre")

    def draw(self, sprites: Sprites, heading: float, time_s: float, elapsed_s: float) -> None:
        self._strip.draw(sprites, time_s)
        self._earshot.draw(sprites, self._room_m, heading, elapsed_s)

    def _show_verdict(self, sprites: Sprites, chased: bool, time_s: float) -> None:
        """One chevron for each pace that is safe."""
        speed = VERDICTS.index(self.advice.verdict)
        if speed <= self._speed or time_s > self._slow_s + STEADY_S:
            self._speed, self._slow_s = speed, time_s
        speed, y = len(VERDICTS) - 1 if chased else self._speed, MARGIN + 39
        colour = RED if chased else strip.COLOURS[speed]
        word = "Flee!" if chased else VERDICTS[speed].capitalize()
        sprites.text(word, VERDICT_X, MARGIN + 80, 26, colour if speed else PAPER, "centre")
        for chevron in range(speed):
            sprites.icon(signs.CHEVRON, colour, VERDICT_X + 21 * (chevron - (speed - 1) / 2), y, 46)
        for side in () if speed else (-15, 3):
            sprites.panel(VERDICT_X + side, y - 17, 12, 34, colour, 4)
