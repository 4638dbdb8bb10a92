"""What the members of the cast share."""

import functools
from collections import deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from operator import attrgetter

from songwreck.modes.island.animals import Animal
from songwreck.modes.island.hunters.state import Hunter
from songwreck.modes.island.view.effects.marks import Marks
from songwreck.modes.island.view.poses import others
from songwreck.modes.island.view.scene import Scene
from songwreck.modes.island.view.state import GLSL
from songwreck.sim.angles import turn_between
from songwreck.stage.cameras import Point
from songwreck.stage.drawing.shaders import shader
from songwreck.stage.models.clips import Clip, Posture
from songwreck.stage.models.ensemble import Ensemble, Role
from songwreck.stage.models.rigs import Rig

_PROGRESS = attrgetter("x", "y", "heading", "strides")
UNLIT: Point = (0, 0, 0)
CLIPS_A_FRAME = 2
STALE_S_PER_M = 0.0009  # far ones are posed less often
BLOB_M = 22.0  # with no live shadows, a dark patch stands in this near


class Stagehand:
    def __init__(self, scene: Scene, marks: Marks, order: int) -> None:
        self.scene, self.rules, self.marks, self.ensemble = scene, scene.rules, marks, Ensemble()
        self._layer = scene.layer("cast.glsl", order)
        self._near_layer = scene.layer("cast.glsl", order, "SEE_THROUGH")
        self.casters = [root.attach_new_node("cast") for root in scene.live_casters]
        for layer in self.casters:
            layer.set_shader(shader(GLSL / "cast.glsl", "CASTER"))
        self._building: deque[Callable[[], None]] = deque([lambda: marks.shadow(0, 0, 0)])
        self._rehearsing: deque[tuple[Callable[[], Role], str]] = deque()
        self.blob_m = 0 if self.casters else BLOB_M

    def role(
        self,
        model: Callable[[], Rig],
        clips: Mapping[str, Clip] = others.CLIPS,
        rest: Posture | None = None,
        *,
        near: bool = False,
    ) -> Callable[[], Role]:
        """It is built as a chore, or when needed. One that comes `near` casts a shadow, and can thin out."""
        parents = [self._near_layer, *self.casters] if near else [self._layer]
        role = functools.cache(lambda: self.ensemble.role(model(), clips, parents, rest))
        self.prepare(role)
        return role

    def prepare(self, role: Callable[[], Role]) -> None:
        """Build it and draw it too small to see, which compiles its shader."""
        self._building.append(lambda: role().add(None, (0, 0, 0, 0, 0, 0, 0), UNLIT))

    def rehearse(self, role: Callable[[], Role], names: Iterable[str]) -> None:
        self._rehearsing.extend((role, name) for name in names)

    def finish(self, elapsed_s: float) -> None:
        """Show all that was added. After the first frame, which nothing may hold up, do a few chores."""
        self.ensemble.show(elapsed_s)
        if self._building and elapsed_s:
            self._building.popleft()()
        for _ in range(min(len(self._rehearsing), CLIPS_A_FRAME) if elapsed_s else 0):
            role, name = self._rehearsing.popleft()
            role().rehearse(name)

    def stands_in(self, who: Hashable, range_m: float) -> bool:
        """Whether its last pose has been used again."""
        return range_m > BLOB_M and self.ensemble.repeat(who, STALE_S_PER_M * range_m)

    def reach_m(self, full_m: float) -> float:
        """A distance on the highest preset, for this one."""
        return float(full_m * self.scene.quality.reach**0.7)


class Tweens:
    """Where some walkers are, between two ticks."""

    def __init__(self, walkers: Sequence[Hunter] | Sequence[Animal]) -> None:
        self._walkers = walkers
        self._before: list[tuple[float, float, float, float]] = []
        self._after = self._before

    def tick(self) -> None:
        self._before, self._after = (
            self._after,
            list(map(_PROGRESS, self._walkers)),
        )

    def at(self, number: int, share: float) -> tuple[float, float, float, float]:
        """Its x, y, heading and strides."""
        one = self._walkers[number]
        if number >= len(self._before):
            return one.x, one.y, one.heading, one.strides
        x, y, heading, strides = self._before[number]
        heading += turn_between(heading, one.heading) * share
        return (
            x + (one.x - x) * share,
            y + (one.y - y) * share,
            heading,
            strides + (one.strides - strides) * share,
        )
