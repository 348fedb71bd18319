"""Loops in which the feet stay where they are."""
from rig.clip import Clip, blink, swaying
from rig.pose import OPEN, Arm, Bend, Foot, Hand, Pose, Shift

# The weight is on the right leg. One-shot motions start and end here.
STAND = Pose(
    shift=Shift(-.018, .012, -.011), hips=Bend(1, -3, 2.2), back=Bend(-1, 2, -3.5),
    head=Bend(1, 0, 1),
    left_arm=Arm(-2, 13, 17, 10, 6, 10), right_arm=Arm(-4, 11, 15, 10, 6, 10),
    left_leg=Foot(.145, .14, splay=13), right_leg=Foot(.115, .09, splay=8))

CROUCH = STAND._replace(
    shift=Shift(0, -.07, -.47), hips=Bend(26, -6), back=Bend(16, 4), head=Bend(6),
    left_arm=Arm(48, 20, 58, 32, 14, 30), right_arm=Arm(34, 24, 56, 28, 14, 30),
    left_leg=Foot(.145, .14, heel=16, splay=17), right_leg=Foot(.115, .09, heel=34, splay=17))

# Both hands are under the sides of a box about 0.4 m wide.
CARRY = STAND._replace(
    shift=Shift(0, .02, -.02), hips=Bend(-1), back=Bend(-6), head=Bend(2),
    left_arm=Hand(.215, .27, 1.06, 12, 6, -40, .22),
    right_arm=Hand(.215, .27, 1.06, 12, 6, -40, .22))

WAVE = STAND._replace(
    shift=Shift(.012, .012, -.011), hips=Bend(0, -3, -1), back=Bend(-3, -3, 6),
    head=Bend(-2, 0, -6), right_arm=Arm(55, 68, 66, -35, -6, 25, OPEN))

BREATH = (("shift.up", .003, 0), ("back.forward", -1.6, 0), ("head.forward", -1.2, .12))
IDLE_WAVES = (
    *BREATH, ("shift.left", .007, .3), ("head.twist", 2.5, .35),
    *((f"{side}_arm.{joint}", size, lag) for side in ("left", "right")
      for joint, size, lag in (("spread", 1.1, .08), ("swing", -1.2, .1), ("elbow", 2.2, .18))))
CARRY_WAVES = (*BREATH, ("left_arm.up", .006, .1), ("right_arm.up", .006, .1))
WAVE_WAVES = (
    ("right_arm.elbow", 21, 0), ("right_arm.spread", 3, -.08), ("right_arm.wrist", 7, .15),
    ("back.lean", 1, .1), ("head.lean", 1.5, .25), ("left_arm.spread", 1, .3))

CLIPS = (
    Clip("idle", 3.6, swaying(STAND, 3.6, *IDLE_WAVES), 10, {"blink": blink(2.4)}),
    Clip("crouch", 2.4, swaying(CROUCH, 2.4, *IDLE_WAVES), 10),
    Clip("carry", 2.4, swaying(CARRY, 2.4, *CARRY_WAVES), 10),
    Clip("wave", 1.2, swaying(WAVE, .6, *WAVE_WAVES), 30, {"happy": ((0, .5),)}),
)
