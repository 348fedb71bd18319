"""Spearmen, archers, horsemen and officers: lofted shells, with no body underneath."""
from functools import partial
from math import cos, pi, sin

from realm import poses
from realm.files import Clip, Model, Pose
from realm.pen import ARMOUR, COAT, METAL, TEAM, Frame, Pen, Ring, between
from rig.maths import Array, Row, array, vector

SKIN, IRON, LEATHER, GOLD, SCARLET, HAIR = (0xf0be92, 0x8890a0, 0x4a3028, 0xe8b648, 0xd8382a,
                                            0x2a2226)
WOOD, LINEN, WHITE = 0x6e4630, 0xe2d5b6, 0xf4ecdc


def on(pen: Pen, pose: Pose, bone: str, in_its_axes: bool = True) -> None:
    pen.frame, pen.bone = pose[bone] if in_its_axes else Frame(), bone


def head(pen: Pen, metal: int, has_helmet: bool) -> None:
    pen.ink(SKIN).lump((0, .8, .05), (.135, .16, .14), 8, 4)
    pen.ink(HAIR)
    for s in (-1, 1):
        pen.rod((s * .03, .81, .188), (s * .095, .825, .155), .015)
        pen.rod((s * .01, .745, .18), (s * .08, .71, .15), .014, .005)
    if not has_helmet:
        pen.ink(TEAM).loft(8, ((0, .85, .04), .15, .16), ((0, .95, .03), .125), ((0, 1, .02), .03))
        pen.lump((0, 1.03, 0), (.055, .06, .055))
        pen.ink(HAIR).lump((0, .79, -.01), (.14, .13, .12), 6)
        return
    pen.ink(metal, METAL).loft(8, ((0, .87, .04), .165, .175), ((0, .97, .04), .135, .14),
                               ((0, 1.04, .04), .05), ((0, 1.12, .04), .015))
    pen.ink(metal, ARMOUR).loft(6, ((0, .66, -.06), .2, .14), ((0, .88, -.01), .165, .13))
    pen.ink(GOLD).loft(8, ((0, .855, .04), .175, .185), ((0, .895, .04), .17, .18))
    pen.ink(SCARLET).loft(5, ((0, 1.08, .04), .02), ((0, 1.2, -.03), .055), ((0, 1.18, -.18), .06),
                          ((0, 1.04, -.36), 0))


def upper_body(pen: Pen, pose: Pose, metal: int, has_helmet: bool = True) -> None:
    on(pen, pose, "trunk")
    pen.ink(TEAM).loft(8, ((0, -.36, 0), .34, .3), ((0, .1, 0), .2, .16))
    pen.ink(metal, ARMOUR).loft(8, ((0, -.13, 0), .3, .255), ((0, .12, 0), .21, .17),
                                ((0, .42, .02), .27, .21), ((0, .58, .02), .24, .16),
                                ((0, .64, .02), .08))
    pen.ink(GOLD).loft(8, ((0, .08, 0), .235, .195), ((0, .16, 0), .235, .195))
    pen.ink(TEAM).loft(7, ((0, .5, .04), .27, .22), ((0, .62, .03), .2, .18), ((0, .7, .03), .09))
    head(pen, metal, has_helmet)
    for (side, x), hand_bone in zip(poses.SIDES, ("weapon", "other")):
        arm, forearm = f"{side} arm", f"{side} forearm"
        shoulder, elbow, hand = (pose[bone].origin for bone in (arm, forearm, hand_bone))
        on(pen, pose, arm, False)
        pen.ink(TEAM).loft(6, (shoulder + (-.05 * x, .1, 0), .02), (shoulder, .14),
                           (between(shoulder, elbow, .55), .13),
                           Ring(elbow, .095, bones=(arm, forearm)),
                           Ring(between(elbow, hand, .45), .075, bones=(forearm,)))
        on(pen, pose, forearm, False)
        pen.ink(LEATHER).loft(5, (between(elbow, hand, .35), .075), (hand, .052))
        on(pen, pose, hand_bone)
        pen.ink(SKIN).lump((0, 0, 0), (.07, .07, .07))


def leg(pen: Pen, hip: Row, knee: Row, heel: Array, thigh: str, shin: str) -> None:
    pen.bone = shin
    pen.ink(LINEN).loft(6, Ring(hip, .12, .13, (thigh,)), Ring(knee, .1, .11, (thigh, shin)),
                        (between(knee, heel, .35), .08))
    pen.ink(HAIR).loft(5, (between(knee, heel, .25), .09), (heel, .065, .075),
                       (heel + (0, -.05, .08), .07, .05), (heel + (0, -.04, .22), .02))


def spear(pen: Pen, pose: Pose, blade: float = .065) -> None:
    on(pen, pose, "weapon")
    pen.ink(WOOD).rod((0, -.8, 0), (0, 1.3, 0), .026)
    pen.ink(0xe6edf2, METAL).loft(4, ((0, 1.3, 0), .02), ((0, 1.42, 0), .03, blade),
                                  ((0, 1.7 + blade, 0), 0))
    pen.ink(SCARLET).loft(5, ((0, 1.3, 0), .025), ((0, 1.2, 0), .075), ((0, 1, -.06), 0))


def shield(pen: Pen, pose: Pose) -> None:
    on(pen, pose, "other")
    pen.ink(GOLD).block((0, -.54, .08), .26, .92, .02)
    pen.lump((0, -.1, .12), (.09, .09, .06), 5, 2)
    pen.ink(TEAM).block((0, -.5, .08), .22, .84, .035)


def bow(pen: Pen, pose: Pose) -> None:
    on(pen, pose, "other")
    pen.ink(0x8e2a22).loft(4, *(((0, y, z), .034 - .026 * abs(y)) for y, z in (
        (-.72, -.14), (-.6, -.15), (-.32, .03), (0, 0), (.32, .03), (.6, -.15), (.72, -.14))))
    pen.ink(LINEN).rod((0, -.62, -.16), (0, .62, -.16), .006)
    on(pen, pose, "trunk")
    pen.ink(LEATHER).loft(6, ((.14, 0, -.25), 0), ((.13, .02, -.25), .07), ((-.14, .6, -.27), .09))
    pen.ink(WHITE).loft(5, ((-.14, .58, -.27), .05), ((-.23, .8, -.28), .085),
                        ((-.25, .83, -.28), 0))


def footman(has_bow: bool) -> Model:
    rest, pen = poses.standing(0, has_bow), Pen()
    upper_body(pen, rest, 0x9a6a40 if has_bow else IRON, not has_bow)
    for side, _ in poses.SIDES:
        thigh, shin = f"{side} thigh", f"{side} shin"
        on(pen, rest, shin, False)
        leg(pen, rest[thigh].origin, rest[shin].origin, rest[shin].at((0, -.38, 0)), thigh, shin)
    if has_bow:
        bow(pen, rest)
    else:
        spear(pen, rest)
        shield(pen, rest)
    return Model(pen, rest, (
        Clip("stand", .24, partial(poses.standing, has_bow=has_bow), 8),
        Clip("walk", .75, partial(poses.marching, has_bow=has_bow)),
        Clip("fight", .62, poses.shooting if has_bow else poses.thrusting),
        Clip("fall", .36, partial(poses.falling, has_bow=has_bow), 8)))


def horse_head(pen: Pen, pose: Pose, coat: int) -> None:
    """It is drawn in the horse's axes, and follows the neck."""
    on(pen, pose, "horse")
    pen.bone = "neck"
    poll, nose = vector(0, .9, 1.16), vector(0, .5, 1.68)
    face = partial(between, poll, nose)
    pen.ink(coat, COAT).loft(8, Ring((0, .05, .5), .27, .36, ("horse",)),
                             Ring((0, .44, .76), .205, .305, ("horse", "neck")),
                             ((0, .73, .96), .15, .215), (poll - (0, .03, 0), .12, .15))
    pen.loft(8, (face(-.16), 0), (face(-.03), .115, .12), (face(.27) - (0, .03, .02), .135, .18),
             (face(.7), .088, .105), (face(.8), .086, .1))
    for s in (-1, 1):
        pen.ink(coat, COAT).loft(4, (poll + (s * .07, .03, 0), .04),
                                 (poll + (s * .1, .16, -.02), .045, .035),
                                 (poll + (s * .11, .29, -.02), 0))
        pen.ink(HAIR).lump(face(.27) + (s * .118, .04, .04), (.024, .028, .032), 4, 2)
        bit = face(.72) + (s * .1, -.03, 0)
        pen.ink(SCARLET).rod(bit, poll + (s * .135, -.03, -.03), .016)
        pen.loft(4, (bit, .012), Ring((s * .21, .55, .85), .012, bones=("horse", "neck")),
                 Ring((.1, .72, .38), .012, bones=("horse",)))
    pen.ink(0x584844).loft(8, (face(.8), .086, .1), (face(.97), .085, .095), (face(1.05), 0))
    pen.ink(WHITE).loft(4, (face(.1) + (0, .1, .08), .01), (face(.3) + (0, .105, .085), .05, .02),
                        (face(.8) + (0, .075, .06), .025, .01))
    pen.ink(SCARLET).loft(8, (face(.66), .102, .125), (face(.73), .097, .116))
    pen.ink(HAIR)
    for lock in range(7):
        root = between((0, .48, .47), poll + (0, .08, -.07), lock / 6) + (
            0, sin(lock / 6 * pi) * .08, 0)
        pen.loft(4, (root + (0, -.06, .08), .05, .08), (root + (0, .06, -.09), .055, .075),
                 (root + (.04, .05 + .03 * sin(lock), -.3), 0))


def horse(pen: Pen, pose: Pose, coat: int) -> None:
    horse_head(pen, pose, coat)
    on(pen, pose, "horse")
    pen.ink(coat, COAT).loft(
        10, ((0, .12, -.98), 0), ((0, .1, -.9), .22, .24), ((0, .07, -.6), .37, .39),
        ((0, .02, -.2), .33), ((0, -.01, .25), .35, .39), ((0, .03, .6), .33, .41),
        ((0, .03, .84), .2, .27), ((0, .03, .91), 0))
    pen.ink(SCARLET).loft(8, ((0, .24, .65), .28, .38), ((0, .31, .7), .26, .36))
    pen.lump((0, -.06, .97), (.07, .14, .07))
    pen.ink(GOLD).loft(10, ((0, .07, -.45), .385, .375), ((0, .05, -.05), .365),
                       ((0, .04, .3), .375, .39))
    pen.ink(TEAM).loft(10, ((0, .075, -.39), .395), ((0, .055, -.05), .38), ((0, .045, .24), .397))
    on(pen, pose, "tail")
    pen.ink(HAIR).loft(6, ((0, 0, 0), .04), ((0, .1, -.24), .08, .1), ((0, 0, -.56), .1, .16),
                       ((0, -.12, -.86), .05, .1), ((0, -.12, -1.1), 0))
    for number in range(4):
        bones = [f"leg {number} {joint}" for joint in range(4)]
        top, middle, knee, ankle = (pose[bone].origin for bone in bones)
        thick = 1 if number < 2 else 1.35
        on(pen, pose, bones[2], False)
        pen.ink(coat, COAT).loft(6, Ring(top, .15, .22 * thick, ("horse", bones[0])),
                                 Ring(middle, .115, .14 * thick, (bones[0], bones[1])),
                                 Ring(between(middle, knee, .8), .06, .07, (bones[1],)),
                                 Ring(knee, .068, .078, (bones[1], bones[2])),
                                 (between(knee, ankle, .3), .048, .052))
        pen.ink(WHITE if number in (1, 2) else 0x584844).loft(
            5, (between(knee, ankle, .25), .05, .054), (ankle, .06, .065))
        on(pen, pose, bones[3])
        pen.ink(HAIR).loft(5, ((0, .01, 0), .058), ((0, -.15, 0), .082, .095), ((0, -.153, 0), 0))


def cape(pen: Pen, pose: Pose) -> None:
    on(pen, pose, "cape")
    pen.ink(TEAM)
    bones = [("trunk",), ("cape",), ("cape",), ("cape", "hem"), ("hem",)]
    pen.skin([[pen.vertex((u * (.2 + .2 * t), .02 - .4 * t - u * u * (.06 + .12 * t)
                           + .04 * t * cos(5 * u), .02 - .85 * t + u * u * .08),
                          (u * .8 + .3 * t * sin(5 * u), 1, -.5), bones=bones[round(4 * t)])
               for u in (-1, -.5, 0, .5, 1)] for t in (0, .25, .5, .75, 1)])


def horseman(coat: int, metal: int, has_rider: bool = True) -> Model:
    rest, pen = poses.riding(0, 0), Pen()
    horse(pen, rest, coat)
    for x in (-1, 1) if has_rider else ():
        on(pen, rest, "horse")
        leg(pen, (x * .16, .46, -.02), (x * .39, .2, .26), array((x * .44, -.22, .12)), "horse",
            "horse")
    if has_rider:
        upper_body(pen, rest, metal)
        spear(pen, rest, .065 if metal == IRON else .13)
        cape(pen, rest)
    return Model(pen, rest, (
        Clip("stand", .24, partial(poses.riding, vigour=0), 8),
        Clip("walk", .62, partial(poses.riding, vigour=.5)),
        Clip("fight", .49, lambda share: poses.riding(share, .15, poses.lunge(share))),
        Clip("fall", .36, poses.toppling, 8),
        Clip("gallop", .75, partial(poses.riding, vigour=1), 20)))


MODELS = {"spearman": partial(footman, False), "archer": partial(footman, True),
          "horseman": partial(horseman, 0x9c5a32, IRON),
          "officer": partial(horseman, 0xf4efe6, 0xd8b060),
          "mount": partial(horseman, 0xf4efe6, IRON, False)}
