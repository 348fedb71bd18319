"""The parts of VRMC_vrm that every figure shares."""
from rig.glb import Json
from tailor.meshes import Morphs


def meta(name: str) -> Json:
    """Anyone may use, change, sell and pass it on, with no credit."""
    return {
        "name": name, "version": "1", "authors": ["The Kaze project"],
        "licenseUrl": "https://vrm.dev/licenses/1.0/",
        "avatarPermission": "everyone", "commercialUsage": "corporation",
        "creditNotation": "unnecessary", "allowRedistribution": True,
        "modification": "allowModificationRedistribution",
        "allowExcessivelyViolentUsage": True,
    }


def morph_presets(parts: dict[int, Morphs]) -> Json:
    """Each morph target of these nodes is the preset of its name."""
    return {name: {"morphTargetBinds": [{"node": node, "index": index, "weight": 1}]}
            for node, morphs in parts.items() for index, name in enumerate(morphs)}
