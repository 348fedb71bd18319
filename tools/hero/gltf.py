"""Writes the skeleton, shells and clips as glTF, turned so that Y is up and he faces +Z."""
from typing import Sequence

import numpy as np

import palette
from clips import Clip
from cloth import dressed_figure
from glb import INDICES, VERTICES, Glb, Json
from maths import BACK, LEFT, UP, Array, array, quaternion
from shell import Shell
from skeleton import BONES, offset
from skin import Weights

TO_GLTF = array((LEFT, UP, -BACK))
NODES = {name: index for index, name in enumerate(BONES)}
BLINK_SECONDS = .08  # To close, and again to open.


def add_skeleton(glb: Glb) -> None:
    """The bones become the first nodes, and the only skin."""
    inverse_binds = []
    for name, bone in BONES.items():
        node: Json = {"name": name, "translation": (TO_GLTF @ offset(name)).round(6).tolist()}
        children = [NODES[child] for child in BONES if BONES[child].parent == name]
        glb.add("nodes", node | {"children": children} if children else node)
        columns = np.eye(4)
        columns[3, :3] = -TO_GLTF @ bone.position
        inverse_binds.append(columns)
    glb.add("skins", {"joints": list(NODES.values()),
                      "inverseBindMatrices": glb.accessor(inverse_binds)})


def influences(weights: Weights) -> tuple[list[int], list[int]]:
    """The four strongest joints, and their weights as bytes that sum to 255."""
    strongest = sorted(weights, key=lambda bone: -weights[bone])[:4]
    total = sum(weights[bone] for bone in strongest)
    shares = [round(255 * weights[bone] / total) for bone in strongest]
    shares[0] += 255 - sum(shares)
    unused = [0] * (4 - len(strongest))
    joints = [NODES[bone] if share else 0 for bone, share in zip(strongest, shares)]
    return joints + unused, shares + unused


def make_primitive(glb: Glb, shells: Sequence[Shell], morphed: Sequence[Shell]) -> Json:
    """A point becomes one vertex for each colour that meets at it. They share its normal, so the
    outline has no gaps. A colour's alpha is the outline's width."""
    vertices: dict[tuple[int, int, str], int] = {}
    indices = [vertices.setdefault((number, point, color), len(vertices))
               for number, shell in enumerate(shells)
               for triangle, color in zip(shell.triangles, shell.colors) for point in triangle]

    def positions(of: Sequence[Shell]) -> Array:
        return array([of[number].points[point] for number, point, _ in vertices]) @ TO_GLTF.T

    normals = array([shells[number].normals[point] for number, point, _ in vertices]) @ TO_GLTF.T
    colors = array([(*palette.linear(color), shells[number].outline)
                    for number, _, color in vertices])
    joints, weights = zip(*(influences(shells[number].weights[point])
                            for number, point, _ in vertices))
    primitive: Json = {
        "indices": glb.accessor(indices, "u2", target=INDICES),
        "attributes": {
            "POSITION": glb.accessor(positions(shells), target=VERTICES, bounded=True),
            "NORMAL": glb.accessor(normals, target=VERTICES),
            "COLOR_0": glb.accessor(np.rint(colors * 65535), "u2", target=VERTICES,
                                    normalized=True),
            "JOINTS_0": glb.accessor(joints, "u1", target=VERTICES),
            "WEIGHTS_0": glb.accessor(weights, "u1", target=VERTICES, normalized=True),
        },
    }
    if morphed:
        moves = positions(morphed) - positions(shells)
        primitive["targets"] = [{"POSITION": glb.accessor(moves, target=VERTICES, bounded=True)}]
    return primitive


def add_part(glb: Glb, name: str, shells: Sequence[Shell], *, unlit: bool = False,
             blinking: Sequence[Shell] = ()) -> int:
    """A skinned node, mesh and material that share one name. Returns the node."""
    material: Json = {"name": name, "pbrMetallicRoughness": {"metallicFactor": 0}}
    if unlit:
        material["extensions"] = {"KHR_materials_unlit": {}}
        glb.document["extensionsUsed"] = ["KHR_materials_unlit"]
    primitive = make_primitive(glb, shells, blinking) | {"material": glb.add("materials", material)}
    mesh: Json = {"name": name, "primitives": [primitive]}
    if blinking:
        mesh.update(weights=[0], extras={"targetNames": ["blink"]})
    return glb.add("nodes", {"name": name, "mesh": glb.add("meshes", mesh), "skin": 0})


def rotation_keys(rotations: Sequence[Array]) -> Array:
    """Quaternions, each on the same side as the one before."""
    keys = array([quaternion(TO_GLTF @ rotation @ TO_GLTF.T) for rotation in rotations])
    for before, key in zip(keys, keys[1:]):
        key *= 1 if before @ key >= 0 else -1
    return keys


def add_clip(glb: Glb, clip: Clip, face_node: int) -> None:
    animation: Json = {"name": clip.name, "samplers": [], "channels": []}

    def add_channel(node: int, path: str, times: int, values: Array) -> None:
        animation["channels"].append({"sampler": len(animation["samplers"]),
                                      "target": {"node": node, "path": path}})
        animation["samplers"].append({"input": times, "output": glb.accessor(values)})

    seconds = np.linspace(0, clip.duration, round(clip.duration * clip.rate) + 1)
    times = glb.accessor(seconds, bounded=True)
    figures = [dressed_figure(clip, time) for time in seconds]
    add_channel(NODES["hips"], "translation", times,
                array([TO_GLTF @ figure.hips for figure in figures]))
    for bone in figures[0].local:
        add_channel(NODES[bone], "rotation", times,
                    rotation_keys([figure.local[bone] for figure in figures]))
    if clip.blinks:
        moments = [shut + BLINK_SECONDS * step for shut in clip.blinks for step in (-1, 0, 1)]
        add_channel(face_node, "weights", glb.accessor(moments, bounded=True),
                    array([0, 1, 0] * len(clip.blinks)))
    glb.add("animations", animation)
