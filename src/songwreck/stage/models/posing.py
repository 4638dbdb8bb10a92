"""The compiled loop of `stage.models.ensemble`, from clips to the matrices of bones."""

import math

import numpy as np

from songwreck.arrays import Floats
from songwreck.native import kernel

# A copy's row is its role, its memory or -1, its stance, its light, and then its layers.
LAYERS, _FIRST_LAYER = 4, 12
COLUMNS = _FIRST_LAYER + 3 * LAYERS


@kernel
def pose(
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
        for column in range(_FIRST_LAYER, COLUMNS, 3):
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
            sx, cx = math.sin(x), math.cos(x)
            sy, cy = (math.sin(y), math.cos(y)) if y else (0.0, 1.0)
            sz, cz = (math.sin(z), math.cos(z)) if z else (0.0, 1.0)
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
