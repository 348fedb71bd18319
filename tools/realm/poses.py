"""How soldiers and horses move. A limb's bone lies at its upper end, and points its -Y along it."""
from math import cos, pi, sin

from realm.files import Pose
from realm.pen import Frame, between, pitched, rolled, yawed
from rig.maths import Array, Row, array, cross, ease, unit, vector

SIDES = (("right", -1), ("left", 1))


def limb(start: Array, end: Array, across: Row = (1, 0, 0)) -> Frame:
    up = unit(start - end)
    forward = unit(cross(array(across), up))
    return Frame(start, array([cross(up, forward), up, forward]).T)


def swing(start: Array, angle: float, length: float) -> Array:
    """From straight down toward the front."""
    return start + vector(0, -cos(angle), sin(angle)) * length


def within(frame: Frame, pose: Pose) -> Pose:
    return {name: frame.within(*bone) for name, bone in pose.items()}


def trunk(hips: Frame, right: tuple[Row, Row], left: tuple[Row, Row], weapon: Array,
          other: Array) -> Pose:
    """Each arm is its elbow and its hand. The last two turn what the hands hold."""
    pose = {"trunk": Frame(), "weapon": Frame(array(right[1]), weapon),
            "other": Frame(array(left[1]), other)}
    for (side, x), (elbow, hand) in zip(SIDES, (right, left)):
        pose[f"{side} arm"] = limb(vector(.28 * x, .52, 0), array(elbow), (1, 0, -.3 * x))
        pose[f"{side} forearm"] = limb(array(elbow), array(hand), (1, .3 * x, -.3 * x))
    return within(hips, pose)


def legs(height: float, angles: list[tuple[float, float]]) -> Pose:
    pose = {}
    for (side, x), (thigh, shin) in zip(SIDES, angles):
        hip = vector(.12 * x, height - .05, 0)
        knee = swing(hip, thigh, .4)
        pose[f"{side} thigh"] = limb(hip, knee)
        pose[f"{side} shin"] = limb(knee, swing(knee, shin, .4))
    return pose


def at_ease(hips: Frame, sway: float, has_bow: bool) -> Pose:
    if has_bow:
        return trunk(hips, ((-.36, .24, -.2 * sway), (-.35, .04, .14 - .45 * sway)),
                     ((.37, .25, 0), (.34, .16, .27)), pitched(0), pitched(-.35))
    return trunk(hips, ((-.37, .24, 0), (-.36, .27, .28)), ((.38, .26, .03), (.27, .22, .28)),
                 pitched(-.1 - .08 * sway), yawed(.45))


def standing(share: float, has_bow: bool) -> Pose:
    breath = sin(2 * pi * share)
    hips = Frame(vector(0, .9 + .006 * breath, 0), yawed(.03 * breath))
    return legs(.9, [(.1, .02), (-.04, -.1)]) | at_ease(hips, .1 * breath, has_bow)


def marching(share: float, has_bow: bool) -> Pose:
    phase = 2 * pi * share
    height = .87 + .035 * cos(2 * phase)
    angles = [(.62 * sin(a) + .18, .62 * sin(a) - 1.05 * max(0, cos(a)) ** 2 - .1)
              for a in (phase, phase + pi)]
    hips = Frame(vector(0, height, 0), pitched(-.1) @ yawed(-.08 * sin(phase)))
    return legs(height, angles) | at_ease(hips, .5 * sin(phase), has_bow)


def lunge(share: float) -> float:
    """From 0, drawn back, quickly to 1, and slowly home."""
    return ease(.3, .5, share) * ease(1, .6, share)


def thrusting(share: float) -> Pose:
    reach = lunge(share)
    hips = Frame(vector(0, .82, .16 * reach), pitched(-.12 - .16 * reach) @ yawed(.7 * reach - .45))
    arm = (between((-.42, .36, -.22), (-.33, .42, .27), reach),
           between((-.36, .3, .05), (-.26, .42, .56), reach))
    return legs(.84, [(-.3, -.55), (.62, .05)]) | trunk(
        hips, arm, ((.36, .32, .16), (.2, .36, .42)), yawed(.45 - .7 * reach) @ pitched(-1.3),
        yawed(.3))


def shooting(share: float) -> Pose:
    drawn = ease(.05, .6, share) * ease(.84, .8, share)
    hips = Frame(vector(0, .88, 0), pitched(.3) @ yawed(-.9))
    arm = (between((-.2, .5, .28), (-.42, .58, -.1), drawn),
           between((.2, .62, .38), (-.06, .66, .2), drawn))
    return legs(.89, [(-.22, -.26), (.3, .16)]) | trunk(
        hips, arm, ((.42, .58, .24), (.55, .66, .5)), pitched(0), yawed(.9))


def falling(share: float, has_bow: bool) -> Pose:
    drop = share ** 2
    pose = legs(.9, [(.1 + .4 * drop, -.3 * drop), (0, -.2 * drop)]) | at_ease(
        Frame(vector(0, .9, 0)), drop, has_bow)
    return within(Frame(vector(0, .2 * drop, .8 * share), pitched(1.5 * drop)), pose)


def horse_legs(phase: float, beats: Row, vigour: float) -> Pose:
    """Knees fold forward, and hocks backward."""
    pose: Pose = {}
    for number, beat in enumerate(beats):
        reach, fold = vigour * sin(phase + beat), vigour * max(0, cos(phase + beat + .3))
        is_fore = number < 2
        upper = .7 * reach + .55 * fold if is_fore else .6 * reach - .4 - .2 * fold
        lower = upper - 1.8 * fold if is_fore else upper + .4 + .9 * fold
        top = vector(.2 if number % 2 else -.2, .05, .55 if is_fore else -.6)
        middle = swing(top, upper * .5 if is_fore else upper * .6 + .4, .42)
        knee = swing(middle, upper, .42)
        ankle = swing(knee, lower, .36)
        points = [top, middle, knee, ankle, swing(ankle, lower - .5 * fold + .2, .15)]
        pose |= {f"leg {number} {joint}": limb(a, b)
                 for joint, (a, b) in enumerate(zip(points, points[1:]))}
    return pose


def riding(share: float, vigour: float, strike: float = -1) -> Pose:
    """From a stand, at a vigour of 0, through a trot to a gallop, at 1."""
    phase, gallop = 2 * pi * share, ease(.5, 1, vigour)
    beats = (0, .7, 2.7, 3.4) if gallop else (0, pi, pi, 0)
    nod = (.02 + .09 * vigour) * sin(phase)
    pose = horse_legs(phase, beats, vigour) | {
        "horse": Frame(), "neck": Frame(vector(0, .2, .6), pitched(nod + .12 - .14 * vigour)),
        "tail": Frame(vector(0, .28, -.86), pitched(1.05 - vigour + 2 * nod))}
    seat = Frame(vector(0, .56, -.04), pitched(-.16 * vigour - nod / 2))
    reach = max(strike, 0)
    arm = (between((-.46, .3, -.02), (-.4, .4, .28), reach),
           between((-.44, .36, .28), (-.36, .34, .58), reach))
    lance = pitched(-1.7 if strike >= 0 else -.12 - .35 * gallop + nod)
    pose |= trunk(seat, arm, ((.33, .26, .1), (.12, .2, .4)), lance, pitched(0))
    pose["cape"] = seat.within((0, .6, -.15), pitched(.6 - .75 * vigour + 2 * nod))
    pose["hem"] = pose["cape"].within((0, -.2, -.42), pitched(.35 * vigour * sin(2 * phase)))
    rise = .09 * sin(phase + 1) * gallop + .04 * vigour * (1 - gallop) * cos(2 * phase)
    body = Frame(vector(0, 1.3 + rise, 0), pitched(.08 * gallop * cos(phase + .4) + .12 * reach))
    return within(body, pose)


def toppling(share: float) -> Pose:
    drop = share ** 2
    return within(Frame(vector(1.2 * share, .36 * drop, 0), rolled(1.5 * drop)),
                  riding(.2 * share, .45 * share))
