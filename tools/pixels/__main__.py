"""usage: python3 -m pixels FOLDER"""
import json
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from rig.maths import Array
from rig.png import png

SIZE = 16
Y, X = np.mgrid[:SIZE, :SIZE] + 0.5


def paint(*coats: tuple[NDArray[np.bool_], int]) -> Array:
    """One cell, from masks and their colours."""
    cell = np.zeros((SIZE, SIZE, 4))
    for mask, rgb in coats:
        cell[mask] = [(rgb >> 16) / 255, (rgb >> 8 & 255) / 255, (rgb & 255) / 255, 1]
    return cell


def stone(depth: Array, mossy: bool) -> Array:
    """`depth` is in pixels under its surface."""
    along = (X + 4 * (Y // 8)) % 8
    moss = mossy & (depth > 0) & (depth < 3.5 + 1.5 * np.sin(X * np.pi / 4))
    return paint((depth > 0, 0x5a5470), ((depth > 0) & (Y % 8 < 1), 0x736c8c),
                 ((depth > 0) & ((Y % 8 > 7) | (along > 7)), 0x3a3550),
                 (moss, 0x4f9a48), (moss & (depth < 1.5), 0x8fd460))


def tiles() -> list[Array]:
    rails = abs(abs(X - 8) - 5) < 1
    return [stone(Y, True), stone(Y, False), stone(X + Y - 15.5, True),
            paint((Y < 4, 0x8a5a34), (Y < 1, 0xc08a50), ((Y < 4) & (X > 15), 0x5a3820)),
            paint(((abs(X - 8) < 5) & (Y % 4 < 1), 0xc08a50), (rails, 0x8a5a34)),
            paint((Y > 0, 0x242038), ((Y % 8 > 7) | ((X + 8 * (Y // 8)) % 16 > 15), 0x1c1830))]


def slime(width: float, height: float) -> Array:
    reach = np.hypot((X - 8) / width, (Y - SIZE + 3) / np.where(Y < SIZE - 3, height, 4))
    eyes = (abs(abs(X - 9.5) - 2) < 0.6) & (abs(Y - SIZE + 2 + height / 2) < 1.2)
    gleam = np.hypot(X - 5.5, Y - SIZE + 1 + 0.8 * height) < 1.2
    return paint((reach < 1, 0x2a6cb0), ((reach < 0.85) & (Y < SIZE - 1), 0x58b8f0),
                 (gleam, 0xe0f8ff), (eyes, 0x182040))


def write_slime(folder: Path) -> None:
    """A sheet, with the JSON that Aseprite would export for it."""
    poses = [(6.5, 9, 500), (7, 8, 300), (7.5, 7, 90), (6.5, 9, 70), (5.5, 11, 90), (5, 12, 100)]
    (folder / "slime.png").write_bytes(png(np.hstack([slime(w, h) for w, h, _ in poses])))
    frames = [{"frame": {"x": SIZE * i, "y": 0, "w": SIZE, "h": SIZE}, "duration": pose[2]}
              for i, pose in enumerate(poses)]
    tags = [{"name": name, "from": first, "to": last, "direction": "pingpong"}
            for name, first, last in [("idle", 0, 1), ("walk", 2, 4), ("jump", 5, 5)]]
    sheet = {"frames": frames, "meta": {"image": "slime.png", "frameTags": tags}}
    (folder / "slime.json").write_text(json.dumps(sheet) + "\n")


def main(folder: Path) -> None:
    (folder / "cave.png").write_bytes(png(np.hstack(tiles())))
    write_slime(folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
