"""The platformer's music and sounds: a music box, a marimba and a tin whistle."""
from collections.abc import Iterator

import numpy as np

from .drums import clappers, cymbal, hat, kick, snare
from .instruments import bass, bell, strings
from .score import Part, Piece, Section, beat, figure, held, melody
from .sounds import clatter, run, step, thud, whoosh
from .waves import Wave, burst, clock, decay, harmonics, line, mix, modes, swell


def marimba(hertz: float, seconds: float) -> Wave:
    ring = min(0.12 + seconds / 3, 0.4)
    return modes(ring * 5, (hertz, 1, ring), (hertz * 4, 0.3, ring / 5), (hertz * 9.2, 0.08, 0.01))


def music_box(hertz: float, seconds: float) -> Wave:
    return bell(hertz, min(0.18 + seconds / 3, 0.5))


def whistle(hertz: float, seconds: float) -> Wave:
    t = clock(seconds)
    shake = 1 + 0.007 * np.sin(38 * t) * np.minimum(t / 0.3, 1)
    return np.asarray(harmonics(hertz * shake, [1, 0.12, 0.2, 0.04]) * swell(seconds, 0.02, 0.06))


def slide(seconds: float, *hertz: float) -> Wave:
    tone = harmonics(line(seconds, *hertz), [1, 0.2, 0.25])
    return np.asarray(tone * decay(seconds, seconds, 0.005))


def march(tempo: float, verse: tuple[str, str], chorus: tuple[str, str], drums: float) -> Piece:
    """Each of its two halves is a tune and its chords. The verse comes round on another voice."""
    def band(chords: str) -> list[Part]:
        return [Part(figure(bass, chords, "0:1.5 -:.5 -:2 2:1.5 -:.5 -:2", "C2"), -5, hall=0),
                Part(figure(marimba, chords, "-:2 1:1 2 -:2 2:1 3", "G3"), -7, -0.4),
                Part(beat(kick, "X.......X......."), drums - 2, hall=0),
                Part(beat(snare, *["....x.......x..."] * 3, "....x.....o.x.xx"), drums - 7),
                Part(beat(hat, "x.o.x.o.x.o.x.oo"), drums - 15, 0.4)]

    count_in = Section(1, [Part(beat(clappers, "X...x...X...x.x."), -9)])
    return Piece(tempo, count_in, [
        Section(8, [Part(melody(marimba, verse[0]), 0, 0.1), *band(verse[1])]),
        Section(8, [Part(melody(whistle, chorus[0]), -2, hall=0.3), *band(chorus[1]),
                    Part(held(strings, chorus[1], "G3"), -13, 0.5, 0.4)]),
        Section(8, [Part(melody(whistle, verse[0]), -3), *band(verse[1]),
                    Part(melody(music_box, verse[0], 12), -7, 0.4, 0.3)])], -15)


MEADOW = ("""E5:1 G5 C6:2 G5:1 E5 G5:2 | A5:1 G5 F5 A5 G5:3 -:1 | F5:1 A5 D6:2 A5:1 F5 A5:2 |
             B5:1 A5 G5 B5 D6:3 -:1 | E6:2 D6:1 C6 G5:2 E5 | F5:1 G5 A5 C6 A5:3 -:1 |
             G5:1 B5 D6 B5 G5 F5 E5 D5 | C5:2 E5:1 G5 C6:2 -""", "C F Dm G C F G C")
MEADOW_CHORUS = ("""A5:3 C6:1 F6:2 E6:1 D6 | E6:3 C6:1 G5:4 | F5:2 A5 D6:3 C6:1 |
                    B5:2 C6:1 D6 G5:4 |
                    A5:3 C6:1 F6:2 G6:1 F6 | E6:2 C6 A5:4 | D6:2 F6:1 D6 A5:2 C6 | B5:2 D6 G5 -""",
                 "F C Dm G F Am Dm G")
YARD = ("""A4:1 C5 F5 - F5 E5 F5:2 | D5:1 F5 Bb5 - A5:2 G5 | A5:1 F5 C5 - C5 D5 C5:2 |
           E5:1 G5 C6 - Bb5:2 G5 | A5:1 C6 A5 F5 D5:2 F5 | G5:1 Bb5 G5 D5 Bb4:2 D5 |
           C5:1 E5 G5 Bb5 A5 G5 E5:2 | F5:2 C5:1 A4 F5:2 -""", "F Bb F C Dm Gm C F")
YARD_CHORUS = ("""D6:3 Bb5:1 F5:2 Bb5 | C6:3 A5:1 F5:4 | Bb5:2 G5:1 Bb5 D6:2 G5 | E5:2 G5 C6:4 |
                  D6:2 F6 D6:1 C6 Bb5:2 | A5:2 D6 F5:4 | G5:1 A5 Bb5:2 D6 Bb5 | C6:4 E5:2 -""",
               "Bb F Gm C Bb Dm Gm C")
NIGHT = ("""E5:2 A5:1 C6 B5:2 A5 | C6:3 A5:1 F5:4 | G5:2 C6:1 E6 D6:2 C6 | D6:3 B5:1 G5:4 |
            E6:2 C6:1 A5 E5:2 A5 | F5:2 A5:1 D6 F6:2 D6 | E6:1 D6 B5 G#5 E5:2 B5 | A5:6 -:2""",
         "Am F C G Am Dm E Am")
NIGHT_CHORUS = ("""F5:2 A5 C6:3 D6:1 | D6:4 B5:2 G5 | G5:2 B5 E6:3 D6:1 | C6:4 A5 |
                   D6:3 E6:1 F6:2 D6 | B5:2 D6 G5:4 | C6:2 E6 G5 C6 | B5:4 G#5:2 -""",
                "F G Em Am Dm G C E")


def title() -> Piece:
    """The meadow's tune, as the music box has it."""
    tune, chords = MEADOW
    first = Section(1, [Part(figure(music_box, "G", "0:1 1 2 3 4 5 6:2", "C4"), -3)])
    return Piece(104, first, [Section(8, [
        Part(melody(music_box, tune), 0, hall=0.35), Part(held(strings, chords, "E3"), -12),
        Part(figure(marimba, chords, "0:2 2 3 2", "C3"), -6, -0.3)])], -16)


def jingle(tempo: float, tune: str, chords: str, crash: str) -> Piece:
    return Piece(tempo, Section(2, [
        Part(melody(whistle, tune), -2), Part(melody(marimba, tune, -12), -2),
        Part(held(strings, chords, "G3"), -8), Part(beat(cymbal, "", crash), -14)]), [], -15)


PIECES = {
    "title": title,
    "meadow": lambda: march(138, MEADOW, MEADOW_CHORUS, -5),
    "sunset": lambda: march(148, YARD, YARD_CHORUS, -4),
    "night": lambda: march(120, NIGHT, NIGHT_CHORUS, -10),
    "clear": lambda: jingle(150, "C5:1 E5 G5 C6 A5 B5 C6 D6 | E6:1 C6 G5 C6:5", "F C",
                            "......X........."),
    "over": lambda: jingle(100, "E5:2 D5 C5 B4 | A4:6 -:2", "Dm Am", "o..............."),
}


def sounds() -> Iterator[tuple[str, Wave]]:
    yield "step", mix(0.5 * step(0, 190, 0.05), 0.25 * clappers())
    yield "jump", slide(0.18, 330, 520, 800)
    yield "land", mix(thud(130, 0.03), 0.3 * clappers(1))
    yield "bump", mix(thud(170, 0.04), 0.6 * marimba(196, 0.1))
    yield "shatter", mix(thud(95, 0.05), (0.02, 0.8 * clatter(0.4, 16, 500, 2400, 1.5, 2)))
    yield "coin", run(music_box, "G6 C7", 0.055, 0.05)
    yield "prize", run(marimba, "C5 E5 G5 C6 E6", 0.05, 0.1)
    yield "power", mix(run(music_box, "G5 C6 E6 G6 C7", 0.07, 0.2), 0.3 * slide(0.4, 300, 1200))
    yield "pop", mix(burst(0.15, 300, 6000, 0.02), 0.6 * slide(0.12, 900, 200))
    yield "stomp", mix(thud(150, 0.03), slide(0.2, 700, 240, 900))
    yield "grab", slide(0.1, 420, 760)
    yield "throw", mix(whoosh(0.25, 700, 2200, 900, crest=0.25), 0.3 * slide(0.15, 800, 500))
    yield "knock", mix(marimba(880, 0.05), thud(200, 0.025), (0.04, 0.5 * slide(0.3, 1100, 300)))
    yield "seize", slide(0.5, 150, 520, 260, 460, 300, 400, 330)
    yield "struggle", mix(0.7 * clappers(2), 0.5 * slide(0.07, 500, 700))
    yield "pipe", slide(0.5, 700, 480, 560, 340, 400, 180)
    yield "checkpoint", run(music_box, "C6 G6 E6 C7", 0.09, 0.3)
    yield "life", run(whistle, "C6 E6 G6 E6 G6 C7", 0.08, 0.12)
    yield "fall", mix(slide(1, 1100, 900, 600, 180), (0.9, clatter(0.3, 10, 900, 4000, 1.3, 4)))
    yield "hurry", run(whistle, "A6 E6 A6 E6", 0.13, 0.11)
