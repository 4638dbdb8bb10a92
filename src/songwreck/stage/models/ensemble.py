"""Many jointed models, all posed by one compiled loop into one table. Each model is one draw call."""

import math
import struct
from collections.abc import Hashable, Iterable, Mapping

import numpy as np

from songwreck.stage.cameras import Point
from songwreck.stage.drawing.shaders import Uniforms
from songwreck.stage.drawing.textures import Table
from songwreck.stage.models.clips import FRAMES, MOST_BONES, Clip, Posture, bake, tabulate
from songwreck.stage.models.posing import COLUMNS, LAYERS, pose
from songwreck.stage.models.rigs import Rig, draw_copies
from songwreck.stage.nodes import Node

Stance = tuple[float, float, float, float, float, float, float]  # x, y, z, heading, pitch, roll and size
Layer = tuple[str, float, float]  # a clip, its phase, and how far it covers the layers before it

TEXELS, MOST_CLIPS, MOST_REMEMBERED = 6144, 128, 256
SETTLING_S, LEAST_FRAME_S = 0.07, 0.004
_NEVER: tuple[float, list[float], tuple[float, ...]] = (-math.inf, [], ())
_NO_LAYERS = [(0.0,) * 3 * (LAYERS - used) for used in range(LAYERS + 1)]


class Role:
    """One model and its clips. A shader finds a copy at `first + gl_InstanceID * stride` in `bones`.

    There it has one texel for the copy's light, and three for each bone's matrix.
    """

    def __init__(
        self, ensemble: "Ensemble", number: int, rig: Rig, clips: Mapping[str, Clip], parents: Iterable[Node]
    ) -> None:
        self._ensemble, self._number, self._bones, self._clips = ensemble, number, rig.index, clips
        self._baked: dict[str, int] = {}
        self._stride, self._shown, self._first = 1 + 3 * len(rig.index), 0, 0
        self._rows: list[float] = []
        self._nodes = [rig.mesh.attach(parent) for parent in parents]
        self._uniforms = Uniforms(*self._nodes, first=1)
        for node in self._nodes:
            node.set_shader_inputs(bones=ensemble.table.texture, stride=self._stride)
            node.hide()

    def add(self, who: Hashable, stance: Stance, light: Point, *layers: Layer) -> None:
        """A copy, for this frame. One with a name, and not None, eases from each set of clips to the next."""
        row: tuple[float, ...] = (
            self._number,
            -1 if who is None else self._ensemble.memory_of(who),
            *stance,
            *light,
        )
        for name, phase, weight in layers:
            if name not in self._baked:
                self.rehearse(name)
            row += (self._baked[name], phase, weight)
        row += _NO_LAYERS[len(layers)]
        self._rows += row
        if who is not None:
            self._ensemble.latest[who] = self._ensemble.clock_s, self._rows, row

    def rehearse(self, name: str) -> None:
        """Bake a clip, which otherwise waits for its first use."""
        self._baked[name] = self._ensemble.learn(self._clips[name], self._bones)

    def hand_in(self, rows: list[float], first: int) -> int:
        """Move to `rows` as many copies as fit from the texel `first`. Returns the next free texel."""
        if not (self._rows or self._shown):
            return first
        count = min(len(self._rows) // COLUMNS, (TEXELS - first) // self._stride)
        rows += self._rows[: count * COLUMNS]
        self._rows.clear()
        if first != self._first:
            self._first = first
            self._uniforms.set(first=first)
        if count != self._shown:
            self._shown = count
            for node in self._nodes:
                draw_copies(node, count)
        return first + count * self._stride


class Ensemble:
    """Add each copy that is in view to its role, and then show them all, once a frame."""

    def __init__(self) -> None:
        self.table = Table(TEXELS, 4)
        self._texels = np.zeros((TEXELS, 4), np.float32)
        self.clock_s = 0.0
        self.latest: dict[Hashable, tuple[float, list[float], tuple[float, ...]]] = {}  # when, where and what
        self._roles: list[Role] = []
        self._skeletons = np.zeros((0, MOST_BONES + 1, 8))
        self._clips = np.zeros((MOST_CLIPS, FRAMES + 1, MOST_BONES + 1, 4), np.float32)
        self._learnt: dict[Hashable, int] = {}
        self._names: dict[Hashable, int] = {}
        self._memories = np.zeros((MOST_REMEMBERED, 2, MOST_BONES + 1, 4))  # last posture, and yet to settle
        self._playing = np.zeros(MOST_REMEMBERED)

    def role(
        self, rig: Rig, clips: Mapping[str, Clip], parents: Iterable[Node], rest: Posture | None = None
    ) -> Role:
        """`rest` is added to every posture."""
        skeleton = np.zeros((1, MOST_BONES + 1, 8))
        skeleton[0, 0, 0] = count = len(rig.index)
        skeleton[0, 1 : count + 1, 0] = [0 if parent is None else parent + 1 for parent in rig.parents]
        skeleton[0, 1 : count + 1, 1:4] = rig.pivots
        skeleton[0, :, 4:] = np.nan_to_num(tabulate(rest or {}, rig.index))
        self._skeletons = np.concatenate([self._skeletons, skeleton])
        self._roles.append(Role(self, len(self._roles), rig, clips, parents))
        return self._roles[-1]

    def repeat(self, who: Hashable, within_s: float) -> bool:
        """Add a copy just as it last was, if that was lately enough."""
        added_s, rows, row = self.latest.get(who, _NEVER)
        if recent := self.clock_s - added_s < within_s:
            rows += row
        return recent

    def learn(self, clip: Clip, bones: Mapping[str, int]) -> int:
        key = id(clip), *bones
        if key not in self._learnt:
            self._clips[len(self._learnt)] = bake(clip, bones)
            self._learnt[key] = len(self._learnt)
        return self._learnt[key]

    def memory_of(self, who: Hashable) -> int:
        number = self._names.setdefault(who, len(self._names))
        return number if number < MOST_REMEMBERED else -1

    def show(self, elapsed_s: float) -> None:
        rows: list[float] = []
        used = 0
        for role in self._roles:
            used = role.hand_in(rows, used)
        copies = np.frombuffer(struct.pack(f"{len(rows)}d", *rows)).reshape(-1, COLUMNS)  # the quickest way
        unsettled, self.clock_s = (
            math.exp(-elapsed_s / SETTLING_S),
            self.clock_s + max(elapsed_s, LEAST_FRAME_S),
        )
        pose(copies, self._skeletons, self._clips, self._memories, self._playing, unsettled, self._texels)
        self.table.write(self._texels[:used])
