"""Pitched instruments. Each gives one note, from its hertz and the seconds that it is held."""
from functools import cache

import numpy as np

from .waves import (Wave, burst, clock, decay, equalise, harmonics, hiss, mix, modes, phase, swell,
                    unit)


def string(hertz: float, seconds: float, ring: float, pluck_at: float, tilt: float) -> Wave:
    """Where it is plucked notches the partials. They are slightly sharp; high ones die first."""
    t = clock(seconds)
    turn = phase(hertz * (1 + 0.006 * np.exp(-t / 0.04)))
    wave = np.zeros(len(t))
    for n in range(1, min(int(11000 / hertz), 36) + 1):
        level = np.sin(np.pi * n * pluck_at) / n ** tilt
        time = ring / (1 + (n * hertz / 1300) ** 1.4)
        wave += level * np.sin(turn * n * np.sqrt(1 + 6e-5 * n * n) + n * n) * np.exp(-t / time)
    return unit(wave) * swell(seconds, 0.0015, min(0.25, seconds / 3))


@cache
def koto(hertz: float, held: float) -> Wave:
    body = modes(0.15, (190, 0.12, 0.03), (430, 0.08, 0.02))
    return mix(string(hertz, min(held + 0.8, 2), 0.75, 0.13, 1.15), body,
               0.25 * burst(0.03, 2000, 7000, 0.004))


@cache
def shamisen(hertz: float, held: float) -> Wave:
    """Its plectrum slaps the skin, and its string buzzes on the neck."""
    seconds = min(held + 0.12, 1)
    plain = string(hertz, seconds, 0.33, 0.08, 0.85)
    buzz = equalise(np.maximum(plain, 0) ** 0.7, lambda f: np.exp(-np.log2(f / 3200) ** 2 * 2))
    skin = modes(0.08, (310, 0.4, 0.014), (720, 0.25, 0.008), drop=0.3)
    return mix(plain, 0.9 * buzz * swell(seconds, 0.004, 0.05), skin,
               0.4 * burst(0.03, 1200, 6000, 0.005))


@cache
def shakuhachi(hertz: float, held: float) -> Wave:
    """A long note is scooped up to, swells, and is shaken toward its end."""
    seconds = held + 0.07
    t = clock(seconds)
    scoop = (1.0 if held > 0.45 else 0.25) * np.exp(-t / 0.05)
    shake = np.sin(2 * np.pi * 5.2 * t) * np.clip((t - 0.25) / 0.6, 0, 1)
    pitch = hertz * 2 ** ((0.22 * shake - scoop) / 12)
    force = (0.8 + 0.2 * np.sin(np.pi * t / seconds)) * (1 + 0.1 * shake)
    tone = harmonics(pitch, [1, 0.18]) + force ** 3 * harmonics(pitch, [0, 0.14, 0.3, 0.07, 0.06])
    rasp = hiss(seconds, 10, 220, round(hertz)) * harmonics(pitch, [1, 0.7, 0.5])
    breath = hiss(seconds, 1200, 5000, round(hertz)) * (0.1 + 0.6 * np.exp(-t / 0.045))
    return np.asarray((tone + 0.16 * rasp + breath) * force * swell(seconds, 0.035, 0.1))


@cache
def strings(hertz: float, held: float) -> Wave:
    """A section of bows, each a little out of tune with the rest."""
    seconds = held + 0.45
    t = clock(seconds)
    saw = [1 / n / (1 + (n * hertz / 2400) ** 2) for n in range(1, 40)]
    bows = [harmonics(hertz * (1 + 0.0025 * (i - 2) + 0.002 * np.sin((27 + 3 * i) * t + i)), saw)
            for i in range(5)]
    return np.asarray(np.mean(bows, axis=0) * swell(seconds, 0.25, 0.5))


@cache
def bass(hertz: float, held: float) -> Wave:
    """It starts bright, so that small speakers carry it."""
    pitch = np.full(len(clock(held)), hertz)
    edge = harmonics(pitch, [1 / n / (1 + (n / 12) ** 2) for n in range(1, 30)])
    wave = harmonics(pitch, [0.8, 0.4, 0.18]) + edge * np.exp(-clock(held) / 0.13)
    return np.asarray(np.tanh(wave) * decay(held, 1.6, 0.004) * swell(held, 0.002, 0.02))


@cache
def bell(hertz: float, held: float) -> Wave:
    return modes(held * 5, (hertz, 1, held), (hertz * 2.003, 0.3, held * 0.6),
                 (hertz * 2.76, 0.25, held * 0.35), (hertz * 5.4, 0.1, held * 0.15))
