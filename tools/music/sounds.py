"""Sounds that play once. Those with a pitch keep to D, F, G, A and C, which suit all the music."""
from collections.abc import Iterator

import numpy as np

from .drums import clappers, cymbal, gong, metal, odaiko, shime, taiko
from .instruments import bell, koto, shakuhachi, shamisen
from .score import Instrument, hertz_of, key_of
from .waves import (Wave, band, burst, decay, harmonics, hiss, line, mix, modes, swell, sweep, unit,
                    with_room)


def run(instrument: Instrument, pitches: str, gap: float, held: float) -> Wave:
    return unit(mix(*[(i * gap, instrument(hertz_of(key_of(pitch)), held))
                      for i, pitch in enumerate(pitches.split())]))


def thud(hertz: float, ring: float, seed: int = 0) -> Wave:
    return unit(mix(modes(ring * 6, (hertz, 1, ring), (hertz * 1.7, 0.5, ring / 2), drop=0.8),
                    burst(ring * 4, hertz, hertz * 8, ring / 2, seed)))


def whoosh(seconds: float, *hertz: float, crest: float = 0.4, seed: int = 0) -> Wave:
    return sweep(line(seconds, *hertz), 1.1, seed) * swell(
        seconds, seconds * crest, seconds * (1 - crest))


def cloth(seconds: float, seed: int) -> Wave:
    flutter = np.abs(hiss(seconds, 8, 45, seed))
    return unit(hiss(seconds, 700, 4500, seed) * flutter * swell(seconds, 0.015, seconds * 0.8))


def clatter(seconds: float, count: int, low: float, high: float, bunch: float, seed: int) -> Wave:
    """Small things that ring. A `bunch` above 1 crowds them toward the start."""
    random = np.random.default_rng(seed)
    return unit(mix(*[(seconds * share ** bunch, (1 - 0.75 * share) * random.uniform(0.4, 1)
                       * metal(0.09, low, high, 0.018, 5, seed + i))
                      for i, share in enumerate(random.uniform(0, 1, count))]))


def step(take: int, hertz: float, scrape: float) -> Wave:
    """A soft sole: the heel, the ball of the foot, and grit between."""
    return mix(0.6 * thud(hertz + 13 * take, 0.013, take),
               0.45 * burst(0.06, 900, 4000, 0.01, take),
               (0.022 + 0.004 * take, 0.5 * burst(0.1, 300, 2000, 0.016, take + 9)),
               (0.015, scrape * cloth(0.13, take)))


def moves() -> Iterator[tuple[str, Wave]]:
    for take in range(4):
        yield f"step-{take + 1}", step(take, 115, 0.12)
    for take in range(3):
        yield f"wall-step-{take + 1}", step(take + 4, 140, 0.4)
    yield "jump", mix(0.6 * step(1, 120, 0.3), (0.01, whoosh(0.28, 400, 1700, crest=0.25)),
                      0.3 * cloth(0.22, 1))
    yield "land", mix(thud(80, 0.045), (0.03, 0.6 * step(2, 100, 0.5)), 0.3 * cloth(0.25, 2))
    yield "land-hard", mix(thud(55, 0.11), 0.7 * burst(0.4, 200, 2500, 0.05),
                           (0.04, 0.14 * clatter(0.35, 14, 900, 4000, 1.6, 3)))
    yield "roll", mix(0.8 * thud(90, 0.035), 0.5 * cloth(0.55, 3), 0.5 * whoosh(0.5, 250, 600, 300),
                      (0.17, 0.5 * thud(105, 0.03, 1)), (0.38, 0.55 * step(0, 110, 0.3)))
    yield "vault", mix(burst(0.08, 500, 3000, 0.012), 0.5 * thud(170, 0.018),
                       (0.03, 0.8 * whoosh(0.36, 500, 1500, 700)), (0.05, 0.3 * cloth(0.3, 4)))
    yield "chain-throw", mix(whoosh(0.24, 900, 3200, crest=0.2),
                             0.7 * clatter(0.24, 22, 2500, 8000, 0.9, 5))
    yield "chain-attach", with_room(mix(metal(0.35, 1100, 6500, 0.08, 14, 6), 0.7 * thud(190, 0.02),
                                        (0.04, 0.35 * clatter(0.12, 7, 2500, 7000, 1, 7))),
                                    0.5, 0.2)
    yield "chain-release", mix(0.7 * metal(0.12, 1800, 6000, 0.025, 7, 8),
                               (0.02, 0.55 * clatter(0.28, 16, 2800, 8500, 1.5, 9)),
                               0.4 * whoosh(0.3, 2200, 800, crest=0.2))
    yield "swing", mix(whoosh(0.95, 220, 520, 1050, 560, 280, crest=0.45),
                       0.25 * whoosh(0.9, 1200, 3200, 1500, crest=0.5, seed=1))
    yield "flight", mix(0.7 * thud(75, 0.05), whoosh(0.85, 300, 800, 1700, 3400, crest=0.8),
                        0.3 * cloth(0.8, 5), 0.5 * whoosh(0.3, 1800, 500, crest=0.1, seed=2))


def panel(hertz: float, seed: int) -> Wave:
    """A blow on sheet steel."""
    return mix(thud(hertz, 0.07, seed), 0.8 * metal(0.6, 160, 1500, 0.13, 24, seed))


def blade() -> Wave:
    return mix(whoosh(0.14, 1500, 6500, crest=0.8),
               (0.11, 0.6 * metal(0.8, 2600, 9000, 0.22, 9, 4)))


def horn() -> Wave:
    def blast(seconds: float) -> Wave:
        reed = [n ** -0.7 for n in range(1, 16)]
        pair = [harmonics(hertz * (1 - 0.06 * decay(seconds, 0.015)), reed) for hertz in (349, 440)]
        return band(np.tanh(pair[0] + pair[1]), 400, 3200) * swell(seconds, 0.01, 0.04)

    return with_room(mix(blast(0.15), (0.21, blast(0.5))), 0.6, 0.2)


def crash() -> Wave:
    crunch = burst(0.7, 200, 5000, 0.16) * (0.3 + np.abs(hiss(0.7, 15, 90, 1)))
    blow = np.tanh(2 * mix(panel(52, 1), 1.5 * crunch, (0.13, 0.5 * panel(80, 2))))
    return with_room(mix(blow, (0.06, 0.4 * clatter(1, 45, 3000, 11000, 1.8, 11)),
                         (0.45, 0.2 * clatter(0.6, 6, 500, 2500, 0.8, 12))), 0.7, 0.2)


def hunting() -> Iterator[tuple[str, Wave]]:
    ping = mix(run(bell, "D6", 0, 0.16), 0.6 * modes(0.6, (147, 1, 0.14), drop=1))
    yield "sonar", with_room(mix(ping, (0.3, 0.35 * run(bell, "D6", 0, 0.14)),
                                 (0.6, 0.14 * run(bell, "D6", 0, 0.12)),
                                 0.2 * whoosh(0.9, 3000, 900, 400, crest=0.1)), 1, 0.4)
    yield "lock-on", mix(0.4 * clappers(), run(bell, "A5 D6 A6", 0.045, 0.05))
    yield "roof-thud", panel(72, 0)
    yield "prompt", mix(0.8 * clappers(1), run(bell, "A5", 0, 0.05))
    yield "hit", mix(0.8 * taiko(), 0.7 * burst(0.1, 1000, 6000, 0.015),
                     run(shamisen, "D5 A5", 0.012, 0.2))
    yield "miss", mix(run(shamisen, "Eb3 A3 D3", 0.03, 0.3), 0.7 * thud(85, 0.05))
    yield "finish", with_room(mix(blade(), (0.12, odaiko()), (0.12, 0.7 * panel(60, 3)),
                                  (0.12, 0.3 * cymbal())), 0.9, 0.25)
    yield "capture", with_room(mix(0.6 * clappers(), (0.13, 0.6 * clappers(1)), (0.26, odaiko()),
                                   (0.26, run(koto, "D4 G4 A4 D5 G5 A5 D6", 0.04, 0.4)),
                                   (0.26, 0.4 * gong())), 0.8, 0.25)
    yield "thrown", mix(thud(95, 0.05), 0.8 * whoosh(0.7, 2200, 900, 300, crest=0.15),
                        0.4 * cloth(0.6, 6), (0.04, 0.5 * run(shamisen, "A4 G4 Eb4 D4", 0.07, 0.1)))
    yield "horn", horn()
    yield "crash", crash()
    yield "count", with_room(mix(taiko(), 0.5 * shime(), 0.5 * run(bell, "D5", 0, 0.1)), 0.5, 0.2)
    yield "go", with_room(mix(odaiko(), 0.3 * cymbal(), 0.6 * run(bell, "D6", 0, 0.25),
                              0.5 * run(shakuhachi, "D6", 0, 0.5)), 0.7, 0.25)


def wood(hertz: float, ring: float) -> Wave:
    """A tuned bar, softly struck."""
    return modes(ring * 6, (hertz, 1, ring), (hertz * 3.9, 0.25, ring / 3))


def cues() -> Iterator[tuple[str, Wave, float]]:
    """The engine's menu sounds, which must suit any game, each with its peak in decibels."""
    yield "move", mix(wood(880, 0.016), 0.15 * burst(0.02, 2000, 7000, 0.003)), -13
    yield "confirm", mix(wood(880, 0.035), (0.06, wood(1319, 0.07))), -9
    yield "back", mix(wood(784, 0.03), (0.06, 0.9 * wood(523, 0.05))), -10
    yield "slider", mix(wood(1320, 0.008), 0.3 * burst(0.015, 2500, 8000, 0.002)), -15
    yield "type", mix(wood(620, 0.007), 0.35 * burst(0.02, 1200, 4000, 0.003)), -19
    buzz = harmonics(line(0.09, 196, 185), [1, 0.3, 0.5, 0.15, 0.25]) * swell(0.09, 0.004, 0.04)
    yield "refuse", mix(buzz, (0.11, buzz)), -13
