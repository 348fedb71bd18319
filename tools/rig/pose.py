"""Poses as an animator would describe them.

Angles are in degrees and lengths in metres. Both sides of the body count them alike.
"""
from typing import NamedTuple, Union

OPEN, RELAXED, FIST = 0., .3, 1.  # Values of a hand's `grip`.


class Shift(NamedTuple):
    left: float = 0
    forward: float = 0
    up: float = 0
    settle: float = 0  # At 1 the body is lowered on to the floor. It never sinks into it.


class Bend(NamedTuple):
    forward: float = 0
    twist: float = 0  # Toward the figure's left.
    lean: float = 0  # Toward its left.


class Arm(NamedTuple):
    """An arm by its angles from the chest."""
    swing: float = 0  # Forward from hanging.
    spread: float = 0  # Outward from hanging: 90 is level, and 180 straight up.
    elbow: float = 0
    twist: float = 0  # Turns the forearm in across the body.
    wrist: float = 0  # Toward the palm.
    palm: float = 0  # Turns the palm from facing the thigh toward facing back.
    grip: float = RELAXED
    point: float = 0  # At 1, the first two fingers are straight whatever the grip.


class Hand(NamedTuple):
    """An arm placed by its wrist, from the origin."""
    out: float
    forward: float
    up: float
    flare: float = 30  # Of the elbow, outward from hanging.
    wrist: float = 0
    palm: float = 0
    grip: float = RELAXED
    point: float = 0


class Leg(NamedTuple):
    """A leg by its angles from the hips."""
    swing: float = 0
    spread: float = 0
    knee: float = 0
    point: float = 0  # Of the foot.
    twist: float = 0  # Turns the knee out.
    roll: float = 0  # Raises the foot's outer edge.
    splay: float = 0  # Turns the foot out.
    toes: float = 0  # Bends them up.


class Foot(NamedTuple):
    """A leg placed by the ball of its foot, from the origin."""
    out: float
    forward: float = 0
    up: float = 0
    heel: float = 0  # Degrees that the heel is above the toes.
    splay: float = 0  # Degrees that toes and knee turn out.


class Pose(NamedTuple):
    shift: Shift  # Of the hips.
    hips: Bend
    back: Bend  # From the hips.
    head: Bend  # From the hips' rest, so that the eyes stay level whatever the back does.
    left_arm: Union[Arm, Hand]
    right_arm: Union[Arm, Hand]
    left_leg: Union[Leg, Foot]
    right_leg: Union[Leg, Foot]
    tumble: Bend = Bend()  # Turns all the above about the hips, as in a somersault.


def mirrored(pose: Pose) -> Pose:
    def other_way(bend: Bend) -> Bend:
        return Bend(bend.forward, -bend.twist, -bend.lean)

    return Pose(pose.shift._replace(left=-pose.shift.left), other_way(pose.hips),
                other_way(pose.back), other_way(pose.head), pose.right_arm, pose.left_arm,
                pose.right_leg, pose.left_leg, other_way(pose.tumble))
