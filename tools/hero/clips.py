"""The clips. docs/ninja.md lists them; the game relies on their names, lengths and speeds."""
from dataclasses import dataclass
from functools import partial
from math import pi, sin
from typing import Callable

import key_poses as keys
from gaits import JOG, RUN
from maths import Row, ease
from pose import Arm, Bend, Leg, Pose, Shift, between

IDLE_SECONDS = 3.2
FALL_SECONDS = .8


@dataclass(frozen=True)
class Clip:
    name: str
    duration: float  # Seconds.
    pose: Callable[[float], Pose]
    wind: Row  # m/s of air past him, as (left, back, up).
    loops: bool = False
    rate: int = 30  # Keys a second.
    blinks: tuple[float, ...] = ()  # The times at which his eyes are shut.


def idle(time: float) -> Pose:
    """One breath. The chest leads, and the head and arms follow."""
    def breath(lag: float) -> float:
        return sin(2 * pi * (time - lag) / IDLE_SECONDS)

    def carried(arm: Arm) -> Arm:
        return arm._replace(spread=arm.spread + 1.8 * breath(.3), elbow=arm.elbow + 3 * breath(.6))

    stand = keys.STAND
    return stand._replace(
        shift=Shift(.008 * breath(.8), 0, stand.shift.up + .007 * breath(0)),
        back=stand.back._replace(forward=-2.4 * breath(0)),
        head=Bend(stand.head.forward - 1.5 * breath(.4), 3 * breath(1)),
        left_arm=carried(stand.left_arm), right_arm=carried(stand.right_arm))


def fall(time: float) -> Pose:
    """He treads the air, and balances with his arms."""
    def sway(lag: float) -> float:
        return sin(2 * pi * time / FALL_SECONDS - lag)

    def balancing(arm: Arm, sign: int) -> Arm:
        return arm._replace(spread=arm.spread + sign * 7 * sway(0), elbow=arm.elbow + 7 * sway(1))

    def treading(leg: Row, sign: int) -> Leg:
        swing, spread, knee, point = leg
        return Leg(swing + sign * 7 * sway(0), spread, knee + sign * 9 * sway(1), point)

    pose = keys.FALL
    return pose._replace(
        hips=pose.hips._replace(lean=2.5 * sway(.5)),
        left_arm=balancing(pose.left_arm, 1), right_arm=balancing(pose.right_arm, -1),
        left_leg=treading(pose.left_leg, 1), right_leg=treading(pose.right_leg, -1))


def flip(time: float) -> Pose:
    """A forward somersault that opens into the fall."""
    pose = between(((0, keys.FLIP_OPEN), (.2, keys.FLIP_BALL), (.42, keys.FLIP_BALL),
                    (.7, fall(0))), time)
    spin = 360 * ease(0, .68, time)
    return pose._replace(hips=pose.hips._replace(forward=pose.hips.forward + spin),
                         head=pose.head._replace(forward=pose.head.forward + spin))


JUMP_KEYS = ((0, keys.JUMP_PUSH), (.14, keys.JUMP_RISE), (.34, keys.JUMP_TUCK),
             (.5, keys.JUMP_TUCK._replace(back=Bend(18))))
SWING_KEYS = ((0, keys.SWING_DIVE), (.5, keys.SWING_BOTTOM), (1, keys.SWING_KICK))
LAND_KEYS = ((0, keys.LAND_TOUCH), (.08, keys.LAND_LOW), (.28, keys.LAND_LOOK_UP),
             (.55, keys.STAND), (.6, keys.STAND))

CLIPS = (
    Clip("idle", IDLE_SECONDS, idle, wind=(1.0, 1.1, 0), loops=True, rate=15, blinks=(2.0,)),
    Clip("walk", JOG.duration, JOG.pose, wind=(.3, JOG.speed, 0), loops=True, rate=60),
    Clip("run", RUN.duration, RUN.pose, wind=(0, RUN.speed, 1.5), loops=True, rate=120),
    Clip("jump", .5, partial(between, JUMP_KEYS), wind=(0, 4, -1)),
    Clip("fall", FALL_SECONDS, fall, wind=(0, 6, 9), loops=True),
    Clip("swing", 1, partial(between, SWING_KEYS), wind=(1, 12, 2)),
    Clip("flip", .7, flip, wind=(0, 8, 2), rate=60),
    Clip("land", .6, partial(between, LAND_KEYS), wind=(1, 2, 0), rate=60),
)
