"""Moves the scarf, coat, sash and hood after the body.

Cloth answers to the air as it was a moment ago, and further along a piece, longer ago. That gives
overlap and follow-through with no simulation, so a looping clip loops exactly.
"""
from math import atan2, degrees, pi, sin

import numpy as np

from clips import Clip
from maths import BACK, FORWARD, LEFT, UP, Array, array, ease, turn, turn_between, unit
from pose import Figure, make_figure
from skeleton import SCARF_BONES, SCARF_TAILS, SIDES

WEIGHT = 2.2  # The wind, in m/s, that holds cloth out at 45 degrees.
LAG = .03  # Seconds from one bone to the next.
HEM_CLEARANCE = .45  # How steeply the scarf leaves the back, so that it hangs clear of the sword.


class Air:
    """The air past the hero during one clip."""

    def __init__(self, clip: Clip):
        self.clip = clip
        speed = float(np.linalg.norm(clip.wind))
        self.strength = ease(0, 9, speed)
        self.ripple_rate = max(1, round(clip.duration * (.5 + .35 * speed))) / clip.duration  # Hz.

    def body(self, time: float) -> Figure:
        clip = self.clip
        return make_figure(clip.pose(time % clip.duration if clip.loops else max(0, time)))

    def flow(self, bone: str, time: float) -> Array:
        """The wind less a bone's own motion, in m/s."""
        motion = (self.body(time).position(bone) - self.body(time - LAG).position(bone)) / LAG
        return array(self.clip.wind) - motion

    def ripple(self, time: float, lag: float) -> float:
        return sin(2 * pi * self.ripple_rate * time - lag)


def stream_scarf(figure: Figure, air: Air, time: float) -> None:
    behind = figure.rotation("chest") @ BACK
    for number, tail in enumerate(SCARF_TAILS):
        for i in range(SCARF_BONES):
            bone, lag = f"{tail}{i}", 1.1 * i + 1.9 * number
            aim = unit(air.flow("neck", time - LAG * i) - UP * WEIGHT * (1 + .6 * number))
            flutter = (UP * air.ripple(time, lag) * air.strength
                       + LEFT * (.6 * air.ripple(time, lag + 1.3) + .5 - number))
            aim = aim + flutter * (.14 + .035 * i)
            aim = aim + behind * max(0, HEM_CLEARANCE * (1 - i / 4) - float(aim @ behind))
            carried = figure.rotation(bone)
            figure.set_rotation(bone, turn_between(carried @ BACK, aim) @ carried)


def lift_coat(figure: Figure, air: Air, time: float) -> None:
    """The wind lifts each panel, and the thigh beneath it never lets it sink further."""
    flow = figure.rotation("hips").T @ air.flow("hips", time - 2 * LAG)
    for side, sign in SIDES.items():
        thigh = figure.local[side + "UpperLeg"] @ -UP
        swing = degrees(atan2(thigh @ FORWARD, -thigh[2]))
        spread = max(0, degrees(np.arcsin(sign * thigh[0])))
        blown = air.strength * (24 + 9 * air.ripple(time, sign)) + np.clip(2.5 * flow[2], -8, 14)
        flare = turn(FORWARD, sign * (spread * .7 + max(0, blown) * .25))
        front = max(.9 * swing, .4 * swing)
        figure.local[side + "CoatFront"] = flare @ turn(LEFT, -front)
        figure.local[side + "CoatBack"] = flare @ turn(LEFT, max(blown - .3 * swing, -.9 * swing))


def trail_sash_and_hood(figure: Figure, air: Air, time: float) -> None:
    """The sash's ends ride on the left coat tail, and blow round the hip."""
    gust = .15 + air.strength
    figure.local["sash"] = (figure.local["leftCoatFront"]
                            @ turn(FORWARD, gust * (28 + 12 * air.ripple(time, .5))))
    figure.local["sashTip"] = turn(FORWARD, gust * (16 + 24 * air.ripple(time, 1.8)))
    bob = air.flow("head", time - 2 * LAG)[2] - air.clip.wind[2]
    figure.local["hoodTip"] = turn(LEFT, np.clip(12 * bob, -15, 15)
                                   + air.strength * (14 + 7 * air.ripple(time, 1)))


def dressed_figure(clip: Clip, time: float) -> Figure:
    air = Air(clip)
    figure = air.body(time)
    stream_scarf(figure, air, time)
    lift_coat(figure, air, time)
    trail_sash_and_hood(figure, air, time)
    return figure
