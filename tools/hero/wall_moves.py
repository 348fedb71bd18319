"""The ninja on walls. The runs are made on a floor, which the game stands against the wall."""
from dataclasses import replace

from hero.air_moves import FALL, FLIP_BALL, FLIPPED
from hero.ground_moves import RUN
from rig.clip import Clip, keyed
from rig.pose import FIST, OPEN, Arm, Bend, Leg, Pose, Shift, mirrored

# Close to the wall, with arms pumping.
CLIMB = replace(RUN, hip_lean=44, back_lean=14, crouch=.17, track=.09, chest_twist=14,
                arm=Arm(22, 30, 84, 10, 0, 10, .9), arm_swing=Arm(68, -6, 16, 8, 8, 0, 0))
ALONG = replace(CLIMB, hip_lean=22, back_lean=10, crouch=.15, track=.05, chest_twist=7,
                arm=Arm(-4, 34, 84, 10, 0, 10, .9))


def wall_on_left(time: float) -> Pose:
    """He bends back toward upright, and his left hand trails along the wall."""
    pose = ALONG.pose(time)
    return pose._replace(
        back=pose.back._replace(lean=pose.back.lean + 20), head=pose.head._replace(lean=30),
        left_arm=Arm(-42 + pose.left_arm[0] / 14, 62, 16, 0, -35, 0, OPEN))


def wall_on_right(time: float) -> Pose:
    return mirrored(wall_on_left(time + ALONG.duration / 2))


# Both hands slap the edge, and he goes over them in a somersault.
REACH = Pose(
    shift=Shift(), hips=Bend(8), back=Bend(-4), head=Bend(-12),
    left_arm=Arm(150, 20, 24, 0, -20, 80, OPEN), right_arm=Arm(150, 20, 24, 0, -20, 80, OPEN),
    left_leg=Leg(74, 6, 96, 20), right_leg=Leg(-4, 4, 24, 50))
PRESS = Pose(
    shift=Shift(up=.08), hips=Bend(12), back=Bend(26), head=Bend(16),
    left_arm=Arm(62, 12, 8, 0, -60, 80, OPEN), right_arm=Arm(62, 12, 8, 0, -60, 80, OPEN),
    left_leg=Leg(76, 38, 62, 40), right_leg=Leg(70, 38, 56, 40), tumble=Bend(40))
VAULT = ((0, REACH), (.14, PRESS), (.33, FLIP_BALL._replace(tumble=Bend(215))), (.6, FLIPPED))

# He uncoils from the wall into a dive, and corkscrews.
COIL = Pose(
    shift=Shift(), hips=Bend(30), back=Bend(20), head=Bend(0),
    left_arm=Arm(-40, 34, 40), right_arm=Arm(-40, 34, 40),
    left_leg=Leg(70, 10, 125, 0), right_leg=Leg(50, 10, 115, 10))
STRETCH = Pose(
    shift=Shift(), hips=Bend(), back=Bend(-14), head=Bend(-30),
    left_arm=Arm(-24, 40, 12, 0, 0, 0, OPEN), right_arm=Arm(165, 16, 10, 0, 0, 0, FIST),
    left_leg=Leg(24, 5, 70, 45), right_leg=Leg(-12, 3, 8, 55), tumble=Bend(42))
LEAP = ((0, COIL), (.1, STRETCH),
        (.32, STRETCH._replace(hips=Bend(0, 200), head=Bend(0, 215), back=Bend(-4, 10))),
        (.6, FALL._replace(hips=Bend(18, 360), head=Bend(16, 360))))

CLIPS = (
    CLIMB.clip("wall_up", 60),
    Clip("wall_left", ALONG.duration, wall_on_left, 60),
    Clip("wall_right", ALONG.duration, wall_on_right, 60),
    keyed("vault", VAULT),
    keyed("wall_leap", LEAP),
)
