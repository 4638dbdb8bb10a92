"""What the screen says of the song and the controls."""

from songwreck.modes.ride.chart import rating
from songwreck.modes.ride.rules import RideRules
from songwreck.modes.ride.view.hands import LANE_ACTIONS
from songwreck.modes.ride.view.hud.gauges import MARGIN
from songwreck.stage.input.controls import Controls
from songwreck.stage.nodes import Node
from songwreck.stage.ui.widgets import GOLD, MUTED, Label, Panel, show
from songwreck.stage.view import Hint

LEARNT_HITS, LESSON_S = 5, 25.0  # a newcomer's line goes with whichever comes first
SCOLDING_S, MOST_DROPS = 2.5, 2
TITLE_S, FADE_S, TITLE_WIDTH = 6.0, 0.6, 330


def all_hints(controls: Controls) -> list[Hint]:
    others = ", ".join(controls.key_names("hit")[1:])
    return [
        (("hit",), "Hit a star" + f" (or {others})" * bool(others)),
        (LANE_ACTIONS, "Hit a lane"),
        (("freeze",), "Pause and look around"),
        (("next_camera",), "Next camera"),
        (("retry",), "Start again"),
        (("pause",), "This menu"),
        (("help",), "In play, lists the rest"),
    ]


def difficulty_of(rules: RideRules) -> str:
    return f"{rules.difficulty.capitalize()}, rated {rating(rules.stars):.1f}"


def is_new(rules: RideRules) -> bool:
    return len(rules.card.errors_s) < LEARNT_HITS and rules.time_s < rules.level.start_s + LESSON_S


def lesson(rules: RideRules, *, on_lanes: bool) -> Hint | None:
    if not rules.stars:
        return (), "This music is too quiet or too short for any stars"
    last = next(reversed(rules.judged.values()), None)
    if last and last.verdict == "locked" and rules.time_s < last.at_s + SCOLDING_S and is_new(rules):
        return (), "Wait for the green: a star hit too early is lost"
    unlearnt = not rules.card.held and rules.card.dropped < MOST_DROPS
    if unlearnt and (rules.hold or any(rules.stars[number].hold_s for number in rules.in_view())):
        return (), "A long note: hit it, and keep holding"
    if is_new(rules):
        if on_lanes:
            return (), "Press each star's key as its ring closes"
        return ("hit",), "each star as its ring closes, or press its key"
    return None


class Title:
    """It fades after the first seconds."""

    def __init__(self, corner: Node, rules: RideRules) -> None:
        song, section, x = rules.level.song, rules.level.options.section, MARGIN + 16
        self._node, self._until_s = corner.attach_new_node("title"), rules.level.start_s + TITLE_S
        back = Panel(self._node, 0, 0, 1, 1, radius=20)
        notes = [(song.artist, MUTED), (difficulty_of(rules), GOLD)]
        notes.append((f"Practice from section {section}" if section else None, MUTED))
        labels = [Label(self._node, song.title, x, MARGIN + 26, 26, most=TITLE_WIDTH)]
        for text, colour in notes:
            if text:
                y = MARGIN + 31 + 24 * len(labels)
                labels.append(Label(self._node, text, x, y, 18, colour=colour, most=TITLE_WIDTH))
        back.place(MARGIN, MARGIN, max(label.width for label in labels) + 32, 28 + 24 * len(labels))

    def draw(self, time_s: float) -> None:
        left = (self._until_s - time_s) / FADE_S
        show(self._node, left > 0)
        if 0 < left < 1:
            self._node.set_alpha_scale(round(left, 1))
