"""The jog and the run. A cycle starts as the left foot lands, and the body stays in place."""
from dataclasses import dataclass
from math import cos, pi, sin

from maths import Table, array, curve
from pose import Arm, Bend, Foot, Pose, Shift


@dataclass(frozen=True)
class Gait:
    speed: float  # m/s at which a planted foot stands still.
    duration: float  # Seconds for two steps.
    stance: float  # The share of the cycle that a foot is planted.
    footfall: float  # Metres ahead of the origin.
    track: float  # Metres from the middle to each foot.
    heel: tuple[float, float, float]  # Degrees raised on landing, in mid stance and on leaving.
    recovery: Table  # The airborne foot: share of its flight, metres forward, metres up, heel.
    crouch: float  # Metres.
    bounce: float  # Metres each way.
    hip_lean: float  # The rest are degrees.
    back_lean: float
    twist: float  # Of the hips each way. The shoulders turn against them.
    arm: Arm  # In mid swing.
    arm_swing: Arm  # Added when the arm is fully forward.

    def foot(self, phase: float) -> Foot:
        travel = self.speed * self.duration
        if phase <= self.stance:
            heel, = curve((0, .35, 1), array(self.heel)[:, None], phase / self.stance)
            return Foot(self.track, self.footfall - travel * phase, 0, heel)
        keys = array(((0, self.footfall - travel * self.stance, 0, self.heel[2]), *self.recovery,
                      (1, self.footfall, 0, self.heel[0])))
        flight = (phase - self.stance) / (1 - self.stance)
        return Foot(self.track, *curve(keys[:, 0], keys[:, 1:], flight))

    def swinging_arm(self, phase: float) -> Arm:
        """The elbow and the wrist trail the shoulder."""
        lags = (0, 0, .06, .03, .14)
        return Arm(*(middle - swing * cos(2 * pi * (phase + .08 - lag))
                     for middle, swing, lag in zip(self.arm, self.arm_swing, lags)))

    def pose(self, time: float) -> Pose:
        phase = time / self.duration % 1
        other = (phase + .5) % 1
        left_ahead = cos(2 * pi * (phase + .08))
        over_left = cos(2 * pi * (phase - self.stance / 2))
        sinking = 4 * pi * (phase - self.stance / 2)
        return Pose(
            shift=Shift(.012 * over_left, 0, -self.crouch - self.bounce * cos(sinking)),
            hips=Bend(self.hip_lean, -self.twist * left_ahead, -3 * over_left),
            back=Bend(self.back_lean + 2.5 * sin(sinking), 2.2 * self.twist * left_ahead,
                      4 * over_left),
            head=Bend(self.hip_lean / 4 + 1.5 * sin(sinking - 1)),
            left_arm=self.swinging_arm(phase), right_arm=self.swinging_arm(other),
            left_leg=self.foot(phase), right_leg=self.foot(other))


JOG = Gait(
    speed=3, duration=40 / 60, stance=.325, footfall=.34, track=.075, heel=(2, 3, 50),
    recovery=((.12, -.45, .09, 72), (.33, -.38, .24, 80), (.58, .03, .17, 40),
              (.86, .42, .07, -6)),
    crouch=.055, bounce=.03, hip_lean=9, back_lean=4, twist=7,
    arm=Arm(-8, 20, 92, 12, 5), arm_swing=Arm(38, -3, 14, 10, 6))

# Low, with both arms swept back like wings.
RUN = Gait(
    speed=10, duration=28 / 60, stance=5 / 28, footfall=.33, track=.065, heel=(10, 10, 62),
    recovery=((.10, -.76, .17, 100), (.30, -.62, .47, 135), (.52, -.08, .38, 85),
              (.74, .43, .27, 20), (.90, .50, .10, 0)),
    crouch=.155, bounce=.028, hip_lean=34, back_lean=15, twist=6,
    arm=Arm(-46, 24, 14, -10, -14), arm_swing=Arm(9, 2, 7, 0, 8))
