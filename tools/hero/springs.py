"""Spring bones for the scarf, coat, sash and hood, and the colliders that keep them outside him."""
from typing import NamedTuple, Sequence

from hero.skeleton import BONES, SCARF_BONES, SCARF_PATHS
from rig.glb import Json
from rig.humanoid import SIDES
from rig.maths import TO_GLTF, Row, array

# Group: capsules of bone, one end, the other end and radius, as he stands at rest.
COLLIDERS: dict[str, list[tuple[str, Row, Row, float]]] = {
    "head": [("head", (0, .01, 1.62), (0, .03, 1.66), .125)],
    "trunk": [("chest", (-.07, -.01, 1.36), (.07, -.01, 1.36), .125),
              ("spine", (-.04, 0, 1.2), (.04, 0, 1.2), .125),
              ("hips", (-.06, .01, .96), (.06, .01, .96), .14)],
    "sword": [("hips", (-.29, .12, 1.095), (.30, .12, .985), .05)],
    "arms": [(side + "UpperArm", (x * .2, 0, 1.405), (x * .45, 0, 1.405), .06)
             for side, x in SIDES.items()],
    "thighs": [(side + "UpperLeg", (x * .09, 0, .9), (x * .105, 0, .52), .105)
               for side, x in SIDES.items()],
}


class Spring(NamedTuple):
    bones: Sequence[str]  # The last only marks the end.
    stiffness: tuple[float, float]  # At the root and at the tip.
    gravity: float
    drag: float
    radius: float
    colliders: Sequence[str] = ()


SPRINGS = (
    *(Spring([f"{tail}{i}" for i in range(SCARF_BONES + 1)], (.45, .04), .5, drag, .03,
             list(COLLIDERS)) for tail, drag in zip(SCARF_PATHS, (.2, .15))),
    Spring(("hoodTip", "hoodEnd"), (6, 6), 0, .25, 0),
    Spring(("sash", "sashTip", "sashEnd"), (1.4, .6), .3, .12, .035, ("thighs",)),
    *(Spring((side + "CoatFront", side + "CoatFrontEnd"), (7, 7), 0, .2, .02, ("thighs",))
      for side in SIDES),
    *(Spring((side + "CoatBack", side + "CoatBackEnd"), (2, 2), .2, .16, .035, ("thighs",))
      for side in SIDES),
)


def spring_bones(nodes: dict[str, int]) -> Json:
    """The VRMC_springBone extension."""
    def within(bone: str, point: Row) -> object:
        return (TO_GLTF @ (array(point) - BONES[bone].position)).round(5).tolist()

    def joints(spring: Spring) -> list[Json]:
        root, tip = spring.stiffness
        last = len(spring.bones) - 1
        return [{"node": nodes[bone], "stiffness": round(root * (tip / root) ** (i / last), 3),
                 "gravityPower": spring.gravity, "gravityDir": [0, -1, 0],
                 "dragForce": spring.drag, "hitRadius": spring.radius}
                for i, bone in enumerate(spring.bones)]

    colliders: list[Json] = []
    groups = []
    for name, capsules in COLLIDERS.items():
        numbers = range(len(colliders), len(colliders) + len(capsules))
        groups.append({"name": name, "colliders": list(numbers)})
        colliders += [{"node": nodes[bone], "shape": {"capsule": {
            "offset": within(bone, start), "tail": within(bone, end), "radius": radius}}}
            for bone, start, end, radius in capsules]
    springs = []
    for spring in SPRINGS:
        entry: Json = {"name": spring.bones[0], "joints": joints(spring)}
        if spring.colliders:
            entry["colliderGroups"] = [list(COLLIDERS).index(name) for name in spring.colliders]
        springs.append(entry)
    return {"specVersion": "1.0", "colliders": colliders, "colliderGroups": groups,
            "springs": springs}
