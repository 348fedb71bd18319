"""What moves, and the backdrop. What stands has its feet at z = -0.5, as a tile would."""
import numpy as np

from rig.maths import BACK, LEFT, array
from tailor.shell import loft
from toys.shapes import (LOOSE, Toy, ball, cushion, disc, eyes, lathe, moved, rod, slab, star,
                         turned)

MIDDLE = (0, 0, 0)


def string(x: float, z: float, length: float = 26) -> Toy:
    """All that flies in a toy theatre hangs from one."""
    return rod((x, .3, z), .018, length, "cream", 5)


def coin() -> Toy:
    return (slab(disc(.34), -.06, .06, "gold", .03) + slab(disc(.27), -.075, .075, "yellow", .015)
            + slab(star(5, .2, .1), -.1, .1, "cream", .015))


def balloon() -> Toy:
    return (ball((0, 0, .1), (.34, .34, .39), "pink", 20) + rod((0, 0, -.8), .01, .5, "white", 5)
            + lathe(((.07, -.37), (.02, -.27)), "pink", 8)
            + slab(star(5, .17, .085, (0, .1)), -.35, .35, "white", .02))


def acorn() -> Toy:
    brows = [shell for side in (-1, 1) for shell in
             moved(turned(cushion(MIDDLE, (.22, .06, .06), "ink", .025), BACK, -22 * side),
                   (.14 * side, -.385, .08))]
    cap = lathe(((.3, .1), (.44, .11), (.47, .17), (.42, .29), (.27, .38), (.05, .41), (.05, .5),
                 (0, .51)), lambda row, column: "hair" if (row + column) % 2 else "wood")
    return (ball((0, 0, -.06), (.39, .39, .37), "orange", 20) + cap + brows
            + eyes((0, -.33, -.04), .13, .1) + ball((0, -.34, -.24), (.08, .03, .035), "ink", 8))


def foot() -> Toy:
    return ball(MIDDLE, (.12, .17, .085), "plum", 10)


def beetle() -> Toy:
    def on_shell(around: float, rise: float) -> tuple[float, float, float]:
        return (.36 * np.cos(rise) * np.cos(around), .05 + .39 * np.cos(rise) * np.sin(around),
                -.3 + .47 * np.sin(rise))

    dome = lathe([(.4, -.36)] + [(.42 * np.cos(a), -.3 + .53 * np.sin(a))
                                 for a in np.linspace(0, np.pi / 2, 7)], "blue")
    places = ((0, .45), (3.14, .45), (1, .7), (2.14, .7), (-.8, .85), (3.94, .85))
    spots = [shell for place in places for shell in ball(on_shell(*place), .105, "cream", 10)]
    return (moved(dome, (0, .05, 0), (1, 1.08, 1)) + spots
            + ball((0, 0, -.34), (.36, .4, .08), "cream")
            + ball((0, -.38, -.22), .21, "navy") + eyes((0, -.53, -.16), .09, .075))


def jack_box() -> Toy:
    lid = moved(turned(cushion((0, -.42, 0), (.9, .86, .08), "violet", .03), LEFT, -105),
                (0, .42, .32))
    return (cushion((0, 0, -.1), (.9, .9, .8), "violet", .07) + lid
            + cushion((0, 0, .28), (.7, .7, .06), "ink", .02)
            + slab(star(2, .28, .28, (0, -.1)), -.48, -.4, "yellow", .02))


def jack_head() -> Toy:
    hat = lathe(((.24, .17), (.25, .21), (.13, .4), (0, .6)),
                lambda _, column: "teal" if column % 4 < 2 else "yellow", 16)
    ruff = [shell for x, y in disc(.24, sides=8) for shell in ball((x, y, -.27), .11, "red", 8)]
    return (ball(MIDDLE, .3, "cream") + eyes((0, -.24, .08), .11, .08) + hat + ruff
            + ball((0, -.31, -.03), .07, "red", 10) + ball((0, 0, .61), .06, "red", 8)
            + ball((0, -.22, -.14), (.16, .07, .06), "ink", 10))


def coil() -> Toy:
    """From the origin, 1 m up."""
    turns = np.linspace(0, 1, 61)
    return [loft(np.c_[.13 * np.cos(turns * 38), .13 * np.sin(turns * 38), turns,
                       np.full((len(turns), 2), .028)], "steel", LOOSE, sides=5,
                 across=array((0, 0, 1)))]


def glove() -> Toy:
    return ball(MIDDLE, .13, "white", 10) + [
        shell for x, z in ((-.13, .05), (-.07, .16), (.03, .18), (.12, .12)) for shell in
        ball((x, 0, z), .06, "white", 8)]


def crate() -> Toy:
    frame = [shell for side in (-.41, .41) for shell in
             cushion((side, 0, 0), (.18, 1, 1), "toffee", .04)
             + cushion((0, 0, side), (.98, .98, .18), "toffee", .04)]
    brace = turned(cushion(MIDDLE, (1.05, .95, .15), "toffee", .03), BACK, 45)
    return cushion(MIDDLE, (.9, .88, .9), "cream", .03) + frame + brace


def plank() -> Toy:
    """Of a seesaw 6 m long."""
    return [shell for i in range(6) for shell in
            cushion((i - 2.5, 0, 0), (1.04, 1.3, .3), "red" if i in (0, 2, 3, 5) else "cream", .06)]


def trestle() -> Toy:
    """Under the pivot, on a pole."""
    return (slab(((-.7, -1.3), (.7, -1.3), (0, .2)), -.5, .5, "blue", .07)
            + slab(disc(.2), -.72, .72, "yellow") + rod((0, 0, -12), .25, 10.8, "navy"))


def lift() -> Toy:
    """It is 3 m wide, and its top is at z = 0.5."""
    studs = [shell for x in (-1, 0, 1) for shell in ball((x, -.7, .31), .09, "white", 8)]
    return (cushion((0, 0, .31), (3, 1.4, .38), "pink", .12) + studs
            + string(-1.3, .4) + string(1.3, .4))


def goal() -> Toy:
    stripes = lathe([(.08, z) for z in np.linspace(-.3, 5.5, 13)],
                    lambda row, _: "red" if row % 2 else "white", 10)
    return moved(stripes + ball((0, 0, 5.6), .24, "yellow") + rod((0, 0, -.5), .42, .3, "blue", 20),
                 (0, .45, 0))


def flag() -> Toy:
    """It flies to the right of the origin."""
    return (slab(((0, -.55), (1.7, 0), (0, .55)), -.04, .04, "red", .02)
            + slab(star(5, .3, .15, (.52, 0)), -.07, .07, "yellow", .015))


def checkpoint() -> Toy:
    return rod((0, .6, -.5), .05, 1.9, "white") + rod((0, .6, -.5), .24, .16, "blue", 16)


def pinwheel() -> Toy:
    vanes = [shell for i, color in enumerate(("red", "yellow", "blue", "lime")) for shell in
             turned(slab(((0, 0), (.3, .26), (0, .58)), -.03, .03, color, .012), BACK, 90 * i)]
    return vanes + ball((0, -.03, 0), .07, "white", 8)


def sign() -> Toy:
    mark = cushion((0, .5, .72), (.1, .06, .26), "red", .025) + ball((0, .5, .48), .06, "red", 8)
    return rod((0, .68, -.5), .06, 1, "wood") + mark + cushion((0, .58, .64), (.9, .12, .66),
                                                               "cream", .05)


def chunk() -> Toy:
    return cushion(MIDDLE, (.46, .46, .32), "brick", .05)


def hill() -> Toy:
    """White, to be tinted. Its top is at the origin, and it is 2 m wide."""
    profile = [(1, -6)] + [(np.cos(a), np.sin(a) - 1) for a in np.linspace(0, np.pi / 2, 12)]
    spots = [shell for x, z in ((-.42, -.62), (-.16, -.82), (.4, -1.3), (-.3, -1.9)) for shell in
             ball((x, -.2 * np.sqrt(1 - x * x - max(z + 1, 0) ** 2), z),
                  (.07, .012, .1), "cream", 12)]
    return moved(lathe(profile, "white", 32), scale=(1, .2, 1)) + spots


def cloud() -> Toy:
    puffs = ((-1.15, 0, .55), (-.45, .3, .8), (.45, .2, .68), (1.15, -.04, .5), (0, -.12, .52))
    return string(0, .5) + [shell for x, z, size in puffs for shell in
                            ball((x, 0, z), array((1.15, .45, 1)) * size, "white", 20)]


def sun() -> Toy:
    return (slab(star(12, 1.55, 1.1), 0, .15, "orange") + string(0, 1)
            + ball(MIDDLE, (1, .3, 1), "yellow", 28))


def night_star() -> Toy:
    return slab(star(5, .6, .3), -.1, .1, "yellow", .07) + string(0, .3)
