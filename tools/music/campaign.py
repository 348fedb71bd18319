"""The campaign's music and sounds: a zither, a bamboo flute, war drums and gongs, on five notes."""
from collections.abc import Iterator

import numpy as np

from .drums import clappers, cymbal, gong, odaiko, shime, taiko
from .instruments import bell, koto, shamisen, strings
from .pieces import bass_line, flute, groove, opening, pad
from .score import Part, Piece, Section, beat, figure, melody
from .sounds import clatter, run, step, thud, whoosh
from .waves import Wave, burst, frames, harmonics, hiss, line, mix, modes, swell

RIVER = ("""E5:3 G5:1 A5:2 G5:1 E5 | D5:3 E5:1 C5:4 | A4:2 C5 D5:3 E5:1 | G5:1 E5 D5:5 -:1 |
            E5:2 A5 C6:3 A5:1 | G5:3 A5:1 E5:4 | D5:2 E5:1 G5 D5:2 C5 | A4:6 -:2""",
         "Am C F G Am Em G Am")
HILLS = ("""C6:3 D6:1 C6:2 A5 | G5:2 A5:1 G5 E5:4 | A5:2 G5:1 E5 D5:2 C5 | D5:6 -:2 |
            C5:1 D5 E5:2 G5 A5 | D6:3 C6:1 A5:4 | G5:2 E5 D5:1 E5 G5:2 | A5:6 -:2""",
         "F C Am G C Dm Em Am")
CHARGE = ("""A4:1 A4 C5 D5 E5:2 D5:1 C5 | D5:1 E5 G5:2 E5:3 -:1 | A5:1 A5 G5 E5 G5:2 E5:1 D5 |
             C5:1 D5 E5:2 D5:3 -:1 | E5:1 G5 A5:2 C6 A5 | D6:2 C6:1 A5 G5:4 |
             A5:1 G5 E5 D5 E5 G5 E5 D5 | A4:4 A5:2 -""", "Am Em Am G F G Em Am")


def zither(chords: str, level: float) -> Part:
    return Part(figure(koto, chords, "0:1 2 3 4 5 4 3 2", "E3"), level, -0.35, 0.25)


def flourish(drum_level: float) -> Section:
    return Section(1, [Part(melody(koto, "A3:.5 C4 D4 E4 G4 A4 C5 D5 E5:4"), -3),
                       Part(beat(gong, "X..............."), drum_level, hall=0.4)])


def title() -> Piece:
    return Piece(70, flourish(-7), [
        Section(8, [flute(tune), zither(chords, -5), *pad(chords, -11), opening(odaiko, -7)])
        for tune, chords in (RIVER, HILLS)], -16)


def march() -> Piece:
    """It is heard for minutes on end, so its tune passes from hand to hand, and once rests."""
    def tread(chords: str) -> list[Part]:
        return [bass_line(chords, "0:3 -:1 2:3 -:1", -9), *pad(chords, -14),
                groove(taiko, "X.......x...o...", "X.......x.o.x.o.", -10)]

    return Piece(88, flourish(-12), [
        Section(8, [Part(melody(koto, RIVER[0]), 0, 0.2, 0.3), *tread(RIVER[1])]),
        Section(8, [flute(HILLS[0], -2), zither(HILLS[1], -7), *tread(HILLS[1])]),
        Section(8, [zither(RIVER[1], -4), *pad(RIVER[1], -10)]),
        Section(8, [Part(melody(strings, RIVER[0], -12), -3, 0, 0.35), zither(RIVER[1], -8),
                    *tread(RIVER[1])])], -18)


def battle() -> Piece:
    def drums(chords: str) -> list[Part]:
        return [groove(odaiko, "X..x..x.X...x...", "X..x..x.X.x.x.xx", -4),
                groove(shime, "x.oox.oox.oox.oo", "x.oox.ooxxxxXxXx", -12, 0.4),
                opening(cymbal, -14), bass_line(chords, "0:1 0 0 0 0 0 2 0", -7)]

    roll = Section(1, [Part(beat(taiko, "o.o.oooxxxxxXXXX"), -4)])
    return Piece(132, roll, [
        Section(8, [Part(melody(shamisen, CHARGE[0]), 0), *drums(CHARGE[1])]),
        Section(8, [flute(HILLS[0]), *pad(HILLS[1], -9), *drums(HILLS[1])]),
        Section(8, [flute(CHARGE[0], -1), zither(CHARGE[1], -5), *drums(CHARGE[1])])], -15)


def close(tempo: float, tune: str, chords: str) -> Piece:
    return Piece(tempo, Section(3, [flute(tune), zither(chords, -5), *pad(chords, -8), Part(
        beat(gong, "", "", "X..............."), -6, hall=0.4)]), [], -15)


PIECES = {
    "title": title, "march": march, "battle": battle,
    "won": lambda: close(96, "E5:2 G5 A5 C6 | D6:3 C6:1 D6:2 E6 | C6:8", "Am G C"),
    "lost": lambda: close(60, "A5:3 G5:1 E5:4 | D5:2 E5:1 D5 C5:4 | A4:8", "Am Dm Am"),
}


def horn(seconds: float, *hertz: float) -> Wave:
    tone = harmonics(line(seconds, *hertz), [1, 0.8, 0.6, 0.4, 0.25, 0.15, 0.08])
    return np.asarray(tone * swell(seconds, 0.12, 0.3) / 3)


def sounds() -> Iterator[tuple[str, Wave]]:
    random = np.random.default_rng(208)
    shouts = hiss(1.5, 280, 1100, 3) * swell(1.5, 0.3, 0.8) * (0.4 + np.abs(hiss(1.5, 3, 14, 1)))
    yield "clash", mix(0.5 * shouts, 0.7 * clatter(1.3, 12, 1800, 5200, 1, 5), *[
        (random.uniform(0, 1), 0.5 * thud(random.uniform(150, 260), 0.025, i)) for i in range(6)])
    yield "volley", mix(*[(random.uniform(0, 0.45), 0.5 * mix(
        modes(0.1, (random.uniform(170, 240), 1, 0.03)), whoosh(0.6, 3200, 2400, 1300, seed=i)))
        for i in range(7)])
    yield "batter", mix(thud(70, 0.09), 0.5 * thud(160, 0.04, 1),
                        (0.03, 0.25 * clatter(0.3, 6, 400, 1400, 1.5, 3)))
    yield "build", mix(*[(0.26 * i, mix(0.6 * clappers(i), thud(230, 0.02, i))) for i in range(3)])
    yield "breach", mix(odaiko(), burst(1.2, 120, 2600, 0.3), clatter(1.1, 24, 300, 1700, 1.6, 7))
    yield "rout", mix(horn(1.3, 233, 220, 196, 147), 0.6 * odaiko(1))
    yield "raise", mix(0.7 * taiko(), (0.18, 0.8 * taiko(1)), (0.36, odaiko()))
    yield "alarm", run(bell, "E5 E5 E5 E5 E5", 0.17, 0.2)
    yield "capture", mix(gong(), 0.8 * odaiko(), (0.2, 0.6 * horn(1.6, 196, 220, 220, 294, 294)))


def tramp(beats: list[float], seconds: float, hertz: float, spread: float) -> Wave:
    """Many feet, each a little off the beat. What runs past the end comes round again."""
    random, count = np.random.default_rng(1), frames(seconds)
    whole = mix(np.zeros(2 * count), *[
        (time + random.uniform(0, spread), step(take, hertz * random.uniform(0.8, 1.25), 0.2))
        for time in beats for take in range(5)])
    return np.asarray(whole[:count] + whole[count:2 * count])


def loops() -> Iterator[tuple[str, Wave]]:
    yield "feet", tramp([i / 2.9 for i in range(8)], 8 / 2.9, 120, 0.07)
    yield "hooves", tramp([i / 1.9 + part for i in range(5) for part in (0, 0.09, 0.2)], 5 / 1.9,
                          190, 0.12)
