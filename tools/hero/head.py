"""Face, eyes, fringe, mask and hood."""
from math import pi, sqrt

import numpy as np

import skin
from drawing import Canvas
from maths import BACK, FORWARD, MIRROR, Array, Table, array, spline
from shell import Shell, both_sides, circle, grid, loft

HEAD = skin.rigid("head")

# z, half width, depth in front, depth behind, the nose's ridge, the rise over the nose.
FACE_SECTIONS = (
    (1.585, .080, .083, .07, 0, 0),
    (1.620, .087, .087, .08, 0, 0),
    (1.655, .089, .089, .08, 0, 0),
    (1.715, .076, .078, .07, 0, 0),
)
MASK_SECTIONS = (
    (1.495, .020, .066, .02, .006, 0),
    (1.520, .047, .076, .05, .012, 0),
    (1.560, .074, .084, .07, .020, .008),
    (1.592, .087, .089, .08, .008, .020),
)

# x, the lower lid's z, the upper lid's z; from the nose outward.
EYELIDS = (
    (.017, 1.6200, 1.6205), (.024, 1.6165, 1.631), (.036, 1.6130, 1.638),
    (.051, 1.6135, 1.6420), (.064, 1.6200, 1.643), (.072, 1.6370, 1.641),
)
# Colour, then an ellipse's x, z, half width and half height; from the bottom layer up.
IRIS_LAYERS = (
    ("ink", .0415, 1.6300, .0135, .0175),
    ("gold", .0415, 1.6300, .0118, .0158),
    ("amber", .0415, 1.6365, .0112, .0090),
    ("ink", .0415, 1.6300, .0050, .0090),
    ("white", .0470, 1.6335, .0034, .0034),
)
# Strokes of (x, z, half width).
LASH_OPEN = ((.015, 1.619, .0004), (.024, 1.632, .0018), (.037, 1.640, .0028),
             (.055, 1.644, .0033), (.069, 1.644, .0034), (.078, 1.648, .0003))
LASH_SHUT = ((.015, 1.621, .0004), (.024, 1.617, .0018), (.037, 1.614, .0024),
             (.055, 1.616, .0026), (.067, 1.625, .0026), (.076, 1.638, .0003))
LOWER_LASH = ((.072, 1.643, .002), (.066, 1.623, .0011), (.053, 1.6135, .0008),
              (.038, 1.6125, .0002))
EYEBROW = ((.011, 1.636, .001), (.02, 1.642, .0036), (.046, 1.654, .003), (.072, 1.659, .0004))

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


def left_eye(face: Canvas, shut: bool) -> list[Shell]:
    """Open or shut it has the same vertices, so that one can morph into the other."""
    xs, lower, upper = spline(EYELIDS, 2).T
    upper = lower + .0002 if shut else upper
    shells = [face.patch([np.c_[xs, lower], np.c_[xs, upper]], "white", .0012)]
    arc = np.linspace(0, pi, 9)
    for layer, (color, center_x, center_z, width, height) in enumerate(IRIS_LAYERS):
        x = center_x + width * np.cos(arc)
        lids = np.interp(x, xs, lower), np.interp(x, xs, upper)
        halves = [np.c_[x, np.clip(center_z + sign * height * np.sin(arc), *lids)]
                  for sign in (-1, 1)]
        shells.append(face.patch(halves, color, .0018 + .0004 * layer))
    return shells + [face.stroke(LASH_SHUT if shut else LASH_OPEN, "ink", .004, steps=2),
                     face.stroke(LOWER_LASH, "ink", .004, steps=2),
                     face.stroke(EYEBROW, "navy", .003, steps=2)]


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


def face(eyes_shut: bool) -> list[Shell]:
    """The parts that are drawn unlit, since a shadow across an anime face spoils it."""
    bare = grid(skull_rings(FACE_SECTIONS), lambda row, _: "skin" if row < 2 else "blush", HEAD,
                outline=0)
    return [bare, *both_sides(left_eye(Canvas(bare, HEAD, FORWARD), eyes_shut)), *fringe()]


def mask() -> list[Shell]:
    return [grid(skull_rings(spline(MASK_SECTIONS, 2)), "navy", HEAD, outline=.4)]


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
