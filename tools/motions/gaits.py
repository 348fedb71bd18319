"""The walk and the run. docs/motions.md names the measurements that their angles follow."""
from rig.gait import Gait
from rig.pose import Arm

WALK = Gait(
    speed=1.4, duration=32 / 30, stance=.56,
    # Phase, thigh, knee, heel.
    angles=((0, 23, 4, -19),  # The heel strikes.
            (.05, 22, 11, -7), (.10, 20, 16, 0),  # The knee takes the weight.
            (.20, 10, 14, 0), (.32, -4, 5, 0),
            (.42, -14, 3, 10), (.50, -19, 8, 24),  # The other heel strikes.
            (.56, -17, 20, 47), (.60, -12, 33, 66),  # The toes leave.
            (.66, -1, 52, 68), (.72, 10, 58, 52), (.80, 20, 47, 25), (.88, 24, 21, -4),
            (.96, 23, 3, -19)),
    footfall=.448, track=.078, splay=6, clearance=.025,
    crouch=.03, bounce=.014, lowest=.04, sway=.02, drop=4, drop_phase=.17,
    hip_lean=2, back_lean=0, hip_twist=5, chest_twist=5, lead=0,
    arm=Arm(-5, 12, 22, 8, 4, 8), arm_swing=Arm(21, -1.5, 12, 5, 6, 0, 0))

RUN = Gait(
    speed=4, duration=21 / 30, stance=.27,
    angles=((0, 27, 20, -8),  # Footfall.
            (.05, 28, 32, 0), (.14, 21, 48, 0),  # The knee is a spring.
            (.22, 0, 38, 17), (.27, -15, 25, 43),  # The toes leave.
            (.38, -28, 26, 76), (.48, -20, 64, 102), (.58, 0, 98, 106),
            (.65, 23, 112, 88),  # The heel is under the seat.
            (.75, 50, 98, 44), (.82, 55, 72, 12), (.92, 38, 28, -12)),
    footfall=.385, track=.055, splay=4, clearance=.05,
    crouch=.062, bounce=.028, lowest=.145, sway=.012, drop=5, drop_phase=.12,
    hip_lean=11, back_lean=5, hip_twist=4, chest_twist=13, lead=.1,
    arm=Arm(-9, 21, 92, 14, 4, 12, .75), arm_swing=Arm(47, -5, 14, 14, 7, 0, 0))

CLIPS = (WALK.clip("walk", 30), RUN.clip("run", 60))
