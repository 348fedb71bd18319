"""Poses as an animator would describe them, and the bone rotations that make them.

Angles are in degrees, and both sides of the body count them alike.
"""
from dataclasses import dataclass, field
from math import acos, degrees
from typing import NamedTuple, Sequence, Union

import numpy as np

from maths import BACK, FORWARD, LEFT, UP, Array, array, cross, curve, turn, unit
from skeleton import BONES, SIDES, offset


class Shift(NamedTuple):
    """Metres."""
    left: float = 0
    forward: float = 0
    up: float = 0


class Bend(NamedTuple):
    forward: float = 0
    twist: float = 0  # Toward his left.
    lean: float = 0  # Toward his left.


class Arm(NamedTuple):
    swing: float = 0  # Forward from hanging.
    spread: float = 0  # Outward from hanging: 90 is level, and 180 straight up.
    elbow: float = 0
    twist: float = 0  # Turns the forearm in across the body.
    wrist: float = 0  # Toward the palm.


class Leg(NamedTuple):
    """A leg in the air."""
    swing: float = 0
    spread: float = 0
    knee: float = 0
    point: float = 0  # Of the toes.


class Foot(NamedTuple):
    """A leg placed by the ball of its foot, in metres from the origin."""
    out: float
    forward: float = 0
    up: float = 0
    heel: float = 0  # Degrees that the heel is raised.
    splay: float = 0  # Degrees that toes and knee turn out.


class Pose(NamedTuple):
    shift: Shift  # Of the hips.
    hips: Bend
    back: Bend  # From the hips.
    head: Bend  # From the hips' rest, so that he keeps his eyes level whatever his back does.
    left_arm: Arm
    right_arm: Arm
    left_leg: Union[Leg, Foot]
    right_leg: Union[Leg, Foot]


def between(keys: Sequence[tuple[float, Pose]], time: float) -> Pose:
    """The pose at a time, from keys of (time, pose) whose legs are all of one kind."""
    times, poses = zip(*keys)
    return Pose(*(type(part[0])(*curve(times, part, time)) for part in zip(*poses)))


@dataclass
class Figure:
    """A posed skeleton. Bones that are not set follow their parents."""
    hips: Array
    local: dict[str, Array] = field(default_factory=dict)  # Rotations from each bone's parent.

    def rotation(self, bone: str) -> Array:
        """In the world."""
        if not bone:
            return np.eye(3)
        return self.rotation(BONES[bone].parent) @ self.local.get(bone, np.eye(3))

    def position(self, bone: str) -> Array:
        parent = BONES[bone].parent
        return self.position(parent) + self.rotation(parent) @ offset(bone) if parent else self.hips

    def set_rotation(self, bone: str, rotation: Array) -> None:
        self.local[bone] = self.rotation(BONES[bone].parent).T @ rotation


def bend_matrix(bend: Bend, share: float = 1) -> Array:
    return (turn(UP, bend.twist * share) @ turn(LEFT, bend.forward * share)
            @ turn(BACK, bend.lean * share))


def pose_arm(figure: Figure, side: str, arm: Arm) -> None:
    """The collar bone and the jacket's wing rise with the arm, so that it never cuts them."""
    sign = SIDES[side]
    raised = max(0, arm.spread - 70)
    shrug = turn(FORWARD, sign * (raised * .27 - 3))
    upper = (turn(LEFT, -arm.swing) @ turn(FORWARD, sign * (arm.spread - 90))
             @ turn(LEFT, arm.twist))
    figure.local[side + "Shoulder"] = shrug
    figure.local[side + "Wing"] = turn(FORWARD, sign * raised * .5)
    figure.local[side + "UpperArm"] = shrug.T @ upper
    figure.local[side + "LowerArm"] = turn(UP, -sign * arm.elbow)
    figure.local[side + "Hand"] = turn(BACK, sign * arm.wrist)


def pose_leg(figure: Figure, side: str, leg: Leg) -> None:
    figure.local[side + "UpperLeg"] = (turn(FORWARD, SIDES[side] * leg.spread)
                                       @ turn(LEFT, -leg.swing))
    figure.local[side + "LowerLeg"] = turn(LEFT, leg.knee)
    figure.local[side + "Foot"] = turn(LEFT, leg.point)


def corner(a: float, b: float, opposite: float) -> float:
    """The angle between two sides of a triangle."""
    return degrees(acos(min(1, (a * a + b * b - opposite * opposite) / (2 * a * b))))


def place_foot(figure: Figure, side: str, foot: Foot) -> None:
    """Two-bone IK. Near the ground the toes stay flat on it."""
    sign = SIDES[side]
    heading = turn(UP, sign * foot.splay)
    sole = heading @ turn(LEFT, foot.heel)
    ball = array((sign * foot.out, -foot.forward, BONES[side + "Toes"].position[2] + foot.up))
    reach = ball - sole @ offset(side + "Toes") - figure.position(side + "UpperLeg")
    thigh, shin = -offset(side + "LowerLeg")[2], -offset(side + "Foot")[2]
    distance = min(float(np.linalg.norm(reach)), (thigh + shin) * .999)

    up = -unit(reach)
    back = unit(cross(up, heading @ LEFT))
    straight = array((cross(back, up), back, up)).T
    figure.set_rotation(side + "UpperLeg", straight @ turn(LEFT, -corner(thigh, distance, shin)))
    figure.local[side + "LowerLeg"] = turn(LEFT, 180 - corner(thigh, shin, distance))
    figure.set_rotation(side + "Foot", sole)
    figure.local[side + "Toes"] = turn(LEFT, -foot.heel * max(0, 1 - foot.up / .12))


def make_figure(pose: Pose) -> Figure:
    """The body alone: cloth.py dresses it."""
    figure = Figure(offset("hips") + array(pose.shift) @ array((LEFT, FORWARD, UP)))
    figure.local["hips"] = bend_matrix(pose.hips)
    figure.local["spine"] = figure.local["chest"] = bend_matrix(pose.back, .5)
    look = Bend(*(array(pose.head) - pose.hips - pose.back))
    figure.local["neck"] = figure.local["head"] = bend_matrix(look, .5)
    for side, arm, leg in (("left", pose.left_arm, pose.left_leg),
                           ("right", pose.right_arm, pose.right_leg)):
        pose_arm(figure, side, arm)
        if isinstance(leg, Foot):
            place_foot(figure, side, leg)
        else:
            pose_leg(figure, side, leg)
    return figure
