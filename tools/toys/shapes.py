"""Rounded solids, as shells. Z is up, and the audience is toward -Y."""
from dataclasses import replace
from math import pi

import numpy as np

from rig.maths import Array, Row, Table, array, turn, unit
from tailor.shell import Paint, Shell, circle, grid
from tailor.weights import Skin, rigid

Toy = list[Shell]
LOOSE = rigid("")


def moved(toy: Toy, by: Row = (0, 0, 0), scale: Row = (1, 1, 1)) -> Toy:
    return [replace(shell, points=shell.points * scale + by, normals=unit(shell.normals / scale))
            for shell in toy]


def turned(toy: Toy, axis: Array, degrees: float) -> Toy:
    rotation = turn(axis, degrees).T
    return [replace(shell, points=shell.points @ rotation, normals=shell.normals @ rotation)
            for shell in toy]


def lathe(profile: Table, paint: Paint, sides: int = 20) -> Toy:
    """Round Z, through (radius, z) from the bottom up."""
    x, y = np.cos(circle(sides)), np.sin(circle(sides))
    return [grid([np.c_[radius * x, radius * y, np.full(sides, z)] for radius, z in profile],
                 paint, LOOSE, caps=True)]


def ball(at: Row, radii: Row | float, paint: Paint, sides: int = 16, skin: Skin = LOOSE) -> Toy:
    rise = np.linspace(-pi / 2 + 1e-3, pi / 2 - 1e-3, sides // 2 + 1)
    sphere = lathe(np.c_[np.cos(rise), np.sin(rise)], paint, sides)[0]
    shell, = moved([replace(sphere, normals=sphere.points)], at, np.ones(3) * radii)
    return [replace(shell, weights=[skin(point) for point in shell.points])]


def rod(at: Row, radius: float, length: float, paint: Paint, sides: int = 10) -> Toy:
    """Upright from a point, with its rims eased."""
    rim = min(radius, length) / 4
    return moved(lathe(((radius - rim, 0), (radius, rim), (radius, length - rim),
                        (radius - rim, length)), paint, sides), at)


def cushion(at: Row, size: Row, paint: Paint, bevel: float = .09) -> Toy:
    """A box with round edges, and faces that shade flat."""
    core = array(size) / 2 - bevel
    corners = ((1, 1), (-1, 1), (-1, -1), (1, -1))
    normals = array([[(np.cos(rise) * np.cos(around), np.cos(rise) * np.sin(around), np.sin(rise))
                      for quarter in range(4) for around in (quarter + array((0, .5, 1))) * pi / 2]
                     for rise in array((-1, -.5, 0, 0, .5, 1)) * (pi / 2 - 1e-3)])
    signs = array([[(*corner, level) for corner in corners for _ in range(3)]
                   for level in (-1, -1, -1, 1, 1, 1)])
    shell = grid(signs * core + normals * bevel + at, paint, LOOSE, caps=True)
    return [replace(shell, normals=normals.reshape(-1, 3))]


def slab(outline: Table, front: float, back: float, paint: str, bevel: float = .05) -> Toy:
    """A cut-out of (x, z), anticlockwise from the front. All of it must be in sight of its
    middle."""
    flat = array(outline)
    sides = unit(np.roll(flat, -1, axis=0) - flat)[:, ::-1] * (1, -1)
    corners = np.repeat(flat, 2, axis=0)
    outward = np.stack([np.roll(sides, 1, axis=0), sides], axis=1).reshape(-1, 2)
    mitre = np.repeat(unit(sides + np.roll(sides, 1, axis=0)), 2, axis=0)
    inset = corners - mitre * bevel / np.maximum((mitre * outward).sum(axis=1, keepdims=True), .5)
    edge, middle = inset + outward * bevel, np.zeros_like(corners) + flat.mean(axis=0)
    rings = ((middle, back, 1), (inset, back, 1), (edge, back - bevel, 0), (edge, front + bevel, 0),
             (inset, front, -1), (middle, front, -1))
    shell = grid([np.insert(ring, 1, y, axis=1) for ring, y, _ in rings], paint, LOOSE)
    normals = [np.insert(outward * (not way), 1, way, axis=1) for _, _, way in rings]
    return [replace(shell, normals=np.concatenate(normals))]


def star(points: int, outer: float, inner: float, at: Row = (0, 0)) -> Array:
    angles = circle(2 * points) + pi / 2
    return array(np.c_[np.cos(angles), np.sin(angles)]
                 * np.tile((outer, inner), points)[:, None] + at)


def disc(radius: float, at: Row = (0, 0), sides: int = 20) -> Array:
    return star(sides // 2, radius, radius, at)


def eyes(at: Row, apart: float, size: float) -> Toy:
    """A pair that looks at the audience."""
    x, y, z = at
    return [shell for side in (-apart, apart) for shell in
            ball((x + side, y, z), (size, size * .6, size * 1.25), "white", 12)
            + ball((x + side * .9, y - size * .42, z - size * .1),
                   (size * .52, size * .3, size * .7), "ink", 10)]
