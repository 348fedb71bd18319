"""A toy as a glTF model, and as an icon for Tiled."""
import numpy as np

from rig.glb import INDICES, VERTICES, Glb
from rig.maths import TO_GLTF, Array, array, unit, vector
from toys.palette import COLORS
from toys.shapes import Toy

SAMPLES = 4  # Along each side of an icon's pixel.


def srgb(color: str) -> Array:
    return array(list(bytes.fromhex(COLORS[color][0]))) / 255


def make_glb(toy: Toy) -> bytes:
    """A point becomes one vertex for each colour that meets at it."""
    vertices: dict[tuple[int, int, str], int] = {}
    indices = [vertices.setdefault((number, point, color), len(vertices))
               for number, shell in enumerate(toy)
               for triangle, color in zip(shell.triangles, shell.colors) for point in triangle]
    points = array([toy[number].points[point] for number, point, _ in vertices]) @ TO_GLTF.T
    normals = array([toy[number].normals[point] for number, point, _ in vertices]) @ TO_GLTF.T
    colors = [(*np.rint(65535 * ((srgb(color) + .055) / 1.055) ** 2.4), 65535)
              for _, _, color in vertices]
    glb = Glb()
    material = {"pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": .55}}
    primitive = {
        "indices": glb.accessor(indices, "u2", target=INDICES),
        "material": glb.add("materials", material),
        "attributes": {"POSITION": glb.accessor(points.round(4), target=VERTICES, bounded=True),
                       "NORMAL": glb.accessor(unit(normals.round(4)), target=VERTICES),
                       "COLOR_0": glb.accessor(colors, "u2", target=VERTICES, normalized=True)}}
    node = glb.add("nodes", {"mesh": glb.add("meshes", {"primitives": [primitive]})})
    glb.document["scene"] = glb.add("scenes", {"nodes": [node]})
    return glb.to_bytes()


def make_icon(toy: Toy, side: int) -> Array:
    """The cell about the origin as the audience sees it, in RGBA."""
    steps = (np.arange(side * SAMPLES) + .5) / (side * SAMPLES) - .5
    x, z = np.meshgrid(steps, -steps)
    nearest, picture = np.full(x.shape, np.inf), np.zeros((*x.shape, 4))
    light = unit(vector(-.4, -.8, .5))
    for shell in toy:
        for corners, color in zip(shell.triangles, shell.colors):
            points = shell.points[corners]
            areas = array([(b[0] - x) * (c[2] - z) - (c[0] - x) * (b[2] - z) for b, c in
                           zip(np.roll(points, -1, axis=0), np.roll(points, -2, axis=0))])
            shares = np.moveaxis(areas / max(areas[:, 0, 0].sum(), 1e-9), 0, -1)
            depth = shares @ points[:, 1]
            seen = (shares >= 0).all(axis=-1) & (shares.sum(axis=-1) > .5) & (depth < nearest)
            nearest[seen] = depth[seen]
            lit = np.clip(.62 + .45 * unit(shares[seen] @ shell.normals[corners]) @ light, 0, 1)
            picture[seen] = np.c_[lit[:, None] * srgb(color), np.ones(len(lit))]
    mean = picture.reshape(side, SAMPLES, side, SAMPLES, 4).mean(axis=(1, 3))
    return array(np.dstack([mean[..., :3] / np.maximum(mean[..., 3:], 1e-9), mean[..., 3]]))
