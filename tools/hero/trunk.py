"""Jacket, sash, sword, coat tails and scarf.

Sections are (x, y, z, half width, half depth), and strokes are (x, z, half width).
"""
from math import cos, pi, radians, sin

import numpy as np

from hero import skin
from hero.skeleton import SCARF_PATHS, WING_HINGE, scarf_line
from rig.humanoid import ARM_HEIGHT
from rig.maths import BACK, FORWARD, MIRROR, UP, Array, Row, array, ease, spline, turn
from tailor.drawing import Canvas
from tailor.shell import Shell, both_sides, circle, grid, loft, sweep
from tailor.weights import rigid

HIPS = rigid("hips")

JACKET_SECTIONS = (
    (0, 0, 1.04, .118, .088), (0, -.004, 1.14, .116, .088), (0, -.008, 1.24, .146, .106),
    (0, -.008, 1.34, .168, .114), (0, 0, 1.42, .178, .094), (0, .005, 1.475, .085, .06),
)
UNDERSHIRT = ((1.25, .004), (1.35, .055), (1.45, .078))  # z, half width.
UNDER_LAPEL = ((-.075, 1.455, .016), (-.065, 1.36, .017), (.012, 1.245, .016))
OVER_LAPEL = ((.075, 1.455, .017), (.062, 1.35, .017), (-.005, 1.24, .017), (-.062, 1.12, .017))
WAIST_CREASE = ((.075, 1.13, .005), (.09, 1.19, .003), (.12, 1.26, .0002))
BELLY_CREASE = ((.03, 1.13, .004), (.04, 1.17, .003), (.062, 1.215, .0002))
CREST_HEIGHT = 1.29
# One of the crest's three gusts: angle, radius, half width.
CREST_GUST = ((0, .012, .001), (.8, .034, .010), (1.6, .054, .009), (2.4, .070, .0005))

# x, half depth, height over the arm, drop at front and back; from the neck outward.
WING_ARCHES = ((.085, .095, .062, .13), (.15, .112, .066, .15), (.205, .112, .074, .13),
               (.222, .11, .078, .122))
WING_FOLLOW = .5  # The share of the arm's rise and fall that a wing takes.
WING_LIFT = 30  # Degrees in the T-pose, so that it lies level when the arm hangs.

SASH_SECTIONS = (
    (0, 0, 1.03, .138, .105), (0, 0, 1.045, .142, .11), (0, -.002, 1.085, .134, .106),
    (0, -.004, 1.125, .133, .105), (0, -.004, 1.135, .122, .094),
)
CORD_SECTIONS = ((0, -.002, 1.075, .139, .111), (0, -.002, 1.091, .138, .111))
KNOT_SECTIONS = ((.07, -.108, 1.055, .008, .008), (.07, -.108, 1.07, .026, .02),
                 (.07, -.108, 1.098, .024, .02), (.07, -.108, 1.11, .008, .008))
SASH_TIPS = ((.075, .80), (.135, .86))  # x, z.

SCABBARD_STATIONS = (-.15, -.125, 0, .15, .29, .32)  # x.
COAT_ROWS = (1, .9, .75, .5, .25, 0)  # Shares of the way from the waist to the hem.
COAT_THICKNESS = .007

# z, half width, half depth, dip in front, thickness, lean to one side.
SCARF_TURNS = ((1.468, .112, .10, .036, .031, .012), (1.504, .10, .098, .024, .023, -.005))
SCARF_HALF_WIDTHS = (.035, .052, .06, .064, .067, .07, .07, .066, .05)  # From root to tip.
SCARF_STRIPE_ROW = 19
SCARF_ROWS = 3  # To each bone.


def jacket() -> list[Shell]:
    body = loft(JACKET_SECTIONS, "indigo", skin.trunk, sides=20, steps=2, roundness=.85)
    front, back = Canvas(body, skin.trunk, FORWARD), Canvas(body, skin.trunk, BACK)
    undershirt = [[(x * width, z) for x in np.linspace(-1, 1, 5)]
                  for z, width in spline(UNDERSHIRT, 4)]
    creases = [side.stroke(crease, "crease", .002) for side in (front, back)
               for crease in array((WAIST_CREASE, WAIST_CREASE * MIRROR))]
    crest = [back.stroke([(radius * cos(angle + start), CREST_HEIGHT + radius * sin(angle + start),
                           width) for angle, radius, width in CREST_GUST], "ivory", .003)
             for start in circle(3)]
    return [body, *creases, *crest,
            front.stroke(BELLY_CREASE, "crease", .002),
            front.patch(undershirt, "ink", .0035),
            front.stroke(UNDER_LAPEL, "ivory", .0055, steps=4),
            front.stroke(array(OVER_LAPEL) + (0, 0, .004), "ink", .007, steps=4),
            front.stroke(OVER_LAPEL, "ivory", .009, steps=4)]


def wings() -> list[Shell]:
    """They widen the silhouette, and hide where the arms enter the jacket."""
    angles = np.linspace(pi / 2, -pi / 2, 11)
    rows = []
    for x, depth, height, drop in WING_ARCHES:
        arch = np.c_[x - (x - .06) * .42 * np.abs(np.sin(angles)) ** 3,
                     depth * np.sin(angles) - .004,
                     ARM_HEIGHT + height - drop * (1 - np.cos(angles)) ** 1.3]
        rows.append(np.concatenate([arch, arch[::-1] * (1, .9, 1) - UP * .008]))
    rows.append((rows[-1] + rows[-1][::-1]) / 2 + (.003, 0, 0))  # Top and underside meet.
    level = grid(rows, lambda row, _: "gold" if row >= 2 else "indigo", skin.wing)
    lifts = [turn(FORWARD, WING_LIFT * weights.get("leftWing", 0)) for weights in level.weights]
    level.points = np.einsum("pij,pj->pi", lifts, level.points - WING_HINGE) + WING_HINGE
    level.normals = np.einsum("pij,pj->pi", lifts, level.normals)
    return both_sides([level])


def sash() -> list[Shell]:
    ends = [loft(((.07, -.112, 1.07, .01, .005), ((.07 + x) / 2, -.134, .98, .021, .005),
                  (x, -.148, z + .03, .025, .004), (x + .018, -.15, z, .002, .002)),
                 "red", skin.sash, sides=4, steps=2, outline=.7) for x, z in SASH_TIPS]
    return [loft(SASH_SECTIONS, "red", skin.trunk, sides=20, roundness=.85),
            loft(CORD_SECTIONS, "gold", skin.trunk, sides=20, roundness=.85, outline=.5),
            loft(KNOT_SECTIONS, "red", HIPS, sides=8, outline=.7), *ends]


def sword() -> list[Shell]:
    """A short one, across the small of the back."""
    def section(x: float, height: float, depth: float) -> Row:
        return (x, .15 - .1 * x * x, 1.06 - .2 * x - .25 * x * x, height, depth)

    scabbard = loft([section(x, .021, .013) for x in SCABBARD_STATIONS],
                    lambda row, _: "gold" if row in (0, 4) else "ink", HIPS, sides=8, across=UP)
    guard = loft([section(x, .04, .032) for x in (-.162, -.15)], "gold", HIPS, sides=8, across=UP,
                 outline=.6)
    hilt = loft([section(x, .017, .013) for x in np.linspace(-.31, -.16, 8)],
                lambda row, _: "gold" if row == 0 else ("wine", "ivory")[row % 2], HIPS, sides=6,
                across=UP)
    return [scabbard, guard, hilt]


def coat_tails() -> list[Shell]:
    """A lined panel round each hip, cut away in front and longest behind."""
    around = np.linspace(0, 1, 9)

    def edge(down: float, inset: float) -> Array:
        angles = radians(-80 + 26 * down) + around * radians(168 - 36 * down)
        drop = down * (.20 + .13 * around ** 2 + .05 * (1 - around) ** 3)
        flare = drop ** .75
        return array(np.c_[(.132 + .235 * flare - inset) * np.cos(angles) ** .85,
                           (.10 + .15 * flare - inset) * np.sin(angles), 1.05 - drop])

    def paint(row: int, column: int) -> str:
        return "wine" if column >= len(around) else "ivory" if row == 0 else "indigo"

    rows = [np.concatenate([edge(down, 0), edge(down, COAT_THICKNESS)[::-1]]) for down in COAT_ROWS]
    return both_sides([grid(rows, paint, skin.coat)])


def scarf_turn(z: float, width: float, depth: float, dip: float, thickness: float,
               lean: float) -> Shell:
    x, y = np.cos(circle(24)), np.sin(circle(24))
    rows = [np.c_[(width + thickness * .8 * cos(angle)) * x,
                  (depth + thickness * .8 * cos(angle)) * y + .004,
                  z + dip * y + lean * x + thickness * sin(angle) * (1 - .25 * y)]
            for angle in np.linspace(-pi, pi, 9)]  # The seam lies against the neck.
    return grid(rows, "red", skin.collar, outline=.7)


def scarf_tail(tail: str) -> Shell:
    """A ribbon that twists, so that it shows its width from every side."""
    line = scarf_line(tail, SCARF_ROWS)
    side, sides = np.sign(line[0, 0]), 8
    rolls = [side * (20 * ease(0, .25, t) + 24 * sin(8 * t + side) * ease(0, .2, t))
             for t in np.linspace(0, 1, len(line))]
    widths = spline(array(SCARF_HALF_WIDTHS)[:, None], SCARF_ROWS)
    rings = sweep(np.c_[line, widths, np.full(len(line), .005), rolls], sides=sides)
    rings[-3:, :, 2] -= np.outer((.016, .032, .048), np.cos(circle(sides)))  # A slanting end.
    shell = grid(rings, lambda row, _: "gold" if row == SCARF_STRIPE_ROW else "red", HIPS,
                 caps=True)
    shell.weights = [skin.scarf(tail, point // sides / SCARF_ROWS)
                     for point in range(len(shell.points))]
    return shell


def scarf() -> list[Shell]:
    return [scarf_turn(*turn) for turn in SCARF_TURNS] + [scarf_tail(tail) for tail in SCARF_PATHS]
