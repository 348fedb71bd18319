"""The hero and the townsfolk: a head on a body, with limbs that are placed for each frame."""
from .pad import INK, Art, Pad

HOOD = """..aaaaa... .abbbbaa.. abbaaaaaa. abassssss. aaassesse. aaassesse. .aassssss. ..aassss.."""
HELMET = """...ff..... ..aaaaa... .abbaaaa.. .abaaaaaa. aaaaaaaaaa .aassesse. .aassesse.
    ..assss..."""
HAT = """...aa..... ..abaa.... .abaaaa... aaaaaaaaaa .wwssesse. .wwssesse. .wwwwwwww. ...wwww..."""
BUN = """aa.aaaa... abaabbaa.. .aabaaaaa. .aaassass. .aassesse. .aassesse. ..assssss. ...ssss..."""

# The front foot's reach and lift, then the back one's; and how far the body dips.
STANDING = [(1, 0, -2, 0, 0), (1, 0, -2, 0, 1)]
WALKING = [(3, 0, -4, 0, 1), (1, 0, -3, 2, 0), (-1, 0, 0, 1, 0),
           (-4, 0, 3, 0, 1), (-3, 2, 1, 0, 0), (0, 1, -1, 0, 0)]
JUMPING = [(2, 3, -3, 1, 0)]
CLIMBING = [(1, 3, -3, 0, 0), (1, 0, -3, 3, 0)]

Look = tuple[str, int, int, int, int]  # The head; its two tones; and those of the coat.


def figure(look: Look, pose: tuple[int, ...], from_behind: bool = False) -> Pad:
    head, cap, gleam, coat, shade = look
    front, front_lift, back, back_lift, dip = pose
    skin, pad = 0xf8c8a0, Pad(16, 24)
    for reach, lift, cloth in ((back, back_lift, 0x38304c), (front, front_lift, 0x504868)):
        pad.box(7 + reach // 2, 18, 2, 3 - lift // 2, cloth).box(7 + reach, 20 - lift, 2, 2, cloth)
        pad.box(7 + reach, 22 - lift, 3, 2, 0x7c4828)
    pad.box(5, 11 + dip, 6, 8 - dip, coat).box(4, 16, 8, 3, coat)
    pad.box(4, 13 + dip, 2, 6 - dip, shade)
    pad.box(5, 16, 6, 1, 0x54341f).box(8, 16, 1, 1, 0xf0c850)
    face = {"s": cap, "e": cap} if from_behind else {"s": skin, "e": INK}
    pad.stamp(3, 3 + dip, head, {"a": cap, "b": gleam, "w": 0xe8e8f0, "f": 0xe04848} | face)
    if from_behind:
        pad.box(2, 8 + front_lift, 2, 4, shade).box(12, 8 + back_lift, 2, 4, shade)
    else:
        pad.box(6 - front // 2, 12 + dip, 2, 3, shade).box(6 - front * 2 // 3, 15 + dip, 2, 2, skin)
    return pad.outline()


def person(name: str, look: Look) -> Art:
    return Art(name, [figure(look, pose) for pose in STANDING], 600, more={
        "walk": ([figure(look, pose) for pose in WALKING], 85),
        "jump": ([figure(look, pose) for pose in JUMPING], 0),
        "climb": ([figure(look, pose, True) for pose in CLIMBING], 160)})


def people() -> list[Art]:
    return [person("Wanderer", (HOOD, 0xd04840, 0xf07858, 0xe8dcc0, 0xb8a488)),
            person("Guard", (HELMET, 0x8890a8, 0xd0d8e8, 0x4068b0, 0x2c4880)),
            person("Sage", (HAT, 0x6848a8, 0x9070d0, 0x6848a8, 0x483080)),
            person("Innkeeper", (BUN, 0x884828, 0xb87038, 0x489060, 0x306848))]
