"""The skeleton of everything on two legs, facing +y with its feet at the origin."""

from collections.abc import Mapping, Sequence

from songwreck.stage.colours import Colour
from songwreck.stage.models.meshes import Mesh, join
from songwreck.stage.models.rigs import Bone, Rig
from songwreck.stage.models.shapes import lathe

HIP_M, KNEE_M, SHOULDER_M, ELBOW_M, NECK_M = 0.8, 0.44, 1.24, 1.0, 1.33
LEG_X, ARM_X = 0.1, 0.235
_ROUNDED_SIDES = 7  # a limb with fewer has pointed ends


def limb(
    x: float, top: float, bottom: float, radii: tuple[float, float], colour: Colour, sides: int = 9
) -> Mesh:
    """Rounded at both ends, so that a bent joint shows no gap."""
    upper, lower = radii
    profile = [(0, bottom - lower), (0.75 * lower, bottom - 0.65 * lower), (lower, bottom)]
    profile += [(upper, top), (0.75 * upper, top + 0.65 * upper), (0, top + upper)]
    if sides < _ROUNDED_SIDES:
        profile = [profile[index] for index in (0, 2, 3, 5)]
    return lathe(profile, sides).moved((x, 0, 0)).painted(colour)


def biped(parts: Mapping[str, Sequence[Mesh]], more: Sequence[Bone] = ()) -> Rig:
    """Limbs are modelled on the right, and mirrored for the left."""
    bones = [
        Bone("hips", None, (0, 0, HIP_M), parts["hips"]),
        Bone("chest", "hips", (0, 0, HIP_M + 0.08), parts["chest"]),
        Bone("head", "chest", (0, 0, NECK_M), parts["head"]),
    ]
    joints = [("arm", None, ARM_X, SHOULDER_M), ("forearm", "arm", ARM_X, ELBOW_M)]
    joints += [("thigh", None, LEG_X, HIP_M), ("shin", "thigh", LEG_X, KNEE_M)]
    for side, sign in (("left", -1), ("right", 1)):
        for name, above, x, z in joints:
            parent = f"{side}_{above}" if above else "chest" if name == "arm" else "hips"
            meshes = [part.scaled((sign, 1, 1)) for part in parts[name]]
            bones.append(Bone(f"{side}_{name}", parent, (sign * x, 0, z), meshes))
    return Rig(*bones, *more)


def both_sides(mesh: Mesh) -> Mesh:
    return join([mesh, mesh.scaled((-1, 1, 1))])
