"""Skin weights, as functions of position."""
from typing import Callable

from rig.maths import Array, ease

Weights = dict[str, float]
Skin = Callable[[Array], Weights]


def hand_over(x: float, root: Weights, *joints: tuple[float, float, str]) -> Weights:
    """Passes the weight from bone to bone as x crosses each range of (start, end, bone)."""
    weights = dict(root)
    for start, end, bone in joints:
        share = ease(start, end, x)
        weights = {name: weight * (1 - share) for name, weight in weights.items()}
        weights[bone] = weights.get(bone, 0) + share
    return {name: weight for name, weight in weights.items() if weight > 1e-3}


def rigid(bone: str) -> Skin:
    return lambda point: {bone: 1.0}
