"""The ninja in the air and on the chain."""
from motions.travel import FALL_WAVES
from rig.clip import Clip, keyed, swaying
from rig.pose import FIST, OPEN, Arm, Bend, Leg, Pose, Shift

JUMP_PUSH = Pose(
    shift=Shift(), hips=Bend(10), back=Bend(-8), head=Bend(-10),
    left_arm=Arm(-45, 25, 25), right_arm=Arm(-45, 25, 25),
    left_leg=Leg(22, 3, 30, 35), right_leg=Leg(-8, 3, 12, 50))
JUMP_RISE = Pose(
    shift=Shift(up=.03), hips=Bend(8), back=Bend(4), head=Bend(-4),
    left_arm=Arm(-20, 55, 35), right_arm=Arm(15, 45, 65, 20, 0, 0, .8),
    left_leg=Leg(82, 8, 105, 30), right_leg=Leg(18, 6, 65, 50))
JUMP_TUCK = Pose(
    shift=Shift(up=.06), hips=Bend(10), back=Bend(24), head=Bend(10),
    left_arm=Arm(-25, 72, 35, 10, 15, 0, .1), right_arm=Arm(-5, 66, 50, 20, 15, 0, .1),
    left_leg=Leg(112, 17, 135, 30), right_leg=Leg(84, 17, 130, 40))

FALL = Pose(
    shift=Shift(), hips=Bend(18), back=Bend(4), head=Bend(16),
    left_arm=Arm(-18, 92, 35, -10, 20, 0, .1), right_arm=Arm(-10, 84, 40, -10, 20, 0, .1),
    left_leg=Leg(62, 16, 88, 30), right_leg=Leg(12, 11, 48, 40))

# The right arm points straight up all through the swing: the game leans him along the chain.
SWING_DIVE = Pose(
    shift=Shift(forward=-.12), hips=Bend(30, 8, 2), back=Bend(-24, 6, 9), head=Bend(-8, 0, 12),
    left_arm=Arm(-50, 52, 22, 0, -10, 0, OPEN), right_arm=Arm(2, 165, 6, 0, 0, 0, FIST),
    left_leg=Leg(-18, 14, 42, 50), right_leg=Leg(14, 7, 88, 45))
SWING_BOTTOM = Pose(
    shift=Shift(forward=-.05), hips=Bend(14, 10, 2), back=Bend(-12, 6, 10), head=Bend(0, 0, 12),
    left_arm=Arm(-34, 66, 26, 0, 0, 0, .1), right_arm=Arm(0, 164, 4, 0, 0, 0, FIST),
    left_leg=Leg(-6, 13, 40, 50), right_leg=Leg(52, 9, 108, 42))
SWING_KICK = Pose(
    shift=Shift(forward=.14, up=.03), hips=Bend(-32, 6, 2), back=Bend(20, 6, 9),
    head=Bend(2, 0, 12),
    left_arm=Arm(-38, 70, 25, 0, 10, 0, .2), right_arm=Arm(16, 164, 14, 0, 0, 0, FIST),
    left_leg=Leg(42, 14, 72, 40), right_leg=Leg(58, 7, 14, 40))

FLIP_OPEN = Pose(
    shift=Shift(), hips=Bend(), back=Bend(-12), head=Bend(-14),
    left_arm=Arm(0, 105, 20), right_arm=Arm(0, 135, 20),
    left_leg=Leg(14, 6, 40, 45), right_leg=Leg(30, 5, 40, 45))
FLIP_BALL = Pose(
    shift=Shift(up=.1), hips=Bend(), back=Bend(48), head=Bend(70),
    left_arm=Arm(42, 24, 70, 35, 0, 0, .6), right_arm=Arm(42, 24, 70, 35, 0, 0, .6),
    left_leg=Leg(118, 9, 138, 40), right_leg=Leg(118, 9, 138, 40))
FLIPPED = FALL._replace(tumble=Bend(360))

CLIPS = (
    keyed("jump", ((0, JUMP_PUSH), (.14, JUMP_RISE), (.34, JUMP_TUCK),
                   (.5, JUMP_TUCK._replace(back=Bend(18))))),
    Clip("fall", .8, swaying(FALL, .8, *FALL_WAVES), 20),
    keyed("swing", ((0, SWING_DIVE), (.5, SWING_BOTTOM), (1, SWING_KICK)), rate=20),
    keyed("flip", ((0, FLIP_OPEN), (.2, FLIP_BALL._replace(tumble=Bend(85))),
                   (.42, FLIP_BALL._replace(tumble=Bend(255))), (.7, FLIPPED))),
)
