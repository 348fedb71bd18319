"""Writes the hero as a VRM, and his moves as a VRMA. `./dev art` runs it."""
import argparse
from pathlib import Path

from hero import air_moves, car_moves, ground_moves, wall_moves
from hero.vrm import make_vrm
from rig.vrma import make_vrma


def main() -> None:
    parser = argparse.ArgumentParser(description="Makes the ninja game's hero.")
    parser.add_argument("folder", type=Path, help="where to write hero.vrm and moves.vrma")
    folder = parser.parse_args().folder
    (folder / "hero.vrm").write_bytes(make_vrm())
    moves = (*ground_moves.CLIPS, *air_moves.CLIPS, *wall_moves.CLIPS, *car_moves.CLIPS)
    (folder / "moves.vrma").write_bytes(make_vrma(moves))


if __name__ == "__main__":
    main()
