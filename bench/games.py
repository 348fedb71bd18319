"""Times the desktop games under their autopilots, drawn at every tick. See docs/performance.md."""
import argparse
import json
import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

NO_OP = {"GALLIUM_NOOP": "1", "GALLIUM_THREAD": "0"}
TICKS_A_MINUTE = 3600


@dataclass
class Game:
    flags: list[str]
    ticks: int  # Enough for its busiest part.
    raster_ticks: int
    endless: tuple[str, ...]  # Flags that keep it from ending.


GAMES = {
    "ninja": Game([], 9000, 900, ("--roam",)),
    "platformer": Game([], 9000, 900, ("--endless",)),
    "strategy": Game(["--seed", "3"], 40000, 600, ("--endless",)),
}


@dataclass
class Run:
    report: dict[str, float]
    seconds: float
    peak_mb: float


def play(program: Path, flags: list[str], driver: dict[str, str]) -> Run:
    began = time.monotonic()
    with subprocess.Popen([program, "--bench", *flags], env=os.environ | driver,
                          stdout=subprocess.PIPE) as game:
        assert game.stdout
        output = game.stdout.read()
        _, status, usage = os.wait4(game.pid, 0)
    if status:
        raise SystemExit(f"{program.name} failed")
    return Run(json.loads(output), time.monotonic() - began, usage.ru_maxrss * 1024 / 1e6)


def measure(program: Path, game: Game, runs: int) -> dict[str, Any]:
    """Noise only ever adds, so each figure is the least of the runs."""
    def repeat(flags: list[str], driver: dict[str, str]) -> list[Run]:
        return [play(program, [*game.flags, *flags], driver) for _ in range(runs)]

    high = repeat(["--autoplay", "--quality", "high", "--ticks", str(game.ticks)], NO_OP)
    low = repeat(["--autoplay", "--quality", "low", "--ticks", str(game.raster_ticks)], {})
    title = repeat(["--quality", "low", "--ticks", "1"], {})
    return {
        "high_cpu_ms": min(run.report["cpu_ms"] for run in high),
        "high_p99_ms": min(run.report["p99_ms"] for run in high),
        "high_peak_mb": round(min(run.peak_mb for run in high)),
        "low_fps": round(1000 / min(run.report["wall_ms"] for run in low), 1),
        "low_peak_mb": round(min(run.peak_mb for run in low)),
        "title_s": round(min(run.seconds for run in title), 2),
    }


def soak(program: Path, game: Game, minutes: int) -> dict[str, Any]:
    """Its resident memory at ten even moments of a run."""
    folder = tempfile.TemporaryDirectory()
    # Mesa's no-op driver leaks, so this draws with the real one, every five seconds.
    flags = ["--headless", "--report", "--autoplay", "--quality", "high", "--size", "320x180",
             "--every", "300", "--screenshot", f"{folder.name}/%d.png",
             "--ticks", str(minutes * TICKS_A_MINUTE), *game.endless]
    samples = []
    with folder, subprocess.Popen([program, *flags, *game.flags], stdout=subprocess.PIPE) as run:
        while run.poll() is None:
            pages = int(Path(f"/proc/{run.pid}/statm").read_text().split()[1])
            samples.append(round(pages * os.sysconf("SC_PAGE_SIZE") / 1e6, 1))
            time.sleep(0.25)
        ticks = json.loads(run.communicate()[0])["ticks"]
    return {"minutes": round(ticks / TICKS_A_MINUTE, 1),
            "resident_mb": [samples[len(samples) * tenth // 11] for tenth in range(1, 11)]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="of the built games")
    parser.add_argument("game", choices=["games", *GAMES])
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--soak", type=int, metavar="MINUTES",
                        help="watch memory over so much play instead")
    arguments = parser.parse_args()
    for name, game in GAMES.items():
        if arguments.game in (name, "games"):
            program = arguments.folder / f"kaze-{name}"
            figures = (soak(program, game, arguments.soak) if arguments.soak
                       else measure(program, game, arguments.runs))
            print(json.dumps({"game": name, **figures}), flush=True)


if __name__ == "__main__":
    main()
