"""The hero's bones: the shared humanoid, and those of his clothes."""
from rig.humanoid import HUMANOID, JointTable, make_skeleton
from rig.maths import Array, spline

SCARF_BONES = 8
# The line down which each tail hangs at rest, clear of the crest and the sword.
SCARF_PATHS = {
    "scarfLong": ((.03, .10, 1.50), (.115, .20, 1.28), (.15, .235, 1.0), (.16, .245, .72),
                  (.165, .25, .44)),
    "scarfShort": ((-.03, .10, 1.50), (-.10, .19, 1.33), (-.135, .225, 1.12), (-.145, .24, .9),
                   (-.15, .245, .68)),
}
WING_HINGE = (.11, 0, 1.435)

CLOTHES: JointTable = {
    "hoodTip": ("head", (0, .11, 1.67)),
    "hoodEnd": ("hoodTip", (0, .245, 1.615)),
    "sash": ("hips", (.07, -.112, 1.07)),
    "sashTip": ("sash", (.085, -.138, .95)),
    "sashEnd": ("sashTip", (.10, -.15, .82)),
    "leftWing": ("leftShoulder", WING_HINGE),
    "leftCoatFront": ("leftUpperLeg", (.11, -.05, .97)),
    "leftCoatFrontEnd": ("leftCoatFront", (.16, -.11, .80)),
    "leftCoatBack": ("hips", (.08, .07, 1.02)),
    "leftCoatBackEnd": ("leftCoatBack", (.12, .15, .74)),
}


def scarf_line(tail: str, steps: int) -> Array:
    """Points down a tail, `steps` to each bone."""
    return spline(SCARF_PATHS[tail], steps * SCARF_BONES // (len(SCARF_PATHS[tail]) - 1))


def scarf_joints() -> JointTable:
    """The last of each tail only marks its end."""
    return {f"{tail}{i}": (f"{tail}{i - 1}" if i else "chest", point)
            for tail in SCARF_PATHS for i, point in enumerate(scarf_line(tail, 1))}


BONES = HUMANOID | make_skeleton(CLOTHES | scarf_joints())
