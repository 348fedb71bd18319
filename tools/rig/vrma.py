"""Writes clips as a VRM Animation 1.0 file, which any humanoid can play."""
from typing import Sequence

import numpy as np

from rig.clip import Clip
from rig.figure import make_figure
from rig.glb import Glb, Json
from rig.humanoid import HUMANOID, add_nodes, human_bones
from rig.maths import TO_GLTF, Array, array, quaternion

SHORT_MAX = 32767


def rotation_keys(rotations: Sequence[Array]) -> Array:
    """Quaternions as 16-bit numbers, each on the same side as the one before."""
    keys = array([quaternion(TO_GLTF @ rotation @ TO_GLTF.T) for rotation in rotations])
    for before, key in zip(keys, keys[1:]):
        key *= 1 if before @ key >= 0 else -1
    return array(np.rint(keys * SHORT_MAX))


def add_clip(glb: Glb, clip: Clip, nodes: dict[str, int]) -> None:
    animation: Json = {"name": clip.name, "samplers": [], "channels": []}

    def add_channel(node: str, path: str, times: Array, output: int) -> None:
        animation["channels"].append({"sampler": len(animation["samplers"]),
                                      "target": {"node": nodes[node], "path": path}})
        animation["samplers"].append({"input": glb.accessor(times, bounded=True), "output": output})

    times = np.linspace(0, clip.duration, round(clip.duration * clip.rate) + 1)
    figures = [make_figure(clip.pose(time)) for time in times]
    hips = array([TO_GLTF @ figure.hips for figure in figures]).round(5) + 0
    add_channel("hips", "translation", times, glb.accessor(hips))
    for bone in HUMANOID:
        keys = rotation_keys([figure.local[bone] for figure in figures])
        count = 1 if (keys == keys[0]).all() else len(keys)
        add_channel(bone, "rotation", times[:count],
                    glb.accessor(keys[:count], "i2", normalized=True))
    for face, rows in clip.faces.items():  # The format keeps a weight in a node's x.
        moments, weights = array(rows).T
        add_channel(face, "translation", moments, glb.accessor(np.outer(weights, (1, 0, 0))))
    glb.add("animations", animation)


def make_vrma(clips: Sequence[Clip]) -> bytes:
    glb = Glb()
    nodes = add_nodes(glb, HUMANOID)
    faces = {face: glb.add("nodes", {"name": face}) for clip in clips for face in clip.faces}
    for clip in clips:
        add_clip(glb, clip, nodes | faces)
    content: Json = {"specVersion": "1.0", "humanoid": human_bones(nodes)}
    if faces:
        content["expressions"] = {"preset": {face: {"node": node} for face, node in faces.items()}}
    glb.document["extensions"] = glb.extension("VRMC_vrm_animation", content)
    glb.document["scene"] = glb.add("scenes", {"nodes": [nodes["hips"], *faces.values()]})
    return glb.to_bytes()
