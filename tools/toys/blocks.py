"""What a level is built of. Each fills a cell about the origin, 1 m wide and tall."""
from dataclasses import replace

from rig.maths import BACK, array
from toys.shapes import Toy, ball, cushion, disc, lathe, moved, rod, slab, star, turned

DEEP = 2.0  # Metres through the ground.
MIDDLE = (0, 0, 0)


def soil() -> Toy:
    return cushion(MIDDLE, (1.02, DEEP, 1.02), "biscuit", .07)


def soil_with_pebble() -> Toy:
    return (cushion(MIDDLE, (1.02, DEEP, 1.02), "toffee", .07)
            + ball((.12, -1, -.08), (.15, .05, .11), "biscuit", 10))


def turf() -> Toy:
    scallops = [shell for x in (-.333, 0, .333) for shell in
                slab(disc(.17, (x, .2), 12), -1.05, -.9, "green", .03)]
    return (cushion((0, 0, -.06), (1.02, DEEP, .9), "biscuit", .07) + scallops
            + cushion((0, 0, .35), (1.14, DEEP + .16, .3), "lime", .07))


def slope() -> Toy:
    """It rises to the right."""
    grass = cushion((0, 0, -.13), (1.53, DEEP + .16, .26), "lime", .06)
    return slab(((-.5, -.5), (.5, -.5), (.5, .42)), -1, 1, "biscuit") + turned(grass, BACK, -45)


def toy_block(color: str, emblem: int) -> Toy:
    outline = disc(.2) if emblem == 0 else star(emblem, .27, .135 if emblem > 2 else .27)
    return cushion(MIDDLE, (1, 1.5, 1), color, .11) + slab(outline, -.79, -.7, "cream", .025)


def brittle() -> Toy:
    bricks = ((-.25, .333, .5), (.25, .333, .5), (-.375, 0, .25), (0, 0, .5), (.375, 0, .25),
              (-.25, -.333, .5), (.25, -.333, .5))
    return [shell for x, z, width in bricks for shell in
            cushion((x, 0, z), (width - .01, 1.1, .325), "brick" if z else "orange", .045)]


def prize() -> Toy:
    rivets = [shell for x in (-.35, .35) for z in (-.35, .35) for shell in
              ball((x, -.55, z), .045, "orange", 8)]
    return (cushion(MIDDLE, (1, 1.1, 1), "yellow", .11) + rivets
            + slab(star(5, .35, .18), -.59, -.5, "orange", .02)
            + slab(star(5, .27, .13), -.63, -.5, "white", .025))


def spent() -> Toy:
    return cushion(MIDDLE, (1, 1.1, 1), "wood", .11) + slab(disc(.13), -.58, -.5, "toffee", .02)


def shelf() -> Toy:
    return (cushion((0, 0, .37), (1.04, 1.5, .26), "cream", .07)
            + cushion((0, 0, .365), (.5, 1.53, .28), "red", .07))


def ladder() -> Toy:
    rungs = [shell for z in (-.333, 0, .333) for shell in
             moved(turned(rod((0, 0, -.36), .05, .72, "yellow", 8), BACK, 90), (0, 0, z))]
    return rungs + [shell for x in (-.36, .36) for shell in
                    cushion((x, 0, 0), (.13, .13, 1.08), "red", .04)]


def left_half(toy: Toy) -> Toy:
    """Of something round that is two cells wide. The right half is its mirror image."""
    def keep(shell_number: int) -> list[int]:
        shell = toy[shell_number]
        return [i for i, corners in enumerate(shell.triangles)
                if shell.points[corners, 0].mean() < 0]
    return moved([replace(shell, triangles=shell.triangles[keep(number)],
                          colors=[shell.colors[i] for i in keep(number)])
                  for number, shell in enumerate(toy)], (.5, 0, 0))


def pipe() -> Toy:
    profile = [(.86, z) for z in (-.5, -.12, -.11, .11, .12, .5)] + [(0, .5)]
    return left_half(lathe(profile, lambda row, _: "cream" if row == 2 else "teal", 28))


def pipe_mouth() -> Toy:
    profile = ((.86, -.5), (.86, -.2), (.94, -.16), (1, -.08), (1, .4), (.97, .47), (.9, .5),
               (.8, .5), (.74, .44), (.73, .3), (.72, .3), (0, .3))
    return left_half(lathe(profile, lambda row, _: "ink" if row > 7 else "yellow" if row
                           else "teal", 28))


def spikes() -> Toy:
    cone = lathe(((.17, -.42), (.16, -.38), (.02, .12), (0, .14)), "white", 10)
    return cushion((0, 0, -.45), (1, 1.3, .14), "violet", .04) + [
        shell for x in (-.32, 0, .32) for y in (-.4, .4) for shell in moved(cone, (x, y, 0))]


def wall() -> Toy:
    return cushion((0, .1, 0), (1.02, .2, 1.02), "plum", .04)


def flower() -> Toy:
    petals = [shell for x, z in disc(.13, (0, .05), 6) for shell in
              ball((x, 0, z), (.095, .04, .095), "pink", 8)]
    return (petals + ball((0, -.04, .05), .08, "yellow", 8) + rod((0, .04, -.5), .025, .5, "pine")
            + ball((.11, .04, -.34), (.11, .03, .05), "green", 8))


def bush() -> Toy:
    lumps = ((-.5, -.3, .36), (.05, -.16, .52), (.58, -.32, .33))
    return [shell for x, z, size in lumps for shell in
            ball((x, .1, z), array((1, .5, 1)) * size, "pine" if x < 0 else "green")]


def fence() -> Toy:
    picket = array(((-.11, -.5), (.11, -.5), (.11, .15), (0, .3), (-.11, .15)))
    return cushion((0, .05, -.12), (1.04, .06, .12), "cream", .02) + [
        shell for x in (-.25, .25) for shell in slab(picket + (x, 0), -.04, .04, "white", .02)]


def tree() -> Toy:
    """A lollipop, four cells tall."""
    fruit = [shell for x, z in ((-.5, 2.2), (.35, 2.75), (.55, 1.9)) for shell in
             ball((x, -.24, z), .13, "red", 10)]
    return (rod((0, .15, -.5), .13, 2.2, "wood") + fruit
            + ball((0, .15, 2.3), (1.1, .5, 1.05), "green", 24))
