"""Pip, the wind-up doll who is the hero: 1.4 m to the top of her cap, and three heads tall."""
from math import pi
from typing import NamedTuple

import numpy as np

from rig.glb import Glb
from rig.humanoid import add_nodes, human_bones, make_skeleton
from rig.maths import BACK, FORWARD, Array
from tailor.avatar import meta, morph_presets
from tailor.drawing import Canvas
from tailor.materials import add_materials
from tailor.meshes import Morphs, Pattern, add_part, add_skin
from tailor.shell import Shell, both_sides, circle, grid, loft
from tailor.springs import Spring, spring_bones
from tailor.weights import Weights, hand_over, rigid
from toys.palette import COLORS
from toys.shapes import ball

ARM_HEIGHT = .70
CAP_TAIL = ((0, .1, 1.31), (0, .27, 1.31), (0, .39, 1.2), (0, .43, 1.05))
BONES = make_skeleton({
    "hips": ("", (0, 0, .47)), "spine": ("hips", (0, 0, .55)), "chest": ("spine", (0, 0, .63)),
    "neck": ("chest", (0, 0, .75)), "head": ("neck", (0, 0, .79)),
    "leftShoulder": ("chest", (.04, 0, ARM_HEIGHT)),
    "leftUpperArm": ("leftShoulder", (.135, 0, ARM_HEIGHT)),
    "leftLowerArm": ("leftUpperArm", (.28, 0, ARM_HEIGHT)),
    "leftHand": ("leftLowerArm", (.41, 0, ARM_HEIGHT)),
    "leftUpperLeg": ("hips", (.08, 0, .45)), "leftLowerLeg": ("leftUpperLeg", (.08, 0, .26)),
    "leftFoot": ("leftLowerLeg", (.08, 0, .07)), "leftToes": ("leftFoot", (.08, -.08, .015)),
    "key": ("chest", (0, .1, .62)),
    **{f"cap{i}": (f"cap{i - 1}" if i else "head", point) for i, point in enumerate(CAP_TAIL)},
})
HEAD = rigid("head")
SKULL = (0, 0, 1.0), (.255, .235, .225)  # Its middle and its radii.

# Sections are (x, y, z, half width, half depth).
COAT = ((0, 0, .385, .2, .17), (0, 0, .42, .195, .165), (0, 0, .52, .15, .125),
        (0, 0, .64, .135, .11), (0, 0, .73, .12, .095), (0, 0, .77, .05, .05))
SLEEVE = ((.08, 0, ARM_HEIGHT, .05, .05), (.15, 0, ARM_HEIGHT, .062, .06),
          (.28, 0, ARM_HEIGHT, .05, .05), (.36, 0, ARM_HEIGHT, .058, .058),
          (.39, 0, ARM_HEIGHT, .06, .06))
LEG = tuple((.08, 0, z, .05, .05) for z in np.linspace(.45, .12, 8))
BOOT = ((.08, 0, .2, .07, .07), (.08, 0, .17, .072, .072), (.08, 0, .16, .062, .062),
        (.08, 0, .03, .066, .07))
CAP = ((0, .012, 1.115, .245, .228), (0, .015, 1.2, .225, .21), (0, .04, 1.28, .165, .155),
       (0, .13, 1.335, .105, .1), (0, .27, 1.315, .07, .066), (0, .38, 1.21, .045, .042),
       (0, .425, 1.08, .02, .02))


def trunk(point: Array) -> Weights:
    return hand_over(point[2], {"hips": 1}, (.48, .58, "spine"), (.58, .68, "chest"))


def arm(point: Array) -> Weights:
    return hand_over(point[0], {"leftShoulder": 1}, (.08, .17, "leftUpperArm"),
                     (.24, .32, "leftLowerArm"), (.39, .42, "leftHand"))


def leg(point: Array) -> Weights:
    return hand_over(point[2], {"leftUpperLeg": 1}, (.31, .21, "leftLowerLeg"),
                     (.12, .05, "leftFoot"))


def cap(point: Array) -> Weights:
    _, y, z = point
    along = y + max(0, 1.3 - z) * (y > .3) if z > 1.24 or y > .3 else 0
    return hand_over(along, {"head": 1}, (.1, .25, "cap0"), (.24, .4, "cap1"), (.42, .58, "cap2"))


def ring(at: Array, radii: Array, thickness: float) -> list[Array]:
    """The rows of a level hoop."""
    x, y = np.cos(circle(24)), np.sin(circle(24))
    return [np.c_[(radii[0] + thickness * np.cos(a)) * x, (radii[1] + thickness * np.cos(a)) * y,
                  np.full(len(x), thickness * 1.2 * np.sin(a))] + at
            for a in np.linspace(-pi, pi, 9)]


def clothes() -> list[Shell]:
    coat = loft(COAT, lambda row, _: "cream" if row < 2 else "red", trunk, sides=20, steps=2)
    buttons = [shell for y, z in ((-.135, .51), (-.116, .6)) for shell in
               ball((0, y, z), (.028, .014, .028), "yellow", 8, trunk)]
    limbs = both_sides([
        loft(SLEEVE, lambda row, _: "cream" if row > 5 else "red", arm, steps=2, across=BACK),
        *ball((.45, 0, ARM_HEIGHT), (.075, .068, .055), "white", 12, arm),
        *ball((.43, -.065, ARM_HEIGHT), .032, "white", 8, arm),
        loft(LEG, lambda row, _: "white" if row % 2 else "sky", leg),
        loft(BOOT, lambda row, _: "navy" if row > 1 else "yellow", leg),
        *ball((.08, -.045, .062), (.075, .125, .062), "navy", 14, rigid("leftFoot"))])
    key = [loft(((0, .09, .62, .02, .02), (0, .24, .62, .02, .02)), "gold", rigid("key"), sides=8),
           *both_sides(ball((.085, .27, .62), (.085, .07, .022), "yellow", 14, rigid("key")))]
    return [coat, *buttons, *limbs, *key,
            grid(ring(np.array((0, 0, .765)), np.array((.085, .08)), .032), "cream", trunk),
            loft(CAP, lambda row, _: "yellow" if row // 2 % 2 else "orange", cap, sides=18,
                 steps=2),
            grid(ring(np.array((0, .01, 1.135)), np.array((.235, .218)), .036), "white", HEAD),
            *ball((0, .43, 1.03), .07, "white", 12, rigid("cap2"))]


def hair() -> list[Shell]:
    locks = ((-.14, 1.085), (-.04, 1.095), (.06, 1.1), (.15, 1.085))
    fringe = [shell for x, z in locks for shell in
              ball((x, -.215 * np.sqrt(1 - (x / .27) ** 2), z), (.068, .036, .05), "hair", 10,
                   HEAD)]
    return [*ball((0, .06, 1.0), (.268, .215, .205), "hair", 20, HEAD), *fringe,
            *both_sides(ball((.235, .02, .9), (.07, .1, .1), "hair", 12, HEAD))]


class Mood(NamedTuple):
    eyes: float = 1  # How far they are open,
    arch: float = 0  # and the metres by which they curve up.
    mouth: float = .008  # Metres that it is open,
    smile: float = .016  # and that its corners rise.


MOODS = {"blink": Mood(.1, -.014), "happy": Mood(.14, .024, .05, .025),
         "surprised": Mood(1.2, 0, .055, -.02), "sad": Mood(.6, -.01, .012, -.016),
         "angry": Mood(.55, -.012, .022, -.01)}


def face(mood: Mood) -> list[Shell]:
    skull, = ball(*SKULL, "skin", 28, HEAD)
    canvas = Canvas(skull, HEAD, FORWARD)
    across = np.cos(np.linspace(0, pi, 11))
    bulge = np.sqrt(np.maximum(1 - across ** 2, 0))

    def oval(x: float, z: float, width: float, height: float, arch: float, color: str,
             lift: float) -> Shell:
        return canvas.patch([np.c_[x + width * across, z + (way * height + arch) * bulge]
                             for way in (-1, 0, 1)], color, lift)

    glint = max(mood.eyes - .2, 1e-3)
    return [skull, oval(0, .885 + mood.smile / 2, .042, mood.mouth / 2, -mood.smile, "brick", .004),
            *both_sides([oval(.098, .975, .04, .058 * mood.eyes, mood.arch, "ink", .004),
                         oval(.106, .975 + .024 * glint, .018 * glint, .022 * glint, 0, "white",
                              .007),
                         oval(.168, .905, .036, .022, 0, "pink", .004)])]


def make_vrm() -> bytes:
    glb, pattern = Glb(), Pattern(BONES, COLORS)
    nodes = add_nodes(glb, BONES)
    add_skin(glb, BONES)
    materials = add_materials(glb, COLORS, .014)
    moods: Morphs = {name: face(mood) for name, mood in MOODS.items()}
    # The face is unlit and has no outline, so a smaller skull inside it lends one.
    inner = ball(SKULL[0], np.array(SKULL[1]) - .003, "skin", 28, HEAD)
    body = add_part(glb, pattern, "body", materials["body"], clothes() + hair() + inner, {})
    looks = add_part(glb, pattern, "face", materials["face"], face(Mood()), moods)
    presets = morph_presets({looks: moods})
    for name in MOODS.keys() - {"blink"}:
        presets[name]["overrideBlink"] = "blend"
    avatar = {"specVersion": "1.0", "meta": meta("Pip"), "humanoid": human_bones(nodes),
              "expressions": {"preset": presets}}
    tail = Spring([f"cap{i}" for i in range(len(CAP_TAIL))], (3, .6), .3, .25, .06, ("head",))
    springs = spring_bones(nodes, BONES, [tail], {"head": [("head", (0, 0, .98), SKULL[0], .26)]})
    glb.document["extensions"] = (glb.extension("VRMC_vrm", avatar)
                                  | glb.extension("VRMC_springBone", springs))
    glb.document["scene"] = glb.add("scenes", {"nodes": [nodes["hips"], body, looks]})
    return glb.to_bytes()
