"""Puts the hero together as a VRM 1.0."""
from hero import face, head, limbs, trunk
from hero.palette import COLORS
from hero.skeleton import BONES
from hero.springs import COLLIDERS, SPRINGS
from rig.glb import Glb, Json
from rig.humanoid import add_nodes, human_bones
from tailor.avatar import meta, morph_presets
from tailor.materials import add_materials
from tailor.meshes import Morphs, Pattern, add_part, add_skin
from tailor.springs import spring_bones

GARMENTS = (head.hood, trunk.jacket, trunk.wings, trunk.sash, trunk.sword, trunk.coat_tails,
            trunk.scarf, limbs.arms, limbs.hands, limbs.legs, limbs.feet)

OUTLINE_METRES = .008
GAZE_RANGE = {"inputMaxValue": 35, "outputScale": 1}  # Degrees at which an eye has fully turned.
LOOK_AT: Json = {
    "type": "expression", "offsetFromHeadBone": [0, .09, .08],
    **{"rangeMap" + way: GAZE_RANGE
       for way in ("HorizontalInner", "HorizontalOuter", "VerticalDown", "VerticalUp")},
}


def hinge_wings(glb: Glb, nodes: dict[str, int]) -> None:
    """Each winged shoulder turns part of the way toward the elbow, so no arm ever cuts it."""
    for side, axis in (("left", "PositiveX"), ("right", "NegativeX")):
        aim = {"source": nodes[side + "LowerArm"], "aimAxis": axis, "weight": trunk.WING_FOLLOW}
        glb.document["nodes"][nodes[side + "Wing"]]["extensions"] = glb.extension(
            "VRMC_node_constraint", {"specVersion": "1.0", "constraint": {"aim": aim}})


def expressions(parts: dict[int, Morphs]) -> Json:
    presets = morph_presets(parts)
    presets["blink"] = {"morphTargetBinds": presets["blinkLeft"]["morphTargetBinds"]
                        + presets["blinkRight"]["morphTargetBinds"]}
    for name in face.MOODS:
        presets[name]["overrideBlink"] = "blend"
    for name in ("happy", "blink", "blinkLeft", "blinkRight"):
        presets[name]["overrideLookAt"] = "blend"
    return {"preset": presets}


def make_vrm() -> bytes:
    glb = Glb()
    nodes = add_nodes(glb, BONES)
    add_skin(glb, BONES)
    materials = add_materials(glb, COLORS, OUTLINE_METRES)
    pattern = Pattern(BONES, COLORS)
    looks: Morphs = {name: face.face(*eyes) for name, eyes in face.EXPRESSIONS.items()}
    vowels: Morphs = {name: head.mask(*mouth) for name, mouth in head.VOWELS.items()}
    body = add_part(glb, pattern, "body", materials["body"],
                    [shell for garment in GARMENTS for shell in garment()], {})
    hair = add_part(glb, pattern, "hair", materials["hair"], head.fringe(), {})
    eyes = add_part(glb, pattern, "face", materials["face"], face.face(face.Eye(), face.Eye()),
                    looks)
    mask = add_part(glb, pattern, "mask", materials["body"], head.mask(), vowels)
    hinge_wings(glb, nodes)

    avatar = {"specVersion": "1.0", "meta": meta("Kaze Ninja"), "humanoid": human_bones(nodes),
              "expressions": expressions({eyes: looks, mask: vowels}), "lookAt": LOOK_AT}
    springs = spring_bones(nodes, BONES, SPRINGS, COLLIDERS)
    glb.document["extensions"] = (glb.extension("VRMC_vrm", avatar)
                                  | glb.extension("VRMC_springBone", springs))
    glb.document["scene"] = glb.add("scenes", {"nodes": [nodes["hips"], body, hair, eyes, mask]})
    return glb.to_bytes()
