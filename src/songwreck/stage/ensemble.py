"""Many jointed models, all posed by one compiled loop into one table. Each model is one draw call."""

import math
from collections.abc import Hashable, Iterable, Mapping

import numpy as np

from songwreck.arrays import Floats
from songwreck.native import kernel
from songwreck.stage.cameras import Point
from songwreck.stage.clips import FRAMES, MOST_BONES, Clip, Posture, bake, tabulate
from songwreck.stage.nodes import Node
from songwreck.stage.rigs import Rig, draw_copies
from songwreck.stage.shaders import Uniforms
from songwreck.stage.textures import Table

Stance = tuple[float, float, float, float, float, float, float]  # x, y, z, heading, pitch, roll and size
Layer = tuple[str, float, float]  # a clip, its phase, and how far it covers the layers before it

LAYERS = 4
TEXELS, MOST_CLIPS, MOST_REMEMBERED = 6144, 128, 256
SETTLING_S = 0.07
_FIRST_LAYER = 12
_COLUMNS = _FIRST_LAYER + 3 * LAYERS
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
        self._stride, self._shown = 1 + 3 * len(rig.index), 0
        self._rows: list[float] = []
        self._nodes = [rig.mesh.attach(parent) for parent in parents]
        self._uniforms = Uniforms(*self._nodes, first=1)
        for node in self._nodes:
            node.set_shader_inputs(bones=ensemble.table.texture, stride=self._stride)
            node.hide()

    def add(self, who: Hashable, stance: Stance, light: Point, *layers: Layer) -> None:
        """A copy, for this frame. One with a name, and not None, eases from each set of clips to the next."""
        rows = self._rows
        rows += (self._number, -1 if who is None else self._ensemble.memory_of(who), *stance, *light)
        for name, phase, weight in layers:
            if name not in self._baked:
                self._baked[name] = self._ensemble.learn(self._clips[name], self._bones)
            rows += (self._baked[name], phase, weight)
        rows += _NO_LAYERS[len(layers)]

    def hand_in(self, rows: list[float], first: int) -> int:
        """Move to `rows` as many copies as fit from the texel `first`. Returns the next free texel."""
        if not (self._rows or self._shown):
            return first
        count = min(len(self._rows) // _COLUMNS, (TEXELS - first) // self._stride)
        rows += self._rows[: count * _COLUMNS]
        self._rows.clear()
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

    def learn(self, clip: Clip, bones: Mapping[str, int]) -> int:
        key = id(clip), *bones
        if key not in self._learnt:
            self._clips[len(self._learnt)] = bake(clip, bones)
            self._learnt[key] = len(self._learnt)
        return self._learnt[key]

    def memory_of(self, who: Hashable) -> int:
        number = self._names.setdefault(who, len(self._names))
        return number if number < MOST_REMEMBERED else -1

    def show(self, elapsed_s: float) -> Floats:
        """Returns the texels that it wrote."""
        rows: list[float] = []
        used = 0
        for role in self._roles:
            used = role.hand_in(rows, used)
        copies, unsettled = np.array(rows, float).reshape(-1, _COLUMNS), math.exp(-elapsed_s / SETTLING_S)
        _pose(copies, self._skeletons, self._clips, self._memories, self._playing, unsettled, self._texels)
        self.table.write(self._texels[:used])
        return self._texels[:used]


@kernel
def _pose(
    copies: Floats,
    skeletons: Floats,
    clips: Floats,
    memories: Floats,
    playing: Floats,
    unsettled: float,
    texels: Floats,
) -> None:
    """A change of clips keeps the gap to the last posture and lets it die away, so movements stay crisp."""
    posture, joints = np.zeros((skeletons.shape[1], 4)), np.zeros((skeletons.shape[1], 3, 4))
    own, texel, frames = np.zeros((3, 4)), 0, clips.shape[1] - 1
    for copy in range(len(copies)):
        role, memory, mix = int(copies[copy, 0]), int(copies[copy, 1]), 0.0
        count = int(skeletons[role, 0, 0]) + 1
        for bone in range(count):
            for axis in range(4):
                posture[bone, axis] = 0
        for column in range(_FIRST_LAYER, _COLUMNS, 3):
            clip, step, weight = int(copies[copy, column]), copies[copy, column + 1], copies[copy, column + 2]
            if weight <= 0:
                continue
            mix, step = 131 * mix + clip + 1, step % 1 * frames
            frame = min(int(step), frames - 1)
            for bone in range(count):
                for axis in range(4):
                    start = clips[clip, frame, bone, axis]
                    if not math.isnan(start):
                        goal = start + (clips[clip, frame + 1, bone, axis] - start) * (step - frame)
                        posture[bone, axis] += (goal - posture[bone, axis]) * weight
        if memory >= 0:
            changed = playing[memory] != 0 and playing[memory] != mix
            playing[memory] = mix
            for bone in range(count):
                for axis in range(4):
                    gap = memories[memory, 1, bone, axis]
                    if changed:
                        gap = memories[memory, 0, bone, axis] - posture[bone, axis]
                        gap = (gap + math.pi) % (2 * math.pi) - math.pi
                    gap = gap * unsettled if abs(gap) > 1e-6 else 0.0
                    posture[bone, axis] += gap
                    memories[memory, 0, bone, axis] = posture[bone, axis]
                    memories[memory, 1, bone, axis] = gap

        for axis in range(3):
            texels[texel, axis] = copies[copy, 9 + axis]
        texel += 1
        for bone in range(count):
            x, y, z, size = copies[copy, 6], copies[copy, 7], -copies[copy, 5], copies[copy, 8]
            for axis in range(4):
                posture[bone, axis] += skeletons[role, bone, 4 + axis]
            if bone:
                x, y, z = posture[bone, 0], posture[bone, 1], posture[bone, 2]
                size = max(1 + posture[bone, 3], 0.0)
            sx, sy, sz, cx, cy, cz = (
                math.sin(x),
                math.sin(y),
                math.sin(z),
                math.cos(x),
                math.cos(y),
                math.cos(z),
            )
            own[0, 0], own[0, 1], own[0, 2] = cz * cy, cz * sy * sx - sz * cx, cz * sy * cx + sz * sx
            own[1, 0], own[1, 1], own[1, 2] = sz * cy, sz * sy * sx + cz * cx, sz * sy * cx - cz * sx
            own[2, 0], own[2, 1], own[2, 2] = -sy, cy * sx, cy * cx
            for row in range(3):
                own[row, 3] = skeletons[role, bone, 1 + row] if bone else copies[copy, 2 + row]
                for axis in range(3):
                    own[row, axis] *= size
                    own[row, 3] += own[row, axis] * (
                        -skeletons[role, bone, 1 + axis] if bone else posture[0, axis]
                    )
            parent = int(skeletons[role, bone, 0])
            for row in range(3):
                for column in range(4):
                    total = own[row, column]
                    if bone:
                        total = joints[parent, row, 3] if column == 3 else 0.0
                        for axis in range(3):
                            total += joints[parent, row, axis] * own[axis, column]
                        texels[texel + row, column] = total
                    joints[bone, row, column] = total
            texel += 3 if bone else 0
