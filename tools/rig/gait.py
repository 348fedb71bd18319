"""Walks and runs, in place. A cycle starts as the left foot lands.

In the air a leg follows curves of joint angles. On the ground it is pinned, and rolls from heel to
toe, so that it cannot slide; what the two disagree by is spread over the swing.
"""
from dataclasses import dataclass
from math import cos, pi, radians, sin

from rig.clip import Clip
from rig.figure import leg_bones, make_trunk, solve_leg
from rig.humanoid import HEEL_TO_BALL, HUMANOID
from rig.maths import Array, Table, array, cycle, ease
from rig.pose import Arm, Bend, Foot, Leg, Pose, Shift

ARM_LAGS = Arm(swing=0, spread=0, elbow=.06, twist=.03, wrist=.15, palm=.08, grip=0)  # Of a cycle.


@dataclass(frozen=True)
class Gait:
    speed: float  # m/s at which a planted foot stands still.
    duration: float  # Seconds for two steps.
    stance: float  # The share of the cycle that a foot is planted.
    angles: Table  # Phase; thigh forward of upright, knee bent, heel above toes.
    footfall: float  # Metres ahead of the origin, for the ball of a flat foot.
    track: float  # Metres from the middle to each foot.
    splay: float
    clearance: float  # The least height of the ball of the foot in mid swing.
    crouch: float  # Metres.
    bounce: float  # Metres each way.
    lowest: float  # The phase at which the hips are lowest.
    sway: float  # Metres toward the planted foot.
    drop: float  # Degrees that the free hip sinks, most at:
    drop_phase: float
    hip_lean: float
    back_lean: float
    hip_twist: float  # Each way, with the forward leg.
    chest_twist: float  # Each way, against it.
    lead: float  # The share of a cycle before footfall at which twist and arm swing peak.
    arm: Arm  # In mid swing.
    arm_swing: Arm  # Added when the arm is fully forward.

    def trunk(self, phase: float) -> Pose:
        left_ahead = cos(2 * pi * (phase + self.lead))
        over_left = cos(2 * pi * (phase - self.stance / 2))
        dropped = self.drop * cos(2 * pi * (phase - self.drop_phase))
        sinking = 4 * pi * (phase - self.lowest)
        nod = 50 * self.bounce
        return Pose(
            shift=Shift(self.sway * over_left, 0, -self.crouch - self.bounce * cos(sinking)),
            hips=Bend(self.hip_lean, -self.hip_twist * left_ahead, -dropped),
            back=Bend(self.back_lean + nod * cos(sinking - .7),
                      (self.hip_twist + self.chest_twist) * left_ahead, 1.25 * dropped),
            head=Bend(self.hip_lean / 4 + .7 * nod * cos(sinking - 1.6), 1.2 * left_ahead),
            left_arm=self.swinging_arm(phase), right_arm=self.swinging_arm(phase + .5),
            left_leg=Leg(), right_leg=Leg())

    def swinging_arm(self, phase: float) -> Arm:
        return Arm(*(middle - swing * cos(2 * pi * (phase + self.lead - lag))
                     for middle, swing, lag in zip(self.arm, self.arm_swing, ARM_LAGS)))

    def planted(self, phase: float) -> Foot:
        """With its toes raised, the foot pivots on the heel."""
        heel = cycle(self.angles, phase)[2]
        raised = radians(max(0, -heel))
        forward = self.footfall - self.speed * self.duration * phase
        return Foot(self.track, forward - HEEL_TO_BALL * (1 - cos(raised)),
                    HEEL_TO_BALL * sin(raised), heel, self.splay)

    def by_curves(self, phase: float) -> Array:
        """The numbers of a Leg."""
        thigh, knee, heel = cycle(self.angles, phase)
        return array(Leg(thigh + self.hip_lean, 0, knee, heel + thigh - knee))

    def swinging(self, phase: float) -> Foot:
        leaving, landing = (
            array(solve_leg(make_trunk(self.trunk(end)), self.planted(end))) - self.by_curves(end)
            for end in (self.stance, 0))
        flight = (phase - self.stance) / (1 - self.stance)
        leg = Leg(*(self.by_curves(phase) + leaving + (landing - leaving) * ease(0, 1, flight)))
        figure = make_trunk(self.trunk(phase))
        figure.local.update({"left" + bone: turn for bone, turn in leg_bones(leg).items()})
        _, back, height = figure.position("leftToes")
        up = max(height - HUMANOID["leftToes"].position[2], self.clearance * sin(pi * flight) ** .5)
        return Foot(self.track, -back, up, cycle(self.angles, phase)[2], self.splay)

    def foot(self, phase: float) -> Foot:
        return self.planted(phase) if phase <= self.stance else self.swinging(phase)

    def pose(self, time: float) -> Pose:
        phase = time / self.duration % 1
        return self.trunk(phase)._replace(left_leg=self.foot(phase),
                                          right_leg=self.foot((phase + .5) % 1))

    def clip(self, name: str, rate: int) -> Clip:
        return Clip(name, self.duration, self.pose, rate)
