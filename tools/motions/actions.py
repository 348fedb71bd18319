"""Motions that play once. Each winds up, acts, overshoots and settles."""
from motions.stances import STAND
from rig.clip import keyed
from rig.pose import FIST, OPEN, Arm, Bend, Foot, Leg, Shift

# A blow or a throw steps on to the left foot, and pivots on the ball of the right.
LIFTED = Foot(.15, .26, .07, 8, 10)
LUNGED = Foot(.16, .52, splay=4)
PIVOTED = Foot(.115, .09, heel=40, splay=0)
STEPPING_BACK = STAND._replace(
    shift=Shift(-.02, .07, -.05), hips=Bend(4, 2), back=Bend(3, 4),
    left_arm=Arm(10, 15, 60, 12, 0, 10, .7), right_arm=Arm(16, 14, 66, 14, 0, 10, .7),
    left_leg=Foot(.15, .32, .05, 8, 10))

PUNCH_WIND = STAND._replace(
    shift=Shift(-.04, -.03, -.07), hips=Bend(2, -24), back=Bend(0, -26, -3), head=Bend(5, -4),
    left_arm=Arm(62, 30, 60, 20, 0, 30, .8), right_arm=Arm(-42, 32, 118, 10, 0, 0, FIST),
    left_leg=LIFTED)
PUNCH = STAND._replace(
    shift=Shift(.02, .22, -.13), hips=Bend(10, 20), back=Bend(7, 26, 3), head=Bend(6, 4),
    left_arm=Arm(-8, 22, 124, 10, 0, 0, FIST), right_arm=Arm(104, 36, 4, 40, 0, 45, FIST),
    left_leg=LUNGED, right_leg=PIVOTED)
PUNCH_HELD = PUNCH._replace(shift=Shift(.025, .24, -.145), back=Bend(9, 29, 3),
                            right_arm=Arm(100, 36, 14, 40, 4, 45, FIST))
ATTACK = ((0, STAND), (.17, PUNCH_WIND), (.267, PUNCH), (.4, PUNCH_HELD), (.6, STEPPING_BACK),
          (.75, STAND), (.8, STAND))

THROW_WIND = STAND._replace(
    shift=Shift(-.05, -.05, -.04), hips=Bend(-5, -30), back=Bend(-8, -32, -8), head=Bend(-6, -8),
    left_arm=Arm(85, 52, 24, 20, 10, 30), right_arm=Arm(-20, 82, 96, -95, -25, 0, .6),
    left_leg=Foot(.12, .28, .15, 12, 0))
THROW_STEP = THROW_WIND._replace(
    shift=Shift(0, .14, -.1), hips=Bend(0, 2), back=Bend(-13, -22, 4),
    left_arm=Arm(50, 44, 70, 20), right_arm=Arm(-10, 100, 104, -120, -35, 0, .6),
    left_leg=LUNGED, right_leg=Foot(.115, .09, heel=16, splay=8))
THROW_RELEASE = THROW_STEP._replace(
    shift=Shift(.02, .24, -.115), hips=Bend(12, 20), back=Bend(8, 14, 10), head=Bend(-2),
    left_arm=Arm(-8, 24, 96, 10), right_arm=Arm(135, 42, 20, 10, 10, 70, OPEN), right_leg=PIVOTED)
THROW_THROUGH = THROW_RELEASE._replace(
    shift=Shift(.03, .27, -.16), hips=Bend(22, 26), back=Bend(20, 24, 4), head=Bend(8),
    left_arm=Arm(-36, 26, 70), right_arm=Arm(64, -8, 24, 40, 30, 40, .15))
THROW = ((0, STAND), (.26, THROW_WIND), (.38, THROW_STEP), (.467, THROW_RELEASE),
         (.6, THROW_THROUGH), (.86, STEPPING_BACK), (1.03, STAND), (1.1, STAND))

STRUCK = STAND._replace(
    shift=Shift(0, -.06, -.04), hips=Bend(-7, 6), back=Bend(-15, 10, -4), head=Bend(-26, 12, -6),
    left_arm=Arm(34, 34, 44, 0, 25, 0, OPEN), right_arm=Arm(44, 26, 58, 0, 25, 0, OPEN))
DOUBLED = STAND._replace(
    shift=Shift(-.01, -.11, -.13), hips=Bend(14, 4), back=Bend(22, 6), head=Bend(30, 6),
    left_arm=Arm(14, 26, 56, 20, 10, 0, .7), right_arm=Arm(26, 12, 98, 68, 10, 0, .5))
HURT = ((0, STAND), (.067, STRUCK), (.25, DOUBLED), (.53, STAND), (.6, STAND))

# The knees give way, the seat meets the floor, and the back and head follow.
BUCKLED = STAND._replace(
    shift=Shift(.02, -.13, -.25), hips=Bend(10, 10, 4), back=Bend(24, 4, 5), head=Bend(42, 8, 10),
    left_arm=Arm(22, 16, 24, 10, 20), right_arm=Arm(28, 14, 36, 20, 20))
SEATED = STAND._replace(
    shift=Shift(.02, -.44, -.83), hips=Bend(-38, 5), back=Bend(30), head=Bend(22, 4, 6),
    left_arm=Arm(48, 36, 30, 0, 25), right_arm=Arm(56, 30, 40, 0, 25),
    left_leg=Foot(.16, .19, .05, -18, 16), right_leg=Foot(.13, .14, .04, -14, 10))
FLAT = SEATED._replace(
    shift=Shift(.02, -.5, -.855), hips=Bend(-88), back=Bend(0), head=Bend(-76),
    left_arm=Arm(24, 66, 36, -20, 20), right_arm=Arm(34, 50, 40, 0, 20),
    left_leg=Leg(32, 10, 44, 20, 14), right_leg=Leg(44, 6, 72, 24, 8))
BOUNCED = FLAT._replace(shift=Shift(.02, -.51, -.845), back=Bend(7), head=Bend(-68),
                        left_arm=Arm(2, 74, 30, -60, 0), right_arm=Arm(6, 46, 26, -30, 0),
                        left_leg=Leg(16, 11, 28, 24, 20), right_leg=Leg(34, 8, 68, 34, 10))
STILL = FLAT._replace(
    back=Bend(-2, 0, 3), head=Bend(-90, 12, 20),
    left_arm=Arm(-8, 74, 34, -88, 5), right_arm=Arm(-9, 38, 12, -60, 5),
    left_leg=Leg(2, 11, 6, 30, 34), right_leg=Leg(16, 16, 40, 36, 34))
DIE = ((0, STAND), (.08, STRUCK), (.42, BUCKLED), (.72, SEATED), (.9, FLAT), (1.03, BOUNCED),
       (1.3, STILL), (1.5, STILL))

# A hop with one fist to the sky, and the other on the hip.
COILED = STAND._replace(
    shift=Shift(0, -.04, -.2), hips=Bend(18, -8), back=Bend(16, -8), head=Bend(18),
    left_arm=Arm(4, 20, 90, 20, 0, 0, FIST), right_arm=Arm(6, 16, 124, 14, 0, 0, FIST))
SPRUNG = STAND._replace(
    shift=Shift(0, .02, .06), hips=Bend(0, 2), back=Bend(-4, 4, 4), head=Bend(-10),
    left_arm=Arm(-14, 26, 90, 20, 0, 0, FIST), right_arm=Arm(120, 36, 56, 0, 0, 0, FIST),
    left_leg=Foot(.145, .14, 0, 45, 13), right_leg=Foot(.115, .09, 0, 45, 8))
ALOFT = SPRUNG._replace(
    shift=Shift(0, .02, .25), hips=Bend(-3, 6), back=Bend(-9, 8, 9), head=Bend(-20, -6),
    left_arm=Arm(-22, 36, 84, 20, 0, 0, FIST), right_arm=Arm(168, 38, 6, 0, 0, 0, FIST),
    left_leg=Foot(.14, -.08, .46, 85, 10), right_leg=Foot(.115, .04, .2, 52, 8))
PROUD = STAND._replace(
    shift=Shift(-.025, .02, -.013), hips=Bend(-1, 4, 3), back=Bend(-6, 4, 3), head=Bend(-9, -4, -4),
    left_arm=Arm(-24, 42, 92, 72, 10, 0, FIST), right_arm=Arm(158, 44, 16, 0, 0, 0, FIST))
ALIGHTED = PROUD._replace(shift=Shift(-.01, -.01, -.14), hips=Bend(11, 4), back=Bend(3, 4, 3),
                          head=Bend(4), right_arm=Arm(118, 50, 66, 0, 0, 0, FIST))
VICTORY = ((0, STAND), (.24, COILED), (.36, SPRUNG), (.53, ALOFT),
           (.7, SPRUNG._replace(right_arm=PROUD.right_arm)), (.82, ALIGHTED), (1.08, PROUD),
           (1.6, PROUD._replace(back=Bend(-4.5, 4, 3))))

CLIPS = (
    keyed("attack", ATTACK, {"angry": ((0, 0), (.17, .8), (.5, .8), (.8, 0))}),
    keyed("throw", THROW),
    keyed("hurt", HURT, {"blink": ((0, 0), (.05, 1), (.3, 1), (.45, 0))}),
    keyed("die", DIE, {"blink": ((0, 0), (.08, .7), (.9, 1))}),
    keyed("victory", VICTORY, {"happy": ((.2, 0), (.5, 1), (1.6, .7))}),
)
