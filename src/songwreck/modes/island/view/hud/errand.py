"""What the castaway should do next, and how things stand with the plane."""

import math
from typing import NamedTuple

from songwreck.modes.island.beacon import STROKES
from songwreck.modes.island.hunters.alarm import Alarm
from songwreck.modes.island.rules import IslandRules
from songwreck.modes.island.view.hud import signs
from songwreck.modes.island.view.hud.signs import GREEN, MARGIN, RED, Sign
from songwreck.stage.colours import Colour
from songwreck.stage.hud.sprites import Sprites
from songwreck.stage.ui.widgets import CORAL, GOLD, MUTED, PAPER, clock
from songwreck.terrain.grid import Place

WIDTH, HEIGHT = 296, 106
AT_SUMMIT_M = 18.0
HURRY_S = 45.0


class Goal(NamedTuple):
    text: str
    sign: Sign
    place: Place | None = None


def landmarks(rules: IslandRules) -> list[Goal]:
    """What is still to be fetched, the nearest first, and then the summit."""
    here, pack, items = (rules.player.x, rules.player.y), rules.you.pack, rules.supplies.items
    wanted = [Goal("Find the flare gun", signs.GUN, at) for at in items["flare_gun"] if not pack["flare_gun"]]
    wanted += [Goal("Find the flares", signs.FLARES, at) for at in items["flares"] if not pack["flares"]]
    wanted.sort(key=lambda goal: math.dist(here, goal.place or here))
    return [*wanted, Goal("Get to the summit", signs.SUMMIT, rules.level.beacon)]


def next_goal(rules: IslandRules) -> Goal:
    pack, [nearest, *others] = rules.you.pack, landmarks(rules)
    if rules.signalled:
        return Goal("They have seen you!", signs.STAR)
    if others:
        return nearest
    if not (pack["flare_gun"] and pack["flares"]):  # an edited island may bring them later
        return Goal("Explore the island", signs.YOU)
    if rules.in_range:
        return Goal("Fire a flare!", signs.FLARES)
    if rules.supplies.within(AT_SUMMIT_M, rules.level.beacon):
        if rules.can_fan:
            place = None if rules.use == "fan" else rules.beacon.place
            return Goal(f"Fan the fire: {100 * rules.beacon.strokes // STROKES}%", signs.FIRE, place)
        return Goal("Wait for the plane", signs.SUMMIT)
    return nearest


def plane_news(rules: IslandRules) -> tuple[str, str, Colour]:
    """A time, a remark and its colour."""
    coming, now_s = rules.flights.coming, rules.time_s
    if rules.signalled:
        return "Rescue is coming", "Hold on", GREEN
    reach = ("In range", GREEN) if rules.in_range else ("Out of range", CORAL)
    if now_s >= coming.arrives_s:
        return f"Plane leaves in {clock(max(coming.leaves_s - now_s, 0))}", *reach
    stay = f"It will circle for {coming.leaves_s - coming.arrives_s:.0f} s", MUTED
    return f"Plane in {clock(coming.arrives_s - now_s)}", *(reach if reach[1] == GREEN else stay)


def draw_panel(sprites: Sprites, rules: IslandRules, left: float, goal: Goal) -> None:
    (time, remark, colour), left = plane_news(rules), left + MARGIN
    soon = rules.flights.coming.arrives_s < rules.time_s + HURRY_S
    sprites.panel(left, MARGIN, WIDTH, HEIGHT, radius=24)
    sprites.icon(*goal.sign, left + 32, MARGIN + 29, 36)
    sprites.icon(*signs.PLANE, left + 32, MARGIN + 73, 34, turn=math.pi / 4)
    sprites.text(goal.text, left + 58, MARGIN + 28, 23)
    sprites.text(time, left + 58, MARGIN + 63, 20, GOLD if soon else PAPER)
    sprites.text(remark, left + 58, MARGIN + 86, 17, colour)
    if rules.pack.alarm.level:
        _draw_alarm(sprites, rules.pack.alarm, left, MARGIN + HEIGHT + 25)


def _draw_alarm(sprites: Sprites, alarm: Alarm, left: float, y: float) -> None:
    """A mask for each step, and a dot for each that is left."""
    sprites.panel(left, y - 19, 92 + 32 * alarm.most, 38, radius=19)
    sprites.text("Alarm", left + 16, y, 20, CORAL)
    for step in range(alarm.most):
        if step < alarm.level:
            sprites.icon(signs.HUNTER.outline, RED, left + 98 + 32 * step, y, 28)
        else:
            signs.disc(sprites, left + 98 + 32 * step, y, 6, MUTED)
