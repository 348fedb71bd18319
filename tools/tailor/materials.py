"""MToon materials. MToon ignores vertex colours, so a vertex's uv picks its colour from a strip
(by u) and the width of its outline from a ramp (by v)."""
import numpy as np

from rig.glb import Glb, Json
from rig.maths import Array, array, unit, vector
from rig.png import png

Palette = dict[str, tuple[str, str]]  # Each name's sRGB in hex: in the light, and in the shade.

OUTLINE_STEPS = 8
MATCAP_SIZE = 128
NEAREST, LINEAR, CLAMP = 9728, 9729, 33071


def uv_of(palette: Palette, color: str, outline: float) -> tuple[float, float]:
    return ((list(palette).index(color) + .5) / len(palette),
            (round(outline * (OUTLINE_STEPS - 1)) + .5) / OUTLINE_STEPS)


def add_texture(glb: Glb, name: str, pixels: Array, filtering: int = NEAREST) -> Json:
    image = {"name": name, "mimeType": "image/png", "bufferView": glb.view(png(pixels))}
    sampler = {"magFilter": filtering, "minFilter": filtering, "wrapS": CLAMP, "wrapT": CLAMP}
    return {"index": glb.add("textures", {"source": glb.add("images", image),
                                          "sampler": glb.add("samplers", sampler)})}


def camera_lights() -> Array:
    """In shade, the sun would leave a figure one flat tone, as dark as the ground. This matcap
    gives it a two-tone fill and a warm rim of its own."""
    def step(edge: float, values: Array) -> Array:
        return array(np.clip((values - edge) / .04 + .5, 0, 1)[..., None])

    x, y = np.meshgrid(np.linspace(-1, 1, MATCAP_SIZE), np.linspace(1, -1, MATCAP_SIZE))
    normals = unit(np.dstack([x, y, np.sqrt(np.maximum(0, 1 - x * x - y * y))]))
    fill = step(.42, normals @ unit(vector(-.75, .55, .6))) * (.50, .47, .42)
    rim = step(.8, normals @ unit(vector(.75, .55, -.1))) * (1, .86, .68)
    return array(np.minimum(1, fill + rim))


def add_materials(glb: Glb, palette: Palette, outline_metres: float) -> dict[str, int]:
    lit_strip, shaded_strip = (array([[list(bytes.fromhex(color)) for color in colors]]) / 255
                               for colors in zip(*palette.values()))
    lit = add_texture(glb, "lit", lit_strip)
    ramp = np.linspace(0, 1, OUTLINE_STEPS)[:, None, None] * np.ones(3)
    outlined = {
        "specVersion": "1.0", "shadingToonyFactor": .96, "shadingShiftFactor": -.05,
        "shadeColorFactor": [.8] * 3,
        "shadeMultiplyTexture": add_texture(glb, "shaded", shaded_strip),
        "outlineWidthMode": "worldCoordinates", "outlineWidthFactor": outline_metres,
        "outlineWidthMultiplyTexture": add_texture(glb, "outline", ramp),
        "outlineColorFactor": [.006, .004, .018], "outlineLightingMixFactor": 0,
    }
    rimmed = {
        "matcapFactor": [1] * 3,
        "matcapTexture": add_texture(glb, "lights", camera_lights(), LINEAR),
        "parametricRimColorFactor": [.5, .42, .36], "parametricRimFresnelPowerFactor": 5,
        "rimMultiplyTexture": add_texture(glb, "rim", .16 + .84 * lit_strip),
        "rimLightingMixFactor": 0,
    }

    def add(name: str, brightness: float, extension: str, content: Json, **rest: object) -> int:
        surface = {"baseColorFactor": [brightness] * 3 + [1], "baseColorTexture": lit,
                   "metallicFactor": 0}
        return glb.add("materials", {"name": name, "pbrMetallicRoughness": surface,
                                     "extensions": glb.extension(extension, content), **rest})

    mtoon = "VRMC_materials_mtoon"
    return {"body": add("body", .8, mtoon, outlined | rimmed),
            # A shadow across an anime face spoils it, and a hood would always cast one.
            "face": add("face", 1, "KHR_materials_unlit", {}),
            "hair": add("hair", .2, mtoon, outlined | {"shadeColorFactor": [.2] * 3},
                        emissiveFactor=[.75] * 3, emissiveTexture=lit)}
