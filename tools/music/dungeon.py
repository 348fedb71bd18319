"""A short loop for each of the dungeon's first maps."""
from collections.abc import Callable
from functools import partial

from .drums import hat, kick
from .instruments import bell, koto, shakuhachi, shamisen, strings
from .pieces import bass_line, groove, pad
from .score import Instrument, Part, Piece, Section, figure, melody

Tune = tuple[str, str]
HALL = ("""A4:3 B4:1 C5:2 E5 | D5:3 C5:1 B4:4 | C5:2 A4 F5:3 E5:1 | E5:6 -:2 |
           A5:3 G5:1 E5:2 C5 | D5:2 F5 A5:4 | G5:2 F5:1 E5 D5:2 B4 | A4:6 -:2""",
        "Am G F Em Am Dm G Am")
WORKS = ("""D5:1 - D5 F5 A5:2 F5 | G5:1 - G5 E5 C5:4 | D5:1 - F5 A5 D6:2 C6 | A5:6 -:2 |
            F5:1 G5 A5:2 C6 A5 | G5:1 F5 E5:2 G5 E5 | E5:1 D5 C5:2 E5 A4 | D5:6 -:2""",
         "Dm C Dm Am F C Am Dm")
MOON = ("""E5:4 B5 | A5:2 G5 E5:4 | D5:2 G5 B5:3 A5:1 | A5:6 -:2 |
           G5:4 E5:2 G5 | E5:3 C5:1 A4:4 | D5:2 E5 A5 D5 | E5:6 -:2""", "Em C G D C Am D Em")
BOOKS = ("""E5:1 C5 A4 C5 E5:2 A5 | F5:1 D5 A4 D5 F5:4 | G5:1 D5 B4 D5 G5:2 F5 | E5:6 -:2 |
            A5:1 F5 C5 F5 A5:2 G5 | F5:1 E5 D5:2 A5 F5 | E5:2 G5 B4 E5 | A4:6 -:2""",
         "Am Dm G C F Dm Em Am")
INN = ("""G5:1 E5 C5:2 E5 G5 | A5:1 G5 F5:2 A5 C6 | G5:1 A5 G5 E5 C5:2 E5 | D5:6 -:2 |
          E5:1 D5 C5:2 E5 A5 | A5:1 C6 A5:2 F5 A5 | G5:1 A5 G5 F5 D5:2 B4 | C5:6 -:2""",
       "C F C G Am F G C")


def arrange(tempo: float, tune: Tune, lead: Instrument, has_drums: bool) -> Piece:
    notes, chords = tune
    ground = [Part(figure(koto, chords, "0:1 2 3 4 5 4 3 2", "E3"), -7, -.3, .35),
              *pad(chords, -11)]
    if has_drums:
        ground += [bass_line(chords, "0:2 2 0 2", -8),
                   groove(kick, "X...x...X...x...", "X...x...X.x.x...", -12),
                   groove(hat, "..x...x...x...x.", "..x...x...x.x.x.", -20)]
    opening = Section(1, pad(chords.split()[0], -11))
    return Piece(tempo, opening, [Section(8, [Part(melody(lead, notes), 0, .15, .4), *ground]),
                                  Section(8, ground)], -19)


PIECES: dict[str, Callable[[], Piece]] = {
    "hall": partial(arrange, 92, HALL, strings, False),
    "works": partial(arrange, 116, WORKS, shamisen, True),
    "moon": partial(arrange, 80, MOON, shakuhachi, False),
    "books": partial(arrange, 104, BOOKS, koto, False),
    "grotto": partial(arrange, 84, MOON, bell, False),
    "inn": partial(arrange, 124, INN, shakuhachi, True),
}
