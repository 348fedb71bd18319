"""Makes the ninja game's hero: a skinned toon figure with his clips. `./dev art` runs it.

Each garment is its own shell, lofted through a table of cross-sections, with no body underneath.
Trim and eyes are drawings projected on to the shells. docs/ninja.md describes the modules.
"""
import argparse
from pathlib import Path

import gltf
import head
import limbs
import trunk
from clips import CLIPS
from glb import Glb

GARMENTS = (head.mask, head.hood, trunk.jacket, trunk.wings, trunk.sash, trunk.sword,
            trunk.coat_tails, trunk.scarf, limbs.arms, limbs.legs, limbs.feet)


def make_hero() -> bytes:
    glb = Glb()
    gltf.add_skeleton(glb)
    body = gltf.add_part(glb, "body", [shell for garment in GARMENTS for shell in garment()])
    face = gltf.add_part(glb, "face", head.face(eyes_shut=False), unlit=True,
                         blinking=head.face(eyes_shut=True))
    for clip in CLIPS:
        gltf.add_clip(glb, clip, face)
    glb.document["scene"] = glb.add("scenes", {"nodes": [gltf.NODES["hips"], body, face]})
    return glb.to_bytes()


def main() -> None:
    parser = argparse.ArgumentParser(description="Makes the ninja game's hero.")
    parser.add_argument("output", type=Path, help="the .glb file to write")
    parser.parse_args().output.write_bytes(make_hero())


if __name__ == "__main__":
    main()
