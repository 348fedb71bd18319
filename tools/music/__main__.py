"""Writes the games' music and sounds, and the engine's own, as Ogg Vorbis.

usage: python3 -m music NINJA_FOLDER PLATFORMER_FOLDER STRATEGY_FOLDER DUNGEON_FOLDER AUDIO_FOLDER
"""
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping
from itertools import chain
from pathlib import Path

import numpy as np

from . import campaign, dungeon, toys
from .loops import loops
from .pieces import PIECES
from .score import Piece, perform
from .sounds import cues, hunting, moves
from .waves import RATE, Wave, band, frames, gain, loudness, swell, unit

MUSIC_QUALITY, AMBIENCE_QUALITY, SOUND_QUALITY = 1.5, 1, 3  # On oggenc's scale.
STOCK = {"bump", "coin", "jump", "knock", "land", "pop", "power", "throw"}


def save(path: Path, wave: Wave, quality: float, loop: tuple[int, int] | None = None) -> None:
    """A fixed serial number makes the same wave give the same bytes."""
    channels = np.atleast_2d(wave)
    command = ["oggenc", "--quiet", "--raw", f"--raw-chan={len(channels)}", f"--raw-rate={RATE}",
               "--serial=1", f"--quality={quality}", f"--output={path}"]
    if loop:
        command += [f"--comment=LOOPSTART={loop[0]}", f"--comment=LOOPLENGTH={loop[1]}"]
    path.parent.mkdir(parents=True, exist_ok=True)
    samples = np.round(channels.T * 32767).astype("<i2")
    subprocess.run([*command, "-"], input=samples.tobytes(), check=True)


def trimmed(wave: Wave) -> Wave:
    """Without its silent tail, and with ends that cannot click."""
    heard = np.atleast_2d(np.abs(unit(wave))).max(axis=0) > gain(-56)
    count = int(np.flatnonzero(heard)[-1])
    return wave[..., :count] * swell(count / RATE, 0.0005, 0.02)


def levelled(wave: Wave) -> Wave:
    """As loud as the other sounds, unless its peak does not allow that."""
    return unit(wave) * min(gain(-14) / loudness(unit(wave)), gain(-3))


def save_loop(path: Path, wave: Wave) -> None:
    """The encoder smears a file's two ends, so the loop lies clear of them."""
    margin, length = frames(0.1), wave.shape[-1]
    padded = np.take(levelled(wave), np.arange(length + 2 * margin), axis=-1, mode="wrap")
    padded *= swell(padded.shape[-1] / RATE, 0.02, 0.02)
    save(path, padded, AMBIENCE_QUALITY if wave.ndim == 2 else SOUND_QUALITY, (margin, length))


def save_game(folder: Path, sounds: Iterable[tuple[str, Wave]],
              pieces: Mapping[str, Callable[[], Piece]]) -> None:
    for name, wave in sounds:
        save(folder / f"{name}.ogg", levelled(trimmed(band(wave, 30, 16000))), SOUND_QUALITY)
    for name, compose in pieces.items():
        wave, loop = perform(compose())
        save(folder / f"music-{name}.ogg", wave if loop else trimmed(wave), MUSIC_QUALITY, loop)


def main(ninja: Path, platformer: Path, strategy: Path, starter: Path, engine: Path) -> None:
    for name, wave, peak in cues():
        save(engine / f"cues/{name}.ogg", unit(trimmed(wave)) * gain(peak), SOUND_QUALITY)
    save_game(engine / "stock", (each for each in toys.sounds() if each[0] in STOCK), {})
    for name, wave in loops():
        save_loop(ninja / f"{name}.ogg", wave)
    save_game(ninja, chain(moves(), hunting()), PIECES)
    save_game(platformer, toys.sounds(), toys.PIECES)
    save_game(starter, [], dungeon.PIECES)
    save_game(strategy, campaign.sounds(), campaign.PIECES)
    for name, wave in campaign.loops():
        save_loop(strategy / f"{name}.ogg", wave)


if __name__ == "__main__":
    if len(sys.argv) != 6:
        sys.exit(__doc__)
    main(*map(Path, sys.argv[1:]))
