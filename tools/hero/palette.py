"""The hero's colours."""
import numpy as np

from maths import Array, array

SRGB = {
    "indigo": "3f5aad", "crease": "24306b", "navy": "454c82", "ink": "171628", "steel": "8496bd",
    "ivory": "f3e9d2", "linen": "b5a68f", "red": "e5382f", "wine": "9c1f33",
    "gold": "f0b03c", "amber": "c2601c", "skin": "fbc69a", "blush": "d9957e",
    "hair": "eef3f8", "frost": "a9b8d8", "white": "ffffff",
}


def linear(name: str) -> Array:
    """A colour in linear light, as glTF stores it."""
    color = array(list(bytes.fromhex(SRGB[name]))) / 255
    return array(np.where(color < 0.04045, color / 12.92, ((color + 0.055) / 1.055) ** 2.4))
