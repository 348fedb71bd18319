"""The ninja and a car: the flight to its roof, the fight there, and losing it."""
from hero.air_moves import FLIP_BALL
from hero.ground_moves import LAND_LOW, SPRAWLED
from hero.wall_moves import STRETCH
from rig.clip import Clip, Faces, Keys, keyed, swaying
from rig.pose import FIST, OPEN, Arm, Bend, Foot, Hand, Leg, Pose, Shift

# Wide and low like a surfer, with the left hand on the roof.
RIDE = Pose(
    shift=Shift(0, -.12, -.53), hips=Bend(44, -22), back=Bend(24, -10, 8), head=Bend(8),
    left_arm=Hand(.06, .36, .13, 40, -40, 70, .15), right_arm=Arm(-36, 66, 34, 0, 0, 0, .8),
    left_leg=Foot(.32, .22, splay=26), right_leg=Foot(.34, -.34, heel=38, splay=40))
RIDE_WAVES = (("shift.left", .018, 0), ("shift.up", .008, .3), ("hips.lean", 2.5, .1),
              ("head.twist", 3, .25), ("right_arm.spread", 6, .2), ("right_arm.elbow", 7, .35))

DART = STRETCH._replace(head=Bend(-52), tumble=Bend(66))
DROP = Pose(
    shift=Shift(up=-.1), hips=Bend(10, -14), back=Bend(16), head=Bend(24),
    left_arm=Arm(40, 70, 30, 0, 0, 0, OPEN), right_arm=Arm(-20, 100, 24, 0, 0, 0, OPEN),
    left_leg=Leg(58, 18, 48, 15), right_leg=Leg(14, 18, 62, 30), tumble=Bend(360))
FLY = ((0, STRETCH._replace(tumble=Bend(25))), (.12, DART),
       (.38, DART._replace(tumble=Bend(74), left_leg=Leg(8, 5, 44, 50))),
       (.56, FLIP_BALL._replace(tumble=Bend(225))), (.8, DROP))


def strike(wind_up: Pose, blow: Pose) -> Keys:
    """Quick, so that it answers the button: the blow lands at 0.15 s, and is held to be seen."""
    return ((0, RIDE), (.075, wind_up), (.15, blow), (.27, blow), (.45, RIDE))


PUNCH_WIND = RIDE._replace(
    shift=Shift(-.03, -.14, -.32), hips=Bend(18, -34), back=Bend(2, -30, 8), head=Bend(34),
    left_arm=Arm(64, 30, 30), right_arm=Arm(-30, 112, 104, 20, 0, 0, FIST))
PUNCH = RIDE._replace(
    shift=Shift(.02, -.04, -.56), hips=Bend(50, 6), back=Bend(26, 30, -6), head=Bend(52),
    left_arm=Arm(-50, 62, 70, 0, 0, 0, FIST), right_arm=Hand(.1, .44, .115, 40, 0, 40, FIST))

CHOP_WIND = RIDE._replace(
    shift=Shift(-.06, -.12, -.28), hips=Bend(12, -36), back=Bend(0, -26), head=Bend(16),
    left_arm=Arm(132, -8, 104, 50, 0, 0, OPEN), right_arm=Arm(-10, 36, 80, 0, 0, 0, FIST))
CHOP = RIDE._replace(
    shift=Shift(.13, -.02, -.5), hips=Bend(34, 4, 8), back=Bend(18, 14, 16), head=Bend(36, 30),
    left_arm=Hand(.72, .3, .22, 30, 0, 40, OPEN), right_arm=Arm(-10, 118, 24, 0, 0, 0, FIST))

STOMP_WIND = RIDE._replace(
    shift=Shift(-.18, -.26, -.1), hips=Bend(-10, -16, -8), back=Bend(14), head=Bend(22),
    left_arm=Arm(0, 84, 30), right_arm=Arm(0, 100, 30),
    left_leg=Foot(.3, .36, 1.0, -30, 14), right_leg=Foot(.34, -.34, heel=10, splay=40))
STOMP = RIDE._replace(
    shift=Shift(.08, .02, -.4), hips=Bend(26, -12), back=Bend(18), head=Bend(42),
    left_arm=Arm(-34, 52, 20, 0, 0, 0, FIST), right_arm=Arm(-34, 56, 20, 0, 0, 0, FIST))

HAMMER_WIND = RIDE._replace(
    shift=Shift(0, -.1, -.16), hips=Bend(0, -12), back=Bend(-18, 12), head=Bend(4),
    left_arm=Arm(168, 4, 52, 20, 0, 0, FIST), right_arm=Arm(168, 4, 52, 20, 0, 0, FIST))
HAMMER = RIDE._replace(
    shift=Shift(0, -.1, -.58), hips=Bend(52, -10), back=Bend(30, 10), head=Bend(62),
    left_arm=Hand(.05, .5, .11, 50, 0, 0, FIST), right_arm=Hand(.05, .5, .11, 50, 0, 0, FIST))

# He springs from the roof, turns over, hangs with his fist drawn back, and drives it home.
SPRING = Pose(
    shift=Shift(up=.45), hips=Bend(), back=Bend(-14), head=Bend(-20),
    left_arm=Arm(160, 24, 14), right_arm=Arm(160, 24, 14),
    left_leg=Leg(20, 5, 30, 45), right_leg=Leg(-6, 5, 14, 50), tumble=Bend(10))
POISED = Pose(
    shift=Shift(up=.95), hips=Bend(26, -26), back=Bend(-6, -30), head=Bend(48),
    left_arm=Arm(70, 44, 16, 0, -20, 40, OPEN), right_arm=Arm(-34, 108, 108, 10, 0, 0, FIST),
    left_leg=Leg(96, 22, 118, 30), right_leg=Leg(-4, 18, 74, 45), tumble=Bend(360))
SMASH = PUNCH._replace(shift=Shift(.02, -.04, -.6), left_arm=LAND_LOW.right_arm, tumble=Bend(360))
FINISH = ((0, RIDE), (.08, RIDE._replace(shift=Shift(0, -.12, -.58))), (.2, SPRING),
          (.38, FLIP_BALL._replace(shift=Shift(up=1.05), tumble=Bend(200))), (.56, POISED),
          (.64, POISED._replace(shift=Shift(up=.8))), (.75, SMASH), (1.05, SMASH),
          (1.3, SMASH._replace(head=Bend(6), shift=Shift(.02, -.05, -.58))))

FLUNG = Pose(
    shift=Shift(), hips=Bend(), back=Bend(26), head=Bend(44),
    left_arm=Arm(96, 44, 24, 0, 20, 0, OPEN), right_arm=Arm(124, 30, 40, 0, 20, 0, OPEN),
    left_leg=Leg(66, 16, 24, 30), right_leg=Leg(38, 14, 66, 35), tumble=Bend(-52))
FLAILING = Pose(
    shift=Shift(up=-.15), hips=Bend(0, 24), back=Bend(-16), head=Bend(-20),
    left_arm=Arm(10, 125, 44, 0, 0, 0, OPEN), right_arm=Arm(-20, 70, 30, 0, 0, 0, OPEN),
    left_leg=Leg(-6, 20, 70, 40), right_leg=Leg(54, 18, 50, 30), tumble=Bend(-250))
THROWN = ((0, RIDE), (.12, FLUNG), (.42, FLAILING),
          (.7, FLUNG._replace(shift=Shift(up=-.6), tumble=Bend(-440))),
          (.9, SPRAWLED._replace(shift=Shift(up=-.85), tumble=Bend(-450))))

FIERCE: Faces = {"angry": ((0, 1),)}
STRIKES = ((PUNCH_WIND, PUNCH), (CHOP_WIND, CHOP), (STOMP_WIND, STOMP), (HAMMER_WIND, HAMMER))
CLIPS = (
    keyed("fly", FLY, FIERCE),
    Clip("ride", 1.2, swaying(RIDE, 1.2, *RIDE_WAVES), 15, FIERCE),
    *(keyed(f"strike_{i}", strike(*poses), FIERCE, 40) for i, poses in enumerate(STRIKES)),
    keyed("finish", FINISH, FIERCE, 40),
    keyed("thrown", THROWN, {"surprised": ((0, 1), (.7, 1), (.8, 0)), "blink": ((.7, 0), (.8, 1))}),
)
