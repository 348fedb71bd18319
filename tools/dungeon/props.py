"""What rooms are furnished with, and what lies far behind them."""
from random import Random

import numpy as np

from .pad import Art, Pad
from .tiles import MOSS, WALL, WOOD

IRON, GOLD = (0x34344c, 0x60647c, 0x9498b0), (0x9c6420, 0xe8b038, 0xfff0a0)


def torch(frame: int) -> Pad:
    pad = Pad(16, 24).box(7, 12, 3, 10, WOOD[1]).box(9, 12, 1, 10, WOOD[0])
    pad.block(5, 11, 7, 3, IRON).block(6, 18, 5, 2, IRON)
    rise = (11.5 - pad.y) / (9 + frame % 2 * 2)
    aside = abs(pad.x - 8.5 - 1.6 * rise * np.sin(rise * 5 - frame * np.pi / 2))
    for size, color in ((1, 0xe05028), (.72, 0xffa030), (.42, 0xfff0a0)):
        width = 4.2 * size * np.sin(np.pi * np.clip(rise / size * .8 + .2, 0, 1))
        pad.fill((rise > 0) & (aside < width), color)
    return pad


def light(color: int, size: float) -> Pad:
    """In bands, with a dither between them."""
    pad = Pad(96, 96)
    reach = np.hypot(pad.x - 48, pad.y - 48) / size + (pad.x + pad.y) % 2 * .035
    for edge, strength in ((1, .045), (.76, .09), (.52, .15), (.3, .22)):
        pad.fill(reach < edge, color, strength)
    return pad


def window() -> Pad:
    pad = Pad(32, 48)
    inward = np.minimum(15 - np.hypot(pad.x - 16, np.minimum(pad.y - 16, 0)), 47 - pad.y)
    pad.fill(inward > 0, 0x433c60).fill(inward > 3, WALL[0]).fill(inward > 4, 0x2c4c88)
    pad.fill((inward > 4) & (pad.y + (pad.x + pad.y) % 2 * 2 > 28), 0x4470a8)
    pad.fill((inward > 4) & (pad.y > 37 + 2 * np.sin(pad.x / 3)), 0x24365c)
    for x, y in ((10, 14), (21, 11), (22, 21), (8, 26)):
        pad.box(x, y, 1, 1, 0xe8f0ff)
    return pad.box(15, 4, 2, 40, WALL[0]).box(5, 23, 22, 1, WALL[0]).box(0, 44, 32, 3, 0x554e74)


def banner(frame: int) -> Pad:
    pad = Pad(16, 40)
    across = pad.x - 8 - np.sin(frame * np.pi / 2 + pad.y / 9) * pad.y / 45
    cloth = (abs(across) < 6) & (pad.y < 32 + abs(across)) & (pad.y > 2)
    pad.fill(cloth, 0x8c2838).fill(cloth & (across > 3), 0x681c30)
    pad.fill(cloth & (abs(abs(across) + abs(pad.y - 16) / 1.6 - 3) < .8), GOLD[1])
    return pad.fill(cloth & (abs(pad.y - 26.5) < .5), GOLD[0]).block(0, 1, 16, 3, WOOD)


def vines(seed: int) -> Pad:
    random, pad = Random(seed), Pad(16, 32)
    for x in (3, 8, 12):
        for y in range(0, random.randrange(10, 30), 3):
            pad.box(x, y, 1, 3, MOSS[0]).box(x - 2 + y % 2 * 3, y + 1, 2, 2, MOSS[y % 4 == 0])
    return pad


def ferns(seed: int) -> Pad:
    random, pad = Random(seed), Pad()
    for lean in (-.8, -.4, .1, .5, .9):
        for rise in range(random.randrange(5, 11)):
            pad.box(round(8 + lean * rise * (.5 + rise / 14)), 15 - rise, 1, 1, MOSS[rise // 4])
    return pad


def crystals() -> Pad:
    pad = Pad(32, 32)
    for x, top, lean in ((9, 14, -.35), (23, 17, .4), (16, 3, .05)):
        across = pad.x - x - lean * (26 - pad.y)
        shard = (abs(across) < 3.6) & (pad.y > top + 1.5 * abs(across))
        pad.fill(shard, 0x3888d0).fill(shard & (across < 1), 0x60c8f0)
        pad.fill(shard & (abs(across + 1.2) < .6), 0xd0f8ff)
    return pad.outline()


def mushrooms() -> Pad:
    pad = Pad()
    for x, y, size in ((5, 7, 4.5), (12, 11, 3)):
        pad.box(x - 1, y, 2, 16, 0xd8c8c0)
        pad.fill((np.hypot(pad.x - x, pad.y - y - 1) < size) & (pad.y < y + 1), 0xd85898)
        pad.box(x - 1, y - 1, 1, 1, 0xffe0f0)
    return pad


def lever(is_on: bool) -> Pad:
    pad = Pad()
    for rise in range(8):
        pad.box(7 + (rise if is_on else -rise) // 2, 12 - rise, 2, 1, WOOD[2])
    pad.oval(12 if is_on else 4, 4, 2.2, 2.2, 0x58d868 if is_on else 0xe04848)
    return pad.block(3, 12, 10, 4, IRON).outline()


def key(frame: int) -> Pad:
    pad, y = Pad(), 6 + (0, 1, 2, 1)[frame]
    pad.oval(4.5, y + 1, 3.4, 3.4, GOLD[1]).block(7, y, 8, 3, GOLD).box(10, y + 2, 1, 3, GOLD[1])
    pad.box(13, y + 2, 1, 3, GOLD[1]).box(3, y - 2, 2, 1, GOLD[2])
    return pad.box(4, y, 1, 2, 0, 0).outline()


def runes(is_solid: bool) -> Pad:
    pad = Pad().block(0, 0, 16, 16, (0x284880, 0x4880c8, 0x98d8ff))
    pad.fill(abs(abs(pad.x - 8) + abs(pad.y - 8) - 4) < .6, 0xd8f8ff)
    is_edge = (abs(pad.x - 8) > 7) | (abs(pad.y - 8) > 7)
    pad.pixels[..., 3] = 1 if is_solid else .3 + .6 * (is_edge & ((pad.x + pad.y) % 4 < 2))
    return pad


def sparks(frame: int, is_up: bool) -> Pad:
    """Motes that rise, or chevrons that run to the right."""
    pad = Pad()
    if not is_up:
        pad.box(5, 0, 6, 16, 0x60e0a0, .2)
        return pad.fill((pad.x + abs(pad.y - 8) - frame * 2) % 8 < 2, 0x80ffc0, .6).fill(
            (abs(pad.x - 8) > 5) | (abs(pad.y - 8) > 5), 0x60e0a0, .08)
    pad.box(0, 0, 16, 16, 0x70b0ff, .07)
    for x, y in ((3, 2), (11, 9)):
        pad.fill((abs(pad.x - x - .5) < .5) & ((pad.y - y + frame * 2) % 16 < 3), 0xb0e0ff, .55)
    return pad


def ridge(color: int, seed: int, is_sharp: bool) -> Pad:
    random, pad = Random(seed), Pad(192, 96)
    crest = np.zeros_like(pad.x)
    for turns, size in ((2, 13), (5, 7), (11, 3)):
        angle = pad.x / 192 * turns * 2 * np.pi + random.uniform(0, 6)
        crest += size * (np.arcsin(np.sin(angle)) if is_sharp else np.sin(angle) / turns ** .4)
    return pad.fill(pad.y > 38 + crest, color + 0x080a0e).fill(pad.y > 40 + crest, color)


def stars(frame: int) -> Pad:
    random, pad = Random(7), Pad(96, 96)
    for i in range(14):
        pad.box(random.randrange(96), random.randrange(96), 1, 1, 0xe0e8ff,
                .9 if (i + frame) % 4 == 0 else .45)
    return pad


def furniture() -> list[Art]:
    sign = Pad().box(7, 10, 2, 6, WOOD[0]).block(1, 2, 14, 9, WOOD)
    crate = Pad().block(0, 0, 16, 16, WOOD).box(2, 2, 11, 11, 0x5e3a22)
    crate.fill((abs(crate.x - crate.y) < 1.5) & (crate.x > 2) & (crate.x < 14), WOOD[1])
    barrel = Pad().oval(8, 8.5, 6.5, 11, WOOD[1])
    barrel.fill(barrel.drawn() & (barrel.x % 4 < 1), WOOD[0])
    barrel.fill(barrel.drawn() & (abs(abs(barrel.y - 8) - 4) < 1), IRON[1]).box(4, 0, 8, 1, WOOD[2])
    table = Pad(32, 24).box(4, 14, 3, 10, WOOD[0]).box(25, 14, 3, 10, WOOD[0])
    table.block(0, 12, 32, 4, WOOD).block(6, 7, 5, 6, IRON).box(21, 6, 2, 6, 0xf0e0c0)
    lift = Pad(48, 8).block(0, 0, 48, 6, WOOD).block(0, 0, 5, 8, IRON).block(43, 0, 5, 8, IRON)
    gate = Pad().block(0, 6, 16, 3, IRON).block(2, -1, 3, 18, IRON).block(10, -1, 3, 18, IRON)
    chain = Pad().box(6, 0, 4, 6, IRON[0]).box(6, 8, 4, 6, IRON[0]).box(7, 4, 2, 5, IRON[1])
    pillar = Pad(32, 16).box(6, 0, 20, 16, 0x352f4e).box(8, 0, 4, 16, 0x423b60)
    log = Pad(96, 32)
    sag = log.y - 4 - 20 * (1 - (log.x / 48 - 1) ** 2)
    log.fill((sag > 0) & (sag < 4), WOOD[0]).fill((sag > 0) & (sag < 3) & (log.x % 6 > 1), WOOD[2])
    return [
        Art("Sign", [sign.box(3, 5, 10, 1, WOOD[0]).box(3, 7, 7, 1, WOOD[0]).outline()]),
        Art("Crate", [crate], tile="solid"), Art("Barrel", [barrel.outline()]),
        Art("Table", [table.box(21, 3, 2, 3, 0xffc040).outline()]),
        Art("Lift", [lift.block(22, 0, 4, 7, IRON)]), Art("Gate", [gate]),
        Art("Chain", [chain.box(7, 12, 2, 4, IRON[1])]), Art("Rope bridge", [log]),
        Art("Pillar", [pillar.box(21, 0, 5, 16, 0x231e36).box(6, 15, 20, 1, 0x231e36)]),
    ]


def props() -> list[Art]:
    four = range(4)
    moon = Pad(32, 32).oval(16, 16, 14, 14, 0xf4f0d8).oval(11, 12, 3, 3, 0xd8d4c4)
    return furniture() + [
        Art("Torch", [torch(i) for i in four], 110),
        Art("Firelight", [light(0xff9038, size) for size in (46, 44.5, 46.5, 45)], 130, glows=True),
        Art("Cold light", [light(0x48a8ff, 46)], glows=True),
        Art("Window", [window()]), Art("Banner", [banner(i) for i in four], 260),
        Art("Vines", [vines(i) for i in four]), Art("Fern", [ferns(i) for i in four]),
        Art("Crystals", [crystals()]), Art("Mushrooms", [mushrooms()]),
        Art("Lever", [lever(False)], more={"on": ([lever(True)], 0)}),
        Art("Key", [key(i) for i in four], 180),
        Art("Rune block", [runes(False)], more={"on": ([runes(True)], 0)}),
        Art("Updraught", [sparks(i, True) for i in range(8)], 60, glows=True),
        Art("One-way veil", [sparks(i, False) for i in four], 120, glows=True),
        Art("Moon", [moon.oval(20, 21, 4, 3, 0xd8d4c4)]),
        Art("Stars", [stars(i) for i in four], 500),
        Art("Mountains", [ridge(0x283458, 1, True)]), Art("Hills", [ridge(0x1a2840, 2, False)]),
        Art("Far cavern", [ridge(0x171a32, 5, True)]),
    ]
