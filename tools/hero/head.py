"""Fringe, mask and hood."""
from math import pi, sqrt

import numpy as np

from hero import skin
from rig.maths import BACK, FORWARD, MIRROR, Array, Table, array, spline
from tailor.drawing import Canvas
from tailor.shell import Shell, circle, grid, loft
from tailor.weights import rigid

HEAD = rigid("head")

# z, half width, depth in front, depth behind, the nose's ridge, the rise over the nose.
MASK_SECTIONS = (
    (1.495, .020, .066, .02, .006, 0),
    (1.520, .047, .076, .05, .012, 0),
    (1.560, .074, .084, .07, .020, .008),
    (1.592, .087, .089, .08, .008, .020),
)

# Metres that the jaw drops, the cheeks widen and the lips push out.
VOWELS = {"aa": (.016, 0, .002), "ih": (.004, .005, -.003), "ou": (.006, -.006, .008),
          "ee": (.008, .004, -.001), "oh": (.013, -.004, .006)}

# x at the root, the middle and the tip; the tip's z; half width.
FRINGE_LOCKS = (
    (.028, .006, -.003, 1.630, .015),
    (.008, -.026, -.058, 1.664, .016),
    (.020, .040, .066, 1.666, .014),
    (-.030, -.076, -.086, 1.572, .012),
    (.045, .080, .086, 1.580, .012),
)

# The left half of the hood's outline, from top to bottom, at four stations from front to back.
HOOD_OPENING = ((0, -.158, 1.708), (.050, -.124, 1.700), (.099, -.072, 1.652), (.128, -.04, 1.572),
                (.10, -.04, 1.522), (.055, -.035, 1.48), (0, -.035, 1.46))
HOOD_CROWN = ((0, -.055, 1.775), (.057, -.045, 1.75), (.102, -.015, 1.684), (.124, .005, 1.59),
              (.102, .005, 1.53), (.06, .005, 1.48), (0, 0, 1.46))
HOOD_REAR = ((0, .05, 1.772), (.052, .052, 1.752), (.09, .06, 1.695), (.098, .065, 1.62),
             (.074, .06, 1.55), (.045, .055, 1.50), (0, .06, 1.48))
HOOD_NAPE = ((0, .15, 1.718), (.026, .147, 1.708), (.046, .14, 1.683), (.048, .13, 1.65),
             (.04, .12, 1.61), (.022, .113, 1.585), (0, .112, 1.575))
HOOD_POINT = (0, .245, 1.615)
HOOD_CENTER = (0, 0, 1.61)
HOOD_CREASES = (
    ((0, 1.765, .003), (0, 1.74, .0035), (0, 1.725, .001)),
    ((-.092, 1.60, 0), (-.05, 1.572, .004), (0, 1.562, .005), (.05, 1.572, .004), (.092, 1.60, 0)),
)


def skull_rings(sections: Table) -> list[Array]:
    x, y = np.cos(circle(20)), np.sin(circle(20))
    nose = np.maximum(0, 1 - np.abs(x) * 1.5) ** 1.6 * (y < 0)
    return [np.c_[width * x, np.where(y > 0, back * y, -front * np.abs(y) ** .8 - ridge * nose),
                  z + rise * nose] for z, width, front, back, ridge, rise in sections]


def fringe() -> list[Shell]:
    def forehead(x: float) -> float:
        return -.106 * sqrt(1 - (x / .112) ** 2)

    def paint(row: int, column: int) -> str:
        return "frost" if row < 3 or column in (0, 5) else "hair"

    return [loft(((root, forehead(root) + .014 + .0015 * layer, 1.722, width * .7, .006),
                  (middle, forehead(middle) - .002 + .0015 * layer, 1.69 - 5 * middle ** 2,
                   width, .007),
                  (tip, forehead(tip), tip_z, .0006, .0006)),
                 paint, HEAD, sides=6, steps=4, outline=.45)
            for layer, (root, middle, tip, tip_z, width) in enumerate(FRINGE_LOCKS)]


def mask(jaw: float = 0, width: float = 0, lips: float = 0) -> list[Shell]:
    """The cloth follows the mouth under it."""
    sections = spline(MASK_SECTIONS, 2)
    chin = np.linspace(1, 0, len(sections))
    mouth = np.sin(pi * chin).round(6)
    sections[:, :3] += np.c_[-jaw * chin, width * mouth, lips * mouth]
    return [grid(skull_rings(sections), "navy", HEAD, outline=.4)]


def hood() -> list[Shell]:
    """From the lining, out over the trimmed opening, and back to a swept point."""
    opening, nape = array(HOOD_OPENING), array(HOOD_NAPE)
    point = HOOD_POINT + (nape - nape.mean(axis=0) * (0, 1, 1)) * .02
    outside = spline(array((opening, HOOD_CROWN, HOOD_REAR, nape, point)), 3)
    lining = (opening - HOOD_CENTER) * (.55, 0, .8) + HOOD_CENTER + FORWARD * .02
    lip = (opening - HOOD_CENTER) * (.95, .99, .96) + HOOD_CENTER
    trim = opening * .6 + outside[1] * .4
    halves = [spline(half, 3) for half in (lining, lip, opening, trim, *outside[1:])]
    shell = grid([np.concatenate([half, half[-2:0:-1] * MIRROR]) for half in halves],
                 lambda row, _: ("ink", "gold", "gold", "indigo")[min(row, 3)], skin.hood)
    back = Canvas(shell, skin.hood, BACK)
    return [shell, *(back.stroke(crease, "crease", .003) for crease in HOOD_CREASES)]
