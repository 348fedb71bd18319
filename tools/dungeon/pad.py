"""A small picture to draw pixels on, and the art that is made of such pictures."""
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from rig.maths import Array

Mask = NDArray[np.bool_]
INK = 0x1a1426


class Pad:
    def __init__(self, width: int = 16, height: int = 16) -> None:
        self.width, self.height = width, height
        self.pixels: Array = np.zeros((height, width, 4))
        self.x: Array = np.tile(np.arange(width) + .5, (height, 1))
        self.y: Array = np.tile(np.arange(height) + .5, (width, 1)).T

    def fill(self, mask: Mask, rgb: int, alpha: float = 1) -> "Pad":
        self.pixels[mask] = [(rgb >> 16) / 255, (rgb >> 8 & 255) / 255, (rgb & 255) / 255, alpha]
        return self

    def box(self, x: int, y: int, width: int, height: int, rgb: int, alpha: float = 1) -> "Pad":
        across = (self.x > x) & (self.x < x + width)
        return self.fill(across & (self.y > y) & (self.y < y + height), rgb, alpha)

    def block(self, x: int, y: int, width: int, height: int, tones: tuple[int, ...]) -> "Pad":
        """Lit from above and the left. The tones run from dark to light."""
        self.box(x, y, width, height, tones[0]).box(x, y, width - 1, height - 1, tones[1])
        return self.box(x, y, width - 1, 1, tones[2])

    def oval(self, x: float, y: float, across: float, down: float, rgb: int) -> "Pad":
        return self.fill(np.hypot((self.x - x) / across, (self.y - y) / down) < 1, rgb)

    def stamp(self, x: int, y: int, rows: str, colors: dict[str, int]) -> "Pad":
        for down, row in enumerate(rows.split()):
            for across, letter in enumerate(row):
                if letter in colors:
                    self.box(x + across, y + down, 1, 1, colors[letter])
        return self

    def drawn(self) -> Mask:
        return self.pixels[..., 3] > 0

    def outline(self) -> "Pad":
        wide = np.pad(self.drawn(), 1)
        near = wide[:-2, 1:-1] | wide[2:, 1:-1] | wide[1:-1, :-2] | wide[1:-1, 2:]
        return self.fill(near & ~self.drawn(), INK)


@dataclass
class Art:
    """Its sequences are frames and their milliseconds, which are 0 for variants."""
    name: str
    idle: list[Pad]
    milliseconds: int = 0
    tile: str = "none"
    glows: bool = False
    more: dict[str, tuple[list[Pad], int]] = field(default_factory=dict)
