"""Trees, reeds, grass and stones. What is white takes each copy's tint."""
from math import cos, sin

import numpy as np

from realm.files import Model
from realm.pen import BLADE, CROWN, LEAVES, TEAM, Frame, Pen, pitched, yawed
from rig.maths import Array, Row, array, cross, ease, unit, vector

BARK = 0x5d4434
Random = np.random.Generator


def around(radius: float, height: float, angle: float) -> Array:
    return vector(radius * cos(angle), height, radius * sin(angle))


def bough(pen: Pen, middle: Row, radii: Row, crown: Row, cards: int, size: float) -> None:
    """A small core inside cut-out cards. All share the normals of the whole crown, so that a tree
    shades as one soft mass with a leafy edge."""
    random, first = np.random.default_rng(len(pen.vertices)), len(pen.vertices)
    pen.ink(TEAM, CROWN).lump(middle, array(radii) * .8)
    pen.ink(TEAM, LEAVES)
    squash = vector(1, radii[1] / radii[0], 1) * size
    for _ in range(cards):
        out, lean, any_way = unit(random.normal(size=(3, 3)))
        x = unit(cross(out + .7 * lean, any_way))
        y = unit(cross(x, out + .7 * lean))
        pen.color = array([*[random.uniform(.9, 1)] * 3, 1])
        pen.skin([[pen.vertex(array(middle) + out * radii * .85 + (u * x + v * y) * squash, out,
                              (u, v)) for u in (-1, 1)] for v in (-1, 1)])
    for vertex in pen.vertices[first:]:
        vertex.normal = unit(unit(vertex.point - crown) + .8 * unit(vertex.point - middle)
                             + (0, .25, 0))
        shade = .7 + .3 * ease(-2, 2.5, vertex.point[1] - crown[1])
        vertex.color = vertex.color * (shade, shade, shade, 1)


def tree(pen: Pen, random: Random) -> None:
    pen.ink(BARK).loft(5, ((0, -.6, 0), .42), ((.1, .8, 0), .24), ((-.05, 3, .1), .17))
    bough(pen, (0, 4.7, 0), (1.6, 1.3, 1.6), (0, 3.3, 0), 13, .85)
    for i in range(5):
        middle = around(random.uniform(1.4, 1.8), random.uniform(2.9, 3.9), i * 1.26)
        pen.ink(BARK).rod((.05, 1.4, 0), middle, .14, .06)
        bough(pen, middle, (1.3, 1.05, 1.3), (0, 3.3, 0), 12, .85)


def pine(pen: Pen, random: Random) -> None:
    pen.ink(0x6b4636).loft(5, ((0, -1, 0), .34), ((.3, 2, 0), .22), ((-.15, 4.4, .1), .17),
                           ((.1, 6.6, 0), .08))
    for i in range(6):
        middle = around(1.35 - i * .25, 2.7 + i * .82, i * 2.4 + random.uniform(0, .3))
        radius = 1.85 - i * .16
        bough(pen, middle, (radius, .55, radius), (0, middle[1] - .7, 0), 11, .85)


def willow(pen: Pen, random: Random) -> None:
    pen.ink(BARK).loft(5, ((0, -.6, 0), .42), ((.4, 1.6, 0), .25), ((0, 4, 0), .16))
    bough(pen, (0, 4.6, 0), (1.8, 1, 1.8), (0, 3, 0), 18, .9)
    for i in range(9):
        bough(pen, around(random.uniform(1.6, 2.1), random.uniform(2.7, 3.4), i * .7),
              (.65, 1.7, .65), (0, 2.6, 0), 8, .45)


def stone(pen: Pen, random: Random) -> None:
    pen.ink(0xa8a596)
    for i in range(3):
        pen.frame = Frame(around(i * .55, -.4, i * 2.5),
                          yawed(i * 1.1) @ pitched(random.uniform(-.3, .3)))
        pen.block((0, 0, 0), .9 - i * .15, 1.5 - i * .3, .75, .33)


def blades(pen: Pen, random: Random, count: int, spread: float, height: float) -> list[Array]:
    """Returns their tips."""
    tips = []
    for i in range(count):
        root = around(spread * random.uniform(0, 1) ** .5, -.03, i * 2.4)
        side = around(.02 + .035 * height, 0, random.uniform(0, 6))
        tips.append(root + around(.25 * height, height * random.uniform(.5, 1), i * 1.7))
        pen.triangle(*(pen.vertex(point, (0, 1, 0), (0, rise))
                       for point, rise in ((root - side, 0), (root + side, 0), (tips[-1], 1))))
    return tips


def reeds(pen: Pen, random: Random) -> None:
    blades(pen.ink(TEAM, CROWN), random, 26, 1.1, 1.6)


def grass(pen: Pen, random: Random) -> None:
    blades(pen.ink(0xffffff, BLADE), random, 64, 1, .46)


def flowers(pen: Pen, random: Random) -> None:
    for tip in blades(pen.ink(0xffffff, BLADE), random, 9, .8, .55):
        pen.ink(TEAM, CROWN).lump(tip, (.045, .025, .045), 5, 2)


def grow(name: str) -> Model:
    pen = Pen()
    MAKERS[name](pen, np.random.default_rng(208))
    return Model(pen)


MAKERS = {make.__name__: make for make in (tree, pine, willow, stone, reeds, grass, flowers)}
