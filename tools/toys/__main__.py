"""Writes the platformer's hero, models and tileset. `./dev art` runs it."""
import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np

from rig.png import png
from toys import blocks, pip, things
from toys.files import make_glb, make_icon
from toys.shapes import Toy, moved

SIDE, COLUMNS = 32, 8  # Pixels along a tile, and tiles along the sheet.

MODELS: dict[str, Toy] = {
    **{make.__name__.replace("_", "-"): make() for make in (
        blocks.turf, blocks.soil, blocks.soil_with_pebble, blocks.slope, blocks.brittle,
        blocks.prize, blocks.spent, blocks.shelf, blocks.ladder, blocks.pipe, blocks.pipe_mouth,
        blocks.spikes, blocks.wall, blocks.flower, blocks.bush, blocks.fence, blocks.tree,
        things.coin, things.balloon, things.acorn, things.foot, things.beetle, things.jack_box,
        things.jack_head, things.coil, things.glove, things.crate, things.plank, things.trestle,
        things.lift, things.goal, things.flag, things.checkpoint, things.pinwheel, things.sign,
        things.chunk, things.hill, things.cloud, things.sun, things.night_star)},
    "blue": blocks.toy_block("blue", 0), "red": blocks.toy_block("red", 2),
    "violet": blocks.toy_block("violet", 4),
}


class Tile(NamedTuple):
    model: str
    kind: str = ""  # Its class.
    collision: str = "none"
    holds: str = ""
    shape: str = ""  # The points of a polygon.
    icon: Toy = []  # In the editor, if the model will not do.


def small(toy: Toy, scale: float, rise: float = 0) -> Toy:
    return moved(toy, (0, 0, rise), (scale,) * 3)


# Levels name these by number, so new ones go at the end.
TILES = (
    *(Tile(model, collision="solid") for model in
      ("turf", "soil", "soil-with-pebble", "blue", "red", "violet")),
    Tile("slope", collision="solid", shape=f"0,{SIDE} {SIDE},0 {SIDE},{SIDE}"),
    Tile("shelf", collision="one-way"),
    Tile("brittle", "brittle", "solid"), Tile("prize", "prize", "solid", "coin"),
    Tile("prize", "prize", "solid", "balloon",
         icon=MODELS["prize"] + moved(small(MODELS["balloon"], .7), (0, -1, 0))),
    Tile("spent", "spent", "solid"), Tile("pipe-mouth", collision="solid"),
    Tile("pipe", collision="solid"), Tile("ladder", collision="ladder"), Tile("spikes", "spikes"),
    Tile("wall"), Tile("flower"), Tile("bush"), Tile("fence"),
    Tile("tree", icon=small(MODELS["tree"], .25, -.37)),
    Tile("coin", "coin"), Tile("balloon", "balloon"), Tile("crate", "crate"),
    Tile("acorn", "acorn"), Tile("beetle", "beetle"),
    Tile("jack-box", "jack", icon=small(MODELS["jack-head"], .9, -.1)),
    Tile("", "start", icon=moved(small(pip.clothes() + pip.hair() + pip.face(pip.Mood()), .7),
                                 (0, 0, -.5))),
    Tile("checkpoint", "checkpoint", icon=small(MODELS["pinwheel"], .8)),
    Tile("goal", "goal", icon=moved(small(MODELS["flag"], .55), (-.45, 0, 0))),
    Tile("sign", "sign", icon=small(MODELS["sign"], .66, -.17)),
)


def describe(number: int, tile: Tile) -> str:
    properties = [("collision", "string", tile.collision), ("holds", "string", tile.holds),
                  ("model", "file", tile.model and f"../models/{tile.model}.glb")]
    lines = [f' <tile id="{number}" type="{tile.kind}">', "  <properties>",
             *(f'   <property name="{name}" type="{kind}" value="{value}"/>'
               for name, kind, value in properties if value), "  </properties>"]
    if tile.shape:
        lines.append(f'  <objectgroup><object id="1" x="0" y="0"><polygon points="{tile.shape}"/>'
                     "</object></objectgroup>")
    return "\n".join([*lines, " </tile>\n"])


def write_tileset(folder: Path) -> None:
    rows = -(-len(TILES) // COLUMNS)
    sheet = np.zeros((rows * SIDE, COLUMNS * SIDE, 4))
    for number, tile in enumerate(TILES):
        top, left = (SIDE * place for place in divmod(number, COLUMNS))
        sheet[top:top + SIDE, left:left + SIDE] = make_icon(tile.icon or MODELS[tile.model], SIDE)
    (folder / "toys.png").write_bytes(png(sheet))
    (folder / "toys.tsx").write_text(
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<tileset version="1.10" name="toys" tilewidth="{SIDE}" tileheight="{SIDE}" '
        f'tilecount="{rows * COLUMNS}" columns="{COLUMNS}">\n'
        f' <image source="toys.png" width="{COLUMNS * SIDE}" height="{rows * SIDE}"/>\n'
        + "".join(describe(*entry) for entry in enumerate(TILES)) + "</tileset>\n")


def main() -> None:
    parser = argparse.ArgumentParser(description="Makes the platformer's art.")
    parser.add_argument("folder", type=Path, help="the game's assets")
    folder = parser.parse_args().folder
    for inner in ("models", "levels"):
        (folder / inner).mkdir(parents=True, exist_ok=True)
    (folder / "pip.vrm").write_bytes(pip.make_vrm())
    for name, toy in MODELS.items():
        (folder / "models" / f"{name}.glb").write_bytes(make_glb(toy))
    write_tileset(folder / "levels")


if __name__ == "__main__":
    main()
