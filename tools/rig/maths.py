"""Vectors, rotations and curves.

Figures are made in metres with Z up. They face -Y and their left is +X; files are turned to Y up.
"""
from math import acos, cos, degrees, radians, sin
from typing import Sequence, Union

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[np.float64]
Row = Union[Sequence[float], Array]
Table = Union[Sequence[Row], Array]


def array(values: Union[ArrayLike, Sequence[object]]) -> Array:
    return np.array(values, np.float64)


def vector(x: float, y: float, z: float) -> Array:
    return array((x, y, z))


LEFT, BACK, UP = vector(1, 0, 0), vector(0, 1, 0), vector(0, 0, 1)
FORWARD = -BACK
MIRROR = vector(-1, 1, 1)
TO_GLTF = array((LEFT, UP, FORWARD))


def unit(vectors: Array) -> Array:
    """One vector, or each of many, at length 1."""
    return array(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12))


def cross(a: Array, b: Array) -> Array:
    return array(np.cross(a, b))


def ease(start: float, end: float, x: float) -> float:
    """Smoothstep from 0 at start to 1 at end, which may be the lower of the two."""
    t = min(1.0, max(0.0, (x - start) / (end - start)))
    return t * t * (3 - 2 * t)


def spline(keys: Table, steps: int) -> Array:
    """Catmull-Rom through the rows of a table, with `steps` samples to each span."""
    rows = array(keys)
    rows = np.concatenate([[2 * rows[0] - rows[1]], rows, [2 * rows[-1] - rows[-2]]])
    samples = [b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
               for a, b, c, d in zip(rows, rows[1:], rows[2:], rows[3:])
               for t in np.arange(steps) / steps]
    return array(samples + [rows[-2]])


def curve(times: Row, keys: Table, time: float) -> Array:
    """A smooth path through rows at uneven times. It starts and ends at rest, and no column
    overshoots its keys."""
    at, rows = array(times), array(keys)
    slopes = np.diff(rows, axis=0) / np.diff(at)[:, None]
    before, after = slopes[:-1], slopes[1:]
    steady = before * after > 0
    inner = np.where(steady, 2 * before * after / np.where(steady, before + after, 1), 0)
    tangents = np.concatenate([0 * slopes[:1], inner, 0 * slopes[:1]])
    i = int(np.clip(np.searchsorted(at, time) - 1, 0, len(at) - 2))
    span = at[i + 1] - at[i]
    t = min(1.0, max(0.0, (time - at[i]) / span))
    bulge = span * t * (1 - t) * (tangents[i] * (1 - t) - tangents[i + 1] * t)
    return array(rows[i] + (rows[i + 1] - rows[i]) * ease(0, 1, t) + bulge)


def cycle(table: Table, phase: float) -> Array:
    """A `curve` that repeats, through rows of (phase from 0 up to 1, values...)."""
    rows = array(table)
    phases = np.concatenate([rows[:, 0] + lap for lap in (-1, 0, 1)])
    return curve(phases, np.tile(rows[:, 1:], (3, 1)), phase % 1)


def corner(a: float, b: float, opposite: float) -> float:
    """The degrees between two sides of a triangle."""
    return degrees(acos(max(-1, min(1, (a * a + b * b - opposite * opposite) / (2 * a * b)))))


def turn(axis: Array, angle: float) -> Array:
    """The matrix that rotates anticlockwise about a unit axis, by degrees."""
    x, y, z = axis
    skew = array(((0, -z, y), (z, 0, -x), (-y, x, 0)))
    return array(np.eye(3) + sin(radians(angle)) * skew
                 + (1 - cos(radians(angle))) * skew @ skew)


def reflected(rotation: Array) -> Array:
    """The same turn on the other side of the body."""
    return rotation * np.outer(MIRROR, MIRROR)


def quaternion(rotation: Array) -> Array:
    """A rotation matrix as (x, y, z, w)."""
    (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = rotation
    # Each row is a multiple of the answer; the one with the largest diagonal is the most exact.
    products = array(((1 + xx - yy - zz, xy + yx, xz + zx, zy - yz),
                      (xy + yx, 1 - xx + yy - zz, yz + zy, xz - zx),
                      (xz + zx, yz + zy, 1 - xx - yy + zz, yx - xy),
                      (zy - yz, xz - zx, yx - xy, 1 + xx + yy + zz)))
    return unit(products[np.argmax(products.diagonal())])


def part_of(rotation: Array, share: float) -> Array:
    """A share of a rotation, the shorter way round."""
    q = quaternion(rotation)
    q = q if q[3] >= 0 else -q
    return turn(unit(q[:3]), share * 2 * degrees(acos(min(1, q[3]))))
