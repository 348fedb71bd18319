"""Skin weights, as functions of position. Layers of clothing share one, and so bend together."""
from hero.skeleton import BONES, SCARF_BONES
from rig.maths import Array, ease, unit
from tailor.weights import Skin, Weights, hand_over


def trunk(point: Array) -> Weights:
    """The spine, with the collar bones taking over toward the shoulders."""
    x, _, z = point
    spine = hand_over(z, {"hips": 1}, (1.06, 1.17, "spine"), (1.17, 1.30, "chest"),
                      (1.45, 1.53, "neck"))
    reach = ease(.06, .19, abs(x)) * ease(1.25, 1.40, z)
    return hand_over(reach, spine, (0, 1.2, "leftShoulder" if x > 0 else "rightShoulder"))


def wing(point: Array) -> Weights:
    """The top of the winged shoulder is hinged, to make way for a raised arm."""
    x, _, z = point
    return hand_over(ease(.07, .16, x) * ease(1.30, 1.44, z), trunk(point), (0, 1, "leftWing"))


def hood(point: Array) -> Weights:
    _, y, z = point
    return hand_over(y, hand_over(z, {"neck": 1}, (1.45, 1.54, "head")), (.11, .22, "hoodTip"))


def collar(point: Array) -> Weights:
    return hand_over(point[2], {"chest": 1}, (1.44, 1.56, "neck"))


def arm(point: Array) -> Weights:
    return hand_over(point[0], {"leftShoulder": 1}, (.11, .22, "leftUpperArm"),
                     (.41, .49, "leftLowerArm"), (.68, .72, "leftHand"))


def leg(point: Array) -> Weights:
    return hand_over(point[2], {"hips": 1}, (1.04, .85, "leftUpperLeg"),
                     (.60, .46, "leftLowerLeg"), (.13, .07, "leftFoot"))


def foot(point: Array) -> Weights:
    return hand_over(point[1], {"leftFoot": 1}, (-.08, -.125, "leftToes"))


def coat(point: Array) -> Weights:
    _, y, z = point
    panels = hand_over(y, {"leftCoatFront": 1}, (-.10, .12, "leftCoatBack"))
    return hand_over(z, panels, (.90, 1.05, "hips"))


def sash(point: Array) -> Weights:
    return hand_over(point[2], {"hips": 1}, (1.08, 1.02, "sash"), (1.0, .90, "sashTip"))


def scarf(tail: str, along: float) -> Weights:
    """`along` counts bones from the neck."""
    return hand_over(along, {"chest": 1},
                     *((i - .5, i + .5, f"{tail}{i}") for i in range(SCARF_BONES)))


def digit(*bones: str) -> Skin:
    """A finger or thumb, which is straight at rest."""
    root = BONES[bones[0]].position
    along = unit(BONES[bones[-1]].position - root)
    starts = [float((BONES[bone].position - root) @ along) for bone in bones]
    joints = [(start - .009, start + .009, bone) for start, bone in zip(starts, bones)]
    return lambda point: hand_over(float((point - root) @ along), {"leftHand": 1}, *joints)
