"""Puts the hero together as a VRM 1.0."""
from hero import face, head, limbs, trunk
from hero.materials import add_materials
from hero.meshes import Morphs, add_part, add_skin
from hero.skeleton import BONES
from hero.springs import spring_bones
from rig.glb import Glb, Json
from rig.humanoid import add_nodes, human_bones

GARMENTS = (head.hood, trunk.jacket, trunk.wings, trunk.sash, trunk.sword, trunk.coat_tails,
            trunk.scarf, limbs.arms, limbs.hands, limbs.legs, limbs.feet)

# Anyone may use, change, sell and pass him on, with no credit.
META = {
    "name": "Kaze Ninja", "version": "1", "authors": ["The Kaze project"],
    "licenseUrl": "https://vrm.dev/licenses/1.0/",
    "avatarPermission": "everyone", "commercialUsage": "corporation",
    "creditNotation": "unnecessary", "allowRedistribution": True,
    "modification": "allowModificationRedistribution",
    "allowExcessivelyViolentUsage": True,
}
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
    """Each morph target is the preset of its name."""
    presets: Json = {name: {"morphTargetBinds": [{"node": node, "index": index, "weight": 1}]}
                     for node, morphs in parts.items() for index, name in enumerate(morphs)}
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
    add_skin(glb)
    materials = add_materials(glb)
    looks: Morphs = {name: face.face(*eyes) for name, eyes in face.EXPRESSIONS.items()}
    vowels: Morphs = {name: head.mask(*mouth) for name, mouth in head.VOWELS.items()}
    body = add_part(glb, "body", materials["body"],
                    [shell for garment in GARMENTS for shell in garment()], {})
    hair = add_part(glb, "hair", materials["hair"], head.fringe(), {})
    eyes = add_part(glb, "face", materials["face"], face.face(face.Eye(), face.Eye()), looks)
    mask = add_part(glb, "mask", materials["body"], head.mask(), vowels)
    hinge_wings(glb, nodes)

    avatar = {"specVersion": "1.0", "meta": META, "humanoid": human_bones(nodes),
              "expressions": expressions({eyes: looks, mask: vowels}), "lookAt": LOOK_AT}
    glb.document["extensions"] = (glb.extension("VRMC_vrm", avatar)
                                  | glb.extension("VRMC_springBone", spring_bones(nodes)))
    glb.document["scene"] = glb.add("scenes", {"nodes": [nodes["hips"], body, hair, eyes, mask]})
    return glb.to_bytes()
