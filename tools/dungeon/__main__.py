"""usage: python3 -m dungeon ASSETS_FOLDER"""
import json
import sys
from pathlib import Path

import numpy as np

from rig.png import png

from .maps import MAPS
from .pad import Art, Pad
from .people import people
from .props import props
from .room import Json
from .tiles import tiles


def write_sheet(path: Path, arts: list[Art], width: int) -> list[Json]:
    """Lays frames out in rows, and returns each art's JSON."""
    sheet = np.zeros((1500, width, 4))
    x = y = bottom = 0

    def place(pad: Pad, milliseconds: int) -> list[int]:
        nonlocal x, y, bottom
        if x + pad.width > width:
            x, y = 0, bottom
        sheet[y:y + pad.height, x:x + pad.width] = pad.pixels
        x, bottom = x + pad.width, max(bottom, y + pad.height)
        return [x - pad.width, y, pad.width, pad.height, milliseconds]

    described: list[Json] = []
    for art in arts:
        described.append({"name": art.name, "image": path.name, "tile": art.tile,
                          "glows": art.glows})
        for name, (pads, time) in ({"idle": (art.idle, art.milliseconds)} | art.more).items():
            described[-1][name] = [place(pad, time) for pad in pads]
    path.write_bytes(png(sheet[:bottom]))
    return described


def main(assets: Path) -> None:
    folder = assets / "starter"
    folder.mkdir(parents=True, exist_ok=True)
    sheets = {"tiles.png": (tiles(), 192), "props.png": (props(), 384),
              "people.png": (people(), 176)}
    arts = {art["name"]: art for name, (own, width) in sheets.items()
            for art in write_sheet(folder / name, own, width)}
    maps = [make(arts) for make in MAPS]
    world = {"files": [*sheets, *(made["music"] for made in maps)], "arts": list(arts.values()),
             "maps": maps}
    text = json.dumps(world, ensure_ascii=False, separators=(",", ":"))
    (folder / "world.json").write_text(text + "\n", encoding="utf-8")

    # What a visitor with no avatar looks like belongs to the pages, and not to any user.
    usual = write_sheet(assets / "pages" / "wanderer.png", people()[:1], 176)[0]
    (assets / "pages" / "wanderer.json").write_text(json.dumps(usual) + "\n")
    (assets / "pages" / "icon.png").write_bytes(png(
        people()[0].idle[0].pixels[1:17].repeat(4, 0).repeat(4, 1)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
