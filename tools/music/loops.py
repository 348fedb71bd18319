"""Sounds that go round. Each is built of whole cycles, so its end meets its start."""
from collections.abc import Iterator

import numpy as np

from .instruments import bell
from .sounds import horn
from .waves import Wave, add, band, clock, equalise, frames, harmonics, hiss, noise, pan, unit


def drift(seconds: float, hertz: float, seed: int) -> Wave:
    """A slow, cyclic wandering between -1 and 1, about 0."""
    slow = equalise(noise(seconds, seed), lambda f: (f > 0.01) * np.exp(-(f / hertz) ** 2),
                    cyclic=True)
    return np.asarray(unit(slow))


def wind(seed: int) -> Wave:
    """Rushing air: a buffeting roar, gusts, and a thin whistle."""
    seconds = 4
    roar = hiss(seconds, 50, 350, seed) * (1 + 0.5 * drift(seconds, 9, seed + 1))
    gusts = hiss(seconds, 350, 1600, seed + 2) * (0.7 + 0.3 * drift(seconds, 1, 3))
    whistle = unit(equalise(noise(seconds, seed + 4), lambda f: np.exp(-((f - 1150) / 90) ** 2),
                            cyclic=True)) * (1 + drift(seconds, 0.7, 5))
    return np.asarray(roar + gusts + 0.08 * whistle + 0.12 * hiss(seconds, 2000, 6000, seed + 6))


def engine() -> Wave:
    """Eight cylinders at 1,500 turns a minute, whose uneven pulses ring in the exhaust."""
    seconds, firings = 2, 200
    random = np.random.default_rng(1)
    strengths = np.resize([1, 0.6, 0.9, 0.5, 0.7, 1, 0.55, 0.8], firings)
    pulses = np.zeros(frames(seconds))
    places = np.arange(firings) * len(pulses) // firings + random.integers(0, 14, firings)
    pulses[places] = strengths * random.uniform(0.85, 1, firings)

    def exhaust(f: Wave) -> Wave:
        pipes = ((95, 1.0), (210, 0.7), (430, 0.35), (900, 0.12))
        peaks = [level / (1 + 3j * (f / pipe - pipe / f)) for pipe, level in pipes]
        return np.asarray(np.sum(peaks, axis=0))

    note = unit(equalise(pulses, exhaust, cyclic=True))
    rasp = hiss(seconds, 600, 3500) * np.maximum(note, 0)
    return band(np.tanh(2.2 * note) + 0.6 * rasp, 35, 5000, cyclic=True)


def screech() -> Wave:
    """Rubber that sticks and slips: three unsteady squeals over a scrub."""
    seconds = 2
    wave = 0.5 * hiss(seconds, 400, 3500)
    for seed, hertz in enumerate((880, 1010, 1340)):
        pitch = hertz * (1 + 0.035 * drift(seconds, 4, seed) + 0.03 * drift(seconds, 70, seed + 3))
        wave += harmonics(np.asarray(pitch), [1, 0.5, 0.25, 0.1]) * (
            0.3 + 0.2 * drift(seconds, 12, seed + 6)) / (1 + seed / 2)
    return wave


def city() -> Wave:
    """Far traffic, cars that pass from side to side, a horn, and a crossing's chime."""
    seconds = 14
    t = clock(seconds)
    wave = np.array([hiss(seconds, 45, 260, side) * (0.8 + 0.2 * drift(seconds, 0.4, side))
                     + 0.15 * hiss(seconds, 300, 1800, side + 2) for side in (0, 1)])
    for seed, (when, way) in enumerate(((1.5, 1), (5.5, -1), (8, 1), (12, -1))):
        since = (t - when + seconds / 2) % seconds - seconds / 2
        tyres = 0.5 * hiss(seconds, 250, 1300 + 200 * seed, seed + 5) * np.exp(-(since / 1.2) ** 2)
        wave += tyres * (0.6 + 0.4 * np.outer([-way, way], np.tanh(since)))
    add(wave, pan(0.12 * band(unit(horn()), 300, 1000), -0.6), frames(3.4))
    for when in (9.0, 10.2, 11.4):
        add(wave, pan(0.05 * bell(1175, 0.09), 0.5), frames(when))
        add(wave, pan(0.05 * bell(988, 0.12), 0.5), frames(when + 0.28))
    return wave


def loops() -> Iterator[tuple[str, Wave]]:
    yield "wind", np.array([wind(10), wind(20)])
    yield "engine", engine()
    yield "screech", screech()
    yield "city", city()
