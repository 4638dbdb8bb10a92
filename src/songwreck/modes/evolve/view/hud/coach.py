"""One line at a time, between the cards: news of the breeding, or else what a newcomer needs next."""

import math
import textwrap
from collections.abc import Callable
from typing import NamedTuple

from songwreck.library.actions import Action
from songwreck.modes.evolve.rules import EvolveRules
from songwreck.modes.evolve.view.hud import cards
from songwreck.modes.evolve.view.hud.look import draw_key, faded, key_name, key_width
from songwreck.sim.contract import Event
from songwreck.stage.hud.sprites import Sprites, text_width
from songwreck.stage.input.controls import Controls
from songwreck.stage.ui.widgets import GOLD, PAPER
from songwreck.stage.view import Hint

MOVES: tuple[Action, ...] = ("forward", "left", "back", "right")
HINTS: tuple[Hint, ...] = (
    (MOVES, "Fly"),
    ((), "The arrows and the mouse fly too"),
    (("run",), "Fly finely"),
    (("flourish",), "Flourish, when charged"),
    (("next_weapon", "next_tune"), "Next weapon, next tune"),
    (("lock_weapon", "lock_tune"), "Lock it as a favourite"),
    (("kept_weapon", "kept_tune"), "Take a favourite"),
    (("pause",), "This menu"),
)
LESSON_S, NEWS_S, REST_S, FADES_S = 7.0, 3.5, 2.0, 0.25
FOND_USE, HALF_CALLED = 220, 0.5
LETTERS, SIZE, PITCH, WIDTH = 29, 19, 24, 300
NEWS = {
    "generation": "Generation {z:.0f}, bred from the {text}s that you used most",
    "locked": "Locked: this {text} is yours for good",
    "none_kept": "Lock a {text} first, to keep it",
    "no_room": "No room for another favourite: unlock one first",
}


class Lesson(NamedTuple):
    hint: Hint
    due: Callable[[EvolveRules], bool]
    learnt_by: tuple[str, str] | None = None  # an event's kind and text, which makes it needless


def _new_to(rules: EvolveRules, line: int) -> bool:
    return rules.stock.lines[line].population.generation == 0


def _fond(rules: EvolveRules) -> bool:
    population = rules.stock.weapons.population
    return population.current.use > FOND_USE and len(population.offered) > 1 and not population.favourites


def _calling(level: float, rules: EvolveRules) -> bool:
    return level > HALF_CALLED and rules.level.options.level <= 2 and not rules.level.boss_near(rules.time_s)


FIRST: Hint = MOVES, "Move to open fire"
LESSONS = (
    Lesson(
        (("flourish",), "Flourish: fire all round, and sweep away shots"),
        lambda rules: (
            rules.ship.charge >= 1 and len(rules.horde.shots) > 0 and rules.level.options.level == 1
        ),
        ("flourish", ""),
    ),
    Lesson(
        (("next_weapon",), "Not your style? Try the next weapon"),
        lambda rules: _new_to(rules, 0) and rules.melody.sounded > 12,
        ("offer", "weapon"),
    ),
    Lesson(
        (("next_tune",), "Try the next tune: it changes how you fire"),
        lambda rules: _new_to(rules, 1) and rules.melody.sounded > 36,
        ("offer", "tune"),
    ),
    Lesson(
        ((), "What you use, breeds. Stay with what you like, and skip the rest"),
        lambda rules: _new_to(rules, 0) and len(rules.stock.weapons.population.offered) > 2,
    ),
    Lesson((("lock_weapon",), "Fond of this weapon? Lock it, to keep it"), _fond, ("locked", "weapon")),
    Lesson(
        ((), "Long low notes are waking a warden"),
        lambda rules: _calling(rules.listeners.warden.level, rules),
    ),
    Lesson(
        ((), "High notes draw comets: shoot them for points"),
        lambda rules: _calling(rules.listeners.comet.level, rules),
    ),
)


class Coach:
    def __init__(self, rules: EvolveRules, controls: Controls, *, teaching: bool) -> None:
        self._rules, self._controls, self._teaching = rules, controls, teaching
        self._left = list(LESSONS) * teaching
        self._hint: Hint | None = None
        self._lesson: Lesson | None = None
        self._span_s = -math.inf, -math.inf

    @property
    def hint(self) -> Hint | None:
        """What it says now."""
        if self._teaching and not self._rules.ship.firing:
            return FIRST
        return self._hint if self._rules.time_s < self._span_s[1] else None

    def witness(self, event: Event) -> None:
        self._left = [each for each in self._left if each.learnt_by != (event.kind, event.text)]
        if self._lesson and self._lesson.learnt_by == (event.kind, event.text):
            self._say(None, 0)
        if news := NEWS.get(event.kind):
            self._say(((), news.format(z=event.z, text=event.text)), NEWS_S)

    def draw(self, sprites: Sprites) -> None:
        rules, (start_s, end_s) = self._rules, self._span_s
        if rules.time_s > end_s + REST_S and (
            due := next((each for each in self._left if each.due(rules)), None)
        ):
            self._left.remove(due)
            self._say(due.hint, LESSON_S, due)
        elif hint := self.hint:
            self._write(
                sprites,
                hint,
                1 if hint is FIRST else min(rules.time_s - start_s, end_s - rules.time_s) / FADES_S,
            )

    def _say(self, hint: Hint | None, lasts_s: float, lesson: Lesson | None = None) -> None:
        self._hint, self._lesson, self._span_s = (
            hint,
            lesson,
            (self._rules.time_s, self._rules.time_s + lasts_s),
        )

    def _write(self, sprites: Sprites, hint: Hint, opacity: float) -> None:
        names, rows = (
            [key_name(self._controls, action) for action in hint[0]],
            textwrap.wrap(hint[1], LETTERS),
        )
        if self._controls.on_pad and hint is FIRST:
            names = []  # a stick needs no telling
        y = cards.TOP + cards.HEIGHT / 2 - PITCH * (len(rows) + bool(names) - 1) / 2
        x = 2.5 - sum(key_width(name) + 5 for name in names) / 2
        for name in names:
            x = draw_key(sprites, name, x, y - 2, faded(GOLD, opacity))
        colour = faded(PAPER if self._lesson or hint is FIRST else GOLD, opacity)
        for index, row in enumerate(rows, bool(names)):
            sprites.text(row, 0, y + PITCH * index, min(SIZE, WIDTH / text_width(row, 1)), colour, "centre")
