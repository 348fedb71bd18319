"""The ninja on his feet."""
from dataclasses import replace

from motions.gaits import RUN as STOCK_RUN
from motions.stances import IDLE_WAVES
from rig.clip import Clip, blink, keyed, swaying
from rig.gait import Gait
from rig.pose import FIST, OPEN, Arm, Bend, Foot, Hand, Leg, Pose, Shift

STAND = Pose(
    shift=Shift(0, .025, -.03), hips=Bend(2, -8), back=Bend(0, 4), head=Bend(4),
    left_arm=Arm(-6, 20, 28, 15, 5, 10, .55), right_arm=Arm(-9, 21, 32, 15, 5, 10, .8),
    left_leg=Foot(.19, .17, splay=10), right_leg=Foot(.22, .02, splay=24))

JOG = replace(STOCK_RUN, speed=3, duration=40 / 60, stance=.33, footfall=.32, track=.07,
              angles=((0, 26, 24, -3), (.06, 27, 35, 0), (.15, 21, 47, 0), (.24, 4, 39, 13),
                      (.33, -15, 24, 48), (.40, -20, 32, 68), (.50, -12, 62, 86), (.64, 18, 92, 72),
                      (.75, 38, 80, 36), (.83, 42, 56, 8), (.93, 31, 26, -7)),
              crouch=.052, hip_lean=13, back_lean=6,
              arm=Arm(-10, 22, 92, 14, 4, 12, .9), arm_swing=Arm(40, -4, 15, 12, 7, 0, 0))

# Low, with both arms swept back like wings.
RUN = Gait(
    speed=10, duration=28 / 60, stance=5 / 28,
    angles=((0, 40, 52, 10), (.07, 26, 66, 12), (5 / 28, -20, 30, 62), (.27, -40, 22, 96),
            (.40, -30, 72, 132), (.54, 12, 128, 128), (.68, 66, 122, 66), (.79, 76, 84, 22),
            (.91, 56, 50, 4)),
    footfall=.33, track=.06, splay=2, clearance=.08,
    crouch=.14, bounce=.024, lowest=.09, sway=.008, drop=3, drop_phase=.09,
    hip_lean=34, back_lean=16, hip_twist=6, chest_twist=5, lead=.12,
    arm=Arm(-44, 27, 14, -10, -14, -20, .08), arm_swing=Arm(8, 2, 7, 0, 8, 0, 0))

# He lands on the feet that he stands on, and puts his left fist to the ground.
LAND_TOUCH = STAND._replace(
    shift=Shift(up=-.16), hips=Bend(22, -8), back=Bend(8), head=Bend(18),
    left_arm=Arm(40, 40, 50, 0, 0, 0, FIST), right_arm=Arm(-20, 85, 30))
LAND_LOW = STAND._replace(
    shift=Shift(-.03, -.08, -.58), hips=Bend(48, -14), back=Bend(26, -12, 6), head=Bend(46),
    left_arm=Hand(.06, .42, .115, 40, 0, 30, FIST), right_arm=Arm(-48, 68, 12, 0, -18, 0, OPEN),
    left_leg=Foot(.19, .17, heel=18, splay=42), right_leg=Foot(.22, .02, heel=46, splay=42))
LAND_LOOK_UP = LAND_LOW._replace(shift=Shift(-.03, -.08, -.57), head=Bend(8),
                                 right_arm=Arm(-54, 60, 18, 0, -5, 0, .2))

# Over the right shoulder, and up into a stride. The floor carries him all the way.
ON_FLOOR = Shift(settle=1)
DIVE = Pose(
    shift=ON_FLOOR, hips=Bend(20, 10), back=Bend(28), head=Bend(50),
    left_arm=Arm(80, 24, 40, 30), right_arm=Arm(100, 10, 50, 50),
    left_leg=Leg(74, 8, 96, -15), right_leg=Leg(48, 8, 92, 0), tumble=Bend(18))
BALL = Pose(
    shift=ON_FLOOR, hips=Bend(0, 12), back=Bend(56, 8), head=Bend(96),
    left_arm=Arm(52, 24, 84, 35, 0, 0, .8), right_arm=Arm(62, 18, 84, 45, 0, 0, .8),
    left_leg=Leg(116, 10, 132, 30), right_leg=Leg(104, 10, 124, 36))
UNCURL = Pose(
    shift=ON_FLOOR, hips=Bend(22), back=Bend(26), head=Bend(22),
    left_arm=Arm(-10, 34, 50), right_arm=Arm(30, 30, 70),
    left_leg=Leg(104, 6, 104, -18), right_leg=Leg(42, 5, 112, 10), tumble=Bend(360))
ROLL = ((0, DIVE), (.12, BALL._replace(tumble=Bend(105))), (.3, BALL._replace(tumble=Bend(268))),
        (.42, UNCURL), (.55, RUN.pose(0)._replace(tumble=Bend(360))))

# From flat on his back he rocks on to his shoulders, and kicks up to his feet.
SPRAWLED = Pose(
    shift=ON_FLOOR, hips=Bend(), back=Bend(2), head=Bend(6, 20),
    left_arm=Arm(-4, 62, 34, -70), right_arm=Arm(-4, 44, 20, -50),
    left_leg=Leg(8, 12, 16, 30, 25), right_leg=Leg(30, 10, 62, 36, 12), tumble=Bend(-90))
ROCKED = Pose(
    shift=ON_FLOOR, hips=Bend(), back=Bend(48), head=Bend(76),
    left_arm=Arm(140, 20, 128, 0, -55, 90, OPEN), right_arm=Arm(140, 20, 128, 0, -55, 90, OPEN),
    left_leg=Leg(104, 6, 76, 30), right_leg=Leg(108, 6, 84, 30), tumble=Bend(-146))
KICKED = Pose(
    shift=Shift(0, 0, -.26), hips=Bend(), back=Bend(-16), head=Bend(6),
    left_arm=Arm(150, 30, 30), right_arm=Arm(150, 30, 30),
    left_leg=Leg(4, 8, 48, 30), right_leg=Leg(14, 8, 52, 30), tumble=Bend(-78))
CAUGHT = STAND._replace(
    shift=Shift(0, -.07, -.42), hips=Bend(22, -8), back=Bend(22), head=Bend(14),
    left_arm=Arm(70, 34, 30), right_arm=Arm(60, 40, 36))
GET_UP = ((0, SPRAWLED), (.12, SPRAWLED._replace(head=Bend(24))), (.36, ROCKED), (.52, KICKED),
          (.68, CAUGHT), (.95, STAND), (1, STAND))

# A turn in the air, and then the seal: two fingers raised before his face.
WOUND = STAND._replace(
    shift=Shift(0, -.02, -.22), hips=Bend(18, -28), back=Bend(12, -24), head=Bend(10, -20),
    left_arm=Arm(50, 4, 70, 50), right_arm=Arm(-40, 50, 30))
TWIRL = Pose(
    shift=Shift(up=.34), hips=Bend(), back=Bend(-3, 10), head=Bend(0, 25),
    left_arm=Arm(24, 16, 122, 55, 0, 0, FIST), right_arm=Arm(24, 16, 122, 55, 0, 0, FIST),
    left_leg=Leg(48, 4, 96, 45), right_leg=Leg(2, 0, 12, 50), tumble=Bend(0, 190))
SEAL = STAND._replace(
    shift=Shift(0, .02, -.04), hips=Bend(0, -10), back=Bend(-4, 14), head=Bend(7, 0),
    left_arm=Arm(-24, 44, 92, 72, 10, 0, FIST),
    right_arm=Hand(.03, .25, 1.40, 30, -28, 0, FIST, 1), tumble=Bend(0, 360))
SEAL_LOW = SEAL._replace(shift=Shift(0, -.03, -.26), hips=Bend(20, -4), back=Bend(10, 14),
                         head=Bend(20), left_arm=Arm(-20, 70, 20), right_arm=Arm(-10, 75, 25))
VICTORY = ((0, STAND), (.22, WOUND), (.46, TWIRL), (.72, SEAL_LOW), (.82, SEAL_LOW), (1.15, SEAL),
           (2, SEAL._replace(back=Bend(-2.5, 14))))

CLIPS = (
    Clip("idle", 3.2, swaying(STAND, 3.2, *IDLE_WAVES), 10, {"blink": blink(2)}),
    JOG.clip("walk", 60),
    RUN.clip("run", 120),
    keyed("land", ((0, LAND_TOUCH), (.08, LAND_LOW), (.3, LAND_LOOK_UP), (.55, STAND), (.6, STAND)),
          {"angry": ((0, 0), (.2, 1), (.6, 0))}, 60),
    keyed("roll", ROLL, rate=60),
    keyed("get_up", GET_UP, {"blink": ((.05, 1), (.2, 0))}),
    keyed("victory", VICTORY, {"happy": ((1.1, 0), (1.3, 1))}),
)
