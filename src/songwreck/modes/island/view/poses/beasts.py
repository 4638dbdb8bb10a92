"""Each kind of hunter's bearing, and short ways to write a hunter's posture."""

from songwreck.modes.island.hunters.state import HunterKind
from songwreck.modes.island.view.poses.postures import Arm, Leg, Turn, wave, whole
from songwreck.stage.models.clips import Posture

_LONG_ARMS = dict.fromkeys(("left_arm", "right_arm"), (0, 0, 0, 0.3))
BEARINGS: dict[HunterKind, Posture] = {
    "plain": {**_LONG_ARMS, "chest": (-0.1, 0, 0), "head": (0.1, 0, 0, 0.12)},
    "keen": {**_LONG_ARMS, "head": (0, 0, 0, 0.08)},
    "old": {
        "chest": (-0.6, 0, 0),
        "head": (0.55, 0, 0, 0.08),
        "left_arm": (0.4, 0.3, 0, 0.3),
        "right_arm": (0.4, -0.3, 0, 0.3),
    },
}


def ears(back: float, droop: float = 0, size: float = 0) -> dict[str, Turn]:
    return {"left_ear": (back, -droop, 0, size), "right_ear": (back, droop, 0, size)}


def gape(share: float) -> Turn:
    return -0.27 * share, 0, 0, 0.12 * share


def stepping(phase: float, swing: float, lift: float, bend: float) -> tuple[Leg, Leg]:
    left, right = (
        (bend + swing * wave(turn), 1.8 * bend + lift * max(wave(turn, 1, 0.32), 0))
        for turn in (phase, phase + 0.5)
    )
    return left, right


def swinging(phase: float, turns: Arm, swing: float) -> tuple[Arm, Arm]:
    ahead, spread, elbow = turns
    return (ahead - swing * wave(phase), spread, elbow), (ahead + swing * wave(phase), spread, elbow)


def beast(
    arms: tuple[Arm, Arm],
    legs: tuple[Leg, Leg],
    of_ears: dict[str, Turn],
    *,
    lift_m: float = 0,
    ahead_m: float = 0,
    **bones: Turn,
) -> Posture:
    return {
        **whole(arms, legs, lift_m=lift_m, ahead_m=ahead_m, planted=True, straddle=0.16, **bones),
        **of_ears,
    }
