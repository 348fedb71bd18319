"""The springs of the scarf, coat, sash and hood, and the colliders that keep them outside him."""
from hero.skeleton import SCARF_BONES, SCARF_PATHS
from rig.humanoid import SIDES
from tailor.springs import Colliders, Spring

COLLIDERS: Colliders = {
    "head": [("head", (0, .01, 1.62), (0, .03, 1.66), .125)],
    "trunk": [("chest", (-.07, -.01, 1.36), (.07, -.01, 1.36), .125),
              ("spine", (-.04, 0, 1.2), (.04, 0, 1.2), .125),
              ("hips", (-.06, .01, .96), (.06, .01, .96), .14)],
    "sword": [("hips", (-.29, .12, 1.095), (.30, .12, .985), .05)],
    "arms": [(side + "UpperArm", (x * .2, 0, 1.405), (x * .45, 0, 1.405), .06)
             for side, x in SIDES.items()],
    "thighs": [(side + "UpperLeg", (x * .09, 0, .9), (x * .105, 0, .52), .105)
               for side, x in SIDES.items()],
}

SPRINGS = (
    *(Spring([f"{tail}{i}" for i in range(SCARF_BONES + 1)], (.45, .04), .5, drag, .03,
             list(COLLIDERS)) for tail, drag in zip(SCARF_PATHS, (.2, .15))),
    Spring(("hoodTip", "hoodEnd"), (6, 6), 0, .25, 0),
    Spring(("sash", "sashTip", "sashEnd"), (1.4, .6), .3, .12, .035, ("thighs",)),
    *(Spring((side + "CoatFront", side + "CoatFrontEnd"), (7, 7), 0, .2, .02, ("thighs",))
      for side in SIDES),
    *(Spring((side + "CoatBack", side + "CoatBackEnd"), (2, 2), .2, .16, .035, ("thighs",))
      for side in SIDES),
)
