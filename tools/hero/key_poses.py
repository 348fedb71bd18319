"""The poses through which the clips other than the gaits pass."""
from pose import Arm, Bend, Foot, Leg, Pose, Shift

STAND = Pose(
    shift=Shift(0, .025, -.02), hips=Bend(2, -8), back=Bend(0, 4), head=Bend(3),
    left_arm=Arm(-6, 20, 26, 15, 5), right_arm=Arm(-9, 21, 30, 15, 5),
    left_leg=Foot(.19, .17, splay=10), right_leg=Foot(.22, .02, splay=24))

JUMP_PUSH = Pose(
    shift=Shift(), hips=Bend(10), back=Bend(-8), head=Bend(-10),
    left_arm=Arm(-45, 25, 25), right_arm=Arm(-45, 25, 25),
    left_leg=Leg(22, 3, 30, 35), right_leg=Leg(-8, 3, 12, 50))
JUMP_RISE = Pose(
    shift=Shift(up=.03), hips=Bend(8), back=Bend(4), head=Bend(-4),
    left_arm=Arm(-20, 55, 35), right_arm=Arm(15, 45, 65, 20),
    left_leg=Leg(82, 8, 105, 30), right_leg=Leg(18, 6, 65, 50))
JUMP_TUCK = Pose(
    shift=Shift(up=.06), hips=Bend(10), back=Bend(24), head=Bend(10),
    left_arm=Arm(-25, 72, 35, 10, 15), right_arm=Arm(-5, 66, 50, 20, 15),
    left_leg=Leg(112, 14, 135, 30), right_leg=Leg(84, 14, 130, 40))

FALL = Pose(
    shift=Shift(), hips=Bend(18), back=Bend(4), head=Bend(16),
    left_arm=Arm(-18, 92, 35, -10, 20), right_arm=Arm(-10, 84, 40, -10, 20),
    left_leg=Leg(62, 14, 88, 30), right_leg=Leg(12, 10, 48, 40))

# The right arm points straight up all through the swing: the game leans him along the chain.
SWING_DIVE = Pose(
    shift=Shift(forward=-.12), hips=Bend(30, 8, 2), back=Bend(-24, 6, 9), head=Bend(-8, 0, 12),
    left_arm=Arm(-50, 48, 22, 0, -10), right_arm=Arm(2, 167, 6),
    left_leg=Leg(-18, 10, 42, 50), right_leg=Leg(14, 5, 88, 45))
SWING_BOTTOM = Pose(
    shift=Shift(), hips=Bend(4, 10, 2), back=Bend(-2, 6, 10), head=Bend(0, 0, 12),
    left_arm=Arm(-30, 62, 30, 0, 0), right_arm=Arm(0, 166, 4),
    left_leg=Leg(4, 9, 48, 45), right_leg=Leg(58, 6, 100, 40))
SWING_KICK = Pose(
    shift=Shift(forward=.14, up=.03), hips=Bend(-32, 6, 2), back=Bend(20, 6, 9),
    head=Bend(2, 0, 12),
    left_arm=Arm(-38, 70, 25, 0, 10), right_arm=Arm(16, 166, 14),
    left_leg=Leg(42, 9, 62, 40), right_leg=Leg(62, 4, 14, 40))

FLIP_OPEN = Pose(
    shift=Shift(), hips=Bend(0), back=Bend(-12), head=Bend(-14),
    left_arm=Arm(0, 105, 20), right_arm=Arm(0, 135, 20),
    left_leg=Leg(14, 6, 40, 45), right_leg=Leg(30, 5, 40, 45))
FLIP_BALL = Pose(
    shift=Shift(up=.1), hips=Bend(0), back=Bend(48), head=Bend(70),
    left_arm=Arm(42, 24, 70, 35), right_arm=Arm(42, 24, 70, 35),
    left_leg=Leg(118, 9, 138, 40), right_leg=Leg(118, 9, 138, 40))

# He lands on the feet that he stands on, and puts his left fist to the ground.
LAND_TOUCH = STAND._replace(
    shift=Shift(up=-.14), hips=Bend(22, -8), back=Bend(8), head=Bend(18),
    left_arm=Arm(15, 55, 35), right_arm=Arm(-20, 75, 30))
LAND_LOW = STAND._replace(
    shift=Shift(0, -.10, -.55), hips=Bend(50, -14), back=Bend(27, -10, 6), head=Bend(42),
    left_arm=Arm(76, 4, 8, 0, -10), right_arm=Arm(-38, 72, 14, 0, -15),
    left_leg=Foot(.19, .17, heel=18, splay=32), right_leg=Foot(.22, .02, heel=42, splay=32))
LAND_LOOK_UP = LAND_LOW._replace(shift=Shift(0, -.10, -.545), head=Bend(14),
                                 right_arm=Arm(-44, 64, 18, 0, -5))
