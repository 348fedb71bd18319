"""From a pose to the rotations of bones. Limbs are worked out for the left side, and reflected."""
from dataclasses import dataclass, field
from math import asin, atan2, cos, degrees, radians, sin
from typing import Union

import numpy as np

from rig.humanoid import FINGERS, HUMANOID, PHALANGES, SIDES, offset
from rig.maths import (BACK, FORWARD, LEFT, UP, Array, array, corner, cross, ease, part_of,
                       reflected, turn, unit)
from rig.pose import Arm, Bend, Foot, Hand, Leg, Pose, mirrored

FIST_CURLS = (84, 100, 62)  # Degrees at each of a finger's joints.
TOES_LEAVE_FLOOR = .1  # The height in metres by which bent toes have straightened.
# The metres of body round each joint that may touch the floor.
FLESH = {"hips": .115, "spine": .11, "chest": .12, "neck": .11, "head": .12, "UpperArm": .06,
         "LowerArm": .04, "Hand": .03, "LowerLeg": .07, "Foot": .06, "Toes": .015}


@dataclass
class Figure:
    """A posed humanoid. Bones that are not set follow their parents."""
    hips: Array
    local: dict[str, Array] = field(default_factory=dict)  # Rotations from each bone's parent.

    def rotation(self, bone: str) -> Array:
        if not bone:
            return np.eye(3)
        return self.rotation(HUMANOID[bone].parent) @ self.local.get(bone, np.eye(3))

    def position(self, bone: str) -> Array:
        parent = HUMANOID[bone].parent
        return self.position(parent) + self.rotation(parent) @ offset(bone) if parent else self.hips

    def lowest(self) -> float:
        crown = self.position("head") + self.rotation("head") @ UP * FLESH["head"]
        return min(float(crown[2]) - FLESH["head"],
                   *(float(self.position(side + bone)[2]) - radius for bone, radius in FLESH.items()
                     for side in (("",) if bone in HUMANOID else SIDES)))


def bend_matrix(bend: Bend, share: float = 1) -> Array:
    return (turn(UP, bend.twist * share) @ turn(LEFT, bend.forward * share)
            @ turn(BACK, bend.lean * share))


def make_trunk(pose: Pose) -> Figure:
    figure = Figure(offset("hips") + array(pose.shift[:3]) @ array((LEFT, FORWARD, UP)))
    figure.local["hips"] = bend_matrix(pose.hips)
    figure.local["spine"] = figure.local["chest"] = bend_matrix(pose.back, .5)
    look = figure.rotation("chest").T @ bend_matrix(pose.head)
    figure.local["neck"], figure.local["head"] = part_of(look, .4), part_of(look, .6)
    return figure


def finger_bones(grip: float, point: float) -> dict[str, Array]:
    """A loose hand curls most at its little finger, and an open one fans out."""
    bones = {}
    for number, finger in enumerate(FINGERS):
        closed = grip * (1 + (number - 1.5) * .36 * (1 - grip)) * (1 - point * (number < 2))
        for phalanx, curl in zip(PHALANGES, FIST_CURLS):
            bones[finger + phalanx] = turn(BACK, curl * closed)
        fan = turn(UP, (number - 1.3) * 7 * (1 - ease(0, .5, grip)))
        bones[finger + "Proximal"] = fan @ bones[finger + "Proximal"]
    across = unit(UP + .45 * (LEFT + BACK))
    return bones | {"ThumbMetacarpal": turn(LEFT, 48 * grip ** .6) @ turn(UP, 12 * grip ** .3),
                    "ThumbProximal": turn(across, 36 * grip),
                    "ThumbDistal": turn(across, 55 * grip)}


def arm_bones(arm: Arm) -> dict[str, Array]:
    """The collar bone follows the arm up and forward, as a real shoulder does."""
    upper = turn(LEFT, -arm.swing) @ turn(BACK, 90 - arm.spread) @ turn(LEFT, arm.twist)
    aim = upper @ LEFT
    raised = degrees(asin(np.clip(aim @ UP, -1, 1)))
    shrug = turn(UP, 11 * aim[1]) @ turn(FORWARD, .27 * max(0, raised + 20) - 4)
    return finger_bones(max(0, arm.grip), arm.point) | {
        "Shoulder": shrug, "UpperArm": shrug.T @ upper,
        "LowerArm": turn(UP, -arm.elbow) @ turn(LEFT, arm.palm / 2),
        "Hand": turn(LEFT, arm.palm / 2) @ turn(BACK, arm.wrist)}


def ball_joint(forward: float, out: float, twist: float) -> Array:
    return turn(LEFT, -forward) @ turn(FORWARD, out) @ turn(UP, twist)


def ball_angles(rotation: Array) -> tuple[float, float, float]:
    """The inverse of `ball_joint`."""
    return (degrees(atan2(rotation[1, 2], rotation[2, 2])), -degrees(asin(rotation[0, 2])),
            degrees(atan2(-rotation[0, 1], rotation[0, 0])))


def leg_bones(leg: Leg) -> dict[str, Array]:
    return {"UpperLeg": ball_joint(leg.swing, leg.spread, leg.twist),
            "LowerLeg": turn(LEFT, leg.knee), "Foot": ball_joint(-leg.point, leg.roll, leg.splay),
            "Toes": turn(LEFT, -leg.toes)}


def fold_limb(reach: Array, middle: str, end: str) -> tuple[float, float]:
    """Two-bone IK: degrees from the line of `reach` to the upper bone, and of the joint's bend."""
    upper, lower = (float(np.linalg.norm(offset(bone))) for bone in (middle, end))
    distance = min(float(np.linalg.norm(reach)), (upper + lower) * .9997)
    return corner(upper, distance, lower), 180 - corner(upper, lower, distance)


def solve_leg(trunk: Figure, foot: Union[Leg, Foot]) -> Leg:
    """Near the floor the toes stay flat on it."""
    if isinstance(foot, Leg):
        return foot
    heading = turn(UP, foot.splay)
    sole = heading @ turn(LEFT, foot.heel)
    ball = array((foot.out, -foot.forward, HUMANOID["leftToes"].position[2] + foot.up))
    reach = ball - sole @ offset("leftToes") - trunk.position("leftUpperLeg")
    lift, knee = fold_limb(reach, "leftLowerLeg", "leftFoot")
    up = -unit(reach)
    back = unit(cross(up, heading @ LEFT))
    thigh = array((cross(back, up), back, up)).T @ turn(LEFT, -lift)
    swing, spread, twist = ball_angles(trunk.rotation("hips").T @ thigh)
    flex, roll, splay = ball_angles((thigh @ turn(LEFT, knee)).T @ sole)
    toes = min(60, max(0, foot.heel)) * (1 - ease(0, TOES_LEAVE_FLOOR, foot.up))
    return Leg(swing, spread, knee, -flex, twist, roll, splay, toes)


def solve_arm(trunk: Figure, hand: Union[Arm, Hand]) -> Arm:
    if isinstance(hand, Arm):
        return hand
    wrist = array((hand.out, -hand.forward, hand.up))
    target = trunk.rotation("chest").T @ (wrist - trunk.position("chest")) - offset("leftShoulder")
    arm = Arm()
    for _ in range(3):  # The collar bone moves with the answer.
        reach = target - arm_bones(arm)["Shoulder"] @ offset("leftUpperArm")
        lift, elbow = fold_limb(reach, "leftLowerArm", "leftHand")
        along = unit(reach)
        out = unit(LEFT - along * along[0])
        bulge = cross(along, out) * -cos(radians(hand.flare)) + out * sin(radians(hand.flare))
        aim = along * cos(radians(lift)) + bulge * sin(radians(lift))
        behind = bulge * cos(radians(lift)) - along * sin(radians(lift))
        swing, spread = (degrees(atan2(-aim[1], -aim[2])) + 120) % 360 - 120, degrees(asin(aim[0]))
        rest = (turn(LEFT, -swing) @ turn(BACK, 90 - spread)).T @ behind
        arm = Arm(swing, spread, elbow, degrees(atan2(rest[2], rest[1])), *hand[4:])
    return arm


def solve_limbs(pose: Pose) -> tuple[Arm, Arm, Leg, Leg]:
    """The angles that put hands and feet where the pose has them."""
    left, right = make_trunk(pose), make_trunk(mirrored(pose))
    return (solve_arm(left, pose.left_arm), solve_arm(right, pose.right_arm),
            solve_leg(left, pose.left_leg), solve_leg(right, pose.right_leg))


def make_figure(pose: Pose) -> Figure:
    figure = make_trunk(pose)
    left_arm, right_arm, left_leg, right_leg = solve_limbs(pose)
    for bone, rotation in (arm_bones(left_arm) | leg_bones(left_leg)).items():
        figure.local["left" + bone] = rotation
    for bone, rotation in (arm_bones(right_arm) | leg_bones(right_leg)).items():
        figure.local["right" + bone] = reflected(rotation)
    figure.local["hips"] = bend_matrix(pose.tumble) @ figure.local["hips"]
    gap = figure.lowest()
    figure.hips = figure.hips - UP * gap * (pose.shift.settle if gap > 0 else 1)
    return figure
