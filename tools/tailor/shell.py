"""Shells: single pieces of surface, each with its colours, skin weights and outline width."""
from dataclasses import dataclass, replace
from math import pi
from typing import Callable, Optional, Sequence, Union

import numpy as np
from numpy.typing import NDArray

from rig.maths import LEFT, MIRROR, Array, Table, array, cross, spline, turn, unit
from tailor.weights import Skin, Weights

Paint = Union[str, Callable[[int, int], str]]  # A palette name, or one for each (row, column).
Fold = Callable[[float, float], float]  # Scales a radius, given (0 to 1 along, angle around).


@dataclass
class Shell:
    points: Array
    normals: Array
    weights: list[Weights]
    triangles: NDArray[np.int64]  # Anticlockwise from outside.
    colors: list[str]  # One for each triangle.
    outline: float  # 0 to 1.

    def mirrored(self) -> "Shell":
        """The right side's copy of a shell made for the left."""
        weights = [{bone.replace("left", "right"): share for bone, share in point.items()}
                   for point in self.weights]
        return replace(self, points=self.points * MIRROR, normals=self.normals * MIRROR,
                       weights=weights, triangles=self.triangles[:, ::-1])


def both_sides(left: list[Shell]) -> list[Shell]:
    return left + [shell.mirrored() for shell in left]


def smooth_normals(points: Array, triangles: NDArray[np.int64]) -> Array:
    """Faces count by their angle at a point, so that outlines keep their width round thin edges."""
    normals = np.zeros_like(points)
    for corner in range(3):
        here, ahead, behind = np.roll(triangles, -corner, axis=1).T
        a, b = unit(points[ahead] - points[here]), unit(points[behind] - points[here])
        angles = np.arccos(np.clip((a * b).sum(axis=1), -1, 1))
        np.add.at(normals, here, unit(cross(a, b)) * angles[:, None])
    return unit(normals)


def grid(rows: Union[Sequence[Table], Array], paint: Paint, skin: Skin, *, closed: bool = True,
         caps: bool = False, outline: float = 1) -> Shell:
    """Joins rows of points. From outside, rows go up when columns go to the right."""
    points = array(rows).reshape(-1, 3)
    last, width = len(rows) - 1, len(rows[0])
    cells = []  # Row, column and triangle.
    for row in range(last):
        for column in range(width if closed else width - 1):
            a, b = row * width + column, row * width + (column + 1) % width
            cells += [(row, column, (a, b, b + width)), (row, column, (a, b + width, a + width))]
    if caps:
        end = last * width
        for i in range(1, width - 1):
            cells += [(0, 0, (0, i + 1, i)), (last - 1, 0, (end, end + i, end + i + 1))]
    triangles = np.array([triangle for _, _, triangle in cells], np.int64)
    colors = [paint if isinstance(paint, str) else paint(row, column) for row, column, _ in cells]
    return Shell(points, smooth_normals(points, triangles), [skin(point) for point in points],
                 triangles, colors, outline)


def circle(sides: int) -> Array:
    """Evenly spaced angles."""
    return array(np.arange(sides) * 2 * pi / sides)


def sweep(sections: Table, *, sides: int = 12, steps: int = 1, across: Array = LEFT,
          roundness: float = 1, fold: Optional[Fold] = None) -> Array:
    """Rings through sections of (x, y, z, radius along `across`, other radius[, roll in degrees]).

    `roundness` below 1 squares the rings.
    """
    keys = spline(sections, steps)
    angles = circle(sides)
    ellipse = np.c_[np.cos(angles), np.sin(angles)]
    ellipse = np.sign(ellipse) * np.abs(ellipse) ** roundness
    rings = []
    for i, (key, along) in enumerate(zip(keys, unit(array(np.gradient(keys[:, :3], axis=0))))):
        u = turn(along, key[5] if len(key) > 5 else 0) @ unit(across - along * (across @ along))
        gains = array([fold(i / (len(keys) - 1), angle) if fold else 1 for angle in angles])
        rings.append(key[:3] + (ellipse * key[3:5] * gains[:, None]) @ array((u, cross(along, u))))
    return array(rings)


def loft(sections: Table, paint: Paint, skin: Skin, *, sides: int = 12, steps: int = 1,
         across: Array = LEFT, roundness: float = 1, fold: Optional[Fold] = None,
         outline: float = 1) -> Shell:
    """A closed shell through the rings of `sweep`."""
    rings = sweep(sections, sides=sides, steps=steps, across=across, roundness=roundness, fold=fold)
    return grid(rings, paint, skin, caps=True, outline=outline)
