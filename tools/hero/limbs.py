"""Arms and legs. The left ones are made, then mirrored."""
from math import cos

import numpy as np

from hero import skin
from rig.humanoid import ARM_HEIGHT, FINGERS, HUMANOID, PHALANGES
from rig.maths import BACK, FORWARD, LEFT, UP, Array, Row, Table, array, cross, ease, spline, unit
from tailor.drawing import Canvas
from tailor.shell import Shell, both_sides, circle, grid, loft
from tailor.weights import Skin, rigid

# Along the arm: x, height over its axis, half depth, half height.
ARM = ((.11, -.015, .055, .05), (.16, -.003, .064, .06), (.22, .003, .066, .062),
       (.29, 0, .051, .05), (.35, 0, .057, .048), (.43, 0, .041, .039), (.47, 0, .041, .04),
       (.53, 0, .043, .04))
SLEEVE_ROWS = 6
CUFF = ((.275, 0, .058, .056), (.295, 0, .056, .054))
ARM_WRAP = ((.49, 0, .046, .044), (.55, 0, .048, .044), (.62, 0, .039, .035), (.69, 0, .031, .027))
BRACER = ((.485, .05, .004, .003), (.53, .04, .036, .017), (.61, .03, .033, .016),
          (.685, .02, .026, .014))
GLOVE = ((.675, 0, .036, .032), (.695, 0, .034, .029), (.71, 0, .031, .023), (.75, 0, .046, .024),
         (.795, 0, .048, .019), (.808, -.002, .043, .012))

# Shares of a finger's length from its knuckle, and radii.
FINGER = ((-.16, .0125), (.12, .0132), (.32, .0125), (.44, .0122), (.58, .0115), (.73, .0112),
          (.9, .0102), (1, .006))
# Metres from the thumb's root, and radii.
THUMB = ((-.008, .016), (.018, .021), (.042, .016), (.056, .0145), (.074, .0135), (.096, .012),
         (.106, .007))
GLOVED_ROWS = 2  # Of each digit.

# Down the leg: x, y, z, half width, half depth.
TROUSERS = ((.055, 0, 1.03, .07, .085), (.078, .002, .92, .09, .104), (.096, 0, .78, .092, .104),
            (.104, -.004, .64, .094, .102), (.106, -.008, .53, .096, .098),
            (.104, 0, .45, .086, .088), (.10, .008, .405, .046, .05))
LEG_WRAP = ((.10, .01, .43, .052, .056), (.10, .016, .34, .054, .06), (.10, .014, .23, .04, .044),
            (.10, .012, .12, .032, .037))
SHIN_GUARD = ((.10, -.05, .44, .004, .003), (.10, -.04, .375, .038, .02),
              (.10, -.028, .26, .031, .018), (.10, -.02, .145, .022, .015))
ANKLE = ((.10, .012, .135, .037, .042), (.10, .012, .10, .032, .039), (.10, .014, .06, .038, .052),
         (.10, .016, .012, .039, .056))
# Strokes of (x, z, half width).
PLEATS = (((.075, .43, .004), (.058, .50, .004), (.058, .62, .0002)),
          ((.125, .43, .004), (.145, .49, .004), (.15, .57, .0002)),
          ((.02, .84, .003), (.06, .77, .004), (.125, .71, .0002)))

# From heel to toe: y, half width, half height.
FOOT_X = .10
INSTEP = ((.03, .03, .04), (-.025, .037, .047), (-.075, .046, .03), (-.125, .05, .02))
SOLE = ((.078, .02, .007), (.05, .043, .007), (-.03, .043, .007), (-.08, .051, .007),
        (-.125, .056, .007), (-.165, .05, .007), (-.187, .03, .007))
SPLIT_TOES = ((.069, .018), (.119, .03))  # x, half width.


def wraps(sections: Table, weights: Skin, across: Array) -> list[Shell]:
    """A bandage: a tube with thin lines, tilted alternately, for the edges of its turns."""
    sides, line_width, lift = 10, .004, .002
    shells = [loft(sections, "ivory", weights, sides=sides, steps=2, across=across)]
    keys = spline(sections, 2)
    axis = unit(keys[-1, :3] - keys[0, :3])
    for i in range(1, len(keys) - 1):
        ring = []
        for angle in circle(sides):
            slide = .42 * (-1) ** i * cos(angle + .6)
            key = keys[i] + (keys[i + 1 if slide > 0 else i - 1] - keys[i]) * abs(slide)
            ring.append(key[:3] + across * np.cos(angle) * (key[3] + lift)
                        + cross(axis, across) * np.sin(angle) * (key[4] + lift))
        shells.append(grid([array(ring) + axis * line_width * edge for edge in (-.5, .5)],
                           "linen", weights, outline=0))
    return shells


def along_arm(table: Table) -> list[Row]:
    return [(x, 0, ARM_HEIGHT + rise, depth, height) for x, rise, depth, height in table]


def digit(bones: list[str], sections: Table) -> Shell:
    """Through sections of (metres from its first joint, radius)."""
    root = HUMANOID[bones[0]].position
    along = unit(HUMANOID[bones[-1]].position - root)
    return loft([(*(root + along * reach), radius, radius) for reach, radius in sections],
                lambda row, _: "navy" if row < GLOVED_ROWS else "skin", skin.digit(*bones), sides=6,
                across=UP, outline=.4)


def hands() -> list[Shell]:
    return both_sides([
        loft(along_arm(GLOVE), "navy", skin.arm, sides=10, across=BACK, roundness=.75),
        *(digit([f"left{finger}{phalanx}" for phalanx in PHALANGES], array(FINGER) * (length, 1))
          for finger, (_, _, length) in FINGERS.items()),
        digit([f"leftThumb{part}" for part in ("Metacarpal", "Proximal", "Distal")], THUMB),
    ])


def arms() -> list[Shell]:
    return both_sides([
        loft(along_arm(ARM), lambda row, _: "navy" if row < SLEEVE_ROWS else "skin", skin.arm,
             steps=2, across=BACK),
        loft(along_arm(CUFF), "ivory", skin.arm, across=BACK, outline=.6),
        *wraps(along_arm(ARM_WRAP), skin.arm, BACK),
        loft(along_arm(BRACER), "steel", rigid("leftLowerArm"), sides=8, steps=2, across=BACK,
             outline=.7),
    ])


def legs() -> list[Shell]:
    def gathers(down: float, angle: float) -> float:
        return 1 + .085 * ease(.3, .8, down) * cos(6 * angle + 5 * down)

    trousers = loft(TROUSERS, "navy", skin.leg, sides=18, steps=3, fold=gathers)
    return both_sides([
        trousers,
        *(Canvas(trousers, skin.leg, side).stroke(pleat, "ink", .003)
          for side in (FORWARD, BACK) for pleat in PLEATS),
        *wraps(LEG_WRAP, skin.leg, LEFT),
        loft(SHIN_GUARD, "steel", rigid("leftLowerLeg"), sides=8, steps=2, outline=.7),
        loft(ANKLE, "navy", skin.leg, sides=10),
    ])


def feet() -> list[Shell]:
    def resting_on(floor: float, table: Table) -> list[Row]:
        return [(FOOT_X, y, floor + height, width, height) for y, width, height in table]

    toes = [loft(((x, -.11, .028, width, .02), (x, -.155, .026, width, .017),
                  (x - .003, -.178, .021, width / 2, .009)),
                 "navy", skin.foot, sides=8, roundness=.7, outline=.6) for x, width in SPLIT_TOES]
    return both_sides([
        loft(resting_on(.008, INSTEP), "navy", skin.foot, sides=10, roundness=.7),
        loft(resting_on(0, SOLE), "linen", skin.foot, sides=8, roundness=.4, outline=.6),
        *toes,
    ])
