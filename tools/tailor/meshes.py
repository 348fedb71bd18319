"""Writes the skin, and shells as skinned glTF meshes."""
from typing import NamedTuple, Sequence

import numpy as np

from rig.glb import INDICES, VERTICES, Glb, Json
from rig.humanoid import Skeleton
from rig.maths import TO_GLTF, Array, array
from tailor.materials import Palette, uv_of
from tailor.shell import Shell
from tailor.weights import Weights

Morphs = dict[str, Sequence[Shell]]  # The same shells, in other shapes.


class Pattern(NamedTuple):
    """What all of a figure's shells share."""
    bones: Skeleton
    palette: Palette


def add_skin(glb: Glb, bones: Skeleton) -> None:
    inverse_binds = np.tile(np.eye(4), (len(bones), 1, 1))
    inverse_binds[:, 3, :3] = [-TO_GLTF @ bone.position for bone in bones.values()]
    glb.add("skins", {"joints": list(range(len(bones))),
                      "inverseBindMatrices": glb.accessor(inverse_binds)})


def influences(weights: Weights, bones: Skeleton) -> tuple[list[int], list[int]]:
    """The four strongest joints, and their weights as bytes that sum to 255."""
    strongest = sorted(weights, key=lambda bone: -weights[bone])[:4]
    total = sum(weights[bone] for bone in strongest)
    shares = [round(255 * weights[bone] / total) for bone in strongest]
    shares[0] += 255 - sum(shares)
    unused = [0] * (4 - len(strongest))
    joints = [list(bones).index(bone) if share else 0 for bone, share in zip(strongest, shares)]
    return joints + unused, shares + unused


def make_primitive(glb: Glb, pattern: Pattern, shells: Sequence[Shell], morphs: Morphs) -> Json:
    """A point becomes one vertex for each colour that meets at it. They share its normal, so the
    outline has no gaps."""
    vertices: dict[tuple[int, int, str], int] = {}
    indices = [vertices.setdefault((number, point, color), len(vertices))
               for number, shell in enumerate(shells)
               for triangle, color in zip(shell.triangles, shell.colors) for point in triangle]

    def positions(of: Sequence[Shell]) -> Array:
        return array([of[number].points[point] for number, point, _ in vertices]) @ TO_GLTF.T

    normals = array([shells[number].normals[point] for number, point, _ in vertices]) @ TO_GLTF.T
    uvs = [uv_of(pattern.palette, color, shells[number].outline) for number, _, color in vertices]
    joints, weights = zip(*(influences(shells[number].weights[point], pattern.bones)
                            for number, point, _ in vertices))
    primitive: Json = {
        "indices": glb.accessor(indices, "u2", target=INDICES),
        "attributes": {
            "POSITION": glb.accessor(positions(shells), target=VERTICES, bounded=True),
            "NORMAL": glb.accessor(normals, target=VERTICES),
            "TEXCOORD_0": glb.accessor(uvs, target=VERTICES),
            "JOINTS_0": glb.accessor(joints, "u1", target=VERTICES),
            "WEIGHTS_0": glb.accessor(weights, "u1", target=VERTICES, normalized=True),
        },
    }
    if morphs:
        primitive["targets"] = [
            {"POSITION": glb.sparse((positions(morphed) - positions(shells)).round(6))}
            for morphed in morphs.values()]
    return primitive


def add_part(glb: Glb, pattern: Pattern, name: str, material: int, shells: Sequence[Shell],
             morphs: Morphs) -> int:
    """A skinned node and its mesh. Returns the node."""
    primitive = make_primitive(glb, pattern, shells, morphs) | {"material": material}
    mesh: Json = {"name": name, "primitives": [primitive]}
    if morphs:
        mesh["extras"] = {"targetNames": list(morphs)}
    return glb.add("nodes", {"name": name, "mesh": glb.add("meshes", mesh), "skin": 0})
