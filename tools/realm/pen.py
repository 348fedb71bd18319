"""Builds a model from lofts and blocks. There are no textures: a vertex names a pattern."""
from dataclasses import dataclass, field
from math import cos, pi, sin
from typing import NamedTuple

import numpy as np

from rig.maths import Array, Row, array, cross, unit, vector

# As the game's assets/shaders/models.glsl has them.
PAINT, COAT, TILES, BRICK, ARMOUR, METAL, PLANKS, FLAG, CROWN, LEAVES, BLADE = range(11)
TEAM = -1  # In place of a colour: white, which the copy's tint colours.


def yawed(angle: float) -> Array:
    return array(((cos(angle), 0, sin(angle)), (0, 1, 0), (-sin(angle), 0, cos(angle))))


def pitched(angle: float) -> Array:
    """Raises +Z."""
    return array(((1, 0, 0), (0, cos(angle), sin(angle)), (0, -sin(angle), cos(angle))))


def rolled(angle: float) -> Array:
    return array(((cos(angle), -sin(angle), 0), (sin(angle), cos(angle), 0), (0, 0, 1)))


def between(a: Row, b: Row, share: float) -> Array:
    return array(a) + (array(b) - array(a)) * share


class Frame(NamedTuple):
    origin: Array = vector(0, 0, 0)
    turn: Array = np.eye(3)

    def at(self, point: Row) -> Array:
        return array(self.origin + self.turn @ array(point))

    def within(self, point: Row, turn: Array = np.eye(3)) -> "Frame":
        return Frame(self.at(point), self.turn @ turn)


class Ring(NamedTuple):
    """An ellipse across a loft."""
    middle: Row
    width: float
    depth: float = -1  # As its width, unless it is given.
    bones: tuple[str, ...] = ()  # It follows these equally. None is the pen's own.


Rings = Ring | tuple[Row, float] | tuple[Row, float, float]


@dataclass
class Vertex:
    point: Array
    normal: Array
    uv: tuple[float, float]
    color: Array  # sRGB, and the share that is tinted.
    pattern: int
    bones: tuple[str, ...]


@dataclass
class Pen:
    vertices: list[Vertex] = field(default_factory=list)
    triangles: list[tuple[int, int, int]] = field(default_factory=list)
    frame: Frame = Frame()
    bone: str = ""
    color: Array = field(default_factory=lambda: np.ones(4))
    pattern: int = PAINT

    def ink(self, color: int, pattern: int = PAINT) -> "Pen":
        self.color = np.ones(4) if color == TEAM else array([*color.to_bytes(3, "big"), 0]) / 255
        self.pattern = pattern
        return self

    def vertex(self, point: Row, normal: Row, uv: tuple[float, float] = (0, 0),
               bones: tuple[str, ...] = ()) -> int:
        self.vertices.append(Vertex(self.frame.at(point), self.frame.turn @ unit(array(normal)), uv,
                                    self.color, self.pattern, bones or (self.bone,)))
        return len(self.vertices) - 1

    def triangle(self, a: int, b: int, c: int) -> None:
        """It is wound to face as its normals do."""
        p, q, r = (self.vertices[i] for i in (a, b, c))
        face = cross(q.point - p.point, r.point - p.point)
        if face @ face > 1e-16:
            self.triangles.append((a, b, c) if face @ (p.normal + q.normal + r.normal) > 0
                                  else (a, c, b))

    def skin(self, rows: list[list[int]]) -> None:
        for low, high in zip(rows, rows[1:]):
            for i in range(len(low) - 1):
                self.triangle(low[i], low[i + 1], high[i + 1])
                self.triangle(low[i], high[i + 1], high[i])

    def quad(self, a: Row, b: Row, c: Row, d: Row) -> None:
        """From a to b is its bottom edge, and from c to d its top. Its uvs are metres."""
        p = array([a, b, c, d])
        normal, along = unit(cross(p[3] - p[0], p[2] - p[1])), unit(p[1] - p[0])
        made = [self.vertex(q, normal, (float(q @ along), float(q @ cross(normal, along))))
                for q in p]
        self.skin([made[:2], made[2:]])

    def block(self, base: Row, width: float, height: float, depth: float,
              batter: float = 0) -> None:
        """Its width and depth are halves, and shrink by `batter` at the top."""
        p = [array(base) + (x * (width - top * batter), top * height, z * (depth - top * batter))
             for top in (0, 1) for z in (-1, 1) for x in (-1, 1)]
        for face in ((1, 0, 5, 4), (3, 1, 7, 5), (2, 3, 6, 7), (0, 2, 4, 6), (6, 7, 4, 5)):
            self.quad(*(p[i] for i in face))

    def loft(self, sides: int, *given: Rings) -> None:
        rings = [Ring(*ring) for ring in given]
        rings = [ring._replace(depth=ring.width) if ring.depth < 0 else ring for ring in rings]
        rows, run = [], 0.0
        for i, ring in enumerate(rings):
            low, high = rings[max(i - 1, 0)], rings[min(i + 1, len(rings) - 1)]
            step = array(high.middle) - array(low.middle)
            along = unit(step)
            x = vector(0, 0, 1) if abs(along[0]) > .9 else vector(1, 0, 0)
            x = unit(x - along * (x @ along))
            y = cross(along, x)
            taper = (low.width + low.depth - high.width - high.depth) / (
                2 * float(np.linalg.norm(step)) + 1e-6)
            run += float(np.linalg.norm(array(ring.middle) - array(low.middle)))
            turns = [(cos(2 * pi * k / sides), sin(2 * pi * k / sides)) for k in range(sides)]
            around = turns + turns[:1] if self.pattern in (ARMOUR, PLANKS) else turns
            row = [self.vertex(array(ring.middle) + x * c * ring.width + y * s * ring.depth,
                               unit(x * c * (ring.depth + .001) + y * s * (ring.width + .001))
                               + along * taper, (k / sides, run), ring.bones)
                   for k, (c, s) in enumerate(around)]
            rows.append(row if around != turns else row + row[:1])
        self.skin(rows)

    def rod(self, a: Row, b: Row, radius: float, end_radius: float = -1) -> None:
        self.loft(4, (a, radius), (b, radius if end_radius < 0 else end_radius))

    def lump(self, middle: Row, radii: Row, sides: int = 5, rings: int = 3) -> None:
        angles = [pi * i / rings for i in range(rings + 1)]
        self.loft(sides, *((array(middle) + (0, -cos(a) * radii[1], 0), sin(a) * radii[0],
                            sin(a) * radii[2]) for a in angles))
