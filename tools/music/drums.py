"""Percussion. Each gives one stroke, and `take` makes strokes differ a little."""
from functools import cache

import numpy as np

from .waves import Wave, burst, decay, mix, modes, swell, unit

MEMBRANE = (1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.5)  # The modes of a round skin.


def skin(hertz: float, ring: float, drop: float) -> Wave:
    partials = [(hertz * ratio, ratio ** -1.3, ring / ratio ** 1.5) for ratio in MEMBRANE]
    return unit(modes(ring * 5, *partials, drop=drop))


def metal(seconds: float, low: float, high: float, ring: float, count: int, take: int) -> Wave:
    """Many partials in no order."""
    random = np.random.default_rng(take)
    pitches = np.exp(random.uniform(np.log(low), np.log(high), count))
    return unit(modes(seconds, *[(hertz, random.uniform(0.3, 1) * random.choice([-1, 1]),
                                  ring * (low / hertz) ** 0.4) for hertz in pitches]))


@cache
def odaiko(take: int = 0) -> Wave:
    blow = mix(skin(62 + take, 0.3, 0.6), 0.6 * burst(0.2, 150, 1400, 0.025, take))
    return np.asarray(np.tanh(1.4 * blow))


@cache
def taiko(take: int = 0) -> Wave:
    return np.tanh(mix(skin(108 + 2 * take, 0.14, 0.45), 0.7 * burst(0.1, 300, 2500, 0.014, take)))


@cache
def shime(take: int = 0) -> Wave:
    return mix(skin(390 + 5 * take, 0.045, 0.15), 0.6 * burst(0.05, 1200, 6000, 0.007, take))


@cache
def clappers(take: int = 0) -> Wave:
    wood = modes(0.15, (1240 + 20 * take, 1, 0.022), (2190, 0.8, 0.016), (3400, 0.4, 0.008))
    return mix(wood, burst(0.02, 1500, 8000, 0.003, take))


@cache
def kick(take: int = 0) -> Wave:
    return np.asarray(np.tanh(1.5 * mix(modes(0.3, (54, 1, 0.085), drop=2.4),
                                        0.35 * burst(0.02, 1200, 5000, 0.004, take))))


@cache
def snare(take: int = 0) -> Wave:
    return mix(0.6 * skin(190, 0.05, 0.3), burst(0.3, 900, 8000, 0.06, take))


@cache
def hat(take: int = 0) -> Wave:
    return burst(0.1, 7000, 13000, 0.018, take) + 0.3 * metal(0.1, 6000, 12000, 0.02, 12, take)


@cache
def cymbal(take: int = 0) -> Wave:
    return burst(1.8, 3500, 11000, 0.45, take) + 0.6 * metal(1.8, 2500, 11000, 0.6, 50, take)


@cache
def gong(take: int = 0) -> Wave:
    """Its shimmer blooms after the stroke."""
    hum = modes(2.4, (73.4, 1, 1), (147.6, 0.7, 0.9), (221, 0.5, 0.8), (307, 0.4, 0.6), drop=0.04)
    return unit(hum) + 0.7 * metal(2.4, 350, 3200, 1.3, 40, take) * decay(2.4, 2, 0.2) * swell(
        2.4, 0.01, 0.8)
