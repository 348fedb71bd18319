"""Flat drawings in (x, z), projected on to a shell: trim, creases and eyes."""
from dataclasses import dataclass, replace
from typing import Sequence

import numpy as np

from rig.maths import FORWARD, Array, Row, Table, array, spline, unit
from tailor.shell import Shell, grid
from tailor.weights import Skin


@dataclass
class Canvas:
    """One side of a shell, to draw on. `lift` is metres clear of it: later layers lift more."""
    shell: Shell
    skin: Skin
    side: Array

    def project(self, point: Row) -> tuple[Array, Array]:
        """The outermost position and normal under a point, or the nearest past the shell's edge."""
        corners = self.shell.points[self.shell.triangles]
        flat = corners[:, :, ::2] - array(point)
        areas = np.cross(np.roll(flat, -1, axis=1), np.roll(flat, -2, axis=1))
        facing = np.flatnonzero(areas.sum(axis=1) * (self.side @ FORWARD) > 1e-10)
        shares = areas[facing] / areas[facing].sum(axis=1, keepdims=True)
        shares = np.maximum(shares, 0) / np.maximum(shares, 0).sum(axis=1, keepdims=True)
        hits = np.einsum("tc,tcx->tx", shares, corners[facing])
        misses = np.linalg.norm(hits[:, ::2] - array(point), axis=1)
        best = np.lexsort((-hits @ self.side, misses.round(6)))[0]
        normals = self.shell.normals[self.shell.triangles[facing[best]]]
        return hits[best], unit(shares[best] @ normals)

    def patch(self, rows: Sequence[Table], color: str, lift: float) -> Shell:
        """Fills between rows of points. It takes the shell's normals, so the two shade as one."""
        hits = array([[self.project(point) for point in row] for row in rows])
        positions, normals = hits[:, :, 0], hits[:, :, 1]
        patch = grid(positions + normals * lift, color, self.skin, closed=False, outline=0)
        faces_out = patch.normals.sum(axis=0) @ self.side > 0
        return replace(patch, normals=normals.reshape(-1, 3),
                       triangles=patch.triangles if faces_out else patch.triangles[:, ::-1])

    def stroke(self, keys: Table, color: str, lift: float, steps: int = 3) -> Shell:
        """A brush stroke through keys of (x, z, half width)."""
        path = spline(keys, steps)
        along = unit(array(np.gradient(path[:, :2], axis=0)))
        sideways = along[:, ::-1] * (1, -1) * path[:, 2:]
        return self.patch([path[:, :2] - sideways, path[:, :2] + sideways], color, lift)
