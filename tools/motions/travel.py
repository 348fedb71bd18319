"""Jumping, falling, landing and climbing. The game moves the body; these only pose it."""
from math import cos, pi, sin

from motions.stances import STAND
from rig.clip import Clip, keyed, swaying
from rig.maths import ease
from rig.pose import Arm, Bend, Foot, Hand, Leg, Pose, Shift

GATHER = STAND._replace(
    shift=Shift(0, -.04, -.2), hips=Bend(24), back=Bend(10), head=Bend(6),
    left_arm=Arm(-42, 18, 28), right_arm=Arm(-46, 18, 28))
PUSH = Pose(
    shift=Shift(0, .02, .11), hips=Bend(4), back=Bend(-7), head=Bend(-10),
    left_arm=Arm(4, 28, 56, 0, -10), right_arm=Arm(62, 22, 66, 0, -10, 0, .6),
    left_leg=Leg(16, 3, 24, 38), right_leg=Leg(-4, 2, 5, 48))
RISE = Pose(
    shift=Shift(up=.1), hips=Bend(2, -7), back=Bend(-2, 14), head=Bend(-10),
    left_arm=Arm(-28, 34, 44, 0, 10), right_arm=Arm(74, 42, 66, 0, 8, 0, .8),
    left_leg=Leg(72, 5, 98, 28), right_leg=Leg(-8, 3, 32, 48))
APEX = Pose(
    shift=Shift(up=.04), hips=Bend(5, -3), back=Bend(9, 5), head=Bend(4),
    left_arm=Arm(-4, 52, 40, -10, 16), right_arm=Arm(36, 52, 52, -10, 16),
    left_leg=Leg(66, 8, 92, 24), right_leg=Leg(24, 6, 76, 38))

FALL = Pose(
    shift=Shift(up=.06), hips=Bend(5), back=Bend(5), head=Bend(14),
    left_arm=Arm(30, 62, 62, -45, 24, 40, .12), right_arm=Arm(14, 56, 56, -30, 24, 40, .12),
    left_leg=Leg(40, 8, 58, 22), right_leg=Leg(12, 7, 40, 32))
# The legs tread the air, and the arms keep the balance.
FALL_WAVES = (
    ("hips.lean", 2, .08), ("back.twist", 3, .15),
    *((f"{side}_{joint}", sign * size, lag) for side, sign in (("left", 1), ("right", -1))
      for joint, size, lag in (("arm.spread", 7, 0), ("arm.elbow", 7, .16), ("arm.wrist", 8, .3),
                               ("leg.swing", 8, 0), ("leg.knee", 10, .16))))

TOUCH = STAND._replace(
    shift=Shift(0, 0, -.04), hips=Bend(8), back=Bend(3), head=Bend(10),
    left_arm=Arm(14, 55, 34, -20, 10), right_arm=Arm(18, 52, 38, -20, 10))
SQUASH = STAND._replace(
    shift=Shift(0, -.075, -.31), hips=Bend(28), back=Bend(17), head=Bend(24),
    left_arm=Arm(44, 26, 34, 10, 18), right_arm=Arm(38, 28, 40, 10, 18))
RECOVER = STAND._replace(
    shift=Shift(-.008, -.01, -.06), hips=Bend(9, -2), back=Bend(4), head=Bend(0),
    left_arm=Arm(2, 17, 30, 10), right_arm=Arm(0, 16, 28, 10))

CLIMB_SECONDS = 1.2
CLIMB_RISE = .72  # Metres in a cycle.
CLIMB_HOLD = .62  # The share of it for which a hand or foot holds on.
LADDER = .33  # Metres ahead.


def rung(phase: float) -> tuple[float, float]:
    """A climbing limb: metres below its highest hold, and 0 to 1 for how far it has let go."""
    phase %= 1
    reaching = ease(CLIMB_HOLD, 1, phase)
    return CLIMB_RISE * (phase - reaching), sin(pi * reaching)


def climb(time: float) -> Pose:
    """Each hand rises with the opposite foot."""
    def hand(phase: float) -> Hand:
        below, free = rung(phase)
        return Hand(.2 + .04 * free, LADDER - .04 - .07 * free, 1.86 - below, 25,
                    10 - 25 * free, 75, .8 - .65 * free)

    def foot(phase: float) -> Foot:
        below, free = rung(phase)
        return Foot(.13, LADDER - .04 - .11 * free, .47 - below, 6 + 26 * free, 16)

    phase = time / CLIMB_SECONDS
    left_high = cos(2 * pi * (phase - .03))
    return Pose(
        shift=Shift(.025 * sin(2 * pi * (phase - .6)), -.04,
                    .03 + .018 * sin(4 * pi * (phase - .2))),
        hips=Bend(6, 4 * left_high, 5 * left_high), back=Bend(0, -9 * left_high, -11 * left_high),
        head=Bend(-20, 7 * left_high),
        left_arm=hand(phase), right_arm=hand(phase + .5),
        left_leg=foot(phase + .45), right_leg=foot(phase + .95))


CLIPS = (
    keyed("jump", ((0, GATHER), (.1, PUSH), (.27, RISE), (.53, APEX), (.6, APEX))),
    Clip("fall", .9, swaying(FALL, .9, *FALL_WAVES), 20),
    keyed("land", ((0, TOUCH), (.1, SQUASH), (.33, RECOVER), (.53, STAND), (.6, STAND))),
    Clip("climb", CLIMB_SECONDS, climb),
)
