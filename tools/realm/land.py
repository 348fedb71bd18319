"""The heightmap and the colour map, from the geography."""
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from realm import geography
from rig.maths import Array, array, spline

CELLS, CELL, HIGHEST, PLAIN = 512, 3.0, 128.0, 2.2  # And the plain's height above the water.
PERCENT = CELLS * CELL / 100
CASTLE = 36.0  # Metres from its middle to the foot of its walls.
Z, X = np.mgrid[:CELLS + 1, :CELLS + 1] * CELL
SLOPES = np.random.default_rng(208).uniform(-1, 1, (2, 256, 256))

# As the game's sim/scenario.c has them.
COLORS = {"plain": "98c060", "paddy": "e0d060", "forest": "307040", "hill": "c09050",
          "rock": "808080", "water": "3070d0", "road": "f0e0c0", "bridge": "c03020"}


def smooth(start: float, end: float, x: ArrayLike) -> Array:
    t = np.clip((array(x) - start) / (end - start), 0, 1)
    return array(t * t * (3 - 2 * t))


def noise(x: Array, z: Array) -> Array:
    """From about -1 to 1."""
    column, row = np.floor(x).astype(int), np.floor(z).astype(int)
    total = np.zeros(x.shape)
    for right in (0, 1):
        for down in (0, 1):
            u, v = x - column - right, z - row - down
            slope = SLOPES[:, (row + down) & 255, (column + right) & 255]
            total += (slope[0] * u + slope[1] * v) * smooth(1, 0, abs(u)) * smooth(1, 0, abs(v))
    return 1.9 * total


def rough(x: Array, z: Array, octaves: int) -> Array:
    if octaves == 1:
        return noise(x, z)
    finer = rough(array(1.6 * x + 1.2 * z + 7), 1.6 * z - 1.2 * x, octaves - 1)
    return noise(x, z) + finer / 2


def distance(paths: list[geography.Path], farthest: float, meander: float = 0) -> Array:
    """Metres to the edge of the nearest, which is negative inside it."""
    field = np.full(X.shape, farthest)
    for path in paths:
        points = spline(path, 10) * (PERCENT, PERCENT, 1)
        x, z, radius = points.T / array([[48], [48], [1]])
        points[:, :2] += (meander * smooth(19, 9, radius) * [noise(x, z + 9), noise(x + 30, z)]).T
        for a, b in zip(points, points[1:]):
            reach = farthest + a[2] + 20
            near = tuple(slice(max(int((v - reach) / CELL), 0), max(int((v + reach) / CELL), 0))
                         for v in (a[1], a[0]))
            run, x, z = b - a, X[near] - a[0], Z[near] - a[1]
            t = np.clip((x * run[0] + z * run[1]) / (run[:2] @ run[:2] + 1e-9), 0, 1)
            field[near] = np.minimum(field[near],
                                     np.hypot(x - t * run[0], z - t * run[1]) - a[2] - t * run[2])
    return field


def city_cell(east: float, south: float) -> tuple[int, int]:
    return int(east * PERCENT / CELL), int(south * PERCENT / CELL)


@dataclass
class Land:
    """All but the height are distances."""
    shore: Array
    road: Array
    town: Array
    height: Array


def ridges(x: Array, z: Array) -> Array:
    """Each octave is strongest on the crest of the last."""
    total, weight = np.zeros(X.shape), np.ones(X.shape)
    for octave in range(4):
        crest = (1.1 - np.hypot(noise(x, z), .12)) ** 2
        total += .62 * .42 ** octave * crest * weight
        weight = np.minimum(1, crest * 1.4)
        x, z = array(1.7 * x + 1.3 * z + 3), 1.7 * z - 1.3 * x
    return total


def erode(height: Array) -> None:
    """Raindrops carry soil downhill, which turns lumps into spurs and gullies."""
    random = np.random.default_rng(1)
    for _ in range(24):
        at, load = random.uniform(3, CELLS - 3, (2, 2500)), np.zeros(2500)
        way = np.zeros(at.shape)
        for _ in range(28):
            x, z = np.rint(at).astype(int)
            way = .3 * way + [height[z, x - 1] - height[z, x + 1],
                              height[z - 1, x] - height[z + 1, x]]
            way /= np.hypot(way[0], way[1]) + 1e-9
            at = np.clip(at + way, 3, CELLS - 3)
            fall = height[z, x] - height[tuple(np.rint(at).astype(int)[::-1])]
            take = np.where(fall < 0, -np.minimum(load, -fall),
                            np.minimum((fall * 1.6 - load) * .2, fall)) * (height[z, x] > 6)
            for down, right in np.ndindex(3, 3):
                np.add.at(height, (z + down - 1, x + right - 1),
                          -take * (1 + down % 2) * (1 + right % 2) / 16)
            load += take


def make_land() -> Land:
    road = distance([[(x, z, 0) for x, z in way] for way in geography.ROADS], 70)
    x, z = X + 34 * rough(X / 110, Z / 110, 3), Z + 34 * rough(X / 110 + 40, Z / 110, 3)
    shore, town = distance(geography.RIVERS, 110, 13), np.full(X.shape, 999.0)
    for east, south, radius in geography.LAKES:
        shore = np.minimum(shore, np.hypot(x - east * PERCENT, (z - south * PERCENT) * 1.15)
                           - radius)
    shore = np.maximum(shore, 13 - np.hypot(x - 51.5 * PERCENT, z - 67 * PERCENT))  # Junshan.
    shore += 2 * rough(X / 34, Z / 34, 2)
    for city in geography.CITIES:
        middle = (array(city_cell(city[3], city[4])) + .5) * CELL
        town = np.minimum(town, np.maximum(abs(X - middle[0]), abs(Z - middle[1])) - CASTLE)
    ridge = ridges((.6 * X + .4 * x) / 125, (.6 * Z + .4 * z) / 125)
    mass = (30 - distance(geography.RANGES, 30)) / 140
    peaks = 92 * mass ** 1.35 * (.25 + ridge) * smooth(0, 90, shore)
    hilly = smooth(.02, .6, rough(X / 170 + 9, Z / 170, 2) + smooth(40, 110, shore) * .35 - .1)
    hills = hilly * (5 + 19 * ridge) * smooth(8, 70, shore)
    height = PLAIN * smooth(1, 9, shore) + (peaks + hills) * smooth(10, 80, town) * smooth(
        0, 60, road)
    erode(height)
    inland = CELLS * CELL / 2 - np.maximum(abs(X - CELLS * CELL / 2), abs(Z - CELLS * CELL / 2))
    height *= .15 + .85 * smooth(0, 90, inland)
    return Land(shore, road, town, np.clip(height, 0, HIGHEST))


def paint(land: Land) -> Array:
    """A colour for each cell."""
    height, shore, road, town = land.height, land.shore, land.road, land.town
    steep = np.hypot(*np.gradient(height, CELL))
    farm = ((smooth(115, 30, town) + .36 * smooth(90, 30, shore)
             + .7 * rough(X / 90, Z / 90 + 5, 2))
            * smooth(4, 2.6, height) * smooth(8, 13, shore)
            * smooth(8, 30, town + 12 * noise(X / 30, Z / 30)))
    wood = .41 + .62 * rough(X / 75 + 20, Z / 75, 3) + .36 * smooth(3, 14, height)
    wood = ((wood - .6 * smooth(.3, .6, farm)) * smooth(1.25, .85, steep) * smooth(75, 40, height)
            * smooth(4, 10, shore) * smooth(5, 13, road) * smooth(25, 55, town))
    rules = [("bridge", np.maximum(shore, road - 2.9)), ("water", shore), ("road", road - 2.9),
             ("forest", .5 - wood), ("rock", np.minimum(.8 - steep, 48 - height)),
             ("paddy", .5 - farm), ("hill", 7 - height), ("plain", 0 * height - 1)]
    picture = np.zeros((CELLS, CELLS, 3))
    for name, field in reversed(rules):
        inside = field[1:, 1:] + field[1:, :-1] + field[:-1, 1:] + field[:-1, :-1] < 0
        picture[inside] = array(list(bytes.fromhex(COLORS[name]))) / 255
    return picture
