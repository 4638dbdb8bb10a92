"""Words for what has just happened: a headline, and the score with the points that were won."""

import math
from typing import NamedTuple

from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.view.hud import chart, signs
from songwreck.modes.island.view.hud.pins import clue_of
from songwreck.modes.island.view.hud.signs import GREEN, MARGIN
from songwreck.sim.contract import Event
from songwreck.stage.hud.sprites import Sprites, text_width
from songwreck.stage.nodes import Node
from songwreck.stage.ui.widgets import CORAL, PAPER, Banner, show

HEADLINE_Y, SCORE_Y = 160.0, MARGIN + 2 * chart.SMALL + 22
READING_S, LETTERS_PER_S, POINTS_S = 1.5, 18.0, 2.5
MOST_WAITING = 3
_HEADLINES = {
    "flare_gun": "You have the flare gun",
    "flares": "You have flares",
    "cache": "Buried supplies: a bandage, fruit, wood and stones",
    "campfire": "A campfire heals you, and the plane sees a flare from farther",
    "treetop": "From up here you see hunters far off, and they cannot see you",
    "alarm": "The alarm rises: hunters are quicker, and more guard the summit",
    "calm": "The alarm is dying down",
    "blaze": "The beacon blazes, and the hunters shrink from it",
    "plane_heard": "Listen: a plane is coming!",
    "plane_here": "The plane is circling the summit",
    "plane_missed": "The plane has gone. Night falls, and more hunters come",
    "unseen": "Nobody saw the flare. Wait until the plane is in range",
    "restocked": "More flares lie where you found the last",
    "signalled": "The pilot has seen your flare!",
}
_EARNED = {
    "fruit": "Fruit",
    "slipped": "Slipped past",
    "trapped": "Trapped one",
    "cairn": "Cairn lit",
    "cache": "Supplies",
    "flares": "Flares",
    "flare_gun": "Flare gun",
    "fanned": "Beacon",
    "blaze": "Beacon",
    "noticed": "Noticed",
}


class Headline(NamedTuple):
    text: str
    urgent: bool = False  # it is an answer, worthless unless it is shown at once


def headline(event: Event, rules: IslandRules) -> Headline | None:
    if event.kind in ("refused", "message"):
        return Headline(event.text, event.kind == "refused")
    if event.kind == "fumble":
        return Headline("Off the beat: loud!", urgent=True)
    if event.kind == "noticed":
        hunter = rules.hunters[int(event.text)]
        how = clue_of(hunter).lower() if math.isfinite(hunter.clue_s) else "is after you"
        return Headline(f"A hunter {how}!", urgent=True)
    if event.kind == "gave_up" and not any(one.on_trail for one in rules.hunters):
        return Headline("They have lost your trail")
    return Headline(_HEADLINES[event.kind]) if event.kind in _HEADLINES else None


class News:
    def __init__(self, top: Node, rules: IslandRules) -> None:
        self._rules = rules
        self._banner = Banner(top, HEADLINE_Y, 22, 720)
        self._waiting: list[str] = []
        self._until_s = -math.inf
        self._hunted = False  # only the first hunter on the trail is news
        self._total, self._gain, self._cause, self._gained_s = rules.score, 0, "", -math.inf

    def witness(self, event: Event) -> None:
        rules = self._rules
        if event.kind in _EARNED and (gain := rules.score - self._total):
            cause, streak = _EARNED[event.kind], rules.tally.streak
            cause = f"{cause}, {streak} in a row" if event.kind == "slipped" and streak > 1 else cause
            fresh = rules.time_s < self._gained_s + POINTS_S and self._cause == cause
            self._total, self._gain = rules.score, gain + self._gain * fresh
            self._cause, self._gained_s = cause, rules.time_s
        if (event.kind == "noticed" and self._hunted) or not (news := headline(event, rules)):
            return
        self._hunted |= event.kind == "noticed"
        if news.urgent:
            self._waiting = [news.text, *(text for text in self._waiting if text != news.text)]
            self._until_s = -math.inf
        elif news.text not in self._waiting:
            self._waiting = [*self._waiting, news.text][-MOST_WAITING:]

    def review(self, sprites: Sprites, right: float, time_s: float, *, covered: bool) -> None:
        """News that has others waiting makes way sooner."""
        self._hunted = self._hunted and any(one.on_trail for one in self._rules.hunters)
        if self._waiting and time_s > self._until_s - READING_S:
            text = self._waiting.pop(0)
            self._banner.set(text)
            self._until_s = time_s + READING_S + len(text) / LETTERS_PER_S
        show(self._banner.node, time_s < self._until_s and not covered)

        if covered:
            return
        score, x = f"{self._rules.score:,}", right - MARGIN - chart.SMALL
        half = text_width(score, 22) / 2 + 28
        sprites.panel(x - half, SCORE_Y - 17, 2 * half, 34, radius=17)
        sprites.icon(*signs.STAR, x - half + 21, SCORE_Y, 25)
        sprites.text(score, x + 14, SCORE_Y, 22, PAPER, "centre")
        if time_s < self._gained_s + POINTS_S:
            points, colour = f"{self._cause}  {self._gain:+}", GREEN if self._gain > 0 else CORAL
            wide = text_width(points, 20) + 28
            sprites.panel(right - MARGIN - wide, SCORE_Y + 21, wide, 32, radius=16)
            sprites.text(points, right - MARGIN - 14, SCORE_Y + 37, 20, colour, "right")
