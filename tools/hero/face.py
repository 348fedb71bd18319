"""The strip of face between mask and hood: its eyes, and their expressions."""
from math import pi
from typing import NamedTuple

import numpy as np

from hero.head import HEAD, skull_rings
from rig.maths import FORWARD, array, spline
from tailor.drawing import Canvas
from tailor.shell import Shell, grid

# As head.MASK_SECTIONS.
FACE_SECTIONS = (
    (1.585, .080, .083, .07, 0, 0),
    (1.620, .087, .087, .08, 0, 0),
    (1.655, .089, .089, .08, 0, 0),
    (1.715, .076, .078, .07, 0, 0),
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


class Eye(NamedTuple):
    lid: float = 0  # The share of the opening that the upper lid covers,
    cheek: float = 0  # and the lower.
    brow_inner: float = 0  # Metres raised.
    brow_outer: float = 0
    outward: float = 0  # Metres that the iris moves.
    upward: float = 0
    iris: float = 1  # Its scale.


MOODS = {
    "happy": Eye(.22, .78, .012, .001), "angry": Eye(.2, .14, -.005, .002, iris=.86),
    "sad": Eye(.26, .05, .02, -.011, upward=-.002), "relaxed": Eye(.38, .1, .012, -.003),
    "surprised": Eye(-.2, -.06, .021, .006, iris=.74),
}
SHUT = Eye(lid=1, brow_inner=-.001, brow_outer=-.003)
# For each of VRM's presets, the left eye and the right.
EXPRESSIONS = {name: (eye, eye) for name, eye in MOODS.items()} | {
    "blinkLeft": (SHUT, Eye()), "blinkRight": (Eye(), SHUT),
    "lookLeft": (Eye(outward=.013), Eye(outward=-.009)),
    "lookRight": (Eye(outward=-.009), Eye(outward=.013)),
    "lookUp": (Eye(-.08, upward=.006),) * 2, "lookDown": (Eye(.2, upward=-.007),) * 2,
}


def left_eye(skin: Canvas, eye: Eye) -> list[Shell]:
    """It has the same vertices in every state, so that one can morph into another."""
    xs, bottom, top = spline(EYELIDS, 2).T
    lower, upper = bottom + (top - bottom) * eye.cheek, top - (top - bottom) * eye.lid + 1e-5
    shells = [skin.patch([np.c_[xs, lower], np.c_[xs, upper]], "white", .0012)]
    arc = np.linspace(0, pi, 9)
    for layer, (color, center_x, center_z, width, height) in enumerate(IRIS_LAYERS):
        x = center_x + eye.outward + eye.iris * width * np.cos(arc)
        lids = np.interp(x, xs, lower), np.interp(x, xs, upper)
        rise = eye.iris * height * np.sin(arc)
        halves = [np.c_[x, np.clip(center_z + eye.upward + sign * rise, *lids)] for sign in (-1, 1)]
        shells.append(skin.patch(halves, color, .0018 + .0004 * layer))

    lash = array(LASH_OPEN) + (array(LASH_SHUT) - LASH_OPEN) * eye.lid
    lower_lash, brow = array(LOWER_LASH), array(EYEBROW)
    lower_lash[:, 1] += np.interp(lower_lash[:, 0], xs, lower - bottom)
    brow[:, 1] += np.interp(brow[:, 0], brow[[0, -1], 0], (eye.brow_inner, eye.brow_outer))
    return shells + [skin.stroke(lash, "ink", .004, steps=2),
                     skin.stroke(lower_lash, "ink", .004, steps=2),
                     skin.stroke(brow, "crease", .003, steps=2)]


def face(left: Eye, right: Eye) -> list[Shell]:
    bare = grid(skull_rings(FACE_SECTIONS), lambda row, _: "skin" if row < 2 else "blush", HEAD,
                outline=0)
    skin = Canvas(bare, HEAD, FORWARD)
    return [bare, *left_eye(skin, left), *(shell.mirrored() for shell in left_eye(skin, right))]
