"""A humanoid 1.78 m tall in VRM's T-pose, with VRM's names. No bone is rotated at rest."""
from typing import NamedTuple

from rig.glb import Glb, Json
from rig.maths import MIRROR, TO_GLTF, Array, Row, array

ARM_HEIGHT = 1.405
SIDES = {"left": 1, "right": -1}  # The sign of x.

JointTable = dict[str, tuple[str, Row]]  # Name: parent, and the joint's place.
JOINTS: JointTable = {
    "hips": ("", (0, 0, .97)),
    "spine": ("hips", (0, 0, 1.11)),
    "chest": ("spine", (0, 0, 1.24)),
    "neck": ("chest", (0, 0, 1.46)),
    "head": ("neck", (0, 0, 1.54)),
    "leftShoulder": ("chest", (.04, 0, ARM_HEIGHT)),
    "leftUpperArm": ("leftShoulder", (.175, 0, ARM_HEIGHT)),
    "leftLowerArm": ("leftUpperArm", (.45, 0, ARM_HEIGHT)),
    "leftHand": ("leftLowerArm", (.70, 0, ARM_HEIGHT)),
    "leftThumbMetacarpal": ("leftHand", (.722, -.018, ARM_HEIGHT - .008)),
    "leftThumbProximal": ("leftThumbMetacarpal", (.752, -.048, ARM_HEIGHT - .008)),
    "leftThumbDistal": ("leftThumbProximal", (.774, -.070, ARM_HEIGHT - .008)),
    "leftUpperLeg": ("hips", (.10, .012, .95)),
    "leftLowerLeg": ("leftUpperLeg", (.10, .012, .53)),
    "leftFoot": ("leftLowerLeg", (.10, .012, .09)),
    "leftToes": ("leftFoot", (.10, -.105, .015)),
}
HEEL_TO_BALL = .17  # Metres.

# The knuckle's x and y, and the finger's length.
FINGERS = {"Index": (.795, -.035, .088), "Middle": (.798, -.0117, .096),
           "Ring": (.795, .0117, .089), "Little": (.788, .035, .072)}
PHALANGES = {"Proximal": 0, "Intermediate": .44, "Distal": .73}  # Shares of that length.


class Bone(NamedTuple):
    parent: str
    position: Array


Skeleton = dict[str, Bone]  # Parents come first.


def finger_joints() -> JointTable:
    joints: JointTable = {}
    for finger, (x, y, length) in FINGERS.items():
        parent = "leftHand"
        for phalanx, share in PHALANGES.items():
            joints[f"left{finger}{phalanx}"] = (parent, (x + length * share, y, ARM_HEIGHT))
            parent = f"left{finger}{phalanx}"
    return joints


def make_skeleton(joints: JointTable) -> Skeleton:
    """Each joint whose name starts with "left" gains a twin on the right."""
    left = {name: Bone(parent, array(at)) for name, (parent, at) in joints.items()}
    return left | {name.replace("left", "right"): Bone(parent.replace("left", "right"), at * MIRROR)
                   for name, (parent, at) in left.items() if name.startswith("left")}


HUMANOID = make_skeleton(JOINTS | finger_joints())


def offset(name: str, skeleton: Skeleton = HUMANOID) -> Array:
    """From a bone's parent to it, at rest."""
    parent, position = skeleton[name]
    return position - skeleton[parent].position if parent else position


def add_nodes(glb: Glb, skeleton: Skeleton) -> dict[str, int]:
    """Makes the bones a file's first nodes, and returns their numbers."""
    nodes = {name: index for index, name in enumerate(skeleton)}
    for name in skeleton:
        translation = (TO_GLTF @ offset(name, skeleton)).round(5) + 0
        node: Json = {"name": name, "translation": translation.tolist()}
        children = [nodes[child] for child, bone in skeleton.items() if bone.parent == name]
        glb.add("nodes", node | {"children": children} if children else node)
    return nodes


def human_bones(nodes: dict[str, int]) -> Json:
    """The "humanoid" of both VRM and VRMA."""
    return {"humanBones": {name: {"node": nodes[name]} for name in HUMANOID if name in nodes}}
