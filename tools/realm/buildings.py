"""The parts of a castle, and what else is built. A wall lies along X, and its outside faces +Z."""
from math import pi, sin

from realm.files import Model
from realm.pen import BRICK, FLAG, METAL, PLANKS, TEAM, TILES, Frame, Pen, yawed
from rig.maths import Array, Row, array, cross, vector

SLATE, GLAZE, STONE, PLASTER, RED, TIMBER, GOLD = (0x566e84, 0x35707a, 0xd8c49c, 0xf1e3c4, 0xb5382a,
                                                   0x4a3226, 0xe8b648)
HALF = 33  # Metres from the middle of a wall to that of its corner tower.


def roof(pen: Pen, base: Row, width: float, depth: float, color: int, top: float = 1) -> None:
    """Hipped, with concave slopes and lifted corners. A `top` below 1 leaves a skirt."""
    height, is_grand = depth * .7, width > 3.4
    across, up = (6, 3) if is_grand else (2, 2)

    def point(side: int, s: float, t: float) -> Array:
        x, z = width - depth * t * .8, depth * (1 - t)
        y = height * (.4 * t + .6 * t * t) + .11 * depth * abs(s) ** 3 * (1 - t) ** 2
        return array(base) + [(s * x, y, -z), (s * x, y, z), (x, y, s * z), (-x, y, s * z)][side]

    def corner(side: int, s: float, t: float) -> int:
        at, low = point(side, s, t), min(t, .9)
        normal = cross(point(side, s + .01, low) - point(side, s, low),
                       point(side, s, low + .01) - point(side, s, low))
        return pen.vertex(at, normal * (1 if normal[1] > 0 else -1), (at[side // 2 * 2], t))

    pen.ink(color, TILES)
    for side in range(4):
        pen.skin([[corner(side, 2 * i / across - 1, top * j / up) for i in range(across + 1)]
                  for j in range(up + 1)])
    radius, end = .05 + depth * .022, width - depth * .8
    for hip in range(4):
        pen.ink(0xcfcbb8).loft(4, *((point(hip // 2, hip % 2 * 2 - 1, top * j / up), radius)
                                    for j in range(up + 1)))
    if top == 1:
        pen.block(array(base) + (0, height - radius, 0), end, radius * 3, radius)
    for s in (-1, 1) if top == 1 and is_grand else ():
        pen.ink(GOLD).rod(array(base) + (s * end, height, 0),
                          array(base) + (s * (end + .35), height + .8, 0), .22, .05)


def hall(pen: Pen, base: Row, width: float, depth: float, storeys: int, tiles: int) -> None:
    """Plaster walls and red columns, in storeys that step inward."""
    at, height, bays = array(base), 2.5, max(2, round(width / .8))
    pen.ink(PLASTER).block(at, width - .15, height + .3, depth - .15)
    pen.ink(RED).block(at + (0, height - .55, 0), width + .05, .5, depth + .05)
    pen.block(at, width + .3, .55, depth + .3)
    for i in range(bays + 1):
        for row in (-1, 1) if i % bays else (-1, 0, 1):
            pen.block(at + (width * (2 * i / bays - 1), 0, row * depth), .16, height, .16)
    for i in range(bays):
        pen.ink(0x3a2a2c).block(at + (width * ((2 * i + 1) / bays - 1), .8, 0), .32, 1, depth - .1)
    roof(pen, at + (0, height - .1, 0), width + 1.4, depth + 1.4, tiles, 1 if storeys == 1 else .58)
    if storeys > 1:
        hall(pen, at + (0, height + .7, 0), width - .55, depth - .4, storeys - 1, tiles)


def cottage(pen: Pen, base: Row, width: float, depth: float, tiles: int) -> None:
    at = array(base)
    pen.ink(0xf1e6cc).block(at - (0, .5, 0), width, 2.5, depth)
    pen.ink(0x5a3a2c).block(at, .36, 1.45, depth + .03)
    for s in (-1, 1):
        pen.block(at + (s * .6 * width, .8, 0), .24, .5, depth + .03)
    roof(pen, at + (0, 1.8, 0), width + .55, depth + .6, tiles)


def rampart(pen: Pen, start: float) -> None:
    run = (HALF - start) / 2
    pen.ink(STONE, BRICK)
    for s in (-1, 1):
        pen.block((s * (start + run), -1, 0), run + .4, 6.5, 1.5, .4)
        pen.block((s * (HALF / 2 + 2), -1, -.2), 2.4, 7.2, 1.9, .3)
        pen.block((s * (start + run), 5.5, .9), run, .45, .2)
        for merlon in range(int(2 * run / 1.4)):
            pen.block((s * (start + .7 + 1.4 * merlon), 5.9, .9), .42, .55, .2)


def wall(pen: Pen) -> None:
    rampart(pen, 0)


def gatehouse(pen: Pen) -> None:
    """Its way through is one cell wide."""
    rampart(pen, 7)
    for s in (-1, 1):
        pen.ink(STONE, BRICK).block((s * 4.9, -1, -1.2), 3, 8.2, 2.8, .1)
        pen.ink(TEAM).block((s * 4.4, 2, 1.55), .8, 4.6, .14)
    pen.ink(STONE, BRICK).block((0, 4.7, -1.2), 2.1, 2.48, 2.68)
    pen.quad((-2.1, 4.7, 1.48), (2.1, 4.7, 1.48), (-2.1, 4.7, -3.88), (2.1, 4.7, -3.88))
    pen.ink(0x2a2226).block((0, 5.3, 1.5), 1.2, 1, .12)
    hall(pen, (0, 7.2, -1.2), 5.4, 2.2, 2, GLAZE)


def door(pen: Pen) -> None:
    """One leaf, hinged at the origin."""
    pen.ink(0x8e2a22, PLANKS).block((.97, 0, 0), .97, 4.7, .1)
    for row in range(4):
        pen.ink(GOLD, METAL).block((.97, .6 + 1.1 * row, 0), .85, .12, .13)


def tower(pen: Pen) -> None:
    pen.ink(STONE, BRICK).block((0, -1, 0), 3.2, 8.4, 3.2, .4)
    hall(pen, (0, 7.4, 0), 2.1, 2, 1, GLAZE)


def palace(pen: Pen) -> None:
    pen.ink(0xddd3ba, BRICK).block((0, -.2, 0), 10.4, 1.6, 9, .3)
    pen.block((0, 0, -.6), 9, 2.8, 6, .3)
    for step in range(7):
        pen.block((0, 0, 5 + step * .35), 2.2, 2.75 - step * .38, 1 + step * .34)
    hall(pen, (0, 2.8, -.6), 7, 3.7, 3, 0xd9993a)


def house(pen: Pen) -> None:
    cottage(pen, (0, 0, 0), 2.1, 1.45, TEAM)


def pagoda(pen: Pen) -> None:
    hall(pen, (0, 0, 0), 2.1, 1.8, 3, SLATE)


def farm(pen: Pen) -> None:
    cottage(pen, (0, 0, 0), 2.1, 1.4, 0xb8924e)
    pen.frame = Frame(vector(4.2, 0, 3), yawed(pi / 2))
    cottage(pen, (0, 0, 0), 1.5, 1.1, 0x5f707e)
    pen.ink(0xdcb85a).loft(6, ((-1, 0, -5), .8), ((-1, .9, -5), .75), ((-1, 1.7, -5), 0))


def junk(pen: Pen) -> None:
    pen.ink(0x6e4630, PLANKS).loft(
        6, ((0, 1.5, -5.6), 0), ((0, 1.2, -5.2), 1.3, .7), ((0, .2, -2.6), 1.9, 1),
        ((0, .1, 1.5), 1.9, 1), ((0, .7, 4.4), 1.1, .6), ((0, 1.7, 6.2), .2, .1))
    pen.ink(0xc9a673, PLANKS).block((0, .9, 0), 1.35, .15, 3.4)
    cottage(pen, (0, 1.2, -3.3), 1.1, 1, SLATE)
    for place, size in ((0, 1.0), (3.9, .7)):
        pen.frame = Frame(vector(0, 1, place), yawed(-1.85))
        pen.ink(TIMBER).rod((0, 0, 0), (0, 9.4 * size, 0), .12, .07)
        battens = [(size * vector(1.5 - .5 * t, 1.6 + 6 * t, sin(t * pi) * .5),
                    size * vector(-3.2 + 1.6 * t * t, 1.6 + 7.4 * t, sin(t * pi) * .8))
                   for t in (0, .2, .4, .6, .8, 1)]
        for number, (low, high) in enumerate(zip(battens, battens[1:])):
            pen.ink(0xd23a2c if number == 3 else 0xf0dcae).quad(*low, *high)
            pen.ink(TIMBER).rod(*high, .06)


def fence(pen: Pen) -> None:
    pen.ink(0x8a6440).rod((-1.7, .9, 0), (1.7, .9, 0), .1)
    for i in range(8):
        lean = .7 if i % 2 else -.7
        pen.rod((i * .42 - 1.47, -.2, lean), (i * .42 - 1.47, 2, -lean), .12, .04)


def banner(pen: Pen) -> None:
    """The shader waves its cloth, and draws its border and its character."""
    pen.ink(TIMBER).rod((0, 0, 0), (0, 5.6, 0), .04, .03)
    pen.ink(GOLD, METAL).rod((0, 5.6, 0), (0, 6.05, 0), .08, 0)
    pen.ink(0xd23a2c).lump((0, 5.5, 0), (.11, .16, .11))
    pen.ink(TEAM, FLAG)
    pen.skin([[pen.vertex((1.75 * u / 8, 5.28 - 2.2 * (v / 2 + (u / 8) ** 2 * .1), 0), (0, .3, 1),
                          (u / 8, v / 2)) for u in range(9)] for v in range(3)])


def arrow(pen: Pen) -> None:
    pen.ink(TIMBER).rod((0, 0, -.55), (0, 0, .55), .025, .015)
    pen.ink(0xf4ecdc).rod((0, 0, -.6), (0, 0, -.35), .07, .02)


def build(name: str) -> Model:
    pen = Pen()
    MAKERS[name](pen)
    return Model(pen)


MAKERS = {make.__name__: make for make in (wall, gatehouse, door, tower, palace, house, pagoda,
                                           farm, junk, fence, banner, arrow)}
