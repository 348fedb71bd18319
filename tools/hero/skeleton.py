"""The bones, in a T-pose. Humanoid ones have VRM's names, and none is rotated at rest."""
from typing import NamedTuple

from maths import MIRROR, Array, Row, array

ARM_HEIGHT = 1.405
SIDES = {"left": 1, "right": -1}  # The sign of x.

SCARF_TAILS = {"scarfLong": (.035, .17), "scarfShort": (-.035, .135)}  # x, and a bone's length.
SCARF_BONES = 7
SCARF_ROOT_Y, SCARF_ROOT_Z = .10, 1.50

# Name: parent, and the joint's place.
JointTable = dict[str, tuple[str, Row]]
MIDDLE: JointTable = {
    "hips": ("", (0, 0, .97)),
    "spine": ("hips", (0, 0, 1.11)),
    "chest": ("spine", (0, 0, 1.24)),
    "neck": ("chest", (0, 0, 1.46)),
    "head": ("neck", (0, 0, 1.54)),
    "hoodTip": ("head", (0, .11, 1.67)),
    "sash": ("hips", (.07, -.112, 1.07)),
    "sashTip": ("sash", (.085, -.138, .95)),
}
LEFT_SIDE: JointTable = {
    "leftShoulder": ("chest", (.04, 0, ARM_HEIGHT)),
    "leftWing": ("leftShoulder", (.10, 0, 1.45)),
    "leftUpperArm": ("leftShoulder", (.175, 0, ARM_HEIGHT)),
    "leftLowerArm": ("leftUpperArm", (.45, 0, ARM_HEIGHT)),
    "leftHand": ("leftLowerArm", (.70, 0, ARM_HEIGHT)),
    "leftGrip": ("leftHand", (.795, 0, ARM_HEIGHT - .025)),  # Inside the fist, for the chain.
    "leftUpperLeg": ("hips", (.10, .012, .95)),
    "leftLowerLeg": ("leftUpperLeg", (.10, .012, .53)),
    "leftFoot": ("leftLowerLeg", (.10, .012, .09)),
    "leftToes": ("leftFoot", (.10, -.105, .015)),
    "leftCoatFront": ("hips", (.09, -.05, 1.0)),
    "leftCoatBack": ("hips", (.08, .06, 1.02)),
}


class Bone(NamedTuple):
    parent: str
    position: Array


def make_bones() -> dict[str, Bone]:
    bones = {name: Bone(parent, array(at)) for name, (parent, at) in (MIDDLE | LEFT_SIDE).items()}
    for name, (parent, at) in LEFT_SIDE.items():
        bones[name.replace("left", "right")] = Bone(parent.replace("left", "right"),
                                                    array(at) * MIRROR)
    for tail, (x, length) in SCARF_TAILS.items():  # They rest streaming straight back.
        for i in range(SCARF_BONES):
            bones[f"{tail}{i}"] = Bone(f"{tail}{i - 1}" if i else "chest",
                                       array((x, SCARF_ROOT_Y + length * i, SCARF_ROOT_Z)))
    return bones


BONES = make_bones()  # Parents come first.


def offset(name: str) -> Array:
    """From a bone's parent to it, at rest."""
    parent, position = BONES[name]
    return position - BONES[parent].position if parent else position
