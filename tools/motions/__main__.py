"""Writes each stock motion as a VRMA file. `./dev art` runs it."""
import argparse
from pathlib import Path

from motions import actions, gaits, stances, travel
from rig.vrma import make_vrma


def main() -> None:
    parser = argparse.ArgumentParser(description="Makes the engine's stock motions.")
    parser.add_argument("folder", type=Path, help="where to write NAME.vrma for each")
    folder = parser.parse_args().folder
    for clip in (*stances.CLIPS, *gaits.CLIPS, *travel.CLIPS, *actions.CLIPS):
        (folder / f"{clip.name}.vrma").write_bytes(make_vrma([clip]))


if __name__ == "__main__":
    main()
