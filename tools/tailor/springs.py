"""Spring bones, and the colliders that keep them outside the body."""
from typing import NamedTuple, Sequence

from rig.glb import Json
from rig.humanoid import Skeleton
from rig.maths import TO_GLTF, Row, array

# Group: capsules of bone, one end, the other end and radius, as the figure stands at rest.
Colliders = dict[str, list[tuple[str, Row, Row, float]]]


class Spring(NamedTuple):
    bones: Sequence[str]  # The last only marks the end.
    stiffness: tuple[float, float]  # At the root and at the tip.
    gravity: float
    drag: float
    radius: float
    colliders: Sequence[str] = ()


def spring_bones(nodes: dict[str, int], bones: Skeleton, chains: Sequence[Spring],
                 solids: Colliders) -> Json:
    """The VRMC_springBone extension."""
    def within(bone: str, point: Row) -> object:
        return (TO_GLTF @ (array(point) - bones[bone].position)).round(5).tolist()

    def joints(spring: Spring) -> list[Json]:
        root, tip = spring.stiffness
        last = len(spring.bones) - 1
        return [{"node": nodes[bone], "stiffness": round(root * (tip / root) ** (i / last), 3),
                 "gravityPower": spring.gravity, "gravityDir": [0, -1, 0],
                 "dragForce": spring.drag, "hitRadius": spring.radius}
                for i, bone in enumerate(spring.bones)]

    colliders: list[Json] = []
    groups = []
    for name, capsules in solids.items():
        numbers = range(len(colliders), len(colliders) + len(capsules))
        groups.append({"name": name, "colliders": list(numbers)})
        colliders += [{"node": nodes[bone], "shape": {"capsule": {
            "offset": within(bone, start), "tail": within(bone, end), "radius": radius}}}
            for bone, start, end, radius in capsules]
    springs = []
    for spring in chains:
        entry: Json = {"name": spring.bones[0], "joints": joints(spring)}
        if spring.colliders:
            entry["colliderGroups"] = [list(solids).index(name) for name in spring.colliders]
        springs.append(entry)
    return {"specVersion": "1.0", "colliders": colliders, "colliderGroups": groups,
            "springs": springs}
