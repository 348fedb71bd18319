"""What walls and floors are painted with."""
from random import Random

import numpy as np

from .pad import Art, Pad

STONE = (0x39344e, 0x615b7c, 0x817b9c, 0x555070)
BRICK = (0x4a2c30, 0x8a5244, 0xac7058, 0x7a463e)
WALL = (0x1c1829, 0x2a2540, 0x312b4a, 0x252038)
PLASTER = (0x241a22, 0x38282e, 0x403036, 0x32232a)
EARTH = (0x251f38, 0x3f3858, 0x554c72, 0x352e4c)
WOOD = (0x4a2c1c, 0x85552f, 0xb58049)
MOSS = (0x2c5a3c, 0x4f9448, 0x8fce5c)


def masonry(tones: tuple[int, ...], seed: int, course: int = 8) -> Pad:
    random, pad = Random(seed), Pad()
    for top in range(0, 16, course):
        is_offset = top // course % 2
        joints = [-8, 8, 24] if is_offset else random.choice([[0, 16], [0, 16], [0, 6, 16]])
        for left, right in zip(joints, joints[1:]):
            face = tones[1] if is_offset or random.random() < .6 else tones[3]
            pad.block(left, top, right - left, course, (tones[0], face, tones[2]))
    for _ in range(random.randrange(4)):
        pad.box(random.randrange(14), random.choice([2, 5, 10, 13]), 2, 1, tones[3])
    return pad


def earth(seed: int) -> Pad:
    random, pad = Random(seed), Pad().box(0, 0, 16, 16, EARTH[3])
    for x, y in ((4, 4), (12, 7), (5, 12), (13, 14)):
        size, x = random.uniform(1.5, 3.6 if y < 13 else 2), x + random.randrange(-1, 1)
        pad.oval(x, y + .8, size, size * .7, EARTH[0]).oval(x, y, size, size * .7, EARTH[1])
        pad.box(x - 1, round(y - size * .7), 2, 1, EARTH[2])
    return pad


def mossy(pad: Pad, seed: int, tones: tuple[int, ...] = MOSS, slope: int = 0) -> Pad:
    random = Random(seed)
    depth = pad.y if not slope else pad.y + slope * (pad.x - 8) - 7.5
    reach = np.repeat([random.choice([3, 3, 4, 5, 6]) for _ in range(8)], 2)
    pad.fill(depth < reach + 1, tones[0]).fill(depth < reach - 1, tones[1])
    return pad.fill(depth < 1.2, tones[2]).fill(depth < 0, 0, 0)


def planks() -> Pad:
    pad = Pad().block(0, 0, 16, 5, WOOD).box(2, 2, 1, 1, WOOD[0]).box(7, 2, 5, 1, 0x734727)
    return pad.box(6, 5, 3, 2, WOOD[0])


def ladder() -> Pad:
    pad = Pad()
    for y in (1, 6, 11):
        pad.block(3, y, 11, 3, WOOD)
    for x in (2, 12):
        pad.box(x, 0, 2, 16, WOOD[1]).box(x, 0, 1, 16, WOOD[2])
    return pad


def timber(is_post: bool) -> Pad:
    dark, plain, light = 0x24161a, 0x4c3024, 0x60402c
    pad = Pad().box(0, 4, 16, 8, dark).box(0, 5, 16, 6, plain).box(0, 5, 16, 1, light)
    pad.box(3, 8, 7, 1, dark)
    if is_post:
        pad.pixels = pad.pixels.transpose(1, 0, 2)
    return pad


def water(frame: int, is_top: bool) -> Pad:
    pad = Pad()
    depth = pad.y - 4 - 1.1 * np.sin((pad.x / 16 + frame / 6) * 2 * np.pi) if is_top else pad.y + 9
    return pad.fill(depth > 0, 0x2870a8, .55).fill((depth > 0) & (depth < 1), 0x98e0f0, .9)


def shelves(seed: int) -> Pad:
    random, pad = Random(seed), Pad().box(0, 0, 16, 16, 0x1c1218)
    for x in range(0, 16, 2):
        top = random.randrange(3, 7)
        if random.random() < .88:
            spine = random.choice([0x6c3034, 0x304c64, 0x3c5838, 0x74582c, 0x4c3860])
            pad.box(x, top, 2, 13 - top, spine).box(x, top + 2, 1, 1, 0xa08850)
    return pad.box(0, 13, 16, 3, 0x3c261e).box(0, 13, 16, 1, 0x60402c)


def tiles() -> list[Art]:
    seeds, lichen = range(6), (0x1e4858, 0x2c8088, 0x68d0c0)
    ledges = [masonry(BRICK, i, 4).block(0, 0, 16, 4, (0x5a4848, 0xa89080, 0xd0bca0))
              for i in seeds]
    return [
        Art("Mossy stone", [masonry(STONE, i) for i in seeds], tile="solid",
            more={"top": ([mossy(masonry(STONE, i), i) for i in seeds], 0)}),
        Art("Brick", [masonry(BRICK, i, 4) for i in seeds], tile="solid",
            more={"top": (ledges, 0)}),
        Art("Cave rock", [earth(i) for i in seeds], tile="solid",
            more={"top": ([mossy(earth(i), i, lichen) for i in seeds], 0)}),
        Art("Stone slope up", [mossy(masonry(STONE, 1), 1, slope=1)], tile="rising"),
        Art("Stone slope down", [mossy(masonry(STONE, 2), 2, slope=-1)], tile="falling"),
        Art("Cave slope up", [mossy(earth(1), 1, lichen, 1)], tile="rising"),
        Art("Cave slope down", [mossy(earth(2), 2, lichen, -1)], tile="falling"),
        Art("Planks", [planks()], tile="floor"),
        Art("Ladder", [ladder()], tile="ladder"),
        Art("Back wall", [masonry(WALL, i) for i in seeds]),
        Art("Warm back wall", [masonry(PLASTER, i, 4) for i in seeds]),
        Art("Post", [timber(True)]),
        Art("Beam", [timber(False)]),
        Art("Bookshelf", [shelves(i) for i in seeds]),
        Art("Water", [water(0, False)], more={"top": ([water(i, True) for i in range(6)], 140)}),
    ]
