"""A pen's model as glTF."""
from typing import Callable, NamedTuple

import numpy as np

from realm.pen import Frame, Pen
from rig.glb import INDICES, VERTICES, Glb, Json
from rig.maths import array, quaternion

Pose = dict[str, Frame]  # Each bone, in the model's space.


class Clip(NamedTuple):
    name: str
    seconds: float
    pose: Callable[[float], Pose]  # From its start, 0, to its end, 1.
    keys: int = 16


class Model(NamedTuple):
    pen: Pen
    rest: Pose = {}
    clips: tuple[Clip, ...] = ()


def add_mesh(glb: Glb, model: Model) -> int:
    vertices, bones = model.pen.vertices, list(model.rest)
    colors = array([vertex.color for vertex in vertices]).clip(0, 1)
    colors[:, :3] = ((colors[:, :3] + .055) / 1.055) ** 2.4
    attributes = {
        "POSITION": glb.accessor(array([v.point for v in vertices]).round(4), target=VERTICES,
                                 bounded=True),
        "NORMAL": glb.accessor([v.normal for v in vertices], target=VERTICES),
        "TEXCOORD_0": glb.accessor(array([v.uv for v in vertices]).round(4), target=VERTICES),
        "TEXCOORD_1": glb.accessor([(v.pattern, 0) for v in vertices], target=VERTICES),
        "COLOR_0": glb.accessor(np.rint(colors * 65535), "u2", target=VERTICES, normalized=True)}
    if bones:
        joints = [([bones.index(bone) for bone in v.bones] + [0] * 3)[:4] for v in vertices]
        weights = [([1 / len(v.bones)] * len(v.bones) + [0] * 3)[:4] for v in vertices]
        attributes |= {"JOINTS_0": glb.accessor(joints, "u1", target=VERTICES),
                       "WEIGHTS_0": glb.accessor(weights, target=VERTICES)}
    material = {"doubleSided": True, "pbrMetallicRoughness": {"metallicFactor": 0}}
    return glb.add("meshes", {"primitives": [{
        "attributes": attributes, "material": glb.add("materials", material),
        "indices": glb.accessor(np.ravel(model.pen.triangles), "u2", target=INDICES)}]})


def add_skin(glb: Glb, rest: Pose) -> Json:
    joints = [glb.add("nodes", {"name": name, "translation": frame.origin.round(5).tolist(),
                                "rotation": quaternion(frame.turn).tolist()})
              for name, frame in rest.items()]
    binds = [np.linalg.inv(np.r_[np.c_[frame.turn, frame.origin], [[0, 0, 0, 1]]]).T.round(6)
             for frame in rest.values()]
    return {"skin": glb.add("skins", {"joints": joints,
                                      "inverseBindMatrices": glb.accessor(binds)})}


def add_clip(glb: Glb, clip: Clip, bones: list[str]) -> None:
    shares = np.linspace(0, 1, clip.keys + 1)
    poses = [clip.pose(share) for share in shares]
    times = glb.accessor(shares * clip.seconds, bounded=True)
    samplers: list[Json] = []
    channels = []
    for node, bone in enumerate(bones):
        for path, keys in (("translation", [pose[bone].origin for pose in poses]),
                           ("rotation", [quaternion(pose[bone].turn) for pose in poses])):
            channels.append({"sampler": len(samplers), "target": {"node": node, "path": path}})
            samplers.append({"input": times, "output": glb.accessor(array(keys).round(5))})
    glb.add("animations", {"name": clip.name, "samplers": samplers, "channels": channels})


def make_glb(model: Model) -> bytes:
    glb = Glb()
    skin = add_skin(glb, model.rest) if model.rest else {}
    nodes = [glb.add("nodes", {"mesh": add_mesh(glb, model)} | skin)]
    if model.rest:
        nodes.append(glb.add("nodes", {"name": "root", "children": list(range(len(model.rest)))}))
    for clip in model.clips:
        add_clip(glb, clip, list(model.rest))
    glb.document["scene"] = glb.add("scenes", {"nodes": nodes})
    return glb.to_bytes()
