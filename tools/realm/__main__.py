"""Writes the campaign's models, and its scenario's images and table. `./dev art` runs it."""
import argparse
from pathlib import Path

import numpy as np

from realm import buildings, geography, land, plants, troops
from realm.files import make_glb
from rig.png import png


def write_models(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    models = ({name: make() for name, make in troops.MODELS.items()}
              | {name: plants.grow(name) for name in plants.MAKERS}
              | {name: buildings.build(name) for name in buildings.MAKERS})
    for name, model in models.items():
        (folder / f"{name}.glb").write_bytes(make_glb(model))


def write_province(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    made = land.make_land()
    levels = np.rint(made.height / land.HIGHEST * 4369) / 4369  # 3 cm steps keep the file small.
    (folder / "heights.png").write_bytes(png(levels[..., None]))
    (folder / "colors.png").write_bytes(png(land.paint(made)))
    rows = [(name, reading, faction, *land.city_cell(east, south), gates, facing)
            for name, reading, faction, east, south, gates, facing in geography.CITIES]
    (folder / "castles.csv").write_text("Name,Reading,Faction,X,Y,Gates,Facing\n" + "".join(
        ",".join(map(str, row)) + "\n" for row in rows), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("assets", type=Path)
    assets = parser.parse_args().assets
    write_models(assets / "models")
    write_province(assets / "jingzhou")


if __name__ == "__main__":
    main()
